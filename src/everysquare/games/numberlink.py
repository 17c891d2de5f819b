"""Numberlink: a line for each pair of dots."""

from everysquare.core import kinds
from everysquare.dealing.numberlink import deal_numberlink
from everysquare.dealing.request import Band
from everysquare.games.game import Game, Level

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
    sides=range(4, 16),
    shapes=("holes", "bridges", "warps", "hex"),
    pack_sides=range(5, 16),
    deep_from={None: 25, "holes": 35},
)
