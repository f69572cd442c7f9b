"""Shots and hits. They repeat all the time, so they are short and have little treble."""

from ..filters import lowpass, overdrive, sweep
from ..oscillators import modulated, pulse, saw, sine, triangle
from ..signals import Signal, after, glide, layer, settle, steady, struck
from .parts import clang, roar, snap, thump, whoosh


def bolt_shot() -> Signal:
    pitch = settle(1500, 380, 0.03, 0.12)
    zap = struck(lowpass(triangle(pitch) + 0.3 * saw(pitch * 1.01), 3200), 0.002, 36)
    return layer(zap, 0.35 * thump(300, 140, 0.07), 0.12 * snap(1200, 4000, 0.02, 1))


def rapid_shot() -> Signal:
    tick = struck(triangle(settle(1700, 650, 0.014, 0.06)), 0.002, 36)
    return layer(tick, 0.35 * thump(420, 240, 0.04), 0.15 * snap(1200, 3500, 0.015, 2))


def spread_shot() -> Signal:
    fan = [after(0.008 * index, struck(triangle(settle(hertz, hertz / 3, 0.035, 0.13)), 0.002))
           for index, hertz in enumerate((820, 1090, 1340))]
    return layer(*fan, 0.8 * roar(2600, 700, 0.11, 3), 0.6 * thump(240, 120, 0.09))


def homing_shot() -> Signal:
    motor = struck(triangle(glide(330, 880, 0.19)), 0.015, 26)
    return layer(0.6 * motor, 0.45 * whoosh(700, 2200, 0.2, 4), 0.7 * thump(280, 130, 0.07))


def beam_shot() -> Signal:
    pitch = settle(700, 440, 0.012, 0.17)
    hum = modulated(pitch, 1.5, settle(1.8, 0.5, 0.06, 0.17)) + 0.5 * saw(pitch * 0.503)
    return struck(lowpass(hum, 2600), 0.006, 22)


def nova_shot() -> Signal:
    orb = sweep(saw(settle(420, 130, 0.06, 0.28)), glide(2400, 350, 0.28), 3.5)
    return layer(struck(orb, 0.004, 28), 0.6 * thump(220, 75, 0.2), 0.2 * snap(500, 2500, 0.05, 5))


def nova_burst() -> Signal:
    ring = struck(modulated(glide(760, 240, 0.42), 1.41, glide(2.2, 0.3, 0.42)), 0.003, 36)
    return layer(0.5 * ring, roar(3200, 300, 0.45, 6), 0.7 * thump(200, 62, 0.3))


def enemy_shot() -> Signal:
    """Hollow and rising, so that it is never taken for one of the player's falling shots."""
    pip = lowpass(pulse(settle(310, 590, 0.025, 0.11)), 1700)
    return layer(struck(pip, 0.004, 32), 0.15 * snap(600, 2000, 0.025, 7))


def enemy_shot_heavy() -> Signal:
    throat = sweep(pulse(settle(130, 215, 0.04, 0.27), 0.35), glide(2200, 380, 0.27), 2.5)
    return layer(struck(overdrive(throat, 2), 0.004, 30), 0.5 * thump(190, 70, 0.18),
                 0.4 * roar(2000, 400, 0.16, 8))


def enemy_missile() -> Signal:
    whine = saw(glide(240, 640, 0.42) * (1 + 0.03 * sine(steady(31, 0.42))))
    return layer(0.7 * thump(210, 90, 0.1), 0.7 * whoosh(500, 2800, 0.45, 9),
                 0.4 * struck(lowpass(whine, 1800), 0.06, 18))


def hit() -> Signal:
    return layer(snap(700, 3200, 0.055, 10), 0.6 * thump(620, 260, 0.055), 0.2 * clang(940, 0.06))


def armor_ping() -> Signal:
    return layer(clang(1480, 0.14), 0.35 * snap(1500, 5000, 0.015, 11))


RECIPES = (bolt_shot, rapid_shot, spread_shot, homing_shot, beam_shot, nova_shot, nova_burst,
           enemy_shot, enemy_shot_heavy, enemy_missile, hit, armor_ping)
