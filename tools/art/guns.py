"""Guns, centred on the weapon point and reaching back under the nose; the drone and the dock."""

from pathlib import Path

from .fittings import GLASS, LIVERY, decal, lights, pair, seams, vent
from .palette import CYAN, GREEN, GUNMETAL, OUTLINE, STEEL, WARM
from .svg import Canvas, box, ellipse, moved, save, symmetric


def mount(width: float) -> Canvas:
    """The cradle that every gun stands on, which wraps round the ship's nose."""
    canvas = Canvas(width, 48)
    canvas.plate(symmetric([(3.4, 5), (5.6, 11), (6.2, 18), (4, 23)]), GUNMETAL, 0.65, 0.8)
    return canvas


def barrel(canvas: Canvas, x: float, tip: float, radius: float, degrees: float = 0) -> None:
    """A barrel with a lit muzzle, turned about its breech."""
    parts = ((box(-radius, tip - 10, radius, 0), GUNMETAL, 0.75),
             (box(-radius - 0.5, tip - 10, radius + 0.5, tip - 6.5, 0.5), STEEL, 0.6))
    for shape, ramp, light in parts:
        canvas.tube(moved(shape, x, 10, degrees=degrees), ramp, light, 0.5)
    canvas.lamp(moved([(0, tip - 10)], x, 10, degrees=degrees)[0], radius * 0.8, CYAN)


def bolt_gun() -> Canvas:
    """One barrel between two white cheeks."""
    canvas = mount(18)
    barrel(canvas, 0, -8, 1.5)
    pair(canvas, [(2.4, -3), (4.6, 3), (6.6, 15), (5.6, 21), (2.2, 12)], STEEL, 0.76, 0.8)
    canvas.plate(symmetric([(1.4, 1), (2.8, 5), (2.8, 15)]), LIVERY, 0.55, 0.7, 0.5, 0.6)
    lights(canvas, [(0, 4.5), (0, 9)], width=0.7)
    return canvas


def rapid_gun() -> Canvas:
    """Twin barrels fed by a drum."""
    canvas = mount(22)
    for x in (-2.8, 2.8):
        barrel(canvas, x, -8, 1.3)
    canvas.plate(box(-5, -1.5, 5, 0.8, 0.5), LIVERY, 0.55, 0.5, 0.5)
    canvas.tube(box(-6.6, 3.5, 6.6, 15, 2), STEEL, 0.62)
    for x in (-3.6, 0, 3.6):
        vent(canvas, x, 5.4, 1.3, 4)
    return canvas


def spread_gun() -> Canvas:
    """Three barrels in a fan."""
    canvas = mount(30)
    for x, tip, degrees in ((-2, -5, -27), (2, -5, 27), (0, -8, 0)):
        barrel(canvas, x, tip, 1.3, degrees)
    canvas.plate(symmetric([(0, 1), (5, 2.4), (9, 6.4), (5, 15)]), STEEL, 0.74, 1, 0.6, 0.8)
    canvas.plate(symmetric([(2.6, 1), (1.4, 15)]), LIVERY, 0.55, 0.6, 0.4)
    lights(canvas, [(5.4, 5.6), (4, 9.4)], width=0.7)
    return canvas


def homing_gun() -> Canvas:
    """Two missile pods either side of a seeker's eye."""
    canvas = mount(28)
    for x in (-8.6, -5, 5, 8.6):
        canvas.tube(moved(symmetric([(0, -7), (1.4, -3.6), (1.4, 2)]), x), GREEN, 0.6, 0.5)
    pair(canvas, [(2.8, -1.5), (11, -1.5), (11, 9), (6.6, 16), (2.8, 14)], STEEL, 0.72, 1)
    decal(canvas, box(3.8, 1, 10, 3.2), CYAN[0])
    seams(canvas, [(6.9, 4), (6.9, 13)])
    canvas.dome(ellipse((0, 5), 3, 4), GREEN, 0.5)
    return canvas


def beam_gun() -> Canvas:
    """Two rails with the charge held between them."""
    canvas = mount(20)
    for y in (-3, 1, 5):
        canvas.tube(box(-4, y, 4, y + 1.6), GUNMETAL, 0.8, 0.4)
    canvas.neon([(0, -7), (0, 11)], CYAN, 1.5)
    pair(canvas, [(2.4, -13), (5, -6), (5.4, 6), (7.4, 12), (5.6, 20), (2.2, 10)], STEEL, 0.76)
    decal(canvas, [(3.2, 6), (4.8, 7), (6.2, 12), (5.2, 14)], CYAN[0])
    return canvas


def nova_gun() -> Canvas:
    """A charged sphere in a pair of claws."""
    canvas = mount(26)
    canvas.glow(ellipse((0, 0), 5, 5), CYAN[1])
    canvas.dome(ellipse((0, 0), 4.6, 4.6), GLASS, 0.75, 0.4)
    canvas.lamp((0, 0), 2, CYAN)
    claw = [(3.6, -9), (8.4, -5.4), (10, 1), (8, 8), (3, 14), (1, 6.6), (5.4, 3.4), (6.2, -2.6)]
    pair(canvas, claw, STEEL, 0.74)
    canvas.plate(symmetric([(2.2, 6), (3.6, 9), (3, 15)]), LIVERY, 0.55, 0.7, 0.5)
    return canvas


def drone() -> Canvas:
    """A one-eyed wingman."""
    canvas = Canvas(26, 26)
    canvas.lamp((0, 8), 2, CYAN)
    canvas.tube(box(-1.2, -11, 1.2, -2, 0.4), GUNMETAL, 0.8, 0.5)
    canvas.plate(box(-8, -1, 8, 3), GUNMETAL, 0.6, 0.5)
    pair(canvas, [(7, -9), (10.6, -2), (11, 5), (8, 10.5), (6.4, 3)], LIVERY, 0.6)
    canvas.plate(symmetric([(2.2, -6.4), (5.6, -2), (5.2, 4), (2.4, 7)]), STEEL, 0.76, 1.2, 0.6, 1)
    canvas.dome(ellipse((0, 0.2), 2.7, 2.7), GLASS, 0.7, 0.5)
    return canvas


def dock_module() -> Canvas:
    """A gun platform with a socket at the back for the ship's nose."""
    canvas = Canvas(60, 42)
    for x in (-22, -13, 13, 22):
        barrel(canvas, x, -15 if abs(x) < 20 else -9, 1.4)
    pair(canvas, [(4, 2), (17, 4), (12, 12), (9.5, 19), (6.5, 17)], GUNMETAL, 0.65)
    pair(canvas, [(3, -12), (16, -7), (26, 0), (28, 15), (21, 8), (4, 4)], STEEL, 0.72, 1.3, 1)
    pair(canvas, [(16.5, -3.6), (23.6, 1.4), (24.8, 8), (16.5, 3.6)], LIVERY, 0.55, 0.6)
    lights(canvas, [(9, -5.4), (13.6, -3.6)])
    decal(canvas, [(8, 10), (10.6, 10), (9.6, 13), (8, 13)], WARM[1])
    hub = symmetric([(2.6, -17), (6.4, -9), (7, 3), (5, 8), (3, 4.5)])
    canvas.plate(hub, STEEL, 0.8, 1.4, 0.6, 1.2)
    canvas.fill(ellipse((0, -4), 3.6, 5.4, 6), OUTLINE)
    canvas.dome(ellipse((0, -4), 3, 4.7, 6), GLASS, 0.7, 0)
    return canvas


def build(images: Path) -> None:
    """Write the guns and the two companions."""
    for draw in (bolt_gun, rapid_gun, spread_gun, homing_gun, beam_gun, nova_gun, drone,
                 dock_module):
        save(draw().render(), images / "guns" / f"{draw.__name__}.png")
