"""The boards that a link to a pack or to a daily names."""

from datetime import date

from everysquare import almanac
from everysquare.almanac.folder import Folder
from everysquare.core.board import Board
from everysquare.core.errors import BoardError
from everysquare.formats.entry import quoted


def boards_at(route: str) -> list[Board]:
    """`route` is such as `packs/zip-5x5`, `packs/zip-5x5/3` or `zip/daily/2026-03-03`."""
    first, second, *rest = route.split("/")
    return _of_pack(second, *rest[:1]) if first == "packs" else [_daily(first, *rest[::-1][:2])]


def _of_pack(name: str, number: str | None = None) -> list[Board]:
    packs = Folder().packs
    if name not in packs.names():
        raise BoardError(f"There is no pack called {quoted(name)} in this version of Everysquare.")
    boards = list(packs.read(name).values())
    if number is None:
        return boards
    if number not in map(str, range(1, len(boards) + 1)):
        raise BoardError(f"The pack has boards 1 to {len(boards)}, and no board {quoted(number)}.")
    return [boards[int(number) - 1]]


def _daily(game: str, day: str, level: str | None = None) -> Board:
    try:
        board = almanac.daily(game, date.fromisoformat(day), level)
    except ValueError:
        board = None
    if board is None:
        raise BoardError(f"The almanac of this version of Everysquare has no such daily for {day}.")
    return board
