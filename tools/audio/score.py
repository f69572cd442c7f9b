"""A piece of music as data: a band, and the sections that it plays."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from .patterns import Note, Pattern, Setting
from .signals import Signal
from .theory import Chord, chord_of, pitch_of

# Plays one note, given its frequency and how many seconds it is held. It may ring on for longer.
Instrument = Callable[[float, float], Signal]


@dataclass(frozen=True)
class Player:
    """An instrument and its channel on the mixing desk."""
    instrument: Instrument
    level: float  # Measured loudness in decibels; by custom the tune is at 0.
    lowest: str = "C4"  # The floor of its figures, or a drum's tuning.
    pan: float = 0
    reverb: float = 0
    echo: float = 0
    duck: float = 0  # How far it dips, 0 to 1, to make room for the player named "kick".


@dataclass(frozen=True)
class Section:
    """`chords` has a word for each bar; a word such as `C,D` shares its bar evenly."""
    chords: str
    parts: Mapping[str, Pattern]


@dataclass(frozen=True)
class Score:
    key: str
    tempo: float
    band: Mapping[str, Player]
    sections: Sequence[Section]
    bar: int = 16  # Steps in a bar.
    beat: int = 4  # Steps in a beat.
    swing: float = 0  # How late every second step comes, in steps.
    hall: float = 2.2  # Seconds of reverberation.
    echo: int = 3  # Steps between echoes.

    def seconds_at(self, step: int) -> float:
        return (step + self.swing * (step % 2)) * 60 / (self.tempo * self.beat)

    def chords(self, section: Section) -> list[Chord]:
        """The chord at each step of a section."""
        bars = [word.split(",") for word in section.chords.split()]
        return [chord_of(names[step * len(names) // self.bar])
                for names in bars for step in range(self.bar)]

    def notes(self, section: Section, player: str) -> list[Note]:
        lowest = pitch_of(self.band[player].lowest)
        setting = Setting(self.chords(section), self.bar, self.beat, lowest)
        return section.parts[player].notes(setting)
