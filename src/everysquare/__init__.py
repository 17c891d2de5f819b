"""Play, solve and make puzzles in which lines must fill every square of a grid.

The names in `__all__` are the public ones. Everything else in the package may change.
"""

from everysquare.api import check, convert, count, deal, deal_many, explain, hint, parse, solve
from everysquare.core.board import Board, Clue
from everysquare.core.check import Fault
from everysquare.core.errors import BoardError
from everysquare.core.results import Explanation, Hint, Result
from everysquare.core.steps import Step

__version__ = "0.2.0"

__all__ = [
    "Board",
    "BoardError",
    "Clue",
    "Explanation",
    "Fault",
    "Hint",
    "Result",
    "Step",
    "check",
    "convert",
    "count",
    "deal",
    "deal_many",
    "explain",
    "hint",
    "parse",
    "solve",
]
