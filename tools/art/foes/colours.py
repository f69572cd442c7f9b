"""Materials of the hostile fleets. None is white, steel or cyan: those are the player's."""

from ..palette import CRIMSON, GREEN, VIOLET, WARM, Ramp

IRON: Ramp = ("#16121f", "#352c42", "#62566f", "#a596ab")
OBSIDIAN: Ramp = ("#0f0a18", "#241a33", "#463458", "#8f74a3")
NAVY: Ramp = (CRIMSON[0], "#8f1636", "#cc2446", CRIMSON[2], "#ffc0b4")
ORANGE: Ramp = ("#5e2013", *WARM, "#fff0c2")
GOLD: Ramp = ("#59300f", "#b8741c", "#f5bb3f", "#fff0b0")
BONE: Ramp = ("#54403d", "#a58a72", "#e3cba3", "#fff3d6")
RUST: Ramp = ("#391a1a", "#843a24", "#c9703d", "#f2bd86")
OLIVE: Ramp = ("#262a1f", "#555c37", "#929a5c", "#dadba0")
ROYAL: Ramp = ("#1e1238", *VIOLET, "#f0dcff")
LEAF: Ramp = ("#0b2a28", *GREEN)
LIME: Ramp = ("#3d6114", "#a4e02c", "#f2ffa8")
ORCHID: Ramp = ("#3b1048", "#96237f", "#ee5aa8", "#ffd0dc")
CORAL: Ramp = ("#5c1a35", "#cf4550", "#ff9470", "#ffe3b8")

FIRE: Ramp = ("#d8401a", "#ff9a2b", "#ffe9a0")
LASER: Ramp = ("#b81f4b", "#ff3d63", "#ffc2c9")
PLASMA: Ramp = ("#a01fb8", "#ff4fd8", "#ffd6f6")
