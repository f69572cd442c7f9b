"""Builds music/NAME.ogg from the SCORE in each module of scores/."""

import importlib
import pkgutil
from pathlib import Path

from . import harmony, mixer, scores
from .files import write_ogg
from .score import Score


def build_track(assets: Path, name: str) -> None:
    score: Score = importlib.import_module(f"{scores.__name__}.{name}").SCORE
    if faults := list(harmony.faults(score)):
        raise ValueError("\n".join(f"{name}: {fault}" for fault in faults))
    write_ogg(assets / "music" / f"{name}.ogg", mixer.render(score))


def build(assets: Path) -> None:
    for module in pkgutil.iter_modules(scores.__path__):
        build_track(assets, module.name)
