"""Menus and screens."""

from ..instruments.keys import electric_piano
from ..instruments.pads import warm_pad
from ..signals import Signal, after, layer, struck
from ..space import in_room
from .parts import chime, run, snap, thump


def menu_move() -> Signal:
    return layer(run(chime, "A5", 0, 0.07), 0.3 * thump(500, 440, 0.04),
                 0.1 * snap(2000, 6000, 0.01, 80))


def menu_accept() -> Signal:
    return in_room(layer(run(chime, "A5 E6", 0.065, 0.24), 0.4 * run(chime, "A4", 0, 0.2)),
                   0.3, 0.15)


def menu_back() -> Signal:
    return in_room(layer(run(chime, "E5 A4", 0.06, 0.17), 0.25 * thump(330, 220, 0.1)), 0.25, 0.12)


def pause() -> Signal:
    return in_room(layer(run(chime, "E6 B5 E5", 0.06, 0.24), 0.3 * thump(330, 165, 0.15)),
                   0.35, 0.2)


def tally_tick() -> Signal:
    return layer(run(chime, "E6", 0, 0.04), 0.15 * snap(1500, 4500, 0.01, 81))


def game_over() -> Signal:
    last = layer(struck(run(warm_pad, "E2 E3 G3 B3", 0, 1.3), 0.02, 14),
                 0.7 * run(electric_piano, "G4 B4 E4", 0.02, 1.1), 0.4 * thump(110, 41, 0.9))
    return in_room(layer(0.7 * run(electric_piano, "E5 C5 A4 F#4", 0.22, 0.2),
                         0.45 * run(warm_pad, "A2 E3 C4", 0, 0.7), after(0.9, last)), 1.0, 0.3)


RECIPES = (menu_move, menu_accept, menu_back, pause, tally_tick, game_over)
