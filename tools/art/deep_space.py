"""The Survival mode's sky: a nebula, and the stars, worlds and station that drift over it."""

from pathlib import Path

import numpy as np
from PIL import Image

from .effects import flare, light
from .fittings import LIVERY
from .palette import CYAN, GUNMETAL, SPACE, STEEL, WARM
from .raster import (bell, blur, centred, haze, indexed, noise, over, paint, picture, relief, rgb,
                     sample, sphere, step, tint)
from .sky import BACKDROP, cloud, cratered, stars, winding, wisps
from .svg import Canvas, box, ellipse, moved, save


def nebula() -> Image.Image:
    """Two rivers of gas, blue and magenta, behind banks of dust with lit edges."""
    blue = bell(winding(1, 1, 170), 210) * (0.66 + 0.17 * wisps(BACKDROP, 330, 2))
    rose = bell(winding(4, 2, 230), 150) * (0.56 + 0.19 * wisps(BACKDROP, 280, 5))
    rose = rose * step(-1.4, 0.8, noise(BACKDROP, 900, 6, 4))
    colour = paint((SPACE[0], SPACE[1], "#111c4a", "#14386b", "#1f6486"), blue)
    colour = colour + paint(("#000000", "#150824", "#34103c", "#5c2048"), rose)
    threads = bell(wisps(BACKDROP, 420, 9), 0.16)
    colour = colour + tint("#0e1c2c", threads * (blue + rose) ** 2)
    dust = wisps(BACKDROP, 380, 13)
    cover = step(0.35, 1.15, dust)
    edge = np.clip(relief(blur(dust, 1.6), 3), 0, 1) * bell(dust - 0.6, 0.5)
    colour = over(colour, colour * 0.2 + rgb(SPACE[0]) * 0.8, cover * 0.88)
    colour = colour + tint("#6a5590", edge * blur(blue + rose, 20) * 0.7)
    return picture(0.88 * colour + stars(BACKDROP, 4200, 3) * (1 - 0.8 * cover)[..., None])


def planet_ringed() -> Image.Image:
    """A banded giant. It shades its rings, and they shade it."""
    x, y = centred((540, 330))
    x, y = x / 0.43, y / 0.43
    u, v = x * 0.93 - y * 0.37, x * 0.37 + y * 0.93
    z, lit = sphere(x, y)
    radius = np.hypot(x, y)
    storms = sample(noise((256, 256), 40, 2), u * 50 / (0.6 + z), v * 130)
    bands = sample(noise((8, 256), 36, 7, 1.5), u * 0, (v - 0.3 * z) * 75 + 1.6 * storms)
    surface = paint(("#2b2a63", "#474a8c", "#6c5c93", "#93789a"), 0.5 + 0.24 * bands)
    day = step(-0.15, 1, lit) * (1 - 0.6 * bell(v - 0.42 * z - 0.14, 0.07))
    globe = surface * (0.1 + 0.75 * day)[..., None] + rgb(SPACE[0])
    globe = globe + tint("#2f5aa0", (1 - z) ** 3 * step(-0.5, 0.6, lit))
    body = np.maximum(step(1.005, 0.99, radius), 0.4 * bell(radius - 1, 0.04) * step(0, 0.6, lit))
    orbit = np.hypot(u, v / 0.3)
    grooves = sample(noise((256, 8), 18, 4, 1.2), orbit * 100, u * 0)
    rings = step(1.3, 1.42, orbit) * step(2.26, 2.18, orbit) * (1 - bell(orbit - 1.9, 0.035))
    rings = rings * np.clip(0.66 + 0.16 * grooves, 0, 1) * np.where(v > 0, 1, 1 - body)
    shadow = step(1.0, 0.85, abs(u * 0.45 + v * 2.9)) * step(0, 0.4, u)
    ice = paint(("#34335f", "#6d6590"), 0.55 + 0.2 * grooves - 0.12 * u)
    opacity = rings + body * (1 - rings)
    ice = ice * (1 - 0.78 * shadow)[..., None]
    return picture(over(globe, ice, rings / np.maximum(opacity, 1e-6)), opacity)


def moon(side: int = 220) -> Image.Image:
    """A smooth cold globe, which cannot be taken for an asteroid."""
    x, y = centred((side, side))
    x, y = x / 0.97, y / 0.97
    z, lit = sphere(x, y)
    u, v = 200 + 190 * x / (1 + z), 200 + 190 * y / (1 + z)
    bumps = sample(relief(cratered((400, 400), 150, 44, 6)), u, v)
    seas = step(-0.2, 0.9, sample(noise((400, 400), 170, 3), u, v))
    day = step(0, 1.1, lit + 0.26 * bumps) * (1 - 0.3 * seas)
    colour = paint(("#090c1c", "#1f2848", "#364268", "#4f5c85"), day)
    return picture(colour, step(1.005, 0.985, np.hypot(x, y)))


def solar_wing(canvas: Canvas, degrees: float) -> None:
    """A boom that carries two rows of panels."""
    canvas.plate(moved(box(-1.4, -104, 1.4, -10), degrees=degrees), STEEL, 0.45, 0.6)
    for left in (-19, 3):
        for top in range(-102, -66, 9):
            panel = box(left, top, left + 16, top + 7.6)
            canvas.plate(moved(panel, degrees=degrees), LIVERY, 0.3, 0.5, 0.4)
            for x in range(left + 4, left + 16, 4):
                canvas.line(moved([(x, top), (x, top + 7.6)], degrees=degrees), CYAN[0], 0.3)


def station_far() -> Image.Image:
    """A wheel of habitats round a docking hub."""
    canvas = Canvas(200, 144)
    for degrees in (62, 242):
        solar_wing(canvas, degrees)
    for degrees in range(2, 360, 60):
        canvas.plate(moved(box(-2.2, -48, 2.2, -10), degrees=degrees), GUNMETAL, 0.7, 0.9)
    for index in range(24):
        raised = 2.5 if index % 4 == 0 else 0
        segment = [(-7.3, -55 - raised), (7.3, -55 - raised), (5.8, raised - 44),
                   (-5.8, raised - 44)]
        degrees = index * 15 + 2
        canvas.plate(moved(segment, degrees=degrees), STEEL, 0.42 + raised * 0.07, 1.4, 0.4)
        for window in moved([(-3, -50), (0, -50), (3, -50)], degrees=degrees)[index % 3:]:
            canvas.lamp(window, 0.7, WARM)
    canvas.plate(ellipse((0, 0), 19, 19, 12), STEEL, 0.45, 3, shadow=3)
    canvas.plate(ellipse((0, 0), 12, 12), GUNMETAL, 0.4, -1.5)
    canvas.dome(ellipse((0, 0), 7, 7), LIVERY, 0.5)
    return haze(canvas.render(1.5), "#0d1430", 0.58)


def star_streak() -> Image.Image:
    """A mote blurred by the ship's speed."""
    x, y = centred((6, 120))
    return light(("#4a66b8", "#b5c8ff"), 0.34 * bell(x, 0.55) * step(-20, 14, y) * step(20, 15, y))


def build(images: Path) -> None:
    """Write the backdrop and its scenery."""
    save(indexed(nebula()), images / "backdrops" / "nebula.png")
    pieces = {
        "star_near_a": light(("#3f62c9", "#a9c4ff", STEEL[4]), 0.42 * flare(40, 0.13, 0.08)),
        "star_near_b": light(("#a8623f", "#ffd9b0", "#fff4e4"), 0.38 * flare(26, 0.18, 0.1)),
        "star_streak": star_streak(),
        "planet_ringed": planet_ringed(),
        "moon": moon(),
        "station_far": station_far(),
        "dust_cloud": cloud((360, 280), ("#0d1230", "#272a60", "#4d4585"), 0.45, 21),
    }
    for name, image in pieces.items():
        save(indexed(image), images / "scenery" / f"{name}.png")
