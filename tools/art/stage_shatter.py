"""Stage 2: an amber asteroid belt. Its far rocks are dark, unlike the ones that can be hit."""

import math
import random
from pathlib import Path

import numpy as np
from PIL import Image

from .asteroids import model, turn, view
from .palette import ROCK, WARM, Ramp
from .raster import (Field, bell, blur, haze, indexed, noise, over, paint, picture, pixels, relief,
                     rgb, step, swirl, tint)
from .sky import BACKDROP, cells, cloud, posed, save_stage, scatter, stars, wisps
from .structures import distant, truss
from .svg import Canvas, box, ellipse, moved, save

AIR = "#190f10"
DUSK: Ramp = ("#120b0d", "#33201a", "#6b4326", "#b07a3a")
AMETHYST: Ramp = ("#150f2c", "#35246a", "#6a4cb4", "#b9a0f0")
TILE = (600, 900)


def rock(radius: int, seed: int) -> Image.Image:
    """A rock in amber light, `radius` pixels in size."""
    return view(model(seed, 14, 14, radius * 10), turn(2, seed) @ turn(0, 0.3), radius, DUSK)


def backdrop(rocks: list[Image.Image]) -> Field:
    """Slanting lanes of dust, with three depths of rubble in them."""
    x, y = pixels(BACKDROP)
    across = y + 0.95 * x - 0.00055 * x * x
    gas = wisps(BACKDROP, 240, 4)
    lanes = np.sin(across * math.tau / 800 + 0.12 * gas) + 0.4 * np.sin(across * math.tau / 320)
    glow = 0.42 + 0.2 * lanes + 0.07 * gas - x / 5000
    colour = paint(("#060713", "#0f0b19", "#2a1719", "#553017", "#7c521e"), glow)
    colour = colour + stars(BACKDROP, 4000, 6) * step(0.5, 0.15, glow)[..., None]
    colour = colour + tint("#4a3418", step(1.6, 3.6, noise(BACKDROP, 2, 3)) * step(0.3, 0.8, glow))
    dust = wisps(BACKDROP, 200, 15) + 1.1 * np.cos(across * math.tau / 800 + 0.5)
    edge = np.clip(relief(blur(dust, 1.5), 3), 0, 1) * bell(dust - 1.2, 0.8)
    colour = over(colour, rgb("#150d12"), 0.7 * step(0.8, 1.9, dust))
    colour = colour + tint("#5a3616", edge * step(0.1, 0.7, glow))
    chance = random.Random(2)
    for count, scale, air in ((1100, 0.035, 0.45), (260, 0.09, 0.5), (30, 0.24, 0.58)):
        far = [haze(image, AIR, air) for image in rocks]
        colour = scatter(colour, [posed(chance.choice(far), scale * chance.uniform(0.5, 1.3),
                                        chance.uniform(-30, 30)) for _ in range(count)], count)
    return colour


def rubble(rocks: list[Image.Image]) -> Image.Image:
    """A loose swarm of stones."""
    chance = random.Random(5)
    swarm = Image.new("RGBA", (400, 330))
    for index in range(34, 0, -1):
        stone = posed(rocks[index % len(rocks)], 0.62 / index ** 0.6, chance.uniform(-30, 30))
        out, angle = 29 * math.sqrt(index - 1), index * 2.4 + chance.uniform(-0.4, 0.4)
        swarm.alpha_composite(stone, (int(200 + out * math.cos(angle) - stone.width / 2),
                                      int(165 + 0.8 * out * math.sin(angle) - stone.height / 2)))
    return haze(swarm, AIR, 0.48)


def rig() -> Image.Image:
    """A worked-out mine: a pit, tanks and a loading arm on a rock."""
    canvas = Canvas(250, 200)
    truss(canvas, (-10, 0), (108, -52), 12, WARM)
    truss(canvas, (-10, 0), (-34, 56), 9, ROCK)
    canvas.plate(box(92, -66, 118, -40, 5), ROCK, 0.55, 2)
    canvas.plate(ellipse((-12, -4), 29, 29, 8), ROCK, 0.55, 2.5, shadow=4)
    for radius, light in ((21, 0.35), (15, 0.2), (9, 0.05)):
        canvas.plate(ellipse((-12, -4), radius, radius), ROCK, light, -2, 0.3)
    canvas.plate(box(8, 24, 48, 44, 4), ROCK, 0.35, 1.5, shadow=3)
    for x in (17, 28, 39):
        canvas.tube(box(x - 4.5, 19, x + 4.5, 47, 3), ROCK, 0.6)
    canvas.plate(box(-50, 42, -22, 62, 3), ROCK, 0.55, 2, shadow=3)
    for place in ((105, -53), (-42, 52), (-36, 52), (-30, 52), (-12, -4)):
        canvas.lamp(place, 1.5, WARM)
    works = distant(canvas, AIR, 0.55)
    base = haze(rock(118, 9), AIR, 0.48)
    mine = Image.new("RGBA", works.size)
    mine.paste(base, ((mine.width - base.width) // 2 - 14, (mine.height - base.height) // 2))
    return Image.alpha_composite(mine, works)


def cut() -> Field:
    """An open mine: benches that step down to a crack with a glow in it."""
    x, y = pixels(TILE)
    out = abs(x - 300 + 34 * np.sin(y * math.tau / TILE[1]) + 17 * noise(TILE, 260, 3, 2.1))
    bench, rise = np.divmod(out / 62, 1)
    level = bench + step(0.62, 0.95, rise)
    slope = relief(level * 13 + 1.1 * noise(TILE, 46, 5, 1.7), 2)
    slope[:, :2] = 0  # it does not wrap sideways
    shadow = step(0.1, 0.7, blur(np.roll(level, (14, 18), (0, 1)) - level, 3)) * step(10, 40, x)
    lit = (0.17 + 0.075 * level + 0.055 * slope + 0.025 * noise(TILE, 200, 6)) * (1 - 0.5 * shadow)
    colour = paint(("#08070d", "#1d1820", "#392d30", "#5a463d", "#7d6650"), lit)
    fissures = bell(swirl(cells(TILE, 50, 2), 4, 60, 7), 0.06) * step(95, 10, out)
    return colour + tint("#70240a", 0.7 * fissures + 0.35 * bell(out, 46))


def geode() -> Field:
    """The hollow heart of the rock, floored with dark facets."""
    x, _ = pixels(TILE)
    facets = cells(TILE, 75, 5)
    slope = relief(facets, 2)
    slope[:, :2] = 0
    walls = step(60, 330, abs(x - 300) + 36 * noise(TILE, 300, 8, 2.6))
    lit = 0.2 + 0.16 * walls + slope * (0.9 + 2.2 * walls) + 0.04 * noise(TILE, 240, 9, 2.6)
    colour = paint(("#05040d", "#120d26", "#261a4a", "#45307a"), lit)
    return colour + tint("#0e2a3c", bell(facets, 0.05) * step(0, 1.6, noise(TILE, 300, 2, 2.6)))


def crystals(seed: int) -> Image.Image:
    """A cluster of prisms, seen from above."""
    canvas = Canvas(240, 240)
    chance = random.Random(seed)
    for index in range(17):
        length = (112 - 4.6 * index) * chance.uniform(0.8, 1)
        half, degrees = chance.uniform(9, 15), index * 137.5 + chance.uniform(-15, 15)
        shoulder = half * 1.5 - length
        prism = [(-half * 0.6, 0), (-half, shoulder), (0, -length), (half, shoulder),
                 (half * 0.6, 0)]
        canvas.plate(moved(prism, degrees=degrees), AMETHYST, 0.3 + index / 50, half * 0.55, 0.6, 4)
    return distant(canvas, "#0d0a1e", 0.5)


def conveyor() -> Image.Image:
    """A bridge that carries ore across the cut."""
    canvas = Canvas(680, 90)
    canvas.fill(box(-340, 14, 340, 34), "#000000", 0.5, canvas.blur(4))
    truss(canvas, (-340, -14), (340, -14), 34, WARM)
    canvas.plate(box(-340, -23, 340, -5), ROCK, 0.1, 1)
    chance = random.Random(3)
    for x in range(-330, 340, 13):
        size = chance.uniform(3, 7)
        canvas.plate(ellipse((x, chance.uniform(-17, -11)), size, size, 5),
                     chance.choice((ROCK, ROCK, AMETHYST)), 0.6, 2)
    for x in (-220, 0, 220):
        canvas.plate(box(x - 22, -40, x + 22, 12, 6), ROCK, 0.45, 3, shadow=3)
        canvas.plate(ellipse((x, -14), 13, 13, 8), ROCK, 0.2, -2)
        canvas.lamp((x, -14), 2.5, WARM)
    return distant(canvas, AIR, 0.58)


def build_places(images: Path) -> None:
    """Write the mine and the geode under it."""
    for sky in (cut, geode):
        save(indexed(picture(sky()), 64), images / "backdrops" / f"shatter_{sky.__name__}.png")
    pieces = {"crystals_a": crystals(1), "crystals_b": crystals(2), "conveyor": conveyor()}
    for name, image in pieces.items():
        save(indexed(image, 96), images / "scenery" / f"shatter_{name}.png")


def build(images: Path) -> None:
    """Write the stage's backdrop and scenery."""
    rocks = [rock(60, seed) for seed in range(20, 26)]
    save_stage(images, "shatter", backdrop(rocks), {
        "boulder": haze(rock(130, 4), AIR, 0.48), "rubble": rubble(rocks), "rig": rig(),
        "dust": cloud((360, 240), ("#24140e", "#573016", "#86562a"), 0.45, 33)})
    build_places(images)
