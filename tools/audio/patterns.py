"""The notation of the scores: three ways to write what one player does in one section.

Time is counted in steps, usually sixteenth notes, and `|` ends a bar. A bar of the wrong length is
an error. A pattern shorter than its section repeats.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from .theory import Chord, pitch_of

# A drum stroke's strength, and its semitones above the drum's own pitch.
STROKES = {"X": (1.0, 0), "x": (0.7, 0), "o": (0.35, 0),
           "h": (0.9, 9), "m": (0.9, 5), "l": (1.0, 0)}


@dataclass(frozen=True)
class Note:
    step: int
    length: int
    pitch: int
    strength: float = 1


@dataclass(frozen=True)
class Setting:
    """What a pattern is played against: the chord at each step, and the player's lowest pitch."""
    chords: Sequence[Chord]
    bar: int
    beat: int
    lowest: int

    def stress(self, step: int, length: int) -> float:
        """Short notes between the beats are played more lightly."""
        return 0.82 if step % self.beat and length <= 2 else 1.0


class Pattern(ABC):
    @abstractmethod
    def notes(self, setting: Setting) -> list[Note]:
        """Every note of the section, in order."""


@dataclass(frozen=True)
class Melody(Pattern):
    """Written notes: `E5:4` lasts four steps, `.:2` rests for two, `-:8` ties eight more on."""
    text: str
    octave: int = 0

    def notes(self, setting: Setting) -> list[Note]:
        words = self._words(setting.bar)
        notes: list[Note] = []
        step = 0
        for name, length in words * _repeats(sum(word[1] for word in words), setting):
            if name == "-":
                notes[-1] = replace(notes[-1], length=notes[-1].length + length)
            elif name != ".":
                pitch = pitch_of(name) + 12 * self.octave
                notes.append(Note(step, length, pitch, setting.stress(step, length)))
            step += length
        return notes

    def _words(self, bar: int) -> list[tuple[str, int]]:
        words = []
        for text in self.text.strip().rstrip("|").split("|"):
            found = [(name, int(length)) for name, length in (w.split(":") for w in text.split())]
            _check_bar(text, sum(length for _, length in found), bar)
            words += found
        return words


@dataclass(frozen=True)
class Figure(Pattern):
    """An accompaniment that follows the chords, one character a step.

    `r` `t` `f` `o` are the root, third, fifth and octave; a digit counts chord tones up from the
    player's lowest pitch; `c` is the whole chord; `-` holds and `.` rests. A note held into a new
    chord is played afresh.
    """
    grid: str

    def notes(self, setting: Setting) -> list[Note]:
        notes = []
        for start, length, mark in _marks(_tile(self.grid, setting)):
            end = start + length
            cuts = [step for step in range(start, end)
                    if step == start or setting.chords[step] != setting.chords[step - 1]]
            for step, stop in zip(cuts, cuts[1:] + [end]):
                notes += [Note(step, stop - step, pitch, setting.stress(step, length))
                          for pitch in _pitches(mark, setting.chords[step], setting.lowest)]
        return notes


@dataclass(frozen=True)
class Beat(Pattern):
    """A drum part in the characters of STROKES. `start` and `fill` replace the end bars."""
    grid: str = ""
    start: str = ""
    fill: str = ""

    def notes(self, setting: Setting) -> list[Note]:
        grid = _tile(self.grid or "." * setting.bar, setting)
        start, fill = _steps(self.start, setting.bar), _steps(self.fill, setting.bar)
        grid = start + grid[len(start):len(grid) - len(fill)] + fill
        return [Note(step, length, setting.lowest + STROKES[mark][1], STROKES[mark][0])
                for step, length, mark in _marks(grid)]


# Parts that most scores in four-four time need.
SUSTAIN = Figure("c--- ---- ---- ----")
DOWNBEAT = Beat(start="X... .... .... ....")
LAST_BAR = Beat(fill="X--- ---- ---- ----")


def _check_bar(text: str, steps: int, bar: int) -> None:
    if steps != bar:
        raise ValueError(f"the bar {text.strip()!r} has {steps} steps, not {bar}")


def _repeats(steps: int, setting: Setting) -> int:
    count, left_over = divmod(len(setting.chords), steps)
    if left_over:
        raise ValueError(f"{steps} steps do not go into a section of {len(setting.chords)}")
    return count


def _steps(grid: str, bar: int) -> str:
    bars = grid.replace(" ", "").split("|") if grid else []
    for text in bars:
        _check_bar(text, len(text), bar)
    return "".join(bars)


def _tile(grid: str, setting: Setting) -> str:
    steps = _steps(grid, setting.bar)
    return steps * _repeats(len(steps), setting)


def _marks(grid: str) -> Iterator[tuple[int, int, str]]:
    """The step, length and character of everything in a grid that sounds."""
    for step, mark in enumerate(grid):
        if mark not in ".-":
            rest = grid[step + 1:]
            yield step, 1 + len(rest) - len(rest.lstrip("-")), mark


def _pitches(mark: str, chord: Chord, lowest: int) -> list[int]:
    if mark == "c":
        return chord.tones_from(lowest)[:len(chord.intervals)]
    if mark.isdigit():
        return [chord.tones_from(lowest)[int(mark)]]
    interval = {"r": 0, "t": chord.intervals[1], "f": chord.intervals[2], "o": 12}[mark]
    return [chord.root_from(lowest) + interval]
