"""The pictures and the sound of examples/lessons/18_bricks.c. The game tints the pictures."""

import math
import struct
import wave
from pathlib import Path

from .svg import rasterise, save

DEFINITIONS = """<defs>
<linearGradient id="face" x2="0" y2="1">
  <stop stop-color="#fff"/><stop offset="0.45" stop-color="#d8d8d8"/>
  <stop offset="1" stop-color="#8c8c8c"/></linearGradient>
<radialGradient id="glow">
  <stop offset="0.3" stop-color="#fff" stop-opacity="0.5"/>
  <stop offset="0.6" stop-color="#fff" stop-opacity="0.12"/>
  <stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>
</defs>"""


def tile(width: int, height: int, radius: int) -> str:
    """A rounded slab with a bright rim and a sheen."""
    return (f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="{radius}" '
            'fill="url(#face)" stroke="#fff" stroke-opacity="0.7" stroke-width="2"/>'
            f'<rect x="{radius}" y="5" width="{width - 2 * radius}" height="{height / 4}" '
            f'rx="{height / 8}" fill="#fff" opacity="0.6"/>')


# Two pixels for each unit of the field.
PICTURES = {
    "brick": (120, 44, tile(120, 44, 9)),
    "paddle": (220, 32, tile(220, 32, 15)),
    "ball": (88, 88, '<circle cx="44" cy="44" r="44" fill="url(#glow)"/>'
                     '<circle cx="44" cy="44" r="16" fill="#fff"/>'),
    "chip": (16, 16, '<path d="M1 3 15 1 12 15 4 11z" fill="url(#face)"/>'),
}


def write_chime(path: Path) -> None:
    """A struck bar, which the game plays at several pitches."""
    rate = 22050
    samples = []
    for time in (index / rate for index in range(rate // 3)):
        turn = math.tau * 440 * time
        tone = math.sin(turn) + 0.4 * math.sin(4 * turn) * math.exp(-40 * time)
        samples.append(round(20000 * tone * min(1, time * 800) * math.exp(-18 * time)))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


def build(images: Path) -> None:
    """Write beside the lesson, not among the game's own pictures."""
    folder = images.parents[1] / "examples" / "lessons" / "18_bricks" / "assets"
    for name, (width, height, shapes) in PICTURES.items():
        markup = (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
                  f"{DEFINITIONS}{shapes}</svg>")
        save(rasterise(markup, width, height), folder / f"{name}.png")
    write_chime(folder / "chime.wav")
