"""Pitches, chords and keys. A pitch is a MIDI number: 60 is C4, and each semitone adds one."""

import re
from dataclasses import dataclass

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {
    "": (0, 4, 7), "m": (0, 3, 7), "dim": (0, 3, 6), "sus2": (0, 2, 7), "sus4": (0, 5, 7),
    "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11), "add9": (0, 4, 7, 2),
}
MODES = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "minor": (0, 2, 3, 5, 7, 8, 10),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "phrygian": (0, 1, 3, 5, 7, 8, 10),
    "lydian": (0, 2, 4, 6, 7, 9, 11),
}


def _split(name: str) -> tuple[int, str]:
    """Splits "F#m7" into semitones above C and the rest, "m7"."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"{name!r} does not start with a note name")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]], match[3]


def pitch_of(name: str) -> int:
    semitones, octave = _split(name)
    return semitones + 12 * (int(octave) + 1)


def hertz_of(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def scale_of(key: str) -> set[int]:
    """The notes of a key such as "E minor", in semitones above C."""
    tonic, mode = _split(key)
    return {(tonic + interval) % 12 for interval in MODES[mode.strip()]}


@dataclass(frozen=True)
class Chord:
    name: str
    root: int
    intervals: tuple[int, ...]

    def holds(self, pitch: int) -> bool:
        return (pitch - self.root) % 12 in self.intervals

    def root_from(self, lowest: int) -> int:
        return lowest + (self.root - lowest) % 12

    def tones_from(self, lowest: int) -> list[int]:
        """Three octaves of the chord. A fixed floor keeps changes of chord to small moves."""
        return [pitch for pitch in range(lowest, lowest + 36) if self.holds(pitch)]


def chord_of(name: str) -> Chord:
    root, quality = _split(name)
    return Chord(name, root % 12, QUALITIES[quality])
