"""Flow Free's level packs: one level a line, with squares numbered in reading order.

size,0,level,lines[,bridges[,holes[,walls]]];line;line...

The size is `5` or `5:7`, after `X_` for hexagons or `W_` for warps, and before any flags such as
`+B:I`, which say how the game paints it. A list is parted by `:`, and a wall is `8|9`. With `W_`,
every row and column warps unless a hole or a wall shuts one of its ends.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from everysquare.core.board import check_size
from everysquare.core.errors import BoardError
from everysquare.core.grid import Grid, Link, Square, link
from everysquare.core.kinds import NUMBERLINK
from everysquare.core.shapes import possible_warps
from everysquare.formats.board_json import from_json
from everysquare.formats.cursor import Cursor, TextLine
from everysquare.formats.entry import Entry, Found, attempt, located, quoted
from everysquare.formats.marks import Heading

_START = re.compile(
    r"[ \t]*(?:(?P<shape>[A-Z])_)?(?P<width>[0-9]{1,9})(?::(?P<height>[0-9]{1,9}))?"
    r"(?:\+[A-Z][A-Z0-9+:]*)?"
    r",[0-9]+,[0-9]+,(?P<count>[0-9]{1,9})(?P<lists>,[^;\s]{0,60000})?;(?=[0-9]+,[0-9])"
)
#: What follows `_` says how the game paints a hole.
_SQUARE = re.compile(r"([0-9]{1,9})(?:_\w+)?")


def claims(cursor: Cursor) -> bool:
    return cursor.sees(_START)


def read(cursor: Cursor, heading: Heading) -> Iterator[Found]:
    yield attempt(_level, cursor.take_line())


def _level(line: TextLine) -> Entry:
    with located(f"Line {line.number}"):
        board = from_json(_described(line.text))
    if board.solution:
        return Entry(board)
    return Entry(board).warned(
        f"Line {line.number}: the level's own lines do not solve it, so only their ends are read."
    )


def _described(text: str) -> dict[str, object]:
    start = _START.match(text)
    assert start
    width, height = int(start["width"]), int(start["height"] or start["width"])
    check_size(width, height)
    if start["shape"] not in (None, "X", "W"):
        raise BoardError(f"The level's shape, {start['shape']}_, is neither X_ nor W_.")

    def squares(listed: str, between: str) -> list[Square]:
        return [divmod(_number(item), width) for item in listed.split(between) if item.strip()]

    _, bridges, holes, shut, *more = f"{start['lists'] or ''},,,".split(",")
    if any(more):
        raise BoardError("The level has more lists than its bridges, holes and walls.")
    grid = Grid(width, height, hexagonal=start["shape"] == "X")
    walls = {_wall(squares(pair, "|"), pair) for pair in shut.split(":") if pair}
    rims = set(possible_warps(grid) if start["shape"] == "W" else ())
    grid = replace(grid, holes=tuple(squares(holes, ":")))
    lines = list(filter(None, (squares(line, ",") for line in text[start.end() :].split(";"))))
    if len(lines) != int(start["count"]):
        raise BoardError(f"The level says that it has {start['count']} lines, not {len(lines)}.")
    return {
        "game": NUMBERLINK.game,
        "width": width,
        "height": height,
        "clues": [
            {"cell": line[end], "value": value}
            for value, line in enumerate(lines, 1)
            for end in (0, -1)
        ],
        "walls": sorted(walls - rims),
        "holes": grid.holes,
        "bridges": squares(bridges, ":"),
        "warps": [warp for warp in sorted(rims - walls) if all(map(grid.holds, warp))],
        "grid": "hex" if grid.hexagonal else None,
        "solution": lines,
    }


def _number(item: str) -> int:
    match = _SQUARE.fullmatch(item.strip())
    if not match:
        raise BoardError(f"The level has {quoted(item)} where the number of a square should be.")
    return int(match[1])


def _wall(squares: list[Square], written: str) -> Link:
    if len(squares) != 2:
        raise BoardError(f"The level has {quoted(written)} where a wall such as 8|9 should be.")
    return link(*squares)
