"""Voices that sustain, for tunes."""

from ..filters import band, highpass, lowpass, overdrive, resonate, sweep
from ..oscillators import ensemble, harmonics, modulated, noise, pulse, saw, sine, vibrato
from ..signals import Signal, held, settle


def saw_lead(hertz: float, seconds: float) -> Signal:
    seconds += 0.05
    pitch = vibrato(hertz, seconds)
    tone = saw(pitch) + 0.4 * saw(pitch * 1.004, 0.3) + 0.2 * pulse(pitch / 2)
    return held(sweep(tone, settle(7000, 3200, 0.15, seconds), 1.1), 0.006, 0.08, 0.75)


def square_lead(hertz: float, seconds: float) -> Signal:
    seconds += 0.03
    pitch = vibrato(hertz, seconds, 18, 6) * settle(0.98, 1, 0.015, seconds)
    tone = pulse(pitch) + 0.4 * pulse(pitch * 1.003, 0.25)
    return held(lowpass(tone, 4200), 0.005, 0.06, 0.7)


def wide_lead(hertz: float, seconds: float) -> Signal:
    seconds += 0.06
    pitch = vibrato(hertz, seconds, 8)
    return held(lowpass(ensemble(pitch, 18, 4) + 0.5 * saw(pitch), 6000), 0.005, 0.1, 0.75)


def brass(hertz: float, seconds: float) -> Signal:
    """The filter opens a moment after the note starts, as a horn's tone does."""
    seconds += 0.07
    pitch = vibrato(hertz, seconds, 9, 5) * settle(0.975, 1, 0.02, seconds)
    cutoff = hertz + settle(0, 2400, 0.04, seconds) * settle(2.2, 1, 0.18, seconds)
    return held(sweep(ensemble(pitch, 7, 2) + saw(pitch), cutoff), 0.018, 0.11, 0.8)


def flute(hertz: float, seconds: float) -> Signal:
    seconds += 0.08
    tone = harmonics(vibrato(hertz, seconds, 16, 5), [1, 0.4, 0.2, 0.07, 0.04])
    breath = band(noise(seconds, 3), 1.5 * hertz, 5 * hertz) * settle(0.4, 0.07, 0.05, seconds)
    return held(tone + breath, 0.035, 0.12, 0.85)


def reed(hertz: float, seconds: float) -> Signal:
    seconds += 0.08
    tone = pulse(vibrato(hertz, seconds, 15, 4.6) * settle(0.97, 1, 0.04, seconds), 0.3)
    return held(lowpass(0.5 * tone + resonate(tone, 1200, 2), 3000), 0.04, 0.14, 0.85)


def guitar(hertz: float, seconds: float) -> Signal:
    seconds += 0.04
    pitch = vibrato(hertz, seconds, 26, 5.8) * settle(0.96, 1, 0.025, seconds)
    string = lowpass(saw(pitch), 3 * hertz) * settle(1, 0.4, 0.3, seconds) + 0.2 * sine(2 * pitch)
    return held(lowpass(highpass(overdrive(string, 7), 200), 4200, 3), 0.005, 0.06, 0.8)


def glass_lead(hertz: float, seconds: float) -> Signal:
    seconds += 0.05
    pitch = vibrato(hertz, seconds, 20, 6.4)
    tone = modulated(pitch, 2, settle(3, 1.5, 0.1, seconds)) + 0.6 * saw(pitch * 0.501)
    return held(lowpass(tone, 5500), 0.004, 0.07, 0.7)
