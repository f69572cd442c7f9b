"""The Bloom: a whirling dance in a limping nine-eight, for flute, dulcimer and hand drums."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "flute": Player(leads.flute, 0, pan=0.1, reverb=0.35, echo=0.2),
    "dulcimer": Player(keys.dulcimer, -2, pan=-0.25, reverb=0.3, echo=0.2),
    "marimba": Player(keys.marimba, -7, "E4", pan=0.45, reverb=0.25),
    "bows": Player(pads.short_strings, -7, "G#3", pan=-0.4, reverb=0.25),
    "choir": Player(pads.choir, -6, "B3", reverb=0.5, duck=0.25),
    "bass": Player(basses.round_bass, -3, "A1", duck=0.3),
    "kick": Player(drums.kick, -4, "B1"),
    "conga": Player(drums.conga, -6, "E3", pan=-0.3, reverb=0.2),
    "clap": Player(drums.clap, -7, pan=0.15, reverb=0.3),
    "war_drum": Player(drums.war_drum, -6, "E2", reverb=0.35),
    "shaker": Player(drums.shaker, -14, pan=0.4),
    "crash": Player(drums.crash, -12, reverb=0.3),
    "riser": Player(drums.riser, -13, reverb=0.35),
}

TENDRILS = """
    E5:2 F5:1 E5:1 G#5:2 E5:2 B5:4 A5:2 G#5:2 E5:2 | F5:2 G5:1 F5:1 A5:2 F5:2 C6:4 B5:2 A5:2 F5:2 |
    D5:2 E5:1 D5:1 F5:2 D5:2 A5:4 G5:2 F5:2 D5:2 | E5:2 F5:1 E5:1 G#5:4 E5:8 .:2"""
LURE = """
    B5:8 G#5:4 A5:2 B5:4 | C6:4 B5:2 A5:2 F5:4 A5:6 | G#5:4 A5:2 G#5:2 E5:4 B4:6 |
    D5:4 F5:4 A5:8 .:2 | A5:8 C6:4 B5:2 A5:4 | B5:4 D6:4 B5:4 A5:2 G5:4 |
    A5:4 C6:2 A5:2 F5:4 G5:2 A5:2 F5:2 | G#5:2 F5:2 E5:12 .:2"""
POLLEN = "E5:12 C5:6 | F5:12 A5:6 | D6:8 A5:4 F5:6 | G#5:16 .:2"
FULL_FLOWER = """
    A5:4 C6:4 E6:4 D6:2 C6:4 | D6:4 A5:4 F5:2 A5:2 D6:6 | B5:4 D6:4 G5:4 A5:2 B5:4 |
    C6:2 D6:1 C6:1 G5:4 E5:8 .:2 | A5:4 C6:4 F6:4 E6:2 C6:4 | D6:4 F6:2 D6:2 A5:4 F5:2 A5:4 |
    C6:2 B5:2 A5:2 G5:2 F5:4 A5:2 C6:4 | B5:2 A5:2 G#5:2 F5:2 E5:8 .:2"""

# Each bar is three short beats and a long one.
DANCE = {
    "bass": Figure("r--. ..r- f--. o-f-r-"),
    "bows": Figure("..c. c... ..c. ..c.c."),
    "kick": Beat("X... ..x. X... ......"),
    "conga": Beat("l.oo h.o. l.oo h.mom.", fill="hhmm llhh mmll hhmmll"),
    "clap": Beat(".... X... .... X.x.x."),
    "shaker": Beat("Xoxo Xoxo Xoxo Xoxoxo"),
    "crash": Beat(start="X... .... .... ......"),
}
WHIRL = {"marimba": Figure("0123 1234 2345 432101")}
CHOIR = {"choir": Figure("c--- ---- ---- ------")}
WAR = {"war_drum": Beat("X... .... x... o...o.")}

SCORE = Score("E phrygian", 156, BAND, bar=18, echo=4, hall=2.4, sections=[
    Section("E F Dm E", DANCE | WAR | {"dulcimer": Melody(TENDRILS)}),
    Section("E F E Dm Am G F E", DANCE | WHIRL | {"flute": Melody(LURE)}),
    Section("E F Dm E", DANCE | CHOIR | {
        "flute": Melody(TENDRILS), "dulcimer": Melody(TENDRILS, octave=-1)}),
    Section("Am F Dm E", CHOIR | WHIRL | WAR | {
        "dulcimer": Melody(POLLEN),
        "bass": Figure("r--- ---- ---- ------"),
        "conga": Beat("l... ..o. m... o.o.o.", fill="lolo momo hoho hhhhhh"),
        "riser": Beat(fill="X--- ---- ---- ------")}),
    Section("Am Dm G C F Dm F E", DANCE | WHIRL | CHOIR | WAR | {
        "flute": Melody(FULL_FLOWER),
        "dulcimer": Melody(FULL_FLOWER, octave=-1),
        "kick": Beat("X... X... X... X...x.")}),
])
