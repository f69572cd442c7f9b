"""Basses. Each has a steady sine for weight, and overtones that a small speaker can play."""

from ..filters import highpass, lowpass, overdrive, sweep
from ..oscillators import harmonics, modulated, pulse, saw, sine
from ..signals import Signal, held, settle, steady


def saw_bass(hertz: float, seconds: float) -> Signal:
    pitch = steady(hertz, seconds)
    tone = sweep(saw(pitch), settle(2600, 520, 0.07, seconds), 1.3)
    return held(tone + 0.25 * sine(pitch), 0.003, 0.025, 0.75)


def slap_bass(hertz: float, seconds: float) -> Signal:
    pitch = steady(hertz, seconds)
    tone = modulated(pitch, 1, settle(6, 1.5, 0.07, seconds))
    return held(highpass(tone, 40) + 0.5 * sine(pitch), 0.003, 0.025, 0.6)


def round_bass(hertz: float, seconds: float) -> Signal:
    tone = harmonics(steady(hertz, seconds), [1, 0.6, 0.3, 0.15, 0.08, 0.04])
    return held(tone, 0.008, 0.06, 0.6)


def acid_bass(hertz: float, seconds: float) -> Signal:
    pitch = steady(hertz, seconds)
    tone = overdrive(sweep(pulse(pitch, 0.4), settle(2400, 330, 0.06, seconds), 4), 2)
    return held(tone + 0.3 * sine(pitch), 0.003, 0.02, 0.7)


def growl_bass(hertz: float, seconds: float) -> Signal:
    pitch = steady(hertz, seconds)
    beating = overdrive(saw(pitch * 0.993) + saw(pitch * 1.007, 0.2), 3)
    return held(lowpass(highpass(beating, 130), 1100) + 0.55 * sine(pitch), 0.004, 0.03, 0.85)
