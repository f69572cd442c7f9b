"""Measuring loudness and holding down peaks."""

import numpy as np
from scipy import ndimage  # type: ignore[import]

from .filters import highpass
from .signals import Signal, samples


def loudness(signal: Signal) -> float:
    """How loud a signal is while it sounds, as an amplitude. Its rests do not count."""
    # The ear hears little deep bass, and treble about four decibels louder than the middle.
    heard = highpass(signal, 60) + 0.6 * highpass(signal, 1700, 1)
    power = ndimage.uniform_filter1d((np.atleast_2d(heard) ** 2).sum(axis=0), samples(0.4))
    return float(np.sqrt((power ** 2).sum() / power.sum()))


def limit(loop: Signal, ceiling: float) -> Signal:
    """Turns a stereo loop down smoothly around each peak, looking across the seam as well."""
    needed = ceiling / np.maximum(np.abs(loop).max(axis=0), ceiling)
    width = samples(0.01)
    smooth = ndimage.minimum_filter1d(needed, 2 * width + 1, mode="wrap")
    for _ in range(2):
        smooth = ndimage.uniform_filter1d(smooth, width, mode="wrap")
    return np.asarray(loop * smooth)
