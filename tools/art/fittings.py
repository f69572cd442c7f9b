"""Paints and small parts that the player's ships, guns and drones have in common."""

from .palette import CYAN, GUNMETAL, OUTLINE, STEEL, WHITE, Ramp
from .svg import Canvas, Shape, box, both, inset, moved, smooth

LIVERY: Ramp = ("#10275e", "#16479e", CYAN[0], CYAN[1], CYAN[2])
GLASS: Ramp = ("#061433", "#0f3f8f", CYAN[1], CYAN[2])


def pair(canvas: Canvas, shape: Shape, ramp: Ramp, light: float = 0.6, bevel: float = 0.8,
         shadow: float = 0.0) -> None:
    """A plate on each side. The right one is further from the light, so a little darker."""
    for side, gain in zip(both(shape), (-0.05, 0.04)):
        canvas.plate(side, ramp, light + gain, bevel, 0.55, shadow)


def decal(canvas: Canvas, shape: Shape, colour: str) -> None:
    """A flat painted marking on each side."""
    for side in both(shape):
        canvas.fill(side, colour)


def seams(canvas: Canvas, *paths: Shape) -> None:
    """Panel lines on each side."""
    for path in paths:
        for side in both(path):
            canvas.seam(side)


def lights(canvas: Canvas, path: Shape, ramp: Ramp = CYAN, width: float = 0.8) -> None:
    """A glowing strip, sunk in a dark channel, on each side."""
    for side in both(path):
        canvas.line(side, OUTLINE, width + 1)
        canvas.neon(side, ramp, width)


def vent(canvas: Canvas, x: float, top: float, half_width: float, slats: int) -> None:
    """A sunken grille."""
    bottom = top + slats * 1.5 + 0.6
    canvas.fill(box(x - half_width, top, x + half_width, bottom, 0.5), GUNMETAL[0])
    for slat in range(slats):
        y = top + 1.05 + slat * 1.5
        canvas.line([(x - half_width + 0.7, y), (x + half_width - 0.7, y)], STEEL[2], 0.5)


def canopy(canvas: Canvas, frame: Shape) -> None:
    """Cockpit glass in a dark frame, with a glint down its lit side."""
    glass = smooth(frame)
    canvas.plate(inset(glass, -0.9), GUNMETAL, 0.5, 0.6, 0.3, 0.8)
    canvas.dome(glass, GLASS, 0.55, 0.3)
    glint = moved(inset(glass, 1.0), 0.1, 0.3)
    canvas.line(glint[len(glint) * 3 // 4:-3], WHITE, 0.6, 0.85)
