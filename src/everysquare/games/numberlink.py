"""Numberlink: a line for each pair of dots."""

from everysquare.core import kinds
from everysquare.dealing.numberlink import deal_numberlink
from everysquare.dealing.request import Band
from everysquare.games.game import Game, Level, Source

#: Boards of one size for each technique that turns up on under one board in twenty.
_RARE = {
    "bottleneck": (
        "n1-7x7-1g2c3b4g3f2a4_5c5d1f",
        "n1-7x7-c1_2c3c4d2g1c3f5_6_5a4a6f",
        "n1-7x7-f1b2a3c2_4a1_5d3d4f6c5e6b",
    ),
    "unreachable": (
        "n1-8x8-d1d2b3a4b3_2i5e6a6_4_7_5_7h8b8a1i",
        "n1-8x8-g1d2_1_3b4_5i2_6d6b4_7e7d5_3a8a8i",
        "n1-8x8-f1_2a3c2f3_4d5a6c1b4_7a6e5_7_8b8n",
    ),
    "parity": (
        "n1-8x8-1f1_2c3a4c5_6_4i3c2a5l6_7c7i",
        "n1-8x8-1_2l3c4a4_2d5g6c6d7b8b1a3b5a7f8",
        "n1-8x8-1c2_3i3e4a5a2_6a6l4c1a5a7d7_8d8c",
    ),
    "suppose-far": (
        "n1-8x8-g1a2a2_3f1b4f3s5_6b4f6b5",
        "n1-8x8-c1_2_3c2c4a3a5j4a5g6b7_8a7e1c6a8g",
        "n1-8x8-1a2_3e2_3c4a1e5a6a5h7i4d8b8b7f6",
    ),
    "suppose-not": (
        "n1-9x9-1j2d3v4_5a6_4c1h2_7a6d3e7i5",
        "n1-9x9-1j2d3t3a4_5a6h7d6b7_4c1_2n5",
        "n1-9x9-h1a2i3_4_1f5a5a2m6h4a6k3a7d7c",
    ),
}

NUMBERLINK = Game(
    kinds.NUMBERLINK,
    levels={
        "easy": Level((5, 5), ("plain",), Band(range(45)), count=4),
        "medium": Level((6, 6), ("plain", "tricky"), Band(range(45, 70)), count=5),
        "hard": Level((7, 7), ("tricky", "deep"), Band(range(70, 105)), count=6),
        "expert": Level(
            (8, 8), ("tricky", "deep"), Band(range(105, 235), hard_steps=range(2, 99)), count=8
        ),
    },
    default_level="easy",
    dealer=deal_numberlink,
    # A dealt line never runs alongside itself, so it is never one link from a loop or an early end.
    techniques={
        **dict.fromkeys(("two-ways", "full-square", "no-mixing"), Source()),
        **dict.fromkeys(("no-touching", "side-by-side", "suppose"), Source("medium")),
        "cut-off": Source("expert"),
        "crossing": Source("expert"),
        **{technique: Source.varying(ids) for technique, ids in _RARE.items()},
    },
    sides=range(4, 16),
    shapes=("holes", "bridges", "warps", "hex"),
    pack_sides=range(5, 16),
    deep_from={None: 25, "holes": 35},
)
