"""What happens to the player's ship, and the alarms in its cockpit."""

from ..filters import lowpass, overdrive, sweep
from ..instruments.keys import chip
from ..oscillators import ensemble, modulated, pulse, saw, sine, triangle
from ..signals import Signal, after, fade, glide, held, layer, mono, settle, steady, struck, unit
from ..space import in_room
from .parts import chime, clang, debris, roar, run, snap, thump, whoosh


def player_hit() -> Signal:
    buzz = pulse(glide(330, 98, 0.3), 0.3) * (1 + 0.6 * sine(steady(42, 0.3)))
    return overdrive(layer(0.8 * thump(240, 65, 0.25), 0.55 * clang(415, 0.34),
                           0.5 * struck(lowpass(buzz, 2600), 0.002, 28),
                           0.9 * snap(500, 5000, 0.14, 60)), 2.2)


def low_hull() -> Signal:
    high, low = (held(triangle(steady(hertz, 0.13)) + 0.3 * sine(steady(hertz / 2, 0.13)),
                      0.008, 0.05, 0.6) for hertz in (880, 622))
    return in_room(layer(high, after(0.16, low)), 0.25, 0.15)


def launch() -> Signal:
    turbine = sweep(mono(ensemble(glide(65, 392, 1.2), 20)), glide(300, 4200, 1.2), 2.5)
    return layer(0.5 * thump(170, 60, 0.25), 0.3 * clang(233, 0.22),
                 0.7 * unit(fade(turbine, 0.3, 0.65)), 0.55 * whoosh(350, 5000, 1.35, 61),
                 after(0.2, 0.6 * fade(roar(900, 250, 1.15, 62), 0.15, 0.1)))


def graze() -> Signal:
    return layer(whoosh(4200, 1800, 0.08, 63), 0.5 * struck(sine(glide(1900, 2500, 0.07)), 0.006))


def shield_up() -> Signal:
    field = modulated(settle(196, 587, 0.11, 0.55), 2.01, glide(2, 0.4, 0.55))
    return in_room(layer(fade(field * (1 + 0.3 * sine(glide(12, 30, 0.55))), 0.04, 0.35),
                         after(0.2, 0.6 * run(chime, "D6 A6", 0.06, 0.35))), 0.4, 0.2)


def shield_break() -> Signal:
    collapse = struck(modulated(glide(1200, 170, 0.45), 1.41, glide(3, 0.5, 0.45)), 0.002, 30)
    return layer(0.6 * collapse, 0.7 * debris(16, 0.4, 2600, 64), 0.7 * snap(1500, 7000, 0.1, 65),
                 0.5 * thump(260, 90, 0.16))


def dock() -> Signal:
    latch = layer(thump(260, 120, 0.08), 0.6 * clang(520, 0.09), 0.5 * snap(900, 4000, 0.03, 66))
    return layer(0.45 * latch, after(0.07, 0.65 * latch),
                 after(0.14, 0.7 * run(chime, "G5 D6", 0.06, 0.25)))


def drone_stolen() -> Signal:
    cry = triangle(glide(1100, 290, 0.55) * (1 + 0.1 * sine(steady(15, 0.55))))
    return layer(0.6 * clang(370, 0.15), 0.7 * fade(cry, 0.02, 0.3),
                 after(0.08, 0.5 * run(chip, "A#4 E4 A#3", 0.13, 0.14)))


def boss_warning() -> Signal:
    pitch = settle(165, 233, 0.09, 0.55)
    horn = overdrive(saw(pitch) + 0.7 * saw(pitch * 1.414) + 0.5 * saw(pitch / 2), 2)
    call = layer(held(sweep(horn, settle(600, 2600, 0.1, 0.55), 2), 0.02, 0.14),
                 0.5 * thump(140, 58, 0.35))
    return in_room(layer(call, after(0.68, call), after(1.36, call)), 0.6, 0.3)


def boss_phase() -> Signal:
    pitch = glide(62, 185, 0.95) * (1 + 0.04 * sine(glide(9, 28, 0.95)))
    growl = sweep(overdrive(saw(pitch) + saw(pitch * 1.06), 3), glide(400, 3000, 0.95), 3)
    return in_room(layer(0.8 * thump(170, 50, 0.5), 0.6 * clang(156, 0.8),
                         0.6 * roar(2600, 250, 0.5, 67), 0.6 * unit(fade(growl, 0.3, 0.3))),
                   0.6, 0.25)


RECIPES = (player_hit, low_hull, launch, graze, shield_up, shield_break, dock, drone_stolen,
           boss_warning, boss_phase)
