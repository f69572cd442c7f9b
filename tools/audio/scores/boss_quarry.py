"""The Quarry: a stamping mill in five-four, for low brass, anvils and a grinding bass."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "brass": Player(leads.brass, 0, reverb=0.28, echo=0.12),
    "saw": Player(leads.saw_lead, -2, pan=0.15, reverb=0.25, echo=0.25),
    "drill": Player(keys.pluck, -8, "G3", pan=-0.45, reverb=0.15, echo=0.25),
    "guitar": Player(keys.power_chord, -6, "D2", pan=0.6, reverb=0.1),
    "strings": Player(pads.strings, -8, "Bb3", reverb=0.35, duck=0.35),
    "bass": Player(basses.acid_bass, -3, "G1", duck=0.35),
    "kick": Player(drums.kick, -3, "G1"),
    "snare": Player(drums.snare, -5, "G3", reverb=0.3),
    "anvil": Player(drums.anvil, -8, "D5", pan=-0.3, reverb=0.35),
    "war_drum": Player(drums.war_drum, -6, "G2", reverb=0.3),
    "hat": Player(drums.hat, -16, pan=0.3),
    "crash": Player(drums.crash, -11, reverb=0.25),
    "steam": Player(drums.riser, -12, reverb=0.3),
}

HAMMER = """
    G4:6 G4:4 Bb4:6 D5:4 | C5:2 Bb4:2 A4:2 G4:4 D4:8 .:2 |
    G4:6 G4:4 Bb4:6 Eb5:4 | D5:2 C5:2 Bb4:2 A4:4 C5:8 .:2 |
    D5:6 D5:4 G5:6 F5:4 | D5:2 C5:2 Bb4:2 D5:4 G4:8 .:2 |
    Ab4:6 C5:4 Eb5:6 C5:4 | D5:6 A4:4 F#4:8 .:2"""
SHAFT = "Eb4:10 G4:10 | C5:10 Bb4:6 G4:4 | Ab4:10 C5:6 Eb5:4 | D5:18 .:2"
BREAKTHROUGH = """
    G5:6 Bb5:4 G5:2 F5:2 G5:2 Eb5:4 | F5:6 A5:4 C6:8 .:2 |
    Bb5:6 G5:4 D5:2 G5:2 A5:2 Bb5:4 | A5:6 F5:4 D5:8 .:2 |
    G5:6 Bb5:4 G5:2 F5:2 G5:2 Bb5:4 | C6:6 G5:4 Eb5:2 F5:2 G5:2 C6:4 |
    C6:6 Ab5:4 Eb5:6 Ab5:4 | A5:6 F#5:4 D5:2 F#5:2 A5:2 D6:3 .:1"""

# Each bar falls as six, four, six and four.
MILL = {
    "guitar": Figure("r-.rr. r--. r-.rr. r-r-"),
    "bass": Figure("r-rro. r-r. r-rro. f-o-"),
    "kick": Beat("X..x.. .... X..xx. ...."),
    "snare": Beat("...... X... ...... X...", fill="...... X... x.x.xx XXXX"),
    "anvil": Beat("....o. X... ....o. X.x."),
    "hat": Beat("X.o.o. X.o. X.o.o. X.oo"),
    "crash": Beat(start="X..... .... ...... ...."),
}
WAR = {"war_drum": Beat("X..... .... x..... ..o.")}
DRILL = {"drill": Figure("003003 0020 003004 3210")}
HELD = {"strings": Figure("c----- ---- ------ ----")}

SCORE = Score("G minor", 136, BAND, bar=20, hall=2.1, sections=[
    Section("Gm Gm Ab Gm", MILL | WAR | DRILL),
    Section("Gm Gm Eb F Gm Gm Ab D", MILL | {"brass": Melody(HAMMER)}),
    Section("Cm Cm Ab D", WAR | DRILL | HELD | {
        "brass": Melody(SHAFT),
        "bass": Figure("r----- ---. r----- r-r-"),
        "anvil": Beat("X..o.. m... X..o.. h.m."),
        "snare": Beat(fill="o.o.o. o.oo xoxoxx XXXX"),
        "steam": Beat(fill="X----- ---- ------ ----")}),
    Section("Eb F Gm Dm Eb Cm Ab D", MILL | WAR | DRILL | HELD | {
        "saw": Melody(BREAKTHROUGH),
        "brass": Melody(BREAKTHROUGH, octave=-1),
        "kick": Beat("X.x.x. X.x. X.x.x. X.x.")}),
])
