"""The game's colours. A ramp runs from a material's shadow to its highlight."""

Ramp = tuple[str, ...]

OUTLINE = "#0a0d1a"
WHITE = "#ffffff"

SPACE: Ramp = ("#05060f", "#0b1026", "#161d3f")
STEEL: Ramp = ("#2a3350", "#4a587d", "#8393b8", "#c9d4ea", "#f4f8ff")
GUNMETAL: Ramp = ("#10152a", "#2a3350", "#4a587d", "#8393b8")
CYAN: Ramp = ("#1b6fd6", "#35c8ff", "#b5f4ff")
WARM: Ramp = ("#b4431c", "#ff8a2b", "#ffd166")
CRIMSON: Ramp = ("#5c1230", "#b81f4b", "#ff4d79")
VIOLET: Ramp = ("#35205e", "#7447c9", "#c39bff")
GREEN: Ramp = ("#14503f", "#2fbf7f", "#b8ffc9")
ROCK: Ramp = ("#2e2830", "#5d4f4d", "#9a8572", "#d6c2a3")


def channels(colour: str) -> tuple[int, int, int]:
    """Red, green and blue of a "#rrggbb" colour, from 0 to 255."""
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def mix(first: str, second: str, amount: float) -> str:
    """The colour `amount` of the way from `first` to `second`."""
    pairs = zip(channels(first), channels(second))
    return "#" + "".join(f"{round(a + (b - a) * amount):02x}" for a, b in pairs)


def shade(ramp: Ramp, light: float) -> str:
    """The ramp's colour at `light`, 0 to 1. Past its ends it fades to the outline or white."""
    if light <= 0:
        return mix(ramp[0], OUTLINE, min(-light, 1))
    if light >= 1:
        return mix(ramp[-1], WHITE, min(light - 1, 1))
    index, amount = divmod(light * (len(ramp) - 1), 1)
    return mix(ramp[int(index)], ramp[int(index) + 1], amount)
