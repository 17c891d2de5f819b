"""Board ids, such as `z1-3x2-1b2b-d`: game and version, size, clues, then walls or a level."""

import re

from everysquare.core.board import Board, Clue, check_size
from everysquare.core.errors import BoardError
from everysquare.core.grid import Link
from everysquare.core.kinds import KINDS

VERSION = 1

_KIND_BY_LETTER = {kind.letter: kind for kind in KINDS.values()}
_START = re.compile(rf"([{''.join(_KIND_BY_LETTER)}])([0-9]{{1,3}})-")
_REST = re.compile(r"([0-9]{1,4})x([0-9]{1,4})-([0-9a-z_]+)(?:-([a-z]+))?")


def looks_like_id(text: str) -> bool:
    return _START.match(text) is not None


def to_id(board: Board) -> str:
    kind = board.kind
    last = board.level if kind.from_memory else _spell_walls(board)
    parts = [f"{kind.letter}{VERSION}", f"{board.width}x{board.height}", _spell_clues(board), last]
    return "-".join(filter(None, parts))


def from_id(text: str) -> Board:
    start = _START.match(text)
    if not start:
        raise BoardError(f"{text[:40]!r} is not a board id: those start like 'z1-6x6-'.")
    if int(start[2]) != VERSION:
        raise BoardError(
            f"The id is of version {start[2]}, and this Everysquare reads version {VERSION}."
        )
    rest = _REST.fullmatch(text, start.end())
    if not rest:
        raise BoardError(f"The id {text[:40]!r} is cut short or holds a stray character.")
    kind, width, height = _KIND_BY_LETTER[start[1]], int(rest[1]), int(rest[2])
    check_size(width, height)
    clues = _read_clues(rest[3], width, height)
    if kind.from_memory:
        return Board(kind.game, width, height, clues, level=rest[4])
    return Board(kind.game, width, height, clues, _read_walls(rest[4] or "", width, height))


def _empty_run(length: int) -> str:
    whole, rest = divmod(length, 26)
    return "z" * whole + (chr(ord("a") + rest - 1) if rest else "")


def _spell_clues(board: Board) -> str:
    """Values in decimal, with `a` to `z` for 1 to 26 empty squares and `_` for none."""
    text, after = "", 0
    for (row, col), value in board.clues:
        index = row * board.width + col
        text += (_empty_run(index - after) or ("_" if text else "")) + str(value)
        after = index + 1
    # The last run is spelled too, so that an id cut short is not taken for another board.
    return text + _empty_run(board.width * board.height - after)


def _read_clues(text: str, width: int, height: int) -> tuple[Clue, ...]:
    clues, index = [], 0
    for token in re.finditer(r"[0-9]{1,5}|[a-z]", text):
        if token[0].isdigit():
            clues.append(Clue(divmod(index, width), int(token[0])))
            index += 1
        else:
            index += ord(token[0]) - ord("a") + 1
        if index > width * height:
            raise BoardError(f"The id spells out more squares than its {width}×{height} board has.")
    if index < width * height:
        raise BoardError(f"The id is cut short: it spells out {index} of {width * height} squares.")
    return tuple(clues)


def _spell_walls(board: Board) -> str:
    """Each square has two slots, right then below. `a` to `y` skip 0 to 24 and put a wall."""
    text, after = "", 0
    for (row, col), (other_row, _) in board.walls:
        slot = 2 * (row * board.width + col) + other_row - row
        whole, rest = divmod(slot - after, 25)
        text += "z" * whole + chr(ord("a") + rest)
        after = slot + 1
    return text


def _read_walls(text: str, width: int, height: int) -> tuple[Link, ...]:
    walls, slot = [], 0
    for letter in text:
        slot += ord(letter) - ord("a")
        if slot >= 2 * width * height:
            raise BoardError(f"The id has walls beyond its {width}×{height} board.")
        if letter != "z":
            (row, col), below = divmod(slot // 2, width), slot % 2
            walls.append(((row, col), (row + below, col + 1 - below)))
            slot += 1
    return tuple(walls)
