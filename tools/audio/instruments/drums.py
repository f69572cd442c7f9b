"""Percussion. Skins are tuned to the note, cymbals are not, and only `riser` can be held."""

import numpy as np

from ..filters import band, highpass, overdrive, sweep
from ..oscillators import noise, pulse, ringing, sine
from ..signals import Signal, after, fade, glide, layer, settle, steady, struck, unit


def kick(hertz: float, _seconds: float) -> Signal:
    body = struck(sine(settle(4 * hertz, hertz, 0.02, 0.28)), decibels=32)
    return layer(overdrive(body, 1.6), 0.25 * struck(band(noise(0.02, 1), 1200, 6000)))


def soft_kick(hertz: float, _seconds: float) -> Signal:
    return struck(sine(settle(2.6 * hertz, hertz, 0.025, 0.38)), 0.003, 34)


def snare(hertz: float, _seconds: float) -> Signal:
    skin = struck(sine(settle(1.5 * hertz, hertz, 0.012, 0.16)))
    wires = struck(band(noise(0.26, 2), 900, 8000), decibels=36)
    return overdrive(layer(0.7 * skin, wires), 1.8)


def clap(_hertz: float, _seconds: float) -> Signal:
    hands = [after(0.009 * n, struck(band(noise(0.03, n), 800, 3500))) for n in range(3)]
    return overdrive(layer(*hands, after(0.027, struck(band(noise(0.24, 4), 900, 5000)))), 1.5)


def rim(hertz: float, _seconds: float) -> Signal:
    return layer(ringing(hertz, 0.09, [(1, 0.7), (2.3, 0.6), (3.9, 0.5)]),
                 0.6 * struck(band(noise(0.05, 5), 1500, 6000)))


def tom(hertz: float, _seconds: float) -> Signal:
    return layer(struck(sine(settle(1.7 * hertz, hertz, 0.04, 0.38)), decibels=36),
                 0.35 * struck(band(noise(0.07, 6), 400, 4000)))


def war_drum(hertz: float, _seconds: float) -> Signal:
    skin = ringing(hertz, 0.9, [(1, 1), (1.5, 0.6), (1.98, 0.45), (2.44, 0.3), (2.9, 0.15)])
    return overdrive(layer(skin, 1.3 * struck(band(noise(0.2, 7), 120, 1600))), 1.5)


def conga(hertz: float, _seconds: float) -> Signal:
    return layer(struck(sine(settle(1.2 * hertz, hertz, 0.012, 0.22))),
                 0.35 * struck(band(noise(0.03, 8), 700, 4000)))


def anvil(hertz: float, _seconds: float) -> Signal:
    return layer(ringing(hertz, 0.5, [(1, 0.7), (2.76, 1), (4.1, 0.6), (5.4, 0.6), (8.93, 0.3)]),
                 struck(band(noise(0.04, 9), 1500, 8000)))


def _cymbal(seconds: float, low: float, seed: int) -> Signal:
    clang = layer(*(pulse(steady(hertz + seed, seconds)) for hertz in (317, 433, 571, 743, 919)))
    return band(highpass(0.3 * clang + noise(seconds, seed), low), low, 11000)


def hat(_hertz: float, _seconds: float) -> Signal:
    return struck(_cymbal(0.07, 6000, 10))


def open_hat(_hertz: float, _seconds: float) -> Signal:
    return struck(_cymbal(0.22, 5500, 11), decibels=28)


def shaker(_hertz: float, _seconds: float) -> Signal:
    return struck(band(noise(0.1, 12), 4500, 9000), 0.018, 36)


def crash(_hertz: float, _seconds: float) -> Signal:
    return struck(np.stack([_cymbal(2.0, 2800, 13), _cymbal(2.0, 2800, 29)]), 0.002, 40)


def riser(_hertz: float, seconds: float) -> Signal:
    """A rush of air that leads into the next section."""
    air = highpass(np.stack([noise(seconds, 14), noise(seconds, 15)]), 400)
    rush = unit(sweep(air, glide(600, 8000, seconds), 2))
    return fade(rush * glide(0.2, 1, seconds), 0.1, 0.03)
