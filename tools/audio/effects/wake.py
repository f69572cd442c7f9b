"""The wake. All of it is in D major pentatonic, so that any star chimes with any other."""

from ..instruments.keys import harp
from ..instruments.pads import glass_pad
from ..signals import Signal, after, fade, layer, samples
from ..space import in_room
from .parts import chime, run, thump, whoosh


def wake_ready() -> Signal:
    return in_room(run(chime, "A5 D6 A6", 0.06, 0.22), 0.3, 0.25)


def wake_open() -> Signal:
    """A plunge, a harp's sweep, and a chord that hangs behind it."""
    sound = layer(0.7 * thump(190, 55, 0.5), 0.3 * whoosh(500, 7000, 0.7, 91),
                  0.7 * run(harp, "D4 F#4 A4 B4 D5 E5 F#5 A5 B5 D6", 0.032, 0.3),
                  after(0.1, 0.55 * run(glass_pad, "D4 A4 E5 F#5", 0.03, 1.2)))
    return fade(in_room(sound, 0.8, 0.35)[:samples(1.5)], 0.002, 0.7)


def wake_close() -> Signal:
    """It falls, and so warns that bullets are about to bite again."""
    return layer(run(chime, "A5 F#5 D5 A4", 0.09, 0.2), 0.2 * whoosh(4000, 600, 0.45, 92))


def wake_star() -> Signal:
    return layer(run(chime, "D6", 0, 0.22), 0.25 * run(chime, "D7", 0, 0.08))


RECIPES = (wake_ready, wake_open, wake_close, wake_star)
