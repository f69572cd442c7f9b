"""The bosses, drawn in `foes` as separate parts, each centred on the joint it turns about."""

from pathlib import Path

from .foes import bloom, orrery, quarry, scavenger, sovereign, warden
from .foes.sheet import write


def build(images: Path) -> None:
    for boss in (warden, quarry, bloom, scavenger, orrery, sovereign):
        write(boss.SPRITES, images / "bosses")
