"""Boards as JSON values."""

from typing import Any

from everysquare.core.board import Board, Clue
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
    lines = value.get("solution")
    return Board(
        value["game"],
        value["width"],
        value["height"],
        tuple(Clue(clue["cell"], clue["value"]) for clue in value["clues"]),
        value.get("walls", ()),
        level=value.get("level"),
        grade=value.get("grade"),
        solution=lines and tuple(tuple((row, col) for row, col in line) for line in lines),
    )
