"""The layers from which the effects are made. Each peaks at about 1."""

import numpy as np

from ..filters import band, highpass, sweep
from ..oscillators import modulated, noise, ringing, sine
from ..score import Instrument
from ..signals import Signal, after, fade, glide, layer, mono, settle, steady, struck, unit
from ..theory import hertz_of, pitch_of


def thump(start: float, end: float, seconds: float) -> Signal:
    """The weight of a blow: a tone that drops fast."""
    return struck(sine(settle(start, end, seconds / 6, seconds)), 0.002, 36)


def snap(low: float, high: float, seconds: float, seed: int) -> Signal:
    return struck(band(noise(seconds, seed), low, high))


def roar(start: float, end: float, seconds: float, seed: int) -> Signal:
    """A fireball: uneven noise that darkens as it dies."""
    cutoff = glide(start, end, seconds)
    flicker = 1 + 0.6 * band(noise(seconds, seed + 100), 8, 45)
    # A lower cutoff lets less through, which the division makes up for.
    fire = sweep(sweep(noise(seconds, seed), cutoff), 2 * cutoff) / np.sqrt(cutoff)
    return unit(struck(fire * flicker, 0.003, 34))


def whoosh(start: float, end: float, seconds: float, seed: int) -> Signal:
    air = sweep(highpass(noise(seconds, seed), 200), glide(start, end, seconds), 3)
    return unit(fade(air, 0.35 * seconds, 0.6 * seconds))


def clang(hertz: float, seconds: float) -> Signal:
    return unit(ringing(hertz, seconds, [(1, 1), (1.59, 0.7), (2.76, 0.5), (4.1, 0.3)]))


def debris(count: int, seconds: float, hertz: float, seed: int) -> Signal:
    """Fragments that land over `seconds`, the later ones fainter."""
    chance = np.random.RandomState(seed)
    pieces = []
    for index in range(count):
        lateness, pitch = chance.uniform(0.05, 1), hertz * chance.uniform(0.5, 1.6)
        piece = layer(snap(pitch, 3 * pitch, 0.05, seed + index), 0.35 * clang(pitch, 0.08))
        pieces.append(after(lateness * seconds, piece * 0.1 ** lateness))
    return unit(layer(*pieces))


def chime(hertz: float, seconds: float) -> Signal:
    tone = modulated(steady(hertz, seconds), 2, settle(1.1, 0.15, seconds / 6, seconds))
    return struck(tone + 0.25 * sine(steady(hertz * 1.006, seconds)), 0.003, 40)


def run(instrument: Instrument, names: str, gap: float, seconds: float) -> Signal:
    """Notes such as "C5 E5 G5", started `gap` seconds apart and each held for `seconds`."""
    return unit(layer(*(after(index * gap, mono(instrument(hertz_of(pitch_of(name)), seconds)))
                        for index, name in enumerate(names.split()))))
