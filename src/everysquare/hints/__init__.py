"""Help for a player: the reasoner's steps, with the premise, mistakes and reveals that need a
solver."""

from everysquare.core.results import Explanation, Hint
from everysquare.hints.coach import hint
from everysquare.hints.explaining import explain

__all__ = ["Explanation", "Hint", "explain", "hint"]
