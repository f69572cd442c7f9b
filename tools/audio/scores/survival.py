"""Survival: driving synth rock. A verse climbs to an open chorus; bells give a breather."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import DOWNBEAT, LAST_BAR, SUSTAIN, Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "lead": Player(leads.saw_lead, 0, reverb=0.22, echo=0.28),
    "second": Player(leads.square_lead, -7, pan=-0.3, reverb=0.25, echo=0.15),
    "bell": Player(keys.bell, -2, pan=0.15, reverb=0.4, echo=0.4),
    "arpeggio": Player(keys.pluck, -8, "G3", pan=0.35, reverb=0.15, echo=0.35, duck=0.3),
    "pad": Player(pads.warm_pad, -6, "G3", reverb=0.35, duck=0.5),
    "bass": Player(basses.saw_bass, -2, "A1", duck=0.45),
    "kick": Player(drums.kick, -3, "G1"),
    "snare": Player(drums.snare, -6, "G3", reverb=0.25),
    "hat": Player(drums.hat, -15, pan=-0.25),
    "open_hat": Player(drums.open_hat, -15, pan=0.25),
    "tom": Player(drums.tom, -5, "G2", reverb=0.2),
    "crash": Player(drums.crash, -11, reverb=0.2),
    "riser": Player(drums.riser, -12, reverb=0.3),
}

VERSE_OPENING = """
    E5:3 B4:3 E5:2 F#5:2 G5:4 F#5:2 | E5:3 D5:3 B4:8 .:2 |
    E5:3 C5:3 E5:2 F#5:2 G5:4 A5:2  | F#5:3 E5:3 D5:8 .:2 |
    E5:3 B4:3 E5:2 F#5:2 G5:4 A5:2  | B5:3 A5:3 G5:6 E5:2 G5:2 |"""
VERSE = VERSE_OPENING + "A5:3 G5:3 E5:4 C5:2 E5:4 | F#5:6 D#5:2 B4:6 .:2"
VERSE_AGAIN = VERSE_OPENING + "A5:3 C6:3 B5:2 A5:4 E5:4 | F#5:4 A5:4 B5:6 .:2"
ANSWER = """
    .:16 | .:8 G4:2 A4:2 B4:4 | C5:8 G4:8 | A4:8 F#4:2 G4:2 A4:4 |
    G4:16 | G4:8 B4:8 | C5:8 A4:8 | D#5:8 F#5:6 .:2"""
CHORUS = """
    G5:6 E5:2 G5:4 C6:4 | A5:6 F#5:2 D5:4 A5:4 | B5:6 A5:2 G5:4 D5:4 | E5:10 .:2 E5:2 F#5:2 |
    G5:6 E5:2 G5:4 C6:4 | D6:6 C6:2 A5:4 F#5:4 | B5:8 F#5:4 E5:4     | D#5:4 F#5:4 B5:6 .:2"""
CHORUS_BELOW = """
    E5:6 C5:2 E5:4 G5:4 | F#5:6 D5:2 A4:4 F#5:4 | G5:6 D5:2 B4:8 | G4:10 .:2 G4:2 A4:2 |
    E5:6 C5:2 E5:4 G5:4 | A5:8 F#5:4 D5:4       | F#5:8 B4:8     | B4:4 D#5:4 F#5:6 .:2"""
BREATHER = """
    C5:4 E5:4 A5:6 G5:2 | G5:4 E5:4 B4:8  | C5:4 E5:4 B5:6 A5:2 | G5:4 B5:4 D5:8 |
    C5:4 E5:4 A5:6 B5:2 | C6:4 G5:4 E5:8 | D5:4 F#5:4 A5:8     | B5:8 F#5:4 D#5:4"""

DRIVE = {
    "arpeggio": Figure("0231 4213 0231 4253"),
    "bass": Figure("r-rr o-r- r-rr o-rf"),
    "kick": Beat("X... X... X... X..."),
    "snare": Beat(".... X... .... X...", fill=".... X... ..xo X.xX"),
    "hat": Beat("xoXo xoXo xoXo xoXx"),
    "crash": DOWNBEAT,
}
FULL = DRIVE | {"pad": SUSTAIN}
OPEN = FULL | {
    "lead": Melody(CHORUS),
    "bass": Figure("r-o- r-o- r-o- r-oo"),
    "arpeggio": Figure("3456 5434 5654 3234"),
    "hat": Beat("xo.o xo.o xo.o xo.o"),
    "open_hat": Beat("..X. ..X. ..X. ..X."),
    "snare": Beat(".... X... .... X...", fill=".... X... .... ...."),
    "tom": Beat(fill=".... .... hh.m m.ll"),
}

SCORE = Score("E minor", 138, BAND, [
    Section("Em Em C D", DRIVE | {"riser": LAST_BAR}),
    Section("Em Em C D Em Em Am B", FULL | {"lead": Melody(VERSE)}),
    Section("Em Em C D Em Em Am B7", FULL | {
        "lead": Melody(VERSE_AGAIN), "second": Melody(ANSWER), "riser": LAST_BAR}),
    Section("C D G Em C D Bsus4 B", OPEN),
    Section("Am Em Cmaj7 G Am C D B", FULL | {
        "bell": Melody(BREATHER),
        "arpeggio": Figure("0.2. 3.2. 4.2. 3.2."),
        "bass": Figure("r--- ---- --r- f---"),
        "kick": Beat("X... .... ..x. ...."),
        "snare": Beat(".... .... x... ....", fill="o.o. o.o. xoxo xxXX"),
        "hat": Beat("x.o. x.o. x.o. x.o."),
        "riser": LAST_BAR}),
    Section("C D G Em C D Bsus4 B", OPEN | {"second": Melody(CHORUS_BELOW)}),
])
