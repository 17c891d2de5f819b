"""The exact solver, in pure Python. Lines may run alongside themselves (A3)."""

from everysquare.solve.counting import count
from everysquare.solve.results import Found, Result
from everysquare.solve.solver import find, solve

__all__ = ["Found", "Result", "count", "find", "solve"]
