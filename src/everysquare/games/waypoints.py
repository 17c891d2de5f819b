"""Waypoints: Zip from memory. It tests recall, so the reasoning is kept light."""

from everysquare.core import kinds
from everysquare.dealing.waypoints import deal_waypoints
from everysquare.games.game import Game, Level, Source

#: The counts of waypoints that a climb puts on each size of grid.
_CLIMB = {4: range(4, 7), 5: range(7, 10), 6: range(10, 13), 7: range(13, 17), 8: range(17, 25)}
#: About one board in a thousand uses parity.
_WITH_PARITY = (
    "w1-6x6-g7a9a5_8g1a6c3a4a2e-normal",
    "w1-6x6-8f9_6a4a7b5i2e3b1a-normal",
    "w1-6x6-b2_8c3d1c7c4c5a6b9f-normal",
    "w1-6x6-g7a1_3_2h9_4b6_8i5-normal",
    "w1-6x6-e7b8_5_6b2m1_4b9c3-normal",
)

WAYPOINTS = Game(
    kinds.WAYPOINTS,
    levels={
        "easy": Level((5, 5), ("plain", "tricky"), count=7),
        "normal": Level((6, 6), ("plain", "tricky"), count=9),
        "hard": Level((7, 7), ("plain", "tricky", "deep"), count=9),
    },
    default_level="normal",
    dealer=deal_waypoints,
    week=("normal",) * 7,
    climb={count: side for side, counts in _CLIMB.items() for count in counts},
    techniques={
        **dict.fromkeys(("two-ways", "full-square", "no-loop", "in-order", "not-yet"), Source()),
        **dict.fromkeys(("cut-off", "unreachable", "suppose"), Source()),
        **dict.fromkeys(("bottleneck", "suppose-far", "suppose-not"), Source("hard")),
        "parity": Source.varying(_WITH_PARITY),
    },
)
