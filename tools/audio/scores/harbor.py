"""Harbor: bright, syncopated pop for setting out, with a slapped bass and a square-wave tune."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import DOWNBEAT, LAST_BAR, SUSTAIN, Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "lead": Player(leads.square_lead, 0, reverb=0.2, echo=0.25),
    "horns": Player(leads.brass, -4, "A3", pan=-0.2, reverb=0.25),
    "piano": Player(keys.electric_piano, -6, "G#3", pan=0.3, reverb=0.2),
    "sparkle": Player(keys.chip, -12, "E5", pan=-0.45, reverb=0.2, echo=0.4),
    "strings": Player(pads.strings, -9, "C#4", reverb=0.35, duck=0.3),
    "bass": Player(basses.slap_bass, -2, "A1", duck=0.3),
    "kick": Player(drums.kick, -3, "A1"),
    "snare": Player(drums.snare, -6, "A3", reverb=0.2),
    "clap": Player(drums.clap, -10, pan=0.15, reverb=0.3),
    "hat": Player(drums.hat, -15, pan=0.3),
    "open_hat": Player(drums.open_hat, -16, pan=-0.3),
    "crash": Player(drums.crash, -11, reverb=0.2),
    "riser": Player(drums.riser, -13, reverb=0.3),
}

FANFARE = """
    A4:3 A4:3 C#5:2 E5:6 .:2 | G4:3 G4:3 B4:2 D5:6 .:2 |
    F#4:3 A4:3 D5:2 F#5:6 .:2 | E5:3 E5:3 B4:2 G#4:2 B4:2 E5:2 .:2"""
VERSE_OPENING = """
    .:2 E5:2 A5:2 B5:2 C#6:3 B5:3 A5:2 | B5:4 G#5:2 E5:6 .:4 |
    .:2 F#5:2 A5:2 B5:2 C#6:3 B5:3 A5:2 | F#5:4 A5:2 D5:6 .:4 |"""
VERSE = VERSE_OPENING + """
    D5:3 F#5:3 B5:4 A5:2 F#5:4 | E5:3 G#5:3 C#6:4 B5:2 G#5:4 |
    A5:3 F#5:3 D5:2 F#5:2 A5:4 B5:2 | -:12 .:4"""
VERSE_AGAIN = VERSE_OPENING + """
    D5:3 F#5:3 B5:4 C#6:2 D6:4 | B5:3 G#5:3 E5:4 F#5:2 G#5:4 | A5:12 E5:2 C#5:2 | E5:8 .:8"""
BRIDGE = """
    C#5:6 A4:2 F#4:4 A4:4 | B4:6 G#4:2 E4:8 | A4:6 F#4:2 A4:4 D5:4 | C#5:12 .:4 |
    D5:6 B4:2 F#4:4 B4:4  | E5:6 C#5:2 G#4:8 | F5:6 C5:2 A4:4 C5:4 | D5:4 G5:4 G#5:6 .:2"""
CHORUS = """
    A5:6 A5:2 B5:2 A5:2 F#5:4 | G#5:6 G#5:2 A5:2 B5:6 | E5:2 G#5:2 B5:2 C#6:6 B5:4 |
    A5:3 G#5:3 F#5:8 .:2 | D6:6 C#6:2 B5:4 F#5:4 | G#5:3 A5:3 B5:4 E5:2 G#5:4 | A5:16 |
    .:8 B4:2 C#5:2 D5:2 E5:2"""

GROOVE = {
    "piano": Figure("c-.c -.c- ..c- .c-."),
    "bass": Figure("r-.r ..o. r-.r f.or"),
    "kick": Beat("X..x .... X.x. ...."),
    "snare": Beat(".... X..o .... X...", fill=".... X..o .oX. XxXX"),
    "hat": Beat("X.xo X.xo X.xo X.xo"),
    "crash": DOWNBEAT,
}
SPARKLE = {"sparkle": Figure("0120 1201 2312 3210")}

SCORE = Score("A major", 148, BAND, hall=1.7, sections=[
    Section("A G D E", GROOVE | SPARKLE | {"horns": Melody(FANFARE)}),
    Section("A E F#m D Bm7 C#m7 D E", GROOVE | {"lead": Melody(VERSE)}),
    Section("A E F#m D Bm7 E A A7", GROOVE | {
        "lead": Melody(VERSE_AGAIN),
        "strings": SUSTAIN,
        "horns": Figure(".... .... .... .... | .... .... ..c. c-..")}),
    Section("F#m C#m7 Dmaj7 A Bm7 C#m7 F G,E", SPARKLE | {
        "horns": Melody(BRIDGE),
        "piano": Figure("c--- --c- ---- ----"),
        "bass": Figure("r--- --r- ---- f-o-"),
        "kick": Beat("X... ..x. .... ...."),
        "clap": Beat(".... .... X... ....", fill="x... x... x.x. XxXX"),
        "hat": Beat("x.o. x.o. x.o. x.o."),
        "riser": LAST_BAR}),
    Section("D E C#m7 F#m Bm7 E A Esus4,E", GROOVE | SPARKLE | {
        "lead": Melody(CHORUS),
        "strings": SUSTAIN,
        "bass": Figure("r-o. r-oo r-o. f-or"),
        "kick": Beat("X... X... X... X..."),
        "clap": Beat(".... X... .... X..."),
        "open_hat": Beat("..X. ..X. ..X. ..X.")}),
])
