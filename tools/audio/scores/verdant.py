"""Verdant: a lilting six-eight in the Lydian mode, for flute, marimba and hand drums."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "flute": Player(leads.flute, 0, reverb=0.4, echo=0.25),
    "bell": Player(keys.bell, -3, pan=0.2, reverb=0.45, echo=0.35),
    "marimba": Player(keys.marimba, -5, "F3", pan=-0.35, reverb=0.2, echo=0.2),
    "harp": Player(keys.harp, -8, "C4", pan=0.4, reverb=0.4),
    "pad": Player(pads.glass_pad, -8, "A3", reverb=0.5),
    "choir": Player(pads.choir, -7, "A3", reverb=0.5),
    "bass": Player(basses.round_bass, -3, "A1", duck=0.25),
    "kick": Player(drums.soft_kick, -5, "A1"),
    "conga": Player(drums.conga, -9, "G3", pan=0.3, reverb=0.2),
    "rim": Player(drums.rim, -12, "C5", pan=-0.15, reverb=0.4),
    "shaker": Player(drums.shaker, -15, pan=-0.4, reverb=0.1),
    "wind": Player(drums.riser, -16, reverb=0.6),
}

TUNE_OPENING = """
    A5:4 C6:2 A5:2 G5:2 F5:2 | B5:6 G5:4 D5:2 | E5:2 F5:2 A5:2 C6:4 E6:2 | D6:4 B5:2 G5:4 .:2 |"""
TUNE = TUNE_OPENING + "C6:4 B5:2 A5:4 E5:2 | G5:4 A5:2 B5:6 | A5:4 F5:2 E5:2 F5:2 A5:2 | G5:10 .:2"
TUNE_AGAIN = TUNE_OPENING + "C6:4 D6:2 E6:4 C6:2 | B5:4 A5:2 G5:4 B5:2 | A5:12 | F5:8 .:4"
TUNE_AGAIN_CHORDS = "Fmaj7 G Fmaj7 G Am Em7 Fmaj7 Fadd9"
SPORES = """
    D5:2 F5:2 A5:2 C6:6 | B5:2 A5:2 G5:2 E5:6 | C5:2 E5:2 A5:2 C6:4 B5:2 | G5:6 E5:6 |
    D5:2 F5:2 A5:2 D6:6 | E6:2 D6:2 B5:2 G5:6 | F5:2 A5:2 D6:2 Bb5:6 | B5:6 D6:6"""

GROWTH = {
    "marimba": Figure("0.23.2 4.32.1"),
    "pad": Figure("c----- ------"),
    "bass": Figure("r---.r f---o-"),
    "kick": Beat("X..... x...o."),
    "conga": Beat("..o.m. l.oo.m | ..o.m. l.hmo.", fill="h.hm.m lolmhh"),
    "shaker": Beat("Xoxoxo Xoxoxo"),
}
BLOOM = GROWTH | {
    "flute": Melody(TUNE_AGAIN),
    "harp": Figure("012345 6..... | ...... 654321"),
    "rim": Beat("...... X....."),
}
GUST = Beat(fill="X----- ------")

SCORE = Score("F lydian", 70, BAND, bar=12, beat=6, echo=4, hall=2.8, sections=[
    Section("Fmaj7 G Fmaj7 G", GROWTH | {"wind": GUST}),
    Section("Fmaj7 G Fmaj7 G Am Em7 Fmaj7 G", GROWTH | {"flute": Melody(TUNE)}),
    Section(TUNE_AGAIN_CHORDS, BLOOM),
    Section("Dm7 Em7 Am Cmaj7 Dm7 Em7 Bbmaj7 G", {
        "bell": Melody(SPORES),
        "choir": Figure("c----- ------"),
        "harp": Figure("0.1.2. 3.2.1."),
        "bass": Figure("r----- ----f-"),
        "kick": Beat("X..... ......"),
        "shaker": Beat("x.o.o. x.o.o."),
        "conga": Beat(fill="o.o.l. lmlmhh"),
        "wind": GUST}),
    Section(TUNE_AGAIN_CHORDS, BLOOM | {
        "bell": Melody(TUNE_AGAIN, octave=-1),
        "choir": Figure("c----- ------"),
        "kick": Beat("X...x. X...x.")}),
])
