"""The exact solver, in pure Python. Lines may run alongside themselves (A3)."""

from everysquare.core.results import Result
from everysquare.solving.counting import count
from everysquare.solving.results import Listing
from everysquare.solving.solver import find, solve

__all__ = ["Listing", "Result", "count", "find", "solve"]
