"""Help for a player: the reasoner's steps, with the premise, mistakes and reveals that need a
solver."""

from everysquare.hints.coach import Hint, hint
from everysquare.hints.explaining import explain
from everysquare.hints.narration.worked import Explanation

__all__ = ["Explanation", "Hint", "explain", "hint"]
