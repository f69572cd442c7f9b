"""Corona: drum and bass at full speed, under a tune in long, soaring notes."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import DOWNBEAT, LAST_BAR, SUSTAIN, Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "lead": Player(leads.wide_lead, 0, reverb=0.25, echo=0.3, duck=0.15),
    "piano": Player(keys.piano, -2, pan=0.1, reverb=0.4, echo=0.35),
    "flares": Player(keys.pluck, -6, "F#4", pan=-0.35, reverb=0.2, echo=0.4),
    "stabs": Player(leads.wide_lead, -8, "A3", pan=0.25, reverb=0.2, duck=0.3),
    "pad": Player(pads.strings, -8, "A3", reverb=0.4, duck=0.5),
    "bass": Player(basses.growl_bass, -2, "A1", duck=0.45),
    "kick": Player(drums.kick, -3, "A1"),
    "snare": Player(drums.snare, -4, "B3", reverb=0.15),
    "hat": Player(drums.hat, -14, pan=0.3),
    "shaker": Player(drums.shaker, -17, pan=-0.4),
    "crash": Player(drums.crash, -11, reverb=0.2),
    "riser": Player(drums.riser, -10, reverb=0.3),
}

DIVE_OPENING = """
    C#5:6 F#5:6 G#5:4 | A5:12 G#5:2 F#5:2 | A5:6 F#5:6 D5:4 | E5:6 G#5:6 B5:4 |"""
DIVE = DIVE_OPENING + "C#6:6 A5:6 F#5:4 | E5:6 A5:10 | F#5:6 D5:6 B4:4 | C#5:12 .:4"
DIVE_AGAIN = DIVE_OPENING + "C#6:6 A5:6 C#6:4 | E6:6 C#6:10 | D6:6 B5:6 F#5:4 | G#5:8 E#5:6 .:2"
SHADE = """
    D5:6 F#5:6 A5:4 | F#5:16 | E5:6 G#5:6 B5:4 | G#5:16 |
    F#5:6 A5:6 C#6:4 | A5:8 F#5:8 | G#5:6 F#5:6 C#5:4 | E#5:8 G#5:8"""
BLAZE_CHORDS = "D E F#m A D E C#sus4 C#"
BLAZE = """
    A5:3 A5:3 F#5:2 A5:3 D6:5 | B5:3 B5:3 G#5:2 B5:3 E6:5 | C#6:10 B5:2 A5:4 | E5:6 A5:6 C#6:4 |
    D6:3 D6:3 C#6:2 A5:3 F#5:5 | B5:3 B5:3 A5:2 G#5:3 E5:5 | F#5:6 G#5:10 | E#5:4 G#5:4 C#6:6 .:2"""

BREAK = {
    "flares": Figure("0.20 .30. 2.0. 3210"),
    "bass": Figure("r--- --r- --r- ---- | r--- --r- --o- r-f-"),
    "kick": Beat("X... .... ..X. .... | X.x. .... ..Xx ...."),
    "snare": Beat(".... X..o .o.. X... | .... X..o .o.. X..o", fill=".... X..x .xX. XxXX"),
    "hat": Beat("X.x. x.x. X.x. x.xo"),
    "shaker": Beat("xoXo xoXo xoXo xoXo"),
    "crash": DOWNBEAT,
}
FULL_BURN = BREAK | {"lead": Melody(BLAZE), "pad": SUSTAIN, "flares": Figure("0123 1234 2345 4321")}
STABS = {"stabs": Figure("c-.c -.c- ..c- .c-.")}

SCORE = Score("F# minor", 172, BAND, hall=2.0, sections=[
    Section("F#m F#m D E", BREAK | STABS | {"riser": LAST_BAR}),
    Section("F#m F#m D E F#m A Bm C#m", BREAK | {"lead": Melody(DIVE), "pad": SUSTAIN}),
    Section("F#m F#m D E F#m A Bm C#", BREAK | STABS | {"lead": Melody(DIVE_AGAIN)}),
    Section("Bm7 Bm7 C#m7 C#m7 Dmaj7 Dmaj7 C#sus4 C#", {
        "piano": Melody(SHADE),
        "pad": SUSTAIN,
        "bass": Figure("r--- ---- ---- ----"),
        "kick": Beat("X... .... .... ...."),
        "snare": Beat(fill="o... o... o.o. o.o. | xoxo xoxo xxxx XXXX"),
        "shaker": Beat("xoXo xoXo xoXo xoXo"),
        "crash": DOWNBEAT,
        "riser": Beat(fill="X--- ---- ---- ---- | ---- ---- ---- ----")}),
    Section(BLAZE_CHORDS, FULL_BURN),
    Section(BLAZE_CHORDS, FULL_BURN | STABS | {"piano": Melody(BLAZE, octave=-1)}),
])
