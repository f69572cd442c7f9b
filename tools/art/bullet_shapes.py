"""More enemy bullets, told apart by silhouette. Each is one still picture that points up, and its
hit circle is centred on the origin, inside its body."""

from pathlib import Path

from PIL import Image

from .bullets import COLOUR_BLIND, USUAL, Ink, body, edge
from .palette import WHITE
from .svg import Canvas, Point, Shape, box, ellipse, moved, save, smooth, symmetric

# The usual ink, and the colour-blind one. None is cyan, like the player's shots.
INKS = {
    "pink": (USUAL.pink, COLOUR_BLIND.pink),
    "orange": (USUAL.orange, COLOUR_BLIND.orange),
    "lime": (Ink(("#3fb80c", "#8cf028", "#e0ffa8")), COLOUR_BLIND.pink),
    "yellow": (Ink(("#f0c400", "#fff02e", "#ffffb8")), COLOUR_BLIND.pink),
    "red": (Ink(("#e00f1e", "#ff4038", "#ffb8a8")), COLOUR_BLIND.orange),
    "blue": (Ink(("#2038f0", "#4f74ff", "#c0d0ff")), COLOUR_BLIND.purple),
}


def around(arm: Shape, count: int) -> list[Point]:
    """An outline of `count` like arms, from the one at the top."""
    return [point for turn in range(count) for point in moved(arm, degrees=360 * turn / count)]


SHAPES: dict[str, tuple[Shape, str]] = {
    "crescent_shot": (smooth(symmetric([(0, -7), (8, -5.5), (13.5, 1), (15, 11), (14.6, 11),
                                        (9, 4.6), (0, 4.6)]), 2), "lime"),
    "chevron_shot": (symmetric([(0, -10), (9.5, 4), (9.5, 10), (0, 4.4)]), "yellow"),
    "cross_shot": (around([(-3.4, -3.4), (-3.4, -9), (0, -12), (3.4, -9)], 4), "blue"),
    "shard_shot": (around([(0, -12.5), (4.2, -2.4)], 3), "lime"),
    "hex_shot": (ellipse((0, 0), 10, 10, 6), "blue"),
    "capsule_shot": (smooth(box(-4.4, -11, 4.4, 11, 2.6), 2), "red"),
    "zigzag_shot": ([(3, -17), (2.6, -4.4), (8, -4.4), (-3, 17), (-2.6, 4.4), (-8, 4.4)], "yellow"),
    "petal_shot": (smooth([(5, -15), (5.4, -15), (8, -2), (4.6, 8), (-5, 15), (-5.4, 15), (-8, 2),
                           (-4.6, -8)], 2), "pink"),
    "moth_shot": (smooth(symmetric([(0, -5.5), (2, -5), (12, -13), (14, -3), (4.4, 1), (11, 6),
                                    (7, 13), (1.4, 5), (0, 5.5)]), 2), "red"),
    "saw_shot": (around([(-3, -11), (3.4, -16), (3.4, -11)], 8), "orange"),
    "burr_shot": (around([(-2.4, -7), (0, -14), (2.4, -7)], 7), "red"),
    "harpoon_shot": (symmetric([(0, -13), (6.4, 5), (1.8, 3), (1.8, 13), (4.4, 20), (0, 17.5)]),
                     "orange"),
    "comet_shot": (smooth(symmetric([(0, -8), (5, -7.4), (8.4, -1), (5.4, 7), (2, 14), (0.3, 27)]),
                          2), "blue"),
    "trefoil_shot": (smooth(around([(-2.6, -3.6), (-7, -9), (0, -14.5), (7, -9), (2.6, -3.6)], 3),
                            2), "pink"),
    "tile_shot": (box(-6.4, -8.4, 6.4, 8.4, 0.8), "lime"),
    "hourglass_shot": (symmetric([(0, -11), (8.5, -11), (8.5, -8), (4, 0), (8.5, 8), (8.5, 11),
                                  (0, 11)]), "red"),
}


def solid(shape: Shape, ink: Ink) -> Image.Image:
    """The shape on a canvas that leaves room for its glow."""
    width, height = (2 * round(max(abs(point[axis]) for point in shape) + 4) for axis in (0, 1))
    canvas = Canvas(width, height)
    body(canvas, shape, ink, 0.46)
    return canvas.render()


def giant(ink: Ink) -> Image.Image:
    """A slow wall of a bullet: a bright ring round a dark gap and a core."""
    canvas = Canvas(60, 60)
    edge(canvas, ellipse((0, 0), 25, 25), ink)
    hoop = ellipse((0, 0), 21.5, 21.5, 64)
    for colour, width in ((ink.ramp[0], 7), (ink.ramp[1], 4.8), (WHITE, 1.8)):
        canvas.line([*hoop, hoop[0]], colour, width)
    body(canvas, around([(-3, -12), (3, -17), (3, -12)], 10), ink, 0.5)
    return canvas.render()


def build(images: Path) -> None:
    """Write each in both schemes."""
    for scheme, folder in enumerate((images / "bullets", images / "bullets" / "colour_blind")):
        for name, (shape, colour) in SHAPES.items():
            save(solid(shape, INKS[colour][scheme]), folder / f"{name}.png")
        save(giant(INKS["red"][scheme]), folder / "giant_shot.png")
