"""Pickups and bonuses. All of them rise, and each has a shape and a tone of its own."""

from ..instruments.keys import chip, marimba, pluck
from ..instruments.leads import brass, flute, square_lead
from ..oscillators import triangle
from ..signals import Signal, after, fade, glide, layer, struck
from ..space import in_room
from .parts import chime, clang, run, thump, whoosh


def pickup_gem() -> Signal:
    return layer(0.6 * run(chime, "A5 C#6", 0.018, 0.06), after(0.036, run(chime, "F#6", 0, 0.15)))


def pickup_power() -> Signal:
    return in_room(layer(run(chip, "G4 B4 D5 G5 B5", 0.045, 0.06),
                         0.3 * fade(triangle(glide(196, 392, 0.25)), 0.02, 0.12),
                         after(0.22, 0.7 * run(chime, "D6", 0, 0.28))), 0.35, 0.2)


def pickup_weapon() -> Signal:
    return in_room(layer(0.5 * clang(620, 0.08), 0.5 * thump(280, 130, 0.09),
                         after(0.05, 0.7 * run(pluck, "D4 A4", 0, 0.05)),
                         after(0.16, run(pluck, "D5 A5 D6", 0.012, 0.22))), 0.35, 0.2)


def pickup_repair() -> Signal:
    return in_room(layer(run(flute, "C5 E5 G5", 0.08, 0.12),
                         after(0.24, 0.7 * run(chime, "C6 E6", 0.02, 0.35))), 0.4, 0.25)


def extra_life() -> Signal:
    return in_room(layer(0.7 * run(square_lead, "C5 G4 D5 E5 A5 B5", 0.08, 0.06),
                         after(0.48, run(square_lead, "E5 G5 C6", 0, 0.32)),
                         after(0.48, 0.4 * run(chime, "C6 E6 G6 C7", 0.05, 0.35))), 0.5, 0.25)


def formation_bonus() -> Signal:
    return in_room(layer(run(marimba, "A5 A5", 0.07, 0.1),
                         after(0.14, run(chime, "D5 F#5 A5 D6", 0.012, 0.42))), 0.35, 0.2)


def secret() -> Signal:
    """A whole-tone climb, which belongs to no key and so sounds like a question."""
    return in_room(layer(run(chime, "F5 A5 B5 C#6 F6 A6", 0.085, 0.5),
                         0.08 * whoosh(2000, 7000, 0.8, 70)), 0.8, 0.45)


def chain_up() -> Signal:
    return layer(0.5 * struck(triangle(glide(587, 1175, 0.08)), 0.004, 14),
                 after(0.05, run(chime, "D6 A6", 0.04, 0.16)))


def stage_clear() -> Signal:
    return in_room(layer(0.6 * run(brass, "G4 C5 E5", 0.11, 0.08),
                         after(0.33, 0.8 * run(brass, "G#3 D#4 C5 D#5", 0, 0.26)),
                         after(0.66, 0.8 * run(brass, "A#3 F4 D5 F5", 0, 0.26)),
                         after(0.99, run(brass, "C3 C4 G4 E5 G5", 0, 0.75)),
                         after(0.99, 0.4 * thump(150, 65, 0.6)),
                         after(1.05, 0.25 * run(chime, "C6 E6 G6 C7", 0.08, 0.6))), 1.0, 0.3)


RECIPES = (pickup_gem, pickup_power, pickup_weapon, pickup_repair, extra_life, formation_bonus,
           secret, chain_up, stage_clear)
