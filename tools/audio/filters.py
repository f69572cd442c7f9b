"""Filters and distortion."""

import numpy as np
from scipy import signal as scipy_signal  # type: ignore[import]

from .signals import RATE, Signal, unit

SWEEP_BLOCK = 32


def _butterworth(signal: Signal, kind: str, hertz: float, order: int) -> Signal:
    sections = scipy_signal.butter(order, hertz, kind, fs=RATE, output="sos")
    return np.asarray(scipy_signal.sosfilt(sections, signal))


def lowpass(signal: Signal, hertz: float, order: int = 2) -> Signal:
    return _butterworth(signal, "lowpass", min(hertz, 0.4 * RATE), order)


def highpass(signal: Signal, hertz: float, order: int = 2) -> Signal:
    return _butterworth(signal, "highpass", hertz, order)


def band(signal: Signal, low: float, high: float) -> Signal:
    """What lies between two frequencies, scaled to a peak of 1."""
    return unit(lowpass(highpass(signal, low), high))


def resonate(signal: Signal, hertz: float, sharpness: float) -> Signal:
    return np.asarray(scipy_signal.lfilter(*scipy_signal.iirpeak(hertz, sharpness, RATE), signal))


def sweep(signal: Signal, cutoff: Signal, resonance: float = 0.8) -> Signal:
    """A low-pass filter whose cutoff moves: a biquad, retuned for each short block."""
    angle = 2 * np.pi * np.minimum(cutoff[::SWEEP_BLOCK], 0.4 * RATE) / RATE
    damping, cosine = np.sin(angle) / (2 * resonance), np.cos(angle)
    forward = np.outer(1 - cosine, [0.5, 1, 0.5])
    feedback = np.stack([1 + damping, -2 * cosine, 1 - damping], axis=1)
    result = np.empty_like(signal)
    state = np.zeros(signal.shape[:-1] + (2,))
    for index, start in enumerate(range(0, signal.shape[-1], SWEEP_BLOCK)):
        block = np.s_[..., start:start + SWEEP_BLOCK]
        result[block], state = scipy_signal.lfilter(
            forward[index], feedback[index], signal[block], zi=state)
    return result


def overdrive(signal: Signal, drive: float) -> Signal:
    """Soft clipping, at four times the sample rate so that the new harmonics do not alias."""
    fine = scipy_signal.resample_poly(unit(signal), 4, 1, axis=-1)
    return unit(scipy_signal.resample_poly(np.tanh(fine * drive), 1, 4, axis=-1))


def convolve(signal: Signal, response: Signal) -> Signal:
    return np.asarray(scipy_signal.oaconvolve(signal, response, axes=-1))
