"""Wide, slow voices, for chords."""

import numpy as np

from ..filters import highpass, lowpass, resonate
from ..oscillators import ensemble, harmonics, sine, vibrato
from ..signals import Signal, held, layer, steady

# The resonances of a throat singing "ah": frequency, sharpness and strength.
OPEN_VOWEL = ((700, 4, 1.0), (1120, 6, 0.7), (2750, 10, 0.4))


def warm_pad(hertz: float, seconds: float) -> Signal:
    return held(lowpass(ensemble(steady(hertz, seconds + 0.3), 12), 1900), 0.12, 0.4)


def strings(hertz: float, seconds: float) -> Signal:
    tone = ensemble(vibrato(hertz, seconds + 0.22, 9, 5.2), 11, 4)
    return held(highpass(lowpass(tone, 3800), 180), 0.09, 0.3)


def short_strings(hertz: float, seconds: float) -> Signal:
    return held(lowpass(ensemble(steady(hertz, seconds + 0.04), 12), 3600), 0.008, 0.08, 0.3)


def choir(hertz: float, seconds: float) -> Signal:
    throats = ensemble(vibrato(hertz, seconds + 0.3, 14, 4.8), 14, 4)
    vowel = layer(*(strength * resonate(throats, centre, sharpness)
                    for centre, sharpness, strength in OPEN_VOWEL))
    return held(lowpass(vowel + 0.25 * lowpass(throats, 500), 4500), 0.18, 0.42)


def _glass(pitch: Signal, phase: float) -> Signal:
    return harmonics(pitch, [1, 0.3, 0.12, 0.2, 0, 0.06, 0, 0.07], phase)


def glass_pad(hertz: float, seconds: float) -> Signal:
    return held(ensemble(steady(hertz, seconds + 0.45), 9, 3, _glass), 0.3, 0.6)


def organ(hertz: float, seconds: float) -> Signal:
    seconds += 0.05
    stops = [1, 0.8, 0.45, 0.5, 0, 0.25, 0, 0.25, 0, 0, 0, 0.08, 0, 0, 0, 0.07]
    tone = harmonics(steady(hertz, seconds), stops)
    sway = 0.25 * sine(steady(5.7, seconds))
    return held(np.stack([tone * (1 + sway), tone * (1 - sway)]), 0.008, 0.07)
