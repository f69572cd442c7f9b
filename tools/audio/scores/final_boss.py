"""Final boss: a galloping twelve-eight toccata for organ and choir."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "lead": Player(leads.saw_lead, 0, reverb=0.3, echo=0.2),
    "toccata": Player(pads.organ, -1, reverb=0.45),
    "organ": Player(pads.organ, -7, "F3", pan=-0.35, reverb=0.4),
    "choir": Player(pads.choir, -5, "C4", reverb=0.55, duck=0.2),
    "guitar": Player(keys.power_chord, -7, "F2", pan=0.55, reverb=0.1),
    "bell": Player(keys.bell, -5, pan=0.25, reverb=0.6, echo=0.3),
    "bass": Player(basses.growl_bass, -3, "G1", duck=0.4),
    "kick": Player(drums.kick, -3, "G#1"),
    "snare": Player(drums.snare, -5, "G#3", reverb=0.35),
    "war_drum": Player(drums.war_drum, -6, "F2", reverb=0.4),
    "hat": Player(drums.hat, -15, pan=-0.3),
    "crash": Player(drums.crash, -10, reverb=0.3),
    "riser": Player(drums.riser, -12, reverb=0.4),
}

TOCCATA_CHORDS = "Fm Db Gb C"
TOCCATA = """
    F5:1 C5:1 Ab4:1 G5:1 C5:1 Ab4:1 Ab5:1 F5:1 C5:1 G5:1 F5:1 C5:1 |
    F5:1 Db5:1 Ab4:1 G5:1 Db5:1 Ab4:1 Ab5:1 F5:1 Db5:1 Bb5:1 Ab5:1 F5:1 |
    Bb5:1 Gb5:1 Db5:1 Db6:1 Bb5:1 Gb5:1 Bb5:1 Gb5:1 Db5:1 Gb5:1 Db5:1 Bb4:1 |
    C5:1 E5:1 G5:1 C6:1 G5:1 E5:1 Bb5:1 G5:1 E5:1 C5:3"""
TYRANT_OPENING = """
    F5:5 C5:1 F5:2 G5:1 Ab5:3 | G5:5 E5:1 C5:6 | F5:5 Ab5:1 C6:3 Bb5:2 Ab5:1 | Bb5:5 F5:1 Db5:6 |"""
TYRANT = TYRANT_OPENING + """
    Db6:5 C6:1 Ab5:3 F5:3 | C6:5 Bb5:1 Ab5:3 F5:3 | G5:3 B5:3 D6:3 B5:3 | C6:9 .:3"""
TYRANT_AGAIN = TYRANT_OPENING + """
    Gb5:5 Bb5:1 Db6:6 | C6:5 Ab5:1 F5:6 | G5:2 F5:1 E5:3 G5:3 C6:3 | F5:9 .:3"""
REQUIEM = """
    Db5:6 F5:6 | C5:9 Ab4:3 | Bb4:6 Gb5:6 | F5:12 | F5:6 Bb5:6 | Ab5:6 F5:6 | G5:12 | G5:6 Bb5:6"""
LAST_STAND = """
    Ab5:3 F5:2 Ab5:1 Db6:6 | Bb5:3 G5:2 Bb5:1 Eb6:6 | C6:5 Bb5:1 Ab5:3 Eb5:3 | F5:3 Ab5:3 C6:6 |
    Db6:5 C6:1 Bb5:3 F5:3  | Gb5:3 Bb5:3 Db6:6      | C6:6 G5:3 F5:3 | E5:3 G5:3 C6:5 .:1"""

CHOIR = {"choir": Figure("c-- --- --- ---")}
GALLOP = CHOIR | {
    "guitar": Figure("r-r r-r r-r rrr"),
    "bass": Figure("r-r r-r r-r o-r"),
    "kick": Beat("X.x ..x X.x ..x"),
    "snare": Beat("... X.. ... X..", fill="... X.x Xxx XXX"),
    "hat": Beat("Xox Xox Xox Xox"),
    "crash": Beat(start="X.. ... ... ..."),
}
WAR = {"war_drum": Beat("X.. ... x.. ..o", fill="X.. x.x X.x xxX")}
RUNS = {"organ": Figure("012 321 234 321")}

SCORE = Score("F minor", 152, BAND, bar=12, beat=3, echo=2, hall=3.0, sections=[
    Section(TOCCATA_CHORDS, GALLOP | WAR | {"toccata": Melody(TOCCATA)}),
    Section("Fm C Fm Bbm Db Fm G C", GALLOP | {"lead": Melody(TYRANT)}),
    Section("Fm C Fm Bbm Gb Fm C Fm", GALLOP | RUNS | {"lead": Melody(TYRANT_AGAIN)}),
    Section("Bbm Fm Gb Db Bbm Db Eb Eb", CHOIR | WAR | RUNS | {
        "bell": Melody(REQUIEM),
        "toccata": Melody(REQUIEM, octave=-1),
        "bass": Figure("r-- --- --- ---"),
        "snare": Beat(fill="o.o o.o o.o ooo | xox xox xxx XXX"),
        "riser": Beat(fill="X-- --- --- --- | --- --- --- ---")}),
    Section("Db Eb Ab Fm Bbm Gb Csus4 C", GALLOP | WAR | RUNS | {
        "lead": Melody(LAST_STAND),
        "bell": Melody(LAST_STAND, octave=-1),
        "guitar": Figure("r-- --r r-- r-r"),
        "kick": Beat("X.x X.x X.x X.x")}),
    Section(TOCCATA_CHORDS, CHOIR | WAR | {
        "toccata": Melody(TOCCATA, octave=-1),
        "guitar": Figure("r-- --- --- ---"),
        "bass": Figure("r-- --- r-- --r"),
        "kick": Beat("X.. ... X.. ..."),
        "snare": Beat(fill="xox xox xxx XXX"),
        "crash": Beat("X.. ... ... ...")}),
])
