"""Plays a score into a stereo loop.

Whatever rings on past the end (a note, an echo, the hall) is added to the beginning, so the last
sample leads into the first just as any other leads into the next.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import numpy as np

from . import space
from .dynamics import limit, loudness
from .filters import highpass
from .patterns import Note
from .score import Score
from .signals import Signal, fade, gain, pan, rms, samples, steady
from .theory import hertz_of

RMS_DECIBELS = -18
# Vorbis does not keep peaks exactly, so this leaves room under -2 decibels.
CEILING_DECIBELS = -4


def _add_wrapped(loop: Signal, start: int, signal: Signal) -> None:
    while signal.shape[-1]:
        count = min(signal.shape[-1], loop.shape[-1] - start)
        loop[..., start:start + count] += signal[..., :count]
        signal, start = signal[..., count:], 0


def _silence(score: Score) -> Signal:
    steps = sum(len(score.chords(section)) for section in score.sections)
    return np.zeros((2, samples(score.seconds_at(steps))))


def _notes(score: Score, name: str) -> Iterator[Note]:
    start = 0
    for section in score.sections:
        if name in section.parts:
            yield from (replace(note, step=start + note.step)
                        for note in score.notes(section, name))
        start += len(score.chords(section))


def _ducking(score: Score) -> Signal:
    """1 just after each kick, and 0 between them."""
    curve = _silence(score)
    dip = fade(steady(1, 0.2), 0.008, 0.19)
    for note in _notes(score, "kick"):
        _add_wrapped(curve, samples(score.seconds_at(note.step)), dip * note.strength)
    return np.minimum(curve, 1)


def stem(score: Score, name: str) -> Signal:
    """One player alone, dry, at the level that the score asks for."""
    player = score.band[name]
    play = cache(player.instrument)
    loop = _silence(score)
    for note in _notes(score, name):
        start = score.seconds_at(note.step)
        seconds = round(score.seconds_at(note.step + note.length) - start, 4)
        sound = pan(play(hertz_of(note.pitch), seconds), player.pan)
        _add_wrapped(loop, samples(start), sound * note.strength)
    return loop * (gain(player.level) / loudness(loop))


def _master(loop: Signal) -> Signal:
    # The filter first runs through the loop's end, so that it meets the seam already settled.
    run_in = samples(1)
    loop = highpass(np.concatenate([loop[:, -run_in:], loop], axis=1), 32)[:, run_in:]
    # Limiting loses a little level, which the second pass restores.
    for _ in range(2):
        loop = limit(loop * (gain(RMS_DECIBELS) / rms(loop)), gain(CEILING_DECIBELS))
    return loop


def render(score: Score) -> Signal:
    mix, to_echo, to_hall = _silence(score), _silence(score), _silence(score)
    ducking = _ducking(score)
    for name, player in score.band.items():
        dry = stem(score, name) * (1 - player.duck * ducking)
        mix += dry
        to_echo += player.echo * dry
        to_hall += player.reverb * dry
    _add_wrapped(mix, 0, space.echo(to_echo, score.seconds_at(2 * score.echo) / 2))
    _add_wrapped(mix, 0, space.reverb(to_hall, score.hall))
    return _master(mix)
