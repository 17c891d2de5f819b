"""The exact solver, in pure Python. Lines may run alongside themselves (A3)."""

from everysquare.solving.counting import count
from everysquare.solving.results import Found, Result
from everysquare.solving.solver import find, solve

__all__ = ["Found", "Result", "count", "find", "solve"]
