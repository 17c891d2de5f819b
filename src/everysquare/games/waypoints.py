"""Waypoints: Zip from memory. It tests recall, so the reasoning is kept light."""

from everysquare.core import kinds
from everysquare.dealing.waypoints import deal_waypoints
from everysquare.games.game import Game, Level

WAYPOINTS = Game(
    kinds.WAYPOINTS,
    levels={
        "easy": Level((5, 5), ("plain", "tricky"), count=7),
        "normal": Level((6, 6), ("plain", "tricky"), count=9),
        "hard": Level((7, 7), ("plain", "tricky", "deep"), count=9),
    },
    default_level="normal",
    dealer=deal_waypoints,
)
