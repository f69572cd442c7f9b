"""Builds sounds/NAME.wav from each recipe in effects/."""

from pathlib import Path

import numpy as np

from .effects import explosions, interface, rewards, ship, wake, weapons
from .files import write_wav
from .filters import highpass
from .signals import RATE, Signal, fade, gain, unit

PEAK_DECIBELS = -3.2
SILENCE_DECIBELS = -48


def finish(signal: Signal) -> Signal:
    """Cuts the silent tail, brings both ends and the mean to zero, and sets the peak."""
    signal = unit(highpass(signal, 35))
    length = int(np.flatnonzero(np.abs(signal) > gain(SILENCE_DECIBELS))[-1])
    signal = fade(signal[:length], 0.001, 0.15 * length / RATE)
    window = np.hanning(length)
    return unit(signal - window * signal.sum() / window.sum()) * gain(PEAK_DECIBELS)


def build(assets: Path) -> None:
    for family in (explosions, interface, rewards, ship, wake, weapons):
        for recipe in family.RECIPES:
            write_wav(assets / "sounds" / f"{recipe.__name__}.wav", finish(recipe()))
