"""The best solver outside the browser: the pure one, joined by a SAT solver on stubborn boards."""

from everysquare.native.solver import count, solve

__all__ = ["count", "solve"]
