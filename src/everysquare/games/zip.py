"""Zip: one line through the numbers in order."""

from everysquare.core import kinds
from everysquare.dealing.request import Band
from everysquare.dealing.zip import deal_zip
from everysquare.games.game import Game, Level, Source

ZIP = Game(
    kinds.ZIP,
    levels={
        "easy": Level((5, 5), ("plain",), Band(range(45))),
        "medium": Level((6, 6), ("plain", "tricky"), Band(range(45, 75))),
        "hard": Level((7, 7), ("tricky", "deep"), Band(range(75, 135))),
        "expert": Level((8, 8), ("tricky", "deep"), Band(range(135, 235), hard_steps=range(7, 99))),
    },
    default_level="medium",
    dealer=deal_zip,
    techniques={
        **dict.fromkeys(("two-ways", "full-square", "no-loop", "in-order"), Source()),
        "not-yet": Source("easy"),
        **dict.fromkeys(("cut-off", "unreachable", "suppose"), Source("hard")),
        **dict.fromkeys(("bottleneck", "parity"), Source(size=(5, 5), grade="tricky")),
        **dict.fromkeys(("suppose-far", "suppose-not"), Source(size=(7, 7), grade="deep")),
    },
    sides=range(4, 13),
    shapes=("holes",),
    pack_sides=range(5, 11),
    deep_from={None: 20},
    week=("medium", "medium", "hard", "hard", "hard", "expert", "expert"),
)
