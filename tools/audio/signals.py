"""Arrays of samples: time, envelopes and layering.

Time is a signal's last axis, so mono has the shape (samples,) and stereo (2, samples).
"""

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44100


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def steady(value: float, seconds: float) -> Signal:
    return np.full(samples(seconds), value, dtype=np.float64)


def glide(start: float, end: float, seconds: float) -> Signal:
    """Moves by equal ratios, which the ear hears as an even slide."""
    return np.geomspace(start, end, samples(seconds))


def settle(start: float, end: float, lag: float, seconds: float) -> Signal:
    """Leaves `start` quickly, and is two thirds of the way to `end` after `lag` seconds."""
    return np.asarray(end + (start - end) * np.exp(-clock(seconds) / lag))


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Eases both ends to zero, since a sound that starts or stops abruptly clicks."""
    time = np.arange(signal.shape[-1]) / RATE
    edges = np.minimum(time / rise, 1) * np.minimum(time[::-1] / fall, 1)
    return np.asarray(signal * np.sin(edges * np.pi / 2) ** 2)


def struck(signal: Signal, attack: float = 0.001, decibels: float = 45) -> Signal:
    """Shapes a signal like something hit: it dies away by `decibels` over its length."""
    length = signal.shape[-1]
    return fade(signal * np.geomspace(1, gain(-decibels), length), attack, 0.15 * length / RATE)


def held(signal: Signal, attack: float, release: float, sustain: float = 1) -> Signal:
    """Shapes a signal like a blown or bowed note, whose last `release` seconds are its tail."""
    return fade(signal * settle(1, sustain, 0.15, signal.shape[-1] / RATE), attack, release)


def after(seconds: float, signal: Signal) -> Signal:
    silence = np.zeros(signal.shape[:-1] + (samples(seconds),))
    return np.concatenate([silence, signal], axis=-1)


def layer(*signals: Signal) -> Signal:
    """Sums signals of any lengths, all starting together."""
    total = np.zeros_like(max(signals, key=lambda signal: signal.shape[-1]))
    for signal in signals:
        total[..., :signal.shape[-1]] += signal
    return total


def mono(signal: Signal) -> Signal:
    return np.asarray(np.atleast_2d(signal).mean(axis=0))


def pan(signal: Signal, position: float) -> Signal:
    """Places a signal between left (-1) and right (1), at constant power."""
    angle = (position + 1) * np.pi / 4
    return np.asarray(np.array([[np.cos(angle)], [np.sin(angle)]]) * signal)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def peak(signal: Signal) -> float:
    return float(np.abs(signal).max())


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal ** 2)))


def unit(signal: Signal) -> Signal:
    """Scales to a peak of 1, so that the gains in a recipe can be compared."""
    return signal / peak(signal)
