"""True last boss: the whole band, flat out. The title's theme is turned against the player in the
minor, and is won back in the major."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import DOWNBEAT, LAST_BAR, SUSTAIN, Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "lead": Player(leads.wide_lead, 0, reverb=0.3, echo=0.22),
    "horn": Player(leads.brass, -2, pan=-0.15, reverb=0.35),
    "piano": Player(keys.piano, -3, pan=0.2, reverb=0.35),
    "runs": Player(keys.pluck, -8, "D4", pan=-0.45, reverb=0.25, echo=0.35),
    "choir": Player(pads.choir, -5, "A3", reverb=0.55, duck=0.3),
    "guitar": Player(keys.power_chord, -7, "D2", pan=0.6, reverb=0.1),
    "bass": Player(basses.growl_bass, -3, "A1", duck=0.4),
    "kick": Player(drums.kick, -3, "A1"),
    "snare": Player(drums.snare, -5, "A3", reverb=0.3),
    "war_drum": Player(drums.war_drum, -6, "D2", reverb=0.4),
    "hat": Player(drums.hat, -15, pan=-0.3),
    "crash": Player(drums.crash, -10, reverb=0.3),
    "riser": Player(drums.riser, -12, reverb=0.4),
}

STORM_CHORDS = "Dm Eb Bbm A"
STORM = """
    D6:1 A5:1 F5:1 D6:1 A5:1 F5:1 E6:1 A5:1 F6:1 D6:1 A5:1 E6:1 D6:1 A5:1 F5:1 A5:1 |
    Eb6:1 Bb5:1 G5:1 Eb6:1 Bb5:1 G5:1 F6:1 Bb5:1 G6:1 Eb6:1 Bb5:1 F6:1 Eb6:1 Bb5:1 G5:1 Bb5:1 |
    Db6:1 Bb5:1 F5:1 Db6:1 Bb5:1 F5:1 C6:1 F5:1 F6:1 Db6:1 Bb5:1 Db6:1 Bb5:1 F5:1 Db5:1 F5:1 |
    E6:1 C#6:1 A5:1 C#6:1 A5:1 E5:1 A5:1 E5:1 C#5:1 E5:1 C#5:1 A4:1 E4:2 A4:2"""
USURPED_CHORDS = "Dm Gm Bb A Dm Gm Eb,A Dm"
USURPED = """
    D5:6 A4:2 D5:2 E5:2 A5:4 | Bb5:6 A5:2 G5:4 D5:4 | F5:6 E5:2 D5:4 Bb4:4 | E5:12 .:4 |
    D5:6 A4:2 D5:2 E5:2 A5:4 | Bb5:6 C6:2 D6:4 Bb5:4 | G5:4 Bb5:4 A5:4 E5:4 | F5:2 E5:2 D5:10 .:2"""
DUEL = """
    F5:3 Bb5:3 D6:2 C6:2 Bb5:2 F5:4 | G5:3 C6:3 E6:2 D6:2 C6:2 G5:4 |
    E6:3 C6:3 A5:2 E5:2 A5:2 C6:4 | D6:6 A5:2 F5:6 .:2 |
    G5:3 Bb5:3 D6:2 C6:2 Bb5:2 G5:4 | G5:3 Bb5:3 Eb6:2 D6:2 Bb5:2 G5:4 |
    G#5:3 B5:3 E6:2 D6:2 B5:2 G#5:4 | A5:4 C#6:4 E6:6 .:2"""
ALONE = """
    D5:12 A4:4 | D5:4 E5:2 F5:2 A5:8 | Bb5:12 G5:4 | F5:8 D5:8 |
    Eb5:8 G5:8 | F5:8 Bb5:8 | C6:8 G5:8 | A5:8 C#6:8"""
WON_BACK = """
    D5:6 A4:2 D5:2 E5:2 A5:4 | B5:6 A5:2 G5:4 D5:4 | F#5:6 E5:2 D5:4 B4:4 | E5:12 .:4 |
    D5:6 A4:2 D5:2 E5:2 A5:4 | B5:6 A5:2 D6:4 B5:4 | G5:4 B5:4 A5:4 E5:4 | F#5:4 A5:4 D6:8 |
    D6:6 Bb5:2 F5:4 Bb5:4 | E6:6 C6:2 G5:4 C6:4 | D6:8 E6:8 | E6:8 C#6:4 A5:3 .:1"""

CHOIR = {"choir": SUSTAIN}
RUNS = {"runs": Figure("0123 4321 2345 4321")}
WAR = {"war_drum": Beat("X..x ..x. .... x...", fill="X..x ..x. X.x. XxXX")}
CHARGE = {
    "guitar": Figure("r-rr -rr- r-rr -rr-"),
    "bass": Figure("r-rr -rr- r-rr -ro-"),
    "kick": Beat("X..x ..x. X.xx ..x."),
    "snare": Beat(".... X... .... X...", fill=".... X..x X.xx XXXX"),
    "hat": Beat("Xoxo Xoxo Xoxo Xoxo"),
    "crash": DOWNBEAT,
}
FLAT_OUT = CHARGE | {"kick": Beat("Xoxo .oxo Xoxo .oxo"), "bass": Figure("r-r- r-r- r-r- r-o-")}

SCORE = Score("D minor", 186, BAND, hall=2.7, sections=[
    Section(STORM_CHORDS, CHARGE | CHOIR | WAR | {"piano": Melody(STORM)}),
    Section(USURPED_CHORDS, CHARGE | CHOIR | WAR | {"horn": Melody(USURPED, octave=-1)}),
    Section(USURPED_CHORDS, CHARGE | RUNS | {"lead": Melody(USURPED)}),
    Section("Bb C Am Dm Gm Eb E7 A", FLAT_OUT | CHOIR | RUNS | {"lead": Melody(DUEL)}),
    Section("Dm Dm Gm Bb Eb Bb C A", CHOIR | {
        "piano": Melody(ALONE),
        "bass": Figure("r--- ---- ---- ----"),
        "war_drum": Beat("X..o .... .... ...."),
        "snare": Beat(fill="o.o. o.o. o.o. oooo | xoxo xoxo xxxx XXXX"),
        "riser": Beat(fill="X--- ---- ---- ---- | ---- ---- ---- ----")}),
    Section("D G Bm A D G Em,A D Bb C Asus4 A", FLAT_OUT | CHOIR | RUNS | {
        "lead": Melody(WON_BACK),
        "horn": Melody(WON_BACK, octave=-1),
        "guitar": Figure("r--- --r- r--- r-r-"),
        "crash": Beat("X... .... .... .... | .... .... .... ....")}),
    Section(STORM_CHORDS, CHARGE | WAR | {"piano": Melody(STORM, octave=-1), "riser": LAST_BAR}),
])
