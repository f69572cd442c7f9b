"""Echo and reverberation. Each returns only the reflections, which outlast the signal."""

import numpy as np

from .filters import band, convolve, highpass, lowpass
from .oscillators import noise
from .signals import Signal, after, layer, mono, pan, struck

# Air soaks up treble first: each band's edges in hertz, strength, and share of the decay time.
REVERB_BANDS = ((220, 1200, 1.0, 1.0), (1200, 4000, 0.9, 0.75), (4000, 9000, 0.5, 0.4))


def _room(seconds: float, seed: int) -> Signal:
    response = layer(*(strength * struck(band(noise(seconds * share, seed), low, high), 0.01, 60)
                       for low, high, strength, share in REVERB_BANDS))
    # Scaled so that the middle of the spectrum comes back as strong as it went in.
    spectrum = np.abs(np.fft.rfft(response))
    middle = spectrum[round(300 * seconds):round(3000 * seconds)]
    return after(0.018, response / np.sqrt(np.mean(middle ** 2)))


def reverb(signal: Signal, seconds: float) -> Signal:
    """Stereo reverberation that falls by 60 decibels in `seconds`."""
    return convolve(np.atleast_2d(signal), np.stack([_room(seconds, 1), _room(seconds, 2)]))


def echo(signal: Signal, seconds: float, feedback: float = 0.45) -> Signal:
    """Repeats that bounce between left and right, each duller than the last."""
    repeat = highpass(mono(signal), 250)
    total = np.zeros((2, 1))
    for count in range(1, 7):
        repeat = lowpass(repeat, 4500, 1)
        total = layer(total, after(count * seconds, pan(repeat, 0.8 * (-1) ** count)))
        repeat = repeat * feedback
    return total


def in_room(signal: Signal, seconds: float, amount: float) -> Signal:
    """A mono signal together with its reverberation."""
    return layer(signal, amount * reverb(signal, seconds)[0])
