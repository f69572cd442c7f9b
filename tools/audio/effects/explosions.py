"""Explosions: a crack, a thump, a fireball and debris, in different proportions."""

from ..filters import lowpass, overdrive, sweep
from ..oscillators import noise, saw, sine
from ..signals import Signal, after, fade, glide, layer, steady, struck, unit
from ..space import in_room
from .parts import clang, debris, roar, snap, thump, whoosh


def _blast(seconds: float, hertz: float, seed: int) -> Signal:
    """Driven hard, so that its weight also comes through a small speaker."""
    return overdrive(layer(0.5 * snap(700, 6000, 0.06, seed),
                           0.55 * thump(3.2 * hertz, hertz, 0.6 * seconds),
                           roar(40 * hertz, 3 * hertz, seconds, seed + 1)), 1.5 + seconds)


def explosion_small() -> Signal:
    return layer(_blast(0.42, 85, 20), 0.16 * debris(6, 0.3, 1500, 22))


def explosion_large() -> Signal:
    return in_room(layer(_blast(1.1, 52, 23), after(0.09, 0.5 * roar(2200, 160, 0.9, 25)),
                         0.2 * debris(14, 0.85, 1200, 26)), 0.8, 0.25)


def explosion_organic() -> Signal:
    wobble = glide(2200, 260, 0.4) * (1 + 0.45 * sine(steady(24, 0.4)))
    squelch = unit(struck(sweep(noise(0.4, 27), wobble, 7), 0.004, 24))
    bubbles = [after(0.045 * index, 0.5 * 0.8 ** index * struck(sine(glide(low, 2.2 * low, 0.07))))
               for index, low in enumerate((260, 430, 330, 560, 380, 640, 470))]
    return layer(squelch, 0.7 * thump(260, 75, 0.22), *bubbles)


def explosion_ground() -> Signal:
    return layer(lowpass(_blast(0.7, 58, 28), 1500), 0.4 * debris(22, 0.6, 560, 30))


def part_destroyed() -> Signal:
    tear = struck(lowpass(overdrive(saw(glide(520, 110, 0.5)) + noise(0.5, 31), 4), 2400), 0.01, 30)
    return layer(_blast(0.7, 66, 32), 0.5 * clang(311, 0.65), after(0.05, 0.3 * tear),
                 0.25 * debris(10, 0.55, 1700, 34))


def player_explosion() -> Signal:
    engine = sweep(saw(glide(880, 55, 1.3)), glide(4000, 200, 1.3), 3)
    return in_room(layer(_blast(1.3, 48, 35), 0.4 * struck(engine, 0.02, 24),
                         after(0.2, 0.55 * _blast(0.9, 62, 37)),
                         0.25 * debris(18, 1.1, 1900, 39)), 1.0, 0.3)


def boss_explosion() -> Signal:
    chain = [after(time, 0.6 * _blast(0.5, 70 + 8 * index, 40 + 2 * index))
             for index, time in enumerate((0, 0.16, 0.37, 0.5, 0.68))]
    last = layer(_blast(2.0, 40, 52), 0.6 * roar(1200, 90, 2.1, 54),
                 0.2 * debris(26, 1.7, 1100, 55))
    return in_room(layer(*chain, after(0.3, 0.25 * whoosh(400, 5000, 0.7, 56)), after(0.9, last)),
                   1.2, 0.3)


def bomb() -> Signal:
    """It answers the button at once, and then a wave rolls outwards."""
    wave = sweep(saw(glide(190, 41, 1.3)), glide(3200, 140, 1.3), 4)
    flash = fade(sine(glide(500, 2600, 0.12)), 0.005, 0.06)
    return in_room(layer(0.3 * flash, _blast(1.5, 42, 57), 0.45 * struck(wave, 0.03, 22),
                         after(0.05, 0.35 * whoosh(5500, 300, 1.2, 59))), 1.0, 0.3)


RECIPES = (explosion_small, explosion_large, explosion_organic, explosion_ground, part_destroyed,
           player_explosion, boss_explosion, bomb)
