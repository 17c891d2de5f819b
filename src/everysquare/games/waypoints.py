"""Waypoints: Zip from memory. It tests recall, so the reasoning is kept light."""

from everysquare.core import kinds
from everysquare.dealing.waypoints import deal_waypoints
from everysquare.games.game import Game, Level, Source

#: The counts of waypoints that a climb puts on each size of grid.
_CLIMB = {4: range(4, 7), 5: range(7, 10), 6: range(10, 13), 7: range(13, 17), 8: range(17, 25)}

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
        **dict.fromkeys(("bottleneck", "parity", "suppose-far", "suppose-not"), Source("hard")),
    },
)
