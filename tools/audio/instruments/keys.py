"""Things plucked and struck."""

from ..filters import band, highpass, lowpass, overdrive, sweep
from ..oscillators import modulated, noise, pulse, ringing, saw, sine
from ..signals import Signal, fade, layer, samples, settle, steady, struck


def pluck(hertz: float, seconds: float) -> Signal:
    seconds += 0.18
    pitch = steady(hertz, seconds)
    tone = saw(pitch) + 0.5 * pulse(pitch * 1.005)
    return struck(sweep(tone, settle(7500, 1.5 * hertz, 0.055, seconds), 1.4), 0.002, 26)


def chip(hertz: float, seconds: float) -> Signal:
    return struck(lowpass(pulse(steady(hertz, seconds + 0.06), 0.25), 6000), 0.002, 22)


def harp(hertz: float, _seconds: float) -> Signal:
    return ringing(hertz, 1.7, [(n, 1 / n ** 1.5) for n in range(1, 11)])


def piano(hertz: float, seconds: float) -> Signal:
    # A stiff string's overtones run sharp, and each key has more than one string.
    modes = [(n * (1 + 0.0002 * n * n), (0.5 if n % 4 == 0 else 1) / n ** 1.2)
             for n in range(1, 14)]
    tone = layer(ringing(hertz, 4.5, modes), 0.5 * ringing(hertz * 1.0012, 3.5, modes),
                 0.1 * struck(band(noise(0.04, 4), 200, 2500)))
    return fade(tone[:samples(seconds + 0.35)], 0.002, 0.3)


def electric_piano(hertz: float, seconds: float) -> Signal:
    seconds += 0.2
    body = modulated(steady(hertz, seconds), 1, settle(2.2, 0.7, 0.25, seconds))
    tone = layer(body * settle(1, 0.1, 0.8, seconds), 0.12 * ringing(hertz * 7, 0.2, [(1, 1)]))
    return fade(tone, 0.003, 0.2)


def marimba(hertz: float, _seconds: float) -> Signal:
    return ringing(hertz, 0.55, [(1, 1), (4, 0.4), (9.9, 0.1)])


def bell(hertz: float, _seconds: float) -> Signal:
    return ringing(hertz, 2.0, [(1, 1), (2, 0.4), (3.01, 0.2), (4.07, 0.16), (6.8, 0.06)])


def dulcimer(hertz: float, _seconds: float) -> Signal:
    wire = modulated(steady(hertz, 1.0), 3, settle(2.4, 0.5, 0.12, 1.0))
    return struck(wire + 0.4 * sine(steady(hertz * 2.004, 1.0)), 0.002)


def harpsichord(hertz: float, seconds: float) -> Signal:
    """Two thin strings an octave apart, damped when the key comes up."""
    seconds += 0.08
    pitch = steady(hertz, seconds)
    tone = pulse(pitch, 0.13) + 0.5 * pulse(pitch * 2.003, 0.2)
    return fade(lowpass(tone, 6500) * settle(1, 0.12, 0.22, seconds), 0.002, 0.07)


def power_chord(hertz: float, seconds: float) -> Signal:
    """Root, fifth and octave through an amplifier. Short notes are muted with the palm."""
    brightness = 900 if seconds < 0.15 else 2500
    seconds += 0.02
    strings = layer(*(saw(steady(hertz * ratio, seconds), ratio / 7) for ratio in (1, 1.5, 2.004)))
    tone = overdrive(lowpass(strings, brightness) * settle(1, 0.3, 0.2, seconds), 9)
    return fade(lowpass(highpass(tone, 130), 1.2 * brightness + 1200, 3), 0.003, 0.04)
