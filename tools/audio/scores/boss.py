"""Boss: Phrygian metal. A chugging riff leans on the semitone above the key note."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import DOWNBEAT, LAST_BAR, SUSTAIN, Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "lead": Player(leads.guitar, 0, reverb=0.22, echo=0.22),
    "left_guitar": Player(keys.power_chord, -5, "E2", pan=-0.75, reverb=0.08),
    "right_guitar": Player(keys.power_chord, -7, "B2", pan=0.75, reverb=0.08),
    "alarm": Player(keys.chip, -9, "B4", pan=0.25, reverb=0.2, echo=0.35),
    "strings": Player(pads.strings, -8, "B3", reverb=0.35, duck=0.3),
    "bass": Player(basses.saw_bass, -3, "G1", duck=0.35),
    "kick": Player(drums.kick, -3, "B1"),
    "snare": Player(drums.snare, -4, "F#3", reverb=0.22),
    "cymbal": Player(drums.open_hat, -15, pan=0.3),
    "tom": Player(drums.tom, -4, "A2", reverb=0.2),
    "crash": Player(drums.crash, -10, reverb=0.2),
    "riser": Player(drums.riser, -12, reverb=0.3),
}

RIFF_CHORDS = "Bm Bm,C Bm D,C"
ATTACK_CHORDS = "Bm C Bm Am Bm C Am C"
ATTACK_OPENING = """
    B4:3 D5:3 F#5:6 E5:2 F#5:2 | G5:3 E5:3 C5:8 .:2 |
    B4:3 D5:3 F#5:4 G5:2 F#5:2 D5:2 | E5:3 C5:3 A4:8 .:2 |"""
ATTACK = ATTACK_OPENING + """
    F#5:3 F#5:3 B5:6 A5:2 B5:2 | C6:3 G5:3 E5:6 F#5:2 G5:2 |
    A5:3 E5:3 C5:4 D5:2 E5:4 | G5:2 F#5:2 E5:2 D5:2 C5:6 .:2"""
ATTACK_AGAIN = ATTACK_OPENING + """
    B5:3 B5:3 D6:6 C6:2 B5:2 | C6:3 G5:3 C6:6 B5:2 G5:2 |
    A5:1 B5:1 C6:2 A5:2 E5:2 A5:1 B5:1 C6:2 A5:2 E5:2 | G5:4 C6:4 E6:6 .:2"""
STANDOFF = """
    G5:12 E5:4 | B5:12 G5:4 | C6:8 G5:4 E5:4 | F#5:14 .:2 |
    G5:12 E5:4 | A5:8 C6:8 | C#6:8 A#5:8 | F#5:4 A#5:4 C#6:6 .:2"""
PURSUIT = """
    D6:6 B5:2 G5:4 B5:4 | A5:6 F#5:2 D5:4 F#5:4 | G5:3 F#5:3 E5:2 G5:3 A5:3 B5:2 | F#5:14 .:2 |
    E5:6 G5:2 C6:4 G5:4 | F#5:6 A5:2 D6:4 A5:4  | C6:3 G5:3 E5:2 G5:3 E5:3 C5:2 | A#4:4 C#5:4 F#5:8
"""

CHUG = Figure("r-rr r-rr r--r r-r-")
RIFF = {
    "left_guitar": CHUG,
    "right_guitar": CHUG,
    "bass": CHUG,
    "kick": Beat("X.xx ..xx X..x ..x."),
    "snare": Beat(".... X... .... X...", fill=".... X.XX .... ...."),
    "tom": Beat(fill=".... .... hhmm mlll"),
    "cymbal": Beat("X.o. X.o. X.o. X.o."),
    "crash": DOWNBEAT,
}
ALARM = {"alarm": Figure("3020 3020 3120 3210")}
RING = Figure("r--- ---- ---- r-r-")
EIGHTHS = Figure("r-r- r-r- r-r- r-r-")

SCORE = Score("B phrygian", 160, BAND, hall=1.7, sections=[
    Section(RIFF_CHORDS, RIFF | ALARM),
    Section(ATTACK_CHORDS, RIFF | {"lead": Melody(ATTACK)}),
    Section(ATTACK_CHORDS, RIFF | ALARM | {"lead": Melody(ATTACK_AGAIN)}),
    Section(RIFF_CHORDS, RIFF | {"strings": Figure("c-.. .... c--c -...")}),
    Section("Em Em C Bm Em Am F# F#", RIFF | {
        "lead": Melody(STANDOFF, octave=-1),
        "left_guitar": RING, "right_guitar": RING, "bass": RING,
        "strings": SUSTAIN,
        "kick": Beat("X... .... .... x.x."),
        "snare": Beat(".... .... X... ....", fill="x.x. xxXX .... ...."),
        "cymbal": Beat("x... x... x... x..."),
        "riser": LAST_BAR}),
    Section("G D Em Bm C D C F#", RIFF | {
        "lead": Melody(PURSUIT),
        "left_guitar": EIGHTHS, "right_guitar": EIGHTHS, "bass": EIGHTHS,
        "strings": SUSTAIN,
        "kick": Beat("X.x. x.x. X.x. x.x.")}),
])
