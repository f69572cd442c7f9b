"""Title: a broad anthem. Its first two bars are the motif that citadel and ending quote."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import DOWNBEAT, LAST_BAR, SUSTAIN, Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "horn": Player(leads.brass, 0, reverb=0.35, echo=0.18),
    "flute": Player(leads.flute, -1, pan=0.1, reverb=0.4, echo=0.25),
    "cellos": Player(pads.strings, -6, pan=-0.3, reverb=0.35),
    "bell": Player(keys.bell, -6, pan=0.3, reverb=0.5, echo=0.4),
    "arpeggio": Player(keys.pluck, -9, "A3", pan=-0.3, reverb=0.3, echo=0.45),
    "pad": Player(pads.warm_pad, -5, "F#3", reverb=0.45, duck=0.2),
    "bass": Player(basses.saw_bass, -3, "A1", duck=0.3),
    "kick": Player(drums.kick, -5, "A1"),
    "snare": Player(drums.snare, -8, "F#3", reverb=0.6),
    "hat": Player(drums.hat, -18, pan=0.3),
    "tom": Player(drums.tom, -6, "A2", reverb=0.4),
    "crash": Player(drums.crash, -12, reverb=0.3),
    "riser": Player(drums.riser, -14, reverb=0.4),
}

CALL = "D5:6 A4:2 D5:2 E5:2 A5:4 | B5:6 A5:2 F#5:8 | .:4 D5:4 G5:4 B5:4 | A5:8 E5:8"
THEME_CHORDS = "D G Bm A D G Em,A D"
THEME = """
    D5:6 A4:2 D5:2 E5:2 A5:4 | B5:6 A5:2 G5:4 D5:4  | F#5:6 E5:2 D5:4 B4:4 | E5:12 .:4 |
    D5:6 A4:2 D5:2 E5:2 A5:4 | B5:6 C#6:2 D6:4 B5:4 | G5:4 B5:4 A5:4 E5:4  | F#5:2 E5:2 D5:10 .:2"""
UNDER_THEME = """
    F#4:16 | G4:8 B4:8 | B4:8 F#4:8 | A4:4 B4:4 C#5:4 A4:4 |
    F#4:16 | G4:8 B4:8 | B4:8 C#5:8 | A4:8 F#4:8"""
MIDDLE = """
    F#5:4 B5:4 A5:2 F#5:2 D5:4 | C#5:4 F#5:4 A5:8 | B5:4 G5:4 F#5:2 G5:2 B5:4 | A5:12 F#5:4 |
    G5:4 B5:4 A5:2 G5:2 E5:4   | F#5:8 D5:4 F#5:4 | F5:6 D5:2 F5:4 Bb5:4 | G5:6 E5:2 G5:4 C6:4"""

STARS = {"arpeggio": Figure("0123 4321 2345 4321"), "pad": SUSTAIN}
ANTHEM = STARS | {
    "horn": Melody(THEME),
    "bass": Figure("r-r- r-r- r-r- r-o-"),
    "kick": Beat("X... .... X.x. ...."),
    "snare": Beat(".... X... .... X..."),
    "hat": Beat("x.o. x.o. x.o. x.oo"),
    "crash": DOWNBEAT,
}

SCORE = Score("D major", 104, BAND, hall=3.0, sections=[
    Section("Dadd9 Bm7 Gmaj7 Asus4,A", STARS | {
        "bell": Melody(CALL),
        "bass": Figure("r--- ---- ---- ----"),
        "tom": Beat("l... .... .... ..o.", fill="l... .... h.h. m.ll"),
        "riser": LAST_BAR}),
    Section(THEME_CHORDS, ANTHEM),
    Section("Bm F#m G D Em Bm Bb C", STARS | {
        "flute": Melody(MIDDLE),
        "arpeggio": Figure("0.2. 3.4. 5.4. 3.2."),
        "bass": Figure("r--- --r- r--- f---"),
        "kick": Beat("X... ..x. .... ...."),
        "snare": Beat(".... .... x... ....", fill="o.oo x.oo xoxo xxXX"),
        "hat": Beat("..o. ..o. ..o. ..o."),
        "riser": LAST_BAR}),
    Section(THEME_CHORDS, ANTHEM | {
        "cellos": Melody(UNDER_THEME),
        "bell": Melody(THEME, octave=1),
        "hat": Beat("xoxo xoxo xoxo xoxo"),
        "tom": Beat(fill=".... .... ..h. m.l.")}),
])
