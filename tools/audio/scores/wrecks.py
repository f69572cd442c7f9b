"""Wrecks: a slow, swung lament, with a lone reed and hulls knocking in the fog."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import LAST_BAR, SUSTAIN, Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "reed": Player(leads.reed, 0, reverb=0.45, echo=0.35),
    "beacon": Player(keys.bell, -5, pan=-0.3, reverb=0.7, echo=0.55),
    "piano": Player(keys.electric_piano, -5, "G#3", pan=0.25, reverb=0.35, echo=0.3),
    "fog": Player(pads.choir, -8, "E3", reverb=0.7, duck=0.3),
    "bass": Player(basses.round_bass, -2, "G#1", duck=0.3),
    "kick": Player(drums.kick, -4, "G#1"),
    "snare": Player(drums.snare, -8, "E3", reverb=0.5),
    "rim": Player(drums.rim, -12, "G#4", pan=0.2, reverb=0.3, echo=0.6),
    "hull": Player(drums.anvil, -14, "C#3", pan=-0.5, reverb=1.0, echo=0.5),
    "hat": Player(drums.hat, -16, pan=0.35),
    "wind": Player(drums.riser, -16, reverb=0.7),
}

SIGNAL = "G#5:6 C#6:10 | .:8 E6:3 C#6:5 | G#5:6 E5:10 | .:4 D#5:4 B#4:8"
LAMENT = """
    .:2 G#4:2 C#5:2 D#5:2 E5:6 D#5:2 | C#5:3 B4:1 G#4:8 .:4 |
    .:2 A4:2 C#5:2 E5:2 G#5:6 F#5:2  | E5:3 D#5:1 C#5:8 .:4 |
    F#5:6 A5:2 G#5:2 F#5:2 C#5:4     | E5:6 G#5:2 E5:2 D#5:2 C#5:4 |
    D5:6 F#5:2 A5:4 F#5:4            | D#5:6 B#4:2 G#4:6 .:2"""
MEMORY = """
    E5:2 A5:6 G#5:2 A5:2 C#6:4 | B5:6 F#5:2 D#5:8 | E5:2 G#5:6 F#5:2 G#5:2 B5:4 |
    G#5:6 E5:2 C#5:6 .:2 | C#5:2 F#5:6 E5:2 F#5:2 A5:4 | G#5:6 E5:2 C#5:4 E5:4 |
    D#5:8 C#5:8 | B#4:4 D#5:4 G#5:6 .:2"""
EMBERS = "E5:6 D#5:2 C#5:8 | .:4 C#5:2 E5:2 G#5:8 | F#5:6 E5:2 C#5:8 | D#5:8 B#4:8"

ADRIFT = {
    "fog": SUSTAIN,
    "bass": Figure("r--- ---r --r- ----"),
    "kick": Beat("X... ...o ..x. ...."),
    "rim": Beat(".... X... .... X..."),
    "hull": Beat("X... .... .... .... | .... .... ..o. ...."),
    "hat": Beat("x.o. x.oo x.o. x.oo"),
}
TRUDGE = ADRIFT | {
    "piano": Figure("c--- ---c ---- ..c."),
    "bass": Figure("r--- -..r r--. f-o. | r--- -..r --r- ..fr"),
    "kick": Beat("X... ...x X.x. .... | X... ...x ..X. ...o"),
    "snare": Beat(".... X... .... X..o", fill=".... X..o .o.x X.xx"),
    "rim": Beat(".... .... .... .... | .... .... ...x ...."),
    "hat": Beat("X.xo X.xo X.xo Xoxo"),
}

SCORE = Score("C# minor", 86, BAND, swing=0.26, hall=3.8, sections=[
    Section("C#m C#m Amaj7 G#", ADRIFT | {"beacon": Melody(SIGNAL), "wind": LAST_BAR}),
    Section("C#m7 C#m7 Amaj7 Amaj7 F#m7 C#m7 Dmaj7 G#", TRUDGE | {"reed": Melody(LAMENT)}),
    Section("A B E C#m F#m7 Amaj7 G#sus4 G#", TRUDGE | {
        "reed": Melody(MEMORY),
        "piano": Figure("0-12 3-2- 4-32 1-2-"),
        "beacon": Figure("5--- ---- ---- ----")}),
    Section("C#m Amaj7 F#m7 G#", ADRIFT | {
        "beacon": Melody(EMBERS), "piano": Figure("c--- ---- ---- ----")}),
])
