"""Links of puzz.link and its kin, such as `https://puzz.link/p?arukone/3/2/1g12g2`."""

import re

from everysquare.core.board import Board, Clue, check_size
from everysquare.core.errors import BoardError
from everysquare.core.grid import Square, place
from everysquare.core.language import tr
from everysquare.formats.entry import Entry, numbered_pairs, quoted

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
    check_genre(parts["genre"], "link")
    width, height = int(parts["width"]), int(parts["height"])
    check_size(width, height)
    entry = numbered_pairs(width, height, _read_body(parts["body"] or "", width, height))
    # puzz.link shows the clues of arukone as letters, as we do, and those of numlin as numbers.
    if parts["genre"] == "arukone":
        return Entry(entry.board, allows_empty="e" in (parts["flags"] or ""))
    return entry._replace(allows_empty=True)


def check_genre(genre: str, source: str) -> None:
    if genre not in _GENRES:
        raise BoardError(f"The {source} holds a {quoted(genre)} puzzle, not arukone or numlin.")


def unlabelled_dot(source: str, square: Square) -> BoardError:
    return BoardError(f"The {source} has a '?' clue at {place(square)}: dots must be labelled.")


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
            raise unlabelled_dot("link", square)
        else:
            raise BoardError(f"The link has a stray {quoted(token[0])} at {place(square)}.")
    return clues


def to_puzzlink(board: Board) -> str:
    if not board.kind.paired:
        raise BoardError(
            tr("A puzz.link link holds Numberlink only, and this is {game}.", game=board.kind.title)
        )
    if board.walls:
        raise BoardError(tr("A puzz.link link cannot hold this board's walls."))
    if board.grid.shaped:
        raise BoardError(tr("A puzz.link link cannot hold holes, bridges, warps or hexagons."))
    body, after = "", 0
    for cell, value in board.clues:
        if value > _HIGHEST:
            raise BoardError(
                f"A puzz.link link holds labels to {_HIGHEST}, not the {value} at {place(cell)}."
            )
        index = board.grid.node(cell)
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
