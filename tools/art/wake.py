"""The wake: its ripples, its stars, and the picture that teaches it."""

import math
from pathlib import Path

import numpy as np
from PIL import Image

from .effects import COOL, light
from .palette import SPACE, WHITE, Ramp
from .pickups import GOLD, star
from .raster import bell, centred, indexed, noise, paint, picture, sample, step
from .svg import Canvas, moved, save, strip

AURORA: Ramp = ("#1259c8", "#14c9a8", "#a8ffd9", WHITE)
DAWN: Ramp = ("#4b2fd0", "#9d7bff", "#ffd9a0", WHITE)


def ripple(ramp: Ramp, side: int, crest: float, body: float, seed: int) -> Image.Image:
    """A ring of foam at the edge of what it converts, round a pool of light."""
    x, y = centred((side, side))
    radius = np.hypot(x, y)
    foam = sample(noise((256, 64), 14, seed), np.arctan2(y, x) / math.tau * 256, radius * 20)
    edge = bell(radius - 0.93, crest) * (0.8 + 0.16 * foam)
    inner = 0.22 * bell(radius - 0.8 + 0.008 * foam, crest * 0.7)
    pool = body * (0.35 + step(0.35, 0.95, radius + 0.05 * foam) ** 2) * step(0.96, 0.9, radius)
    return light(ramp, (0.62 * edge + inner + pool) * step(1, 0.97, radius))


def ribbon() -> Image.Image:
    """A soft knot of light. A row of them melts into a band with bright banks."""
    radius = np.hypot(*centred((96, 96)))
    return light(AURORA, 0.3 * bell(radius - 0.88, 0.06) + 0.13 * step(0.95, 0.6, radius)
                 + 0.3 * bell(radius, 0.22))


def prize(turn: float) -> Image.Image:
    """A faceted star. No bullet has its shape, and it has no bullet's dark rim."""
    canvas = Canvas(28, 28)
    shape = moved(star(5, 10.5, 4.6), degrees=72 * turn)
    canvas.glow(shape, GOLD[2], 1.6, 0.9)
    canvas.fill(shape, GOLD[2])
    for tip in range(0, 10, 2):
        canvas.fill([(0, 0), shape[tip], shape[tip - 1]], WHITE, 0.9)
    return canvas.render()


def stamp(page: Image.Image, piece: Image.Image, centre: tuple[float, float], width: float,
          opacity: float = 1) -> None:
    size = (round(width), round(width * piece.height / piece.width))
    piece = piece.convert("RGBA").resize(size, Image.LANCZOS)
    piece.putalpha(piece.getchannel("A").point(lambda alpha: alpha * opacity))
    layer = Image.new("RGBA", page.size)
    layer.paste(piece, (round(centre[0] - size[0] / 2), round(centre[1] - size[1] / 2)))
    page.alpha_composite(layer)


def lesson(images: Path, ring: Image.Image) -> Image.Image:
    """A ship has crossed a curtain of bullets, and left stars where they were."""
    _, y = centred((450, 600))
    page = picture(paint(SPACE, 0.6 - 0.25 * y)).convert("RGBA")
    trail = [(250 - 95 * math.sin(age * 3.4) + 20 * age, 165 + 370 * age, 52 + 78 * age)
             for age in (index / 21 for index in range(22))]
    for index, (x, down, radius) in enumerate(trail):
        stamp(page, ring, (x, down), radius * 2.15, 0.62 * (1 - index / 25))
    orbs = Image.open(images / "bullets" / "orb.png")
    orb = orbs.crop((0, 0, orbs.height, orbs.height))
    for arc in range(8):
        for place in range(-9, 10):
            angle, reach = (place + arc % 2 / 2) * 0.085, 420 + 74 * arc
            spot = (225 + reach * math.sin(angle), reach * math.cos(angle) - 375)
            is_crossed = any(math.dist(spot, (x, down)) < radius for x, down, radius in trail)
            stamp(page, prize(place / 7) if is_crossed else orb, spot, 46 if is_crossed else 34)
    stamp(page, Image.open(images / "ships" / "scout.png"), trail[0][:2], 112)
    return indexed(page)


def build(images: Path) -> None:
    """Write the three ships' wakes, the star and the lesson."""
    ring = ripple(COOL, 192, 0.028, 0.12, 3)
    pictures = {
        "ripple": indexed(ring),
        "ribbon": ribbon(),
        "swell": indexed(ripple(DAWN, 320, 0.022, 0.24, 8)),
        "star": strip([prize(frame / 8) for frame in range(8)]),
        "lesson": lesson(images, ring),
    }
    for name, image in pictures.items():
        save(image, images / "wake" / f"{name}.png")
