"""The music of examples/mods/moonpond: a nocturne in three-four, and a tarantella for the boss."""

from pathlib import Path

from .instruments import basses, drums, keys, leads, pads
from .music import write_score
from .patterns import Beat, Figure, Melody
from .score import Player, Score, Section

BAND = {
    "flute": Player(leads.flute, 0, reverb=0.45, echo=0.2),
    "bell": Player(keys.bell, -2, pan=0.2, reverb=0.5, echo=0.3),
    "dulcimer": Player(keys.dulcimer, -6, "A3", pan=0.35, reverb=0.2),
    "strings": Player(pads.strings, -9, "A3", reverb=0.5),
    "bass": Player(basses.round_bass, -3, "A1", duck=0.2),
    "kick": Player(drums.soft_kick, -6, "A1"),
    "frog": Player(drums.conga, -10, "D3", pan=0.3, reverb=0.3),
    "cricket": Player(drums.shaker, -16, pan=-0.4, reverb=0.2),
}

POND_BAND = BAND | {"harp": Player(keys.harp, -5, "A3", pan=-0.35, reverb=0.35)}
WEB_BAND = BAND | {"reed": Player(leads.reed, 0, reverb=0.25)}

NIGHT = {
    "harp": Figure("0.2. 3.4. 3.2."),
    "strings": Figure("c--- ---- ----"),
    "bass": Figure("r--- ---- f---"),
    "kick": Beat("X... .... ..o."),
    "frog": Beat(".... m... l... | .... m... l.h."),
    "cricket": Beat(".... xox. xox."),
}
NOCTURNE = Score("D dorian", 132, POND_BAND, bar=12, hall=2.8, sections=[
    Section("Dm G Dm Am F C G Am", NIGHT | {"bell": Melody("""
        A5:8 F5:4 | B5:8 G5:4 | D6:8 A5:4 | E5:12 | A5:8 C6:4 | G5:8 E5:4 | D5:8 G5:4 | E5:12""")}),
    Section("Dm G Dm Am F C G G Dm G F C F G Dm Dm", NIGHT | {"flute": Melody("""
        D5:4 F5:4 A5:4 | B5:6 A5:2 G5:4 | A5:6 G5:2 F5:4 | E5:10 .:2 |
        F5:4 A5:4 C6:4 | E6:6 D6:2 C6:4 | B5:6 A5:2 G5:4 | D5:10 .:2 |
        D5:4 F5:4 A5:4 | B5:6 C6:2 D6:4 | C6:6 A5:2 F5:4 | G5:10 .:2 |
        A5:4 C6:4 A5:4 | G5:6 A5:2 B5:4 | A5:6 F5:2 E5:4 | D5:10 .:2""")}),
    Section("F G Am Am F G C Am", NIGHT | {
        "dulcimer": Figure(".... c... c..."),
        "flute": Melody("""C6:8 A5:4 | D6:8 B5:4 | E6:6 D6:2 C6:4 | A5:10 .:2 |
                           C6:4 A5:4 F5:4 | B5:4 G5:4 D5:4 | E5:6 G5:2 C6:4 | A5:10 .:2""")}),
])

CHASE = {
    "dulcimer": Figure("0.1.2. 3.2.1."),
    "strings": Figure("c----- c-----"),
    "bass": Figure("r-..r. f-..o."),
    "kick": Beat("X..... X...x."),
    "frog": Beat("..m.m. l.m.h.", fill="h.h.m. m.l.l."),
    "cricket": Beat("X.x.x. X.x.x."),
}
BITE_CHORDS = "Dm Dm Gm Dm Bb Gm A A"
BITE = """
    D5:2 F5:2 A5:2 D6:4 A5:2 | Bb5:2 A5:2 G5:2 A5:4 F5:2 | G5:2 Bb5:2 D6:2 Bb5:4 G5:2 |
    A5:2 G5:2 F5:2 D5:6 | F5:2 Bb5:2 D6:2 F6:4 D6:2 | D6:2 C6:2 Bb5:2 G5:4 Bb5:2 |
    A5:2 C#6:2 E6:2 C#6:4 A5:2 | E5:2 G5:2 E5:2 C#5:6"""
TARANTELLA = Score("D minor", 132, WEB_BAND, bar=12, beat=6, echo=4, hall=1.6, sections=[
    Section(BITE_CHORDS, CHASE | {"reed": Melody(BITE, octave=-1)}),
    Section("Gm Dm Gm Dm Bb C A A", CHASE | {"bell": Melody("""
        G5:6 Bb5:6 | A5:12 | Bb5:6 D6:6 | A5:12 | F5:6 Bb5:6 | G5:6 C6:6 | C#6:12 | E6:12""")}),
    Section(BITE_CHORDS, CHASE | {"reed": Melody(BITE, octave=-1), "flute": Melody(BITE)}),
])


def build(assets: Path) -> None:
    """Write into the mod, not among the game's own music."""
    folder = assets.parent / "examples" / "mods" / "moonpond" / "assets" / "moonpond"
    write_score(folder / "nocturne.ogg", NOCTURNE)
    write_score(folder / "tarantella.ogg", TARANTELLA)
