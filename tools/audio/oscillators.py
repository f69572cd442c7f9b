"""Sources of tone and noise. A pitch is a signal too: one frequency in hertz for each sample."""

from collections.abc import Callable, Sequence

import numpy as np

from .signals import RATE, Signal, clock, layer, samples, steady, struck

# Harmonics above this are left out: past half the sample rate they would fold back as false notes.
HIGHEST_HARMONIC = 16000
TABLE_SIZE = 8192


def cycles(pitch: Signal) -> Signal:
    return np.cumsum(pitch) / RATE


def sine(pitch: Signal) -> Signal:
    return np.asarray(np.sin(2 * np.pi * cycles(pitch)))


def harmonics(pitch: Signal, strengths: Sequence[float], phase: float = 0) -> Signal:
    """A band-limited wave with the given strength for each harmonic, the fundamental first."""
    kept = strengths[:max(1, int(HIGHEST_HARMONIC / pitch.max()))]
    spectrum = np.concatenate([[0], kept]) * -0.5j * TABLE_SIZE
    table = np.fft.irfft(spectrum, TABLE_SIZE)
    position = (cycles(pitch) + phase) % 1 * TABLE_SIZE
    return np.interp(position, np.arange(TABLE_SIZE + 1), np.append(table, table[0]))


def saw(pitch: Signal, phase: float = 0) -> Signal:
    return harmonics(pitch, [0.6 / n for n in range(1, 256)], phase)


def pulse(pitch: Signal, width: float = 0.5) -> Signal:
    return saw(pitch) - saw(pitch, width)


def triangle(pitch: Signal) -> Signal:
    return harmonics(pitch, [0.8 * (0, 1, 0, -1)[n % 4] / n ** 2 for n in range(1, 32)])


def modulated(pitch: Signal, ratio: float, depth: Signal) -> Signal:
    """Frequency modulation: whole ratios sound like reeds and tines, others like metal."""
    # Sidebands reach about (depth + 2) * ratio harmonics up, so high notes get less depth.
    deepest = max(0.0, (HIGHEST_HARMONIC / float(pitch.max()) - 1) / ratio - 2)
    bend = np.minimum(depth, deepest) * sine(pitch * ratio)
    return np.asarray(np.sin(2 * np.pi * cycles(pitch) + bend))


def ensemble(pitch: Signal, cents: float, players: int = 3,
             wave: Callable[[Signal, float], Signal] = saw) -> Signal:
    """Stereo: on each side, `players` waves that are up to `cents` out of tune."""
    chance = np.random.RandomState(int(pitch[0]))
    detunings = 2 ** (np.linspace(-cents, cents, 2 * players) / 1200)
    waves = [wave(pitch * detuning, chance.uniform()) for detuning in detunings]
    left, right = layer(*waves[0::2]), layer(*waves[1::2])
    # Each side leaks into the other, so that little cancels on a mono speaker.
    return np.asarray(np.stack([left + 0.3 * right, right + 0.3 * left]) / players)


def vibrato(hertz: float, seconds: float, cents: float = 14, speed: float = 5.5) -> Signal:
    """A pitch that starts true and then begins to waver, as a singer's does."""
    time = clock(seconds)
    depth = cents * np.clip((time - 0.15) / 0.3, 0, 1)
    return np.asarray(hertz * np.exp2(depth / 1200 * np.sin(2 * np.pi * speed * time)))


def ringing(hertz: float, seconds: float, modes: Sequence[tuple[float, float]]) -> Signal:
    """A struck body. Each mode is a frequency ratio and a strength; higher ones die sooner."""
    return layer(*(strength * struck(sine(steady(hertz * ratio, seconds / ratio ** 0.6)), 0.002)
                   for ratio, strength in modes if hertz * ratio < HIGHEST_HARMONIC))


def noise(seconds: float, seed: int) -> Signal:
    return np.random.RandomState(seed).uniform(-1, 1, samples(seconds))
