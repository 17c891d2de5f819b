"""Boards as JSON values."""

from dataclasses import replace
from typing import Any

from everysquare.core.board import GRADES, Board, Clue, check_size
from everysquare.core.check import first_fault
from everysquare.core.errors import BoardError
from everysquare.core.grid import Link, Solution, Square
from everysquare.core.kinds import kind_of
from everysquare.formats.entry import pair_values, quoted
from everysquare.formats.ids import to_id

FORMAT = 1


def to_json(board: Board) -> dict[str, Any]:
    value = {
        "format": FORMAT,
        "id": to_id(board),
        "game": board.game,
        "level": board.level,
        "grade": board.grade,
        "width": board.width,
        "height": board.height,
        "clues": [{"cell": list(cell), "value": value} for cell, value in board.clues],
        "walls": [[list(a), list(b)] for a, b in board.walls],
        "solution": board.solution and [[list(at) for at in line] for line in board.solution],
    }
    return {key: item for key, item in value.items() if item is not None}


def from_json(value: Any) -> Board:
    """Read one board, refusing anything of the wrong type by its place.

    People edit clues and leave the notes behind, so a `solution` is kept only if it solves the
    board, and a `grade` only if the `id` beside it still spells the board.
    """
    if not isinstance(value, dict):
        raise _wrong("A board", "an object with game, width, height and clues", value)
    version = value.get("format")
    if version is not None and _whole(version, '"format"') != FORMAT:
        raise BoardError(
            f"The board is in format {version}, and this Everysquare reads format {FORMAT}."
        )
    for key in ("game", "width", "height", "clues"):
        if key not in value:
            raise BoardError(f'The board has no "{key}".')
    kind = kind_of(_text(value["game"], '"game"'))
    width, height = _whole(value["width"], '"width"'), _whole(value["height"], '"height"')
    check_size(width, height)
    clues = [_clue(clue, f"clues[{at}]") for at, clue in enumerate(_list(value["clues"], "clues"))]
    if kind.paired:
        values = pair_values(clue.value for clue in clues)
        clues = [Clue(cell, values[number]) for cell, number in clues]
    walls = [] if value.get("walls") is None else _list(value["walls"], "walls")
    board = Board(
        kind.game,
        width,
        height,
        tuple(clues),
        tuple(_wall(wall, f"walls[{at}]") for at, wall in enumerate(walls)),
        level=None if value.get("level") is None else _text(value["level"], '"level"'),
    )
    grade = value.get("grade")
    if grade not in GRADES or value.get("id") != to_id(board):
        grade = None
    solution = _true_solution(board, value.get("solution"))
    return replace(board, grade=grade, solution=solution) if grade or solution else board


def _true_solution(board: Board, value: Any) -> Solution | None:
    try:
        lines = [
            tuple(_square(square, "solution") for square in _list(line, "solution"))
            for line in _list(value, "solution")
        ]
    except BoardError:
        return None
    if first_fault(board, lines):
        return None
    if board.kind.paired:
        lines = [min(line, line[::-1]) for line in lines]
    values = dict(board.clues)
    return tuple(sorted(filter(None, lines), key=lambda line: values[line[0]]))


def _clue(value: Any, where: str) -> Clue:
    if not isinstance(value, dict):
        raise _wrong(where, 'like {"cell": [0, 0], "value": 1}', value)
    for key in Clue._fields:
        if key not in value:
            raise BoardError(f'{where} has no "{key}".')
    return Clue(_square(value["cell"], f"{where}.cell"), _whole(value["value"], f"{where}.value"))


def _wall(value: Any, where: str) -> Link:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise _wrong(where, "two squares, like [[0, 0], [0, 1]]", value)
    return _square(value[0], f"{where}[0]"), _square(value[1], f"{where}[1]")


def _square(value: Any, where: str) -> Square:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise _wrong(where, "[row, column]", value)
    return _whole(value[0], f"{where}[0]"), _whole(value[1], f"{where}[1]")


def _whole(value: Any, where: str) -> int:
    # JSON has one kind of number, and some writers spell 3 as 3.0.
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise _wrong(where, "a whole number", value)


def _text(value: Any, where: str) -> str:
    if not isinstance(value, str):
        raise _wrong(where, "text", value)
    return value


def _list(value: Any, where: str) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise _wrong(f'"{where}"', "a list", value)
    return list(value)


def _wrong(where: str, wanted: str, value: Any) -> BoardError:
    if isinstance(value, str):
        found = f"the text {quoted(value)}"
    elif isinstance(value, list | tuple):
        found = f"a list of {len(value)}"
    elif isinstance(value, dict):
        found = "an object"
    else:
        found = "null" if value is None else str(value).lower()[:40]
    return BoardError(f"{where} must be {wanted}, not {found}.")
