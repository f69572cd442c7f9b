"""Builds music/NAME.ogg from the SCORE in each module of scores/."""

import importlib
import pkgutil
from pathlib import Path

from . import harmony, mixer, scores
from .files import write_ogg
from .score import Score


def write_score(path: Path, score: Score) -> None:
    if faults := list(harmony.faults(score)):
        raise ValueError("\n".join(f"{path.stem}: {fault}" for fault in faults))
    write_ogg(path, mixer.render(score))


def build(assets: Path) -> None:
    for module in pkgutil.iter_modules(scores.__path__):
        score: Score = importlib.import_module(f"{scores.__name__}.{module.name}").SCORE
        write_score(assets / "music" / f"{module.name}.ogg", score)
