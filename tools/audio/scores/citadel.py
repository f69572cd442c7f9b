"""Citadel: a war march. The title's motif comes in the minor, and later breaks into the major."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import DOWNBEAT, LAST_BAR, SUSTAIN, Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "horn": Player(leads.brass, 0, reverb=0.4),
    "trombone": Player(leads.brass, -4, "G2", pan=-0.25, reverb=0.3),
    "violins": Player(pads.strings, -2, pan=0.15, reverb=0.45),
    "ostinato": Player(pads.short_strings, -6, "G3", pan=0.3, reverb=0.25),
    "choir": Player(pads.choir, -6, "G3", reverb=0.55),
    "bell": Player(keys.bell, -10, "C4", pan=-0.4, reverb=0.6),
    "bass": Player(basses.saw_bass, -3, "G1", duck=0.3),
    "kick": Player(drums.kick, -6, "G1"),
    "war_drum": Player(drums.war_drum, -5, "C2", reverb=0.35),
    "snare": Player(drums.snare, -9, "G3", pan=-0.15, reverb=0.4),
    "crash": Player(drums.crash, -11, reverb=0.3),
    "riser": Player(drums.riser, -14, reverb=0.4),
}

GATES = "C3:6 C3:2 G3:8 | Ab3:6 F3:2 Db3:8 | C3:6 Eb3:2 G3:8 | G3:4 D3:4 B2:4 G2:4"
THEME = """
    C5:6 G4:2 C5:2 D5:2 G5:4 | Ab5:6 G5:2 F5:4 C5:4  | Eb5:6 D5:2 C5:4 Ab4:4 | D5:12 .:4 |
    C5:6 G4:2 C5:2 D5:2 G5:4 | Ab5:6 Bb5:2 C6:4 Ab5:4 | F5:4 Ab5:4 G5:4 D5:4 | Eb5:2 D5:2 C5:10 .:2
"""
TRENCH = """
    C5:3 C5:1 Eb5:4 Ab5:8 | G5:3 G5:1 Eb5:4 C5:8 | Db5:3 Db5:1 F5:4 Ab5:8 | G5:12 Eb5:4 |
    F5:3 F5:1 Ab5:4 C6:8  | Db6:6 C6:2 Ab5:4 F5:4 | Eb5:4 Ab5:4 C6:8 | Bb5:4 F5:4 D5:4 Bb4:4"""
DEFIANCE = """
    Eb5:6 Bb4:2 Eb5:2 F5:2 Bb5:4 | C6:6 Bb5:2 Ab5:4 Eb5:4 | G5:6 F5:2 Eb5:4 C5:4 | F5:12 .:4 |
    Eb5:6 C5:2 Eb5:2 F5:2 Ab5:4  | C6:6 Bb5:2 Ab5:4 F5:4  | G5:8 D5:4 C5:4 | B4:4 D5:4 G5:6 .:2"""

MARCH = {
    "ostinato": Figure("0.00 2.00 1.00 2.12"),
    "bass": Figure("r-rr r-r- r-rr r-f-"),
    "kick": Beat("X... .... X... ...."),
    "war_drum": Beat("X... ..x. X... x.x.", fill="X... x.x. X.x. xxXX"),
    "snare": Beat("x.oo X.oo x.oo Xoxo", fill="x.oo X.oo xoxo xxXX"),
    "crash": DOWNBEAT,
}
TOLL = {"bell": Figure("r--- ---- ---- ----")}

SCORE = Score("C minor", 118, BAND, hall=2.8, sections=[
    Section("Cm Db Cm G", MARCH | TOLL | {"trombone": Melody(GATES)}),
    Section("Cm Fm Ab G Cm Fm Db,G Cm", MARCH | {
        "horn": Melody(THEME), "trombone": Melody(THEME, octave=-1), "choir": SUSTAIN}),
    Section("Ab Cm Db Cm Fm Db Ab Bb", TOLL | {
        "violins": Melody(TRENCH),
        "choir": SUSTAIN,
        "ostinato": Figure("0.1. 2.1. 0.1. 2.1."),
        "bass": Figure("r--- ---- r--- --r-"),
        "war_drum": Beat("X... .... x... ..o.", fill="X... x... X.x. xxXX"),
        "snare": Beat(fill="o.oo o.oo o.oo o.oo | oooo xoxo xxxx XXXX"),
        "riser": LAST_BAR}),
    Section("Eb Ab Cm Bb Ab Fm Gsus4 G", MARCH | {
        "horn": Melody(DEFIANCE),
        "violins": Melody(DEFIANCE, octave=-1),
        "trombone": Figure("c--. ..c. c--- ...."),
        "choir": SUSTAIN,
        "ostinato": Figure("3234 5434 3234 5432"),
        "kick": Beat("X... X... X... X...")}),
    Section("Cm Db Cm G", MARCH | {
        "trombone": Melody(GATES), "horn": Melody(GATES, octave=2), "choir": SUSTAIN}),
])
