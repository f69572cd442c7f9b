"""The Orrery: clockwork in a fast three-four. A harpsichord turns round the circle of fifths."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "lead": Player(leads.glass_lead, 0, reverb=0.3, echo=0.2),
    "harpsichord": Player(keys.harpsichord, -1, pan=-0.15, reverb=0.3),
    "gears": Player(keys.harpsichord, -7, "A3", pan=-0.5, reverb=0.25),
    "bell": Player(keys.bell, -4, "A4", pan=0.35, reverb=0.5, echo=0.3),
    "bows": Player(pads.short_strings, -7, "G3", pan=0.45, reverb=0.3),
    "glass": Player(pads.glass_pad, -8, "C4", reverb=0.5, duck=0.3),
    "bass": Player(basses.saw_bass, -3, "A1", duck=0.35),
    "kick": Player(drums.kick, -3, "A1"),
    "snare": Player(drums.snare, -6, "A3", reverb=0.3),
    "tick": Player(drums.rim, -12, "E5", pan=0.5, reverb=0.2),
    "hat": Player(drums.hat, -17, pan=-0.3),
    "crash": Player(drums.crash, -11, reverb=0.3),
    "riser": Player(drums.riser, -13, reverb=0.35),
}

CIRCLE = "Am Dm G C F Bdim E E7"
ESCAPEMENT = """
    A5:1 E5:1 C5:1 E5:1 A5:1 B5:1 C6:1 B5:1 A5:1 E5:1 C5:1 E5:1 |
    F5:1 D5:1 A4:1 D5:1 F5:1 G5:1 A5:1 G5:1 F5:1 E5:1 D5:1 F5:1 |
    G5:1 D5:1 B4:1 D5:1 G5:1 A5:1 B5:1 A5:1 G5:1 D5:1 B4:1 D5:1 |
    E5:1 C5:1 G4:1 C5:1 E5:1 F5:1 G5:1 F5:1 E5:1 D5:1 C5:1 E5:1 |
    F5:1 C5:1 A4:1 C5:1 F5:1 G5:1 A5:1 G5:1 F5:1 C5:1 A4:1 C5:1 |
    D5:1 B4:1 F4:1 B4:1 D5:1 E5:1 F5:1 E5:1 D5:1 C5:1 B4:1 D5:1 |
    E5:1 B4:1 G#4:1 B4:1 E5:1 G#5:1 B5:1 G#5:1 E5:1 G#5:1 B5:1 E6:1 |
    D6:2 B5:2 G#5:2 E5:2 D5:2 B4:2"""
ORBIT = """
    E5:6 A5:2 C6:4 | A5:6 G5:2 F5:4 | D5:6 G5:2 B5:4 | G5:6 F5:2 E5:4 |
    C5:4 F5:4 A5:4 | B5:6 F5:2 D5:4 | E5:4 G#5:2 A5:2 B5:4 | G#5:10 .:2 |
    E5:6 A5:2 C6:4 | C#6:6 A5:2 E5:4 | F5:4 A5:4 D6:4 | D6:6 Bb5:2 F5:4 |
    E5:4 A5:4 C6:4 | B5:6 A5:2 G#5:4 | A5:12 | -:6 .:6"""
ECLIPSE = "A5:12 | G5:8 E5:4 | F5:8 D5:4 | E5:12 | F5:8 Bb5:4 | A5:8 C6:4 | B5:8 D#6:4 | E6:12"
# Three notes to two bars at its height, like a small wheel against a great one.
CONJUNCTION = """
    C6:8 A5:4 | B5:4 D6:8 | E6:8 B5:4 | C6:4 A5:8 |
    D6:8 A5:4 | C6:4 E6:8 | D#6:4 B5:4 F#5:4 | G#5:4 B5:4 E6:3 .:1"""

TICKING = {"tick": Beat("h.l. h.l. h.l.")}
TURNING = TICKING | {
    "bass": Figure("r-r- o-r- f-o-"),
    "bows": Figure("c... c.c. c..."),
    "kick": Beat("X... ..x. .... | X... ..x. ..x."),
    "snare": Beat(".... .... X...", fill=".... X.xx XxXX"),
    "hat": Beat("Xoxo Xoxo Xoxo"),
    "crash": Beat(start="X... .... ...."),
}
GEARS = {"gears": Figure("0213 2435 4321")}
GLASS = {"glass": Figure("c--- ---- ----")}

SCORE = Score("A minor", 168, BAND, bar=12, hall=2.5, sections=[
    Section(CIRCLE, TURNING | {"harpsichord": Melody(ESCAPEMENT)}),
    Section(CIRCLE + " Am A7 Dm Bb Am E Am Am", TURNING | GEARS | {"lead": Melody(ORBIT)}),
    Section("F C Dm Am Bb F B7 E", TICKING | GLASS | {
        "bell": Melody(ECLIPSE),
        "gears": Figure("0-2- 1-3- 2-4-"),
        "bass": Figure("r--- ---- ----"),
        "kick": Beat("X... .... ...."),
        "snare": Beat(fill="o.o. o.o. oooo | xoxo xxxx XXXX"),
        "riser": Beat(fill="X--- ---- ---- | ---- ---- ----")}),
    Section("F G Em Am Dm Am B7 E", TURNING | GEARS | GLASS | {
        "lead": Melody(CONJUNCTION),
        "bell": Melody(CONJUNCTION, octave=-1),
        "kick": Beat("X... X... X.x.")}),
    Section(CIRCLE, TURNING | GLASS | {
        "harpsichord": Melody(ESCAPEMENT, octave=-1),
        "bell": Figure("3--- ---- 2---"),
        "kick": Beat("X... X... X.x.")}),
])
