"""The pictures of examples/mods/moonpond: insects over a pond at night."""

from pathlib import Path

from ..svg import save
from . import fliers, interface, pests, pond, trinkets, weaver


def build(images: Path) -> None:
    """Write into the mod, not among the game's own pictures."""
    folder = images.parents[1] / "examples" / "mods" / "moonpond" / "assets" / "moonpond"
    for module in (fliers, interface, pests, pond, trinkets, weaver):
        for name, picture in module.pictures().items():
            save(picture, folder / f"{name}.png")
