"""Boards dealt ahead: the dailies, which never change once their date has come, and starters."""

from datetime import date
from functools import lru_cache

from everysquare.almanac.folder import CLIMB, SIZED_STARTERS, STARTERS, Folder, month_of
from everysquare.core.board import Board
from everysquare.games import game_named

_FOLDER = Folder()
_read = lru_cache(maxsize=4)(_FOLDER.read)


def daily_key(game: str, day: date, level: str) -> str:
    """Where the day sets the level, the key leaves it out."""
    stem = f"{month_of(day)}-{day.day:02}/{game}"
    return stem if game_named(game).week else f"{stem}/{level}"


def daily(game: str, day: date, level: str | None = None) -> Board | None:
    """That day's board without its solution, or None if the almanac does not hold it."""
    if level is None:
        level = game_named(game).daily_level(day)
    board = _read(month_of(day)).get(daily_key(game, day, level))
    return board if board is not None and board.level == level else None


def months() -> list[str]:
    """The months held, rising, such as "2026-01"."""
    return _FOLDER.months()


def month(name: str) -> dict[str, Board]:
    """A month's dailies, keyed "2026-01-01/zip" and "2026-01-01/numberlink/easy"."""
    return _FOLDER.read(name) if name in months() else {}


def starters() -> dict[str, list[Board]]:
    """Boards to play before the engine is up, keyed "zip/easy"."""
    return _stock(STARTERS)


def sized_starters() -> dict[str, list[Board]]:
    """The same for custom sizes, keyed "zip/9x9" and "zip/9x9-holes"."""
    return _stock(SIZED_STARTERS)


def climb_starters() -> dict[str, list[Board]]:
    """The same for a climb, keyed by game and count of waypoints: "waypoints/4"."""
    return _stock(CLIMB)


def _stock(name: str) -> dict[str, list[Board]]:
    stock: dict[str, list[Board]] = {}
    for key, board in _FOLDER.read(name).items():
        stock.setdefault(key.rpartition("/")[0], []).append(board)
    return stock
