"""Play, solve and make puzzles in which lines must fill every square of a grid.

The names in `__all__` are the public ones. Everything else in the package may change.
"""

import sys
from types import ModuleType
from typing import TYPE_CHECKING

from everysquare.api import check, convert, count, deal, explain, hint, parse, solve
from everysquare.core.board import Board, Clue
from everysquare.core.errors import BoardError

if TYPE_CHECKING:
    from everysquare.solving import Result

__all__ = [
    "Board",
    "BoardError",
    "Clue",
    "Result",
    "check",
    "convert",
    "count",
    "deal",
    "explain",
    "hint",
    "parse",
    "solve",
]


class _Package(ModuleType):
    def __setattr__(self, name: str, value: object) -> None:
        # Python binds each subpackage here on its first import: `solve` and `deal` would be lost.
        if not (name in __all__ and isinstance(value, ModuleType)):
            super().__setattr__(name, value)

    @property
    def Result(self) -> type:
        """Fetched on first use, since its package brings in the whole solver."""
        from everysquare.solving import Result

        return Result

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *__all__})


sys.modules[__name__].__class__ = _Package
