"""Links of puzz.link and its kin, such as `https://puzz.link/p?arukone/3/2/1g12g2`."""

import re
from collections.abc import Mapping
from functools import lru_cache

from everysquare.core.board import Board, Clue, check_size
from everysquare.core.errors import BoardError
from everysquare.core.grid import place
from everysquare.core.kinds import NUMBERLINK
from everysquare.formats.entry import Entry, pair_values, quoted

_HIGHEST = 0xFFF
_GENRES = ("arukone", "numlin", "numberlink")
_LINK = re.compile(
    r"(?P<genre>[a-z0-9]+)(?:_edit|_play)?/(?:v:[^/]*/)?(?:(?P<flags>[a-z]+)/)?"
    r"(?P<width>[0-9]{1,6})/(?P<height>[0-9]{1,6})(?:/(?P<body>[^/]*)(?:/.*)?)?"
)
_TOKEN = re.compile(r"(?P<run>[g-z])|(?P<clue>[0-9a-f]|-[0-9a-f]{2}|\+[0-9a-f]{3})|.")


def from_puzzlink(query: str) -> Entry:
    """Read the part of a link after its question mark."""
    parts = _LINK.fullmatch(query)
    if not parts:
        raise BoardError(
            f"The link holds no board: {quoted(query)} is not like 'arukone/3/2/1g12g2'."
        )
    if parts["genre"] not in _GENRES:
        raise BoardError(
            f"The link is to a {quoted(parts['genre'])} puzzle, not to arukone or numlin."
        )
    width, height = int(parts["width"]), int(parts["height"])
    check_size(width, height)
    clues = _read_body(parts["body"] or "", width, height)
    values = pair_values(number for _, number in clues)
    dots = tuple(Clue(cell, values[number]) for cell, number in clues)
    # puzz.link shows the clues of arukone as letters, as we do, and those of numlin as numbers.
    numbered = parts["genre"] != "arukone"
    return Entry(
        Board(NUMBERLINK.game, width, height, dots),
        labels=_numerals(tuple(values.items())) if numbered else None,
        allows_empty=numbered or "e" in (parts["flags"] or ""),
    )


@lru_cache(maxsize=256)
def _numerals(values: tuple[tuple[int, int], ...]) -> Mapping[int, str]:
    """One table serves all the links in a file that use the same numbers."""
    return {value: str(number) for number, value in values}


def _read_body(body: str, width: int, height: int) -> list[Clue]:
    clues, index = [], 0
    for token in _TOKEN.finditer(body):
        square = divmod(index, width)
        if token["run"]:
            index += int(token[0], 36) - 15
        elif index >= width * height:
            raise BoardError(f"The link spells out more than its {width}×{height} board holds.")
        elif token["clue"]:
            clues.append(Clue(square, int(token[0].lstrip("-+"), 16)))
            index += 1
        elif token[0] == ".":
            raise BoardError(f"The link has a '?' clue at {place(square)}: dots must be labelled.")
        else:
            raise BoardError(f"The link has a stray {quoted(token[0])} at {place(square)}.")
    return clues


def to_puzzlink(board: Board) -> str:
    if not board.kind.paired:
        raise BoardError(f"A puzz.link link holds Numberlink only, and this is {board.kind.title}.")
    if board.walls:
        raise BoardError("A puzz.link link cannot hold this board's walls.")
    body, after = "", 0
    for cell, value in board.clues:
        if value > _HIGHEST:
            raise BoardError(
                f"A puzz.link link holds labels to {_HIGHEST}, not the {value} at {place(cell)}."
            )
        index = cell[0] * board.width + cell[1]
        body += _empty_run(index - after) + _clue(value)
        after = index + 1
    body += _empty_run(board.width * board.height - after)
    return f"https://puzz.link/p?arukone/{board.width}/{board.height}/{body}"


def _empty_run(length: int) -> str:
    whole, rest = divmod(length, 20)
    return "z" * whole + (chr(ord("f") + rest) if rest else "")


def _clue(value: int) -> str:
    if value < 0x10:
        return f"{value:x}"
    return f"-{value:02x}" if value < 0x100 else f"+{value:03x}"
