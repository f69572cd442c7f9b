"""Floating islands and the targets that stand on them, drawn in `foes`."""

from pathlib import Path

from .foes import islands, targets
from .foes.sheet import write


def build(images: Path) -> None:
    write(targets.SPRITES + islands.SPRITES, images / "ground")
