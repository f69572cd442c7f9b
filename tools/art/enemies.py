"""Air enemies, drawn in `foes` by home stage."""

from pathlib import Path

from .foes import citadel, corona, harbor, shatter, verdant, wrecks
from .foes.sheet import write


def build(images: Path) -> None:
    for stage in (harbor, shatter, verdant, wrecks, corona, citadel):
        write(stage.SPRITES, images / "enemies")
