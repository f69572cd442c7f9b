"""Checks that written melodies fit their chords, to catch a mistyped note before anyone listens."""

from collections.abc import Iterator, Sequence

from .patterns import Melody, Note
from .score import Score
from .theory import Chord, scale_of

LEAST_SHARE_OF_CHORD_TONES = 0.6


def _fault(note: Note, chords: Sequence[Chord], score: Score) -> str | None:
    under = chords[note.step:note.step + note.length]
    for chord in dict.fromkeys(under):
        if chord.holds(note.pitch):
            continue
        if note.pitch % 12 not in scale_of(score.key):
            return f"a note is in neither {chord.name} nor {score.key}"
        # A passing note may rub against the chord; one that lasts a beat may not.
        rubs = chord.holds(note.pitch - 1) or (note.pitch - chord.root) % 12 == 3
        if rubs and under.count(chord) >= score.beat:
            return f"a long note is a semitone from {chord.name}"
    return None


def share_of_chord_tones(notes: Sequence[Note], chords: Sequence[Chord]) -> float:
    fits = [chord.holds(note.pitch)
            for note in notes for chord in chords[note.step:note.step + note.length]]
    return sum(fits) / len(fits)


def faults(score: Score) -> Iterator[str]:
    for number, section in enumerate(score.sections, 1):
        chords = score.chords(section)
        for player, pattern in section.parts.items():
            notes = score.notes(section, player)
            if not isinstance(pattern, Melody):
                continue
            for note in notes:
                if fault := _fault(note, chords, score):
                    yield f"section {number}, {player}, bar {note.step // score.bar + 1}: {fault}"
            if share_of_chord_tones(notes, chords) < LEAST_SHARE_OF_CHORD_TONES:
                yield f"section {number}, {player}: too little of the melody is on chord tones"
