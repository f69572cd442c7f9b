"""Ending: the title's theme come home as a waltz, for piano, harp and strings."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "piano": Player(keys.piano, 0, pan=0.1, reverb=0.4, echo=0.1),
    "left_hand": Player(keys.piano, -6, "G3", pan=-0.25, reverb=0.35),
    "violins": Player(pads.strings, -1, pan=0.1, reverb=0.45),
    "horn": Player(leads.brass, -6, pan=-0.3, reverb=0.5),
    "harp": Player(keys.harp, -7, "G3", pan=0.4, reverb=0.45),
    "pad": Player(pads.warm_pad, -9, "F#3", reverb=0.5),
    "bass": Player(basses.round_bass, -4, "A1"),
    "kick": Player(drums.soft_kick, -8, "G1"),
    "brush": Player(drums.shaker, -18, pan=-0.3, reverb=0.3),
    "rim": Player(drums.rim, -16, "D5", pan=0.2, reverb=0.5),
    "crash": Player(drums.crash, -16, reverb=0.5),
    "swell": Player(drums.riser, -18, reverb=0.5),
}

THEME_CHORDS = "G C Em D G C Am7,D G"
THEME = """
    G4:4 D4:2 G4:1 A4:1 D5:4 | E5:6 D5:2 C5:2 G4:2 | B4:6 A4:2 G4:2 E4:2 | A4:10 .:2 |
    G4:4 D4:2 G4:1 A4:1 D5:4 | E5:6 F#5:2 G5:2 E5:2 | C5:4 E5:2 D5:4 A4:2 | B4:2 A4:2 G4:8"""
HOMEWARD = """
    B4:4 E5:4 G5:4 | F#5:8 D5:4 | E5:4 G5:4 C6:4 | B5:8 G5:4 |
    A5:6 G5:2 E5:4 | G5:6 F#5:2 E5:4 | Eb5:4 G5:4 Bb5:4 | A5:4 F5:4 C6:4"""
UNDER_THEME = "B4:12 | C5:8 G4:4 | G4:8 B4:4 | F#4:4 A4:4 D5:4 | B4:12 | C5:12 | A4:6 F#4:6 | G4:12"
FAREWELL = "E5:6 D5:2 C5:4 | Eb5:6 D5:2 C5:4 | B4:4 D5:4 G5:4 | A5:6 F#5:2 D5:4"

WALTZ = {
    "left_hand": Figure(".... c--. c--."),
    "pad": Figure("c--- ---- ----"),
    "bass": Figure("r--- ---- --f-"),
    "kick": Beat("X... .... ...."),
    "brush": Beat("o... x.o. x.o."),
}
FLOWING = WALTZ | {"harp": Figure("0.2. 3.4. 3.2."), "rim": Beat(".... .... x...")}

SCORE = Score("G major", 84, BAND, bar=12, echo=4, hall=3.2, sections=[
    Section(THEME_CHORDS, WALTZ | {
        "piano": Melody(THEME, octave=1), "kick": Beat("o... .... ....")}),
    Section("Em Bm C G Am7 Em Eb F", FLOWING | {
        "violins": Melody(HOMEWARD), "swell": Beat(fill="X--- ---- ----")}),
    Section(THEME_CHORDS, FLOWING | {
        "piano": Melody(THEME, octave=1),
        "violins": Melody(THEME, octave=1),
        "horn": Melody(UNDER_THEME, octave=-1),
        "harp": Figure("0123 4565 4321"),
        "kick": Beat("X... .... ..o."),
        "crash": Beat(start="X... .... ....")}),
    Section("C Cm G D", {
        "piano": Melody(FAREWELL),
        "harp": Figure("0.1. 2.3. 4..."),
        "pad": Figure("c--- ---- ----"),
        "bass": Figure("r--- ---- ----")}),
])
