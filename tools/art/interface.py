"""The logo, the window's icon and the tile behind the side panels."""

from pathlib import Path

from PIL import Image

from . import guns, ships, thrusters
from .palette import CYAN, OUTLINE, SPACE, STEEL, WARM, WHITE, Ramp
from .raster import colours, indexed, noise, paint, picture
from .sky import stars
from .svg import Canvas, Point, Shape, box, edges, ellipse, inset, moved, normals, save

# Letters are 60 high with their top left at (0, 0), and have no closed counters.
LETTERS: dict[str, Shape] = {
    "S": [(11, 0), (54, 0), (46, 13), (17, 13), (14, 16), (14, 20), (17, 23), (41, 23), (52, 34),
          (52, 49), (41, 60), (-4, 60), (4, 47), (35, 47), (38, 44), (38, 39), (35, 36), (11, 36),
          (0, 25), (0, 11)],
    "T": [(4, 0), (54, 0), (54, 13), (33, 13), (33, 60), (18, 60), (18, 13), (-4, 13)],
    "A": [(23, 0), (39, 0), (62, 60), (46, 60), (31, 18), (16, 60), (0, 60)],
    "R": [(0, 0), (41, 0), (52, 11), (52, 28), (42, 38), (56, 60), (39, 60), (19, 27), (34, 27),
          (38, 23), (38, 17), (34, 13), (14, 13), (14, 60), (0, 60)],
    "W": [(0, 0), (15, 0), (24, 36), (34, 6), (46, 6), (56, 36), (65, 0), (80, 0), (64, 60),
          (50, 60), (40, 30), (30, 60), (16, 60)],
    "K": [(0, 0), (14, 0), (14, 23), (19, 23), (37, 0), (55, 0), (32, 29), (56, 60), (38, 60),
          (19, 36), (14, 36), (14, 60), (0, 60)],
    "E": [(0, 0), (55, 0), (47, 13), (14, 13), (14, 23), (43, 23), (35, 36), (14, 36), (14, 47),
          (50, 47), (42, 60), (0, 60)],
}
PLACES = (0, 57, 100, 167, 220, 291, 358, 419)  # kerned left edges
CHROME: Ramp = (WHITE, STEEL[4], STEEL[3], STEEL[2], "#1c3f8f", CYAN[0], CYAN[1], CYAN[2])
CHROME_PLACES = (0, 0.15, 0.36, 0.5, 0.52, 0.66, 0.88, 1)


def italic(shape: Shape, left: float) -> list[Point]:
    """A letter leant forwards and put in its place."""
    return [(left + x - 239 - (y - 30) * 0.26, (y - 30) * 1.12 - 6) for x, y in shape]


def letter(canvas: Canvas, shape: Shape) -> None:
    """A chrome face in a bevelled edge."""
    canvas.plate(shape, ("#123a85", CYAN[0], CYAN[2], WHITE), 0.6, 2.2, 0)
    stops = [(place, colour, 1.0) for place, colour in zip(CHROME_PLACES, CHROME)]
    canvas.fill(inset(shape, 2), canvas.linear(stops))


def wake(canvas: Canvas) -> None:
    """The trail under the word, and the star that leaves it."""
    trail = canvas.linear([(0, CYAN[0], 0), (0.45, CYAN[1], 0.9), (1, WHITE, 1)], end=(1, 0))
    for tail, head, y, girth in ((-254, 226, 43, 3), (-150, 190, 51, 1.2), (-20, 150, 56.5, 0.7)):
        streak = [(tail, y), (head - 22, y - girth), (head, y), (head - 22, y + girth)]
        canvas.fill(streak, trail, 0.9, canvas.blur(2.5))
        canvas.fill(streak, trail)
    rays = [point for turn in range(4)
            for point in moved([(0, -25 if turn % 2 else -19), (3, -3)], 226, 43, 1, turn * 90)]
    canvas.glow(moved(ellipse((0, 0), 7, 7), 226, 43), WARM[1], 4.5)
    canvas.fill(rays, WARM[2])
    canvas.lamp((226, 43), 4.5, (WARM[2], WHITE))


def logo() -> Image.Image:
    """STARWAKE in slanted chrome."""
    canvas = Canvas(520, 130)
    shapes = [italic(LETTERS[name], left) for name, left in zip("STARWAKE", PLACES)]
    for shape in shapes:
        canvas.glow(shape, CYAN[0], 5.5, 0.65)
    for shape in shapes:
        for depth in range(5):
            canvas.outline(moved(shape, depth * 0.5, depth), 2)
    for shape in shapes:
        for (a, b), normal in zip(edges(shape), normals(shape)):
            side = "#16479e" if normal[0] > 0.5 else "#10275e"
            canvas.fill([a, b, *moved([b, a], 2, 4)], side)
        letter(canvas, shape)
    for left in (PLACES[2], PLACES[5]):
        canvas.plate(italic([(31, 37), (39, 60), (23, 60)], left), WARM, 0.62, 1.4, 1.2)
    wake(canvas)
    return canvas.render()


def panel_backdrop() -> Image.Image:
    """Faint stars behind a honeycomb."""
    canvas = Canvas(512, 512)
    for row in range(-1, 10):
        for column in range(-1, 9):
            centre = (column * 64 + row % 2 * 32 - 256, row * 64 - 256)
            cell = moved([(0, -41), (31, -21), (31, 21), (0, 41), (-31, 21), (-31, -21)], *centre)
            canvas.line([*cell, cell[0]], WHITE, 0.8)
    mist = noise((512, 512), 400, 2, 2.4)
    cells = colours(canvas.render(1))[..., 3:] * (0.012, 0.018, 0.034)
    return picture(paint(SPACE[:2], 0.4 + 0.14 * mist) + cells + 0.3 * stars((512, 512), 260, 8))


def icon() -> Image.Image:
    """The scout climbing across a badge."""
    canvas = Canvas(128, 128)
    badge = box(-60, -60, 60, 60, 18)
    canvas.plate(badge, ("#10275e", CYAN[0], CYAN[2]), 0.5, 3.5, 1.5)
    sky = [(0, "#2a5cc0", 1.0), (0.6, "#1b2266", 1.0), (1, OUTLINE, 1.0)]
    canvas.fill(inset(badge, 3.5), canvas.radial(sky))
    for x, y in ((-40, -30), (-18, -46), (44, 8), (22, 46), (-47, -4)):
        canvas.lamp((x, y), 0.9, CYAN)
    flames = thrusters.thruster(thrusters.BANKS["standard"], 4.6)
    parts = ((flames.crop((0, 0, flames.width // thrusters.FRAMES, flames.height)), 30),
             (guns.bolt_gun().render(4.6), -50), (ships.scout().render(4.6), 0),
             (ships.standard_armor().render(4.6), 0))
    ship = Image.new("RGBA", (740, 740))
    for part, y in parts:
        top = round(y * 4.6)
        ship.alpha_composite(part, (370 - part.width // 2, 392 - part.height // 2 + top))
    ship = ship.rotate(-45, Image.Resampling.BICUBIC).crop((114, 114, 626, 626))
    return Image.alpha_composite(canvas.render(), ship.reduce(2))


def build(images: Path) -> None:
    """Write the three pictures."""
    folder = images / "interface"
    save(logo(), folder / "logo.png", exact=True)
    save(indexed(panel_backdrop()), folder / "panel_backdrop.png")
    save(icon(), folder / "icon.png", exact=True)
