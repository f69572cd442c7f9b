"""The Scavenger: a sidelong, thieving swing, for reed, bar-room piano and a kit made of scrap."""

from ..instruments import basses, drums, keys, leads, pads
from ..patterns import DOWNBEAT, LAST_BAR, SUSTAIN, Beat, Figure, Melody
from ..score import Player, Score, Section

BAND = {
    "reed": Player(leads.reed, 0, pan=-0.1, reverb=0.22, echo=0.1),
    "horn": Player(leads.brass, -1, pan=0.15, reverb=0.28),
    "bones": Player(keys.marimba, -3, pan=0.3, reverb=0.25, echo=0.15),
    "piano": Player(keys.piano, -6, "A3", pan=-0.45, reverb=0.2),
    "organ": Player(pads.organ, -9, "F3", pan=0.45, reverb=0.35, duck=0.3),
    "bass": Player(basses.slap_bass, -2, "Ab1", duck=0.2),
    "kick": Player(drums.kick, -4, "Bb1"),
    "snare": Player(drums.snare, -6, "Ab3", reverb=0.2),
    "tom": Player(drums.tom, -6, "Bb2", reverb=0.25),
    "claws": Player(drums.rim, -10, "F5", pan=0.5, reverb=0.3),
    "scrap": Player(drums.anvil, -13, "Bb4", pan=-0.5, reverb=0.4),
    "ride": Player(drums.open_hat, -15, pan=0.25),
    "crash": Player(drums.crash, -11, reverb=0.25),
    "riser": Player(drums.riser, -14, reverb=0.3),
}

SCUTTLE = """
    Bb4:1 Db5:1 F5:1 Gb5:1 F5:2 Db5:1 Bb4:1 .:1 F5:2 Eb5:1 Db5:2 Bb4:2 |
    Bb4:1 Db5:1 E5:1 Gb5:1 E5:2 Db5:2 C5:1 Eb5:2 C5:1 A4:2 .:2"""
PICKPOCKET = """
    .:1 F4:1 Bb4:1 C5:1 Db5:3 Bb4:1 F5:3 Eb5:1 Db5:2 Bb4:2 | E5:3 Db5:1 Bb4:4 A4:2 C5:1 F5:3 .:2 |
    .:1 F4:1 Bb4:1 C5:1 Db5:3 F5:1 Bb5:3 Ab5:1 F5:2 Db5:2 | Eb5:2 Gb5:1 Bb5:5 Gb5:1 F5:1 Eb5:4 .:2 |
    Gb5:3 F5:1 Eb5:2 Bb4:2 C5:3 Eb5:1 Ab5:4 | F5:3 Eb5:1 Db5:2 Ab4:2 Bb4:3 Db5:1 Gb5:4 |
    G5:2 E5:1 C5:2 Bb4:1 G4:2 C5:1 E5:1 G5:1 Bb5:3 G5:2 | A5:3 F5:1 Eb5:2 C5:1 F5:5 .:4"""
LURKING = "Bb4:6 Gb4:2 Eb4:4 Gb4:4 | F4:6 Db4:2 Bb3:6 .:2 | Gb4:4 Bb4:4 Db5:4 E5:4 | F5:14 .:2"
SNATCH = """
    Bb5:3 Bb5:3 Gb5:2 Ab5:3 Ab5:3 Eb5:2 | F5:2 Ab5:1 F5:2 Db5:3 F5:1 Gb5:1 F5:1 Db5:3 .:2 |
    Gb5:3 Gb5:3 Eb5:2 Bb5:3 Gb5:1 Eb5:2 Gb5:2 | F5:2 Bb5:1 F5:2 Db5:3 Bb4:6 .:2 |
    Bb5:3 Bb5:3 Db6:2 Bb5:3 G5:3 E5:2 | F5:1 A5:1 C6:2 A5:1 F5:1 Eb5:2 F5:3 .:5"""

SWING = {
    "piano": Figure("..c. ..c. ..c. .c.c"),
    "bass": Figure("r-t- f-o- r-f- o-fr"),
    "kick": Beat("X... x..o X... x..."),
    "snare": Beat("..X. ..X. ..X. .oX.", fill="..X. ..Xo X.XX ...."),
    "tom": Beat(fill=".... .... .... hmll"),
    "claws": Beat(".... .... .... .... | .... .... .xX. .xX."),
    "ride": Beat("X.xo X.xo X.xo X.xo"),
    "crash": DOWNBEAT,
}
JUNK = {"tom": Beat("l.ol .om. l.ol .mh."), "scrap": Beat(".... ..X. .... .m.o")}

SCORE = Score("Bb minor", 112, BAND, swing=0.32, echo=4, hall=1.8, sections=[
    Section("Bbm Gb7,F7 Bbm Gb7,F7", SWING | JUNK | {"bones": Melody(SCUTTLE)}),
    Section("Bbm Gb7,F7 Bbm Ebm Ebm,Ab Db,Gb C7 F7", SWING | {"reed": Melody(PICKPOCKET)}),
    Section("Ebm Bbm Gb7 F7", JUNK | {
        "reed": Melody(LURKING),
        "bones": Figure("0.12 .3.. 0.12 .432"),
        "organ": SUSTAIN,
        "bass": Figure("r--- ...r f--- ..f-"),
        "claws": Beat("..X. ..X. ..X. .xX."),
        "riser": LAST_BAR}),
    Section("Gb,Ab Db Ebm Bbm Gb,C7 F7", SWING | {
        "horn": Melody(SNATCH),
        "reed": Melody(SNATCH, octave=-1),
        "organ": Figure("c--c --.. c--c --c-"),
        "scrap": JUNK["scrap"]}),
])
