"""Parts that many machines share: engines, guns, vents, joints, eyes and plating."""

import math
import random

from ..palette import OUTLINE, WHITE, Ramp, shade
from ..svg import Point, box, ellipse, inset
from .brush import Brush
from .colours import FIRE, GOLD, IRON
from .shapes import Outline, between, bounds, lump, polar, ribbon, trace


def engine(b: Brush, x: float, y: float, radius: float, fire: Ramp = FIRE) -> None:
    """A nozzle whose mouth is at (x, y), with a flickering jet above it."""
    length = 3.3 + 0.5 * b.wave(x * 0.13 + 0.1)
    with b.at(x, y, scale=radius):
        b.fill(f"0,{-length} ~1,-1.4 1.1,0.3|", fire[1], 0.9, min(radius * 0.35, 2))
        b.fill(f"0,{-length * 0.85} ~0.4,-1 0.85,0.3|", fire[2], 0.95, radius * 0.12)
        b.fill(f"0,{-length * 0.5} 0.55,0.3|", WHITE, 1, radius * 0.08)
    b.rod([(x, y), (x, y + radius * 2.2)], radius, IRON, tip=radius * 1.2)
    b.line([(x - radius * 0.8, y + 0.3), (x + radius * 0.8, y + 0.3)], shade(fire, 0.8), 0.6)


def barrel(b: Brush, x: float, top: float, muzzle: float, radius: float,
           trim: Ramp = IRON) -> None:
    """A gun barrel with a sleeve and a muzzle brake."""
    b.rod([(x, top), (x, muzzle)], radius, IRON, 0.68)
    b.rod([(x, top), (x, top + (muzzle - top) * 0.42)], radius * 1.35, IRON, 0.5)
    b.rod([(x, muzzle - radius * 2.4), (x, muzzle)], radius * 1.35, trim, 0.65)
    b.line([(x - radius * 0.7, muzzle - 0.2), (x + radius * 0.7, muzzle - 0.2)], FIRE[1], 0.7)


def vent(b: Brush, left: float, top: float, right: float, bottom: float,
         heat: Ramp | None = None) -> None:
    """A slatted opening, lit from within if it has `heat`."""
    opening = box(left, top, right, bottom, 0.6)
    b.plate(opening, IRON, 0.02, -0.4)
    if heat:
        b.blaze(opening, heat, 1)
    slats = max(2, round((bottom - top) / 2.3))
    for slat in range(1, slats):
        y = top + (bottom - top) * slat / slats
        b.line([(left + 0.3, y), (right - 0.3, y)], shade(IRON, 0.1 if heat else 0.7), 0.85)


def rivets(b: Brush, ends: Outline, count: int, radius: float = 0.6) -> None:
    first, last = trace(ends)
    for index in range(count):
        b.ball(between(first, last, index / (count - 1)), radius, IRON, 0.85)


def joint(b: Brush, centre: Point, radius: float, trim: Ramp) -> None:
    """A bolted bearing."""
    with b.at(*centre):
        b.disc((0, 0), radius, trim, 0.5)
        b.disc((0, 0), radius * 0.62, IRON, 0.25, -0.7)
        b.plate(ellipse((0, 0), radius * 0.38, radius * 0.38, 6), IRON, 0.75, 0.6)
        for bolt in range(8):
            b.ball(polar(radius * 0.8, bolt * 45), radius * 0.07, IRON, 0.7)


def socket(b: Brush, centre: Point, radius: float, light: Ramp = FIRE) -> None:
    """Where a separate part sits. It shows once that part is shot off."""
    with b.at(*centre):
        b.disc((0, 0), radius, IRON, 0.55)
        b.disc((0, 0), radius * 0.76, IRON, 0.1, -0.9)
        for _ in b.around(6):
            b.line([(0, radius * 0.35), (0, radius * 0.62)], IRON[2], radius * 0.12)
        b.lamp((0, 0), radius * 0.15, light)


def eye(b: Brush, centre: Point, radius: float, light: Ramp, pupil: float = 0) -> None:
    """A glowing lens, with a slit `pupil` as a share of its width."""
    b.blaze(ellipse(centre, radius, radius), light, min(radius * 0.35, 3), 0.7)
    if pupil:
        with b.at(*centre):
            for _ in b.around(20):
                b.line([(0, radius * 0.55), (0, radius * 0.95)], light[0], radius * 0.05, 0.6)
            b.fill(f"0,{-radius * 0.8} ~{radius * pupil * 2},0 0,{radius * 0.8}|", OUTLINE)
    b.glint(centre, radius)


def hazard(b: Brush, outline: Outline, pitch: float = 5, paint: Ramp = GOLD) -> None:
    """A plate in warning stripes."""
    b.plate(outline, paint, 0.68, 0.5, 0)
    left, top, right, bottom = bounds(trace(outline))
    height = bottom - top
    with b.inside(outline):
        for stripe in range(math.ceil((right - left + height) / pitch) + 1):
            x = left + stripe * pitch
            b.line([(x + 2, top - 2), (x - height - 2, bottom + 2)], IRON[0], pitch * 0.35, 0.92)


def panels(b: Brush, outline: Outline, size: float, strength: float = 1) -> None:
    """Divide a surface into unevenly toned panels, the same each time for one outline."""
    shape = inset(trace(outline), 1.1)
    dice = random.Random(len(shape))
    pending = [bounds(shape)]
    with b.inside(shape):
        while pending:
            left, top, right, bottom = pending.pop()
            share = dice.uniform(0.35, 0.65)
            x, y = between((left, top), (right, bottom), share)
            if max(right - left, (bottom - top) * 0.7) < size:
                _panel(b, (left, top, right, bottom), dice, strength)
            elif right - left > (bottom - top) * 0.7:
                pending += [(left, top, x, bottom), (x, top, right, bottom)]
            else:
                pending += [(left, top, right, y), (left, y, right, bottom)]


def _panel(b: Brush, sides: tuple[float, float, float, float], dice: random.Random,
           strength: float) -> None:
    left, top, right, bottom = sides
    tone = dice.uniform(-0.2, 0.08) * strength
    b.fill(box(*sides), WHITE if tone > 0 else OUTLINE, abs(tone))
    b.line([(left, bottom), (left, top), (right, top)], OUTLINE, 0.4, 0.5 * strength)
    if dice.random() < 0.3:
        for row in (2, 3.4):
            b.line([(left + 1.8, top + row), (left + 4.4, top + row)], OUTLINE, 0.6, strength / 2)


def hull(b: Brush, outline: Outline, ramp: Ramp, light: float = 0.5, bevel: float = 1.8) -> None:
    """A large, thick, panelled plate."""
    b.plate(outline, ramp, light, bevel, 2.4)
    panels(b, inset(trace(outline), bevel - 1), 15)


def scrap(b: Brush, outline: Outline, ramp: Ramp, light: float = 0.55, bevel: float = 1) -> None:
    """A plate that is pitted, scratched and rusting from its edges."""
    b.plate(outline, ramp, light + 0.06, bevel, bevel * 1.4)
    b.stain(outline, "#6b2a17", 6 * bevel, 0.2, 0.47)
    b.stain(outline, "#391a1a", 0.9, 0.3, 0.36)
    shape = trace(outline)
    with b.inside(shape):
        for corner in shape[1::3]:
            b.stain(lump(corner, 4 * bevel, b.dice), "#6b2a17", 1.5, 0.55, 0.52)


def cable(b: Brush, path: Outline, width: float, ramp: Ramp, light: float = 0.5) -> None:
    b.line(path, OUTLINE, width + 1.1)
    b.line(path, shade(ramp, light - 0.15), width)
    b.line(path, shade(ramp, light + 0.25), width * 0.4)


def truss(b: Brush, ends: Outline, half_width: float, ramp: Ramp, light: float = 0.5) -> None:
    """An open girder."""
    a, a_end, c_end, c = ribbon(ends, half_width, half_width)
    bays = max(2, round(math.dist(a, a_end) / half_width / 1.5))
    rails = ((a, a_end), (c, c_end))
    braces = [between(*rails[bay % 2], bay / bays) for bay in range(bays + 1)]
    cable(b, braces, half_width * 0.24, ramp, light)
    for rail in rails:
        b.rod(rail, half_width * 0.24, ramp, light)


def stone(b: Brush, centre: Point, radius: float, ramp: Ramp, light: float = 0.5) -> None:
    top = lump(centre, radius * 0.42, b.dice, 4)
    b.facet(lump(centre, radius, b.dice), top, ramp, light, min(radius * 0.25, 2.5))


def auger(b: Brush, top: float, tip: float, radius: float) -> None:
    """A conical drill whose thread advances one turn a loop."""
    b.rod([(0, top), (0, tip)], radius, GOLD, 0.55, 0.2)
    pitch = (tip - top) / 5
    with b.inside([(-radius, top), (radius, top), (0, tip)]):
        for turn in range(-2, 6):
            y = top + (turn + b.phase) * pitch
            thread = f"{-radius},{y} ~0,{y + pitch * 1.1} {radius},{y + pitch}"
            b.line(thread, IRON[0], pitch * 0.42, 0.85)
            with b.at(0, pitch * 0.27):
                b.line(thread, GOLD[3], pitch * 0.12, 0.85)
