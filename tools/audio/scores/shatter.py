"""Shatter: mining machinery in seven-eight time, lurching like a tumbling rock."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "lead": Player(leads.glass_lead, 0, reverb=0.2, echo=0.25),
    "dulcimer": Player(keys.dulcimer, -3, pan=-0.2, reverb=0.3, echo=0.3),
    "organ": Player(pads.organ, -8, "A3", pan=0.3, reverb=0.2, echo=0.2),
    "pad": Player(pads.warm_pad, -7, "F3", reverb=0.35, duck=0.4),
    "bass": Player(basses.acid_bass, -2, "G1", duck=0.3),
    "kick": Player(drums.kick, -3, "G1"),
    "snare": Player(drums.snare, -6, "F3", reverb=0.3),
    "anvil": Player(drums.anvil, -13, "G4", pan=0.45, reverb=0.3),
    "tom": Player(drums.tom, -7, "F2", pan=-0.2, reverb=0.25),
    "hat": Player(drums.hat, -15, pan=-0.35),
    "crash": Player(drums.crash, -12, reverb=0.2),
}

RIFF = """
    G4:2 D5:2 G4:2 Bb4:2 C5:2 D5:4 | G4:2 D5:2 F5:2 D5:2 C5:2 Bb4:4 |
    G4:2 E5:2 G4:2 C5:2 D5:2 E5:4  | F5:2 C5:2 A4:2 C5:2 A4:2 F4:4"""
TUNE_CHORDS = "Gm7 Gm7 C C Bb F Gm7 Dm"
TUNE = """
    G5:4 D5:2 F5:2 G5:6 | Bb5:2 A5:2 G5:2 F5:2 D5:6 | E5:4 C5:2 E5:2 G5:6 | A5:2 G5:2 E5:8 .:2 |
    F5:4 D5:2 F5:2 Bb5:6 | C6:2 Bb5:2 A5:2 G5:2 F5:6 | G5:4 Bb5:2 G5:2 F5:2 D5:4 | A4:4 D5:8 .:2"""
DRIFT = """
    G5:8 Bb5:6 | F5:8 D5:6 | C5:4 F5:4 A5:6 | G5:14 |
    G5:8 Eb5:6 | F5:4 Bb5:4 D6:6 | C6:8 G5:6 | A5:4 F#5:4 D5:6"""
PEAK = """
    D6:4 Bb5:4 F5:2 Bb5:4 | C6:4 G5:4 E5:2 G5:4 | A5:2 F5:2 A5:2 C6:2 D6:6 | Bb5:2 A5:2 G5:8 .:2 |
    D6:4 Bb5:4 F5:2 Bb5:4 | C6:4 E6:4 D6:2 C6:4 | A5:8 G5:6 | F#5:2 A5:2 F#5:2 D5:2 A4:4 .:2"""

MACHINE = {
    "bass": Figure("r-or .ro. r-f- of"),
    "kick": Beat("X... ..x. X... .."),
    "snare": Beat(".... X... ..X. .o", fill=".... X... .... .."),
    "tom": Beat(fill=".... ..hh m.ml l."),
    "anvil": Beat("..x. .... .... X. | ..x. ...o .... h."),
    "hat": Beat("X.xo X.xo X.xo xo"),
    "crash": Beat(start="X... .... .... .."),
}
STABS = {"organ": Figure("..c. .c.. c-.. c.")}
PAD = {"pad": Figure("c--- ---- ---- --")}

SCORE = Score("G dorian", 126, BAND, bar=14, echo=4, hall=1.9, sections=[
    Section("Gm7 Gm7 C F", MACHINE | {"dulcimer": Melody(RIFF)}),
    Section(TUNE_CHORDS, MACHINE | STABS | {"lead": Melody(TUNE)}),
    Section("Eb Bb F Gm Eb Bb C D", PAD | {
        "dulcimer": Melody(DRIFT),
        "organ": Figure("0.1. 2.1. 3.2. 1."),
        "bass": Figure("r--- --r- r--- f-"),
        "kick": Beat("X... .... x... .."),
        "tom": Beat("...o m... ..l. lo", fill="h.hh m.mm l.ll ll"),
        "anvil": Beat(".... .... X... ..")}),
    Section(TUNE_CHORDS, MACHINE | STABS | PAD | {
        "lead": Melody(TUNE), "dulcimer": Melody(TUNE, octave=-1)}),
    Section("Bb C Dm7 Gm Bb C Dsus4 D", MACHINE | PAD | {
        "lead": Melody(PEAK),
        "dulcimer": Figure("0.2. 1.2. 0.2. 1."),
        "bass": Figure("r-or r-or r-or of"),
        "kick": Beat("X... X... X... x.")}),
])
