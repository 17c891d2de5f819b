"""The levels as the rules state them, and a few boards of each that the tests share."""

from bench import referee
from everysquare.formats.board_json import to_json
from everysquare.games import deal
from everysquare.reason import assess, grade
from tests.built_once import built_once

#: Game, level, side, clues (None where they vary), grades.
LEVELS = [
    ("zip", "easy", 5, None, {"plain"}),
    ("zip", "medium", 6, None, {"plain", "tricky"}),
    ("zip", "hard", 7, None, {"tricky", "deep"}),
    ("zip", "expert", 8, None, {"tricky", "deep"}),
    ("numberlink", "easy", 5, 2 * 4, {"plain"}),
    ("numberlink", "medium", 6, 2 * 5, {"plain", "tricky"}),
    ("numberlink", "hard", 7, 2 * 6, {"tricky", "deep"}),
    ("numberlink", "expert", 8, 2 * 8, {"tricky", "deep"}),
    ("waypoints", "easy", 5, 7, {"plain", "tricky"}),
    ("waypoints", "normal", 6, 9, {"plain", "tricky"}),
    ("waypoints", "hard", 7, 9, {"plain", "tricky", "deep"}),
]


@built_once
def _dealt(game, level, nth):
    return deal(game, level=level, seed=f"test {nth}")


def sample(game, level, count=15):
    return [_dealt(game, level, nth) for nth in range(count)]


def levels_of(game):
    return [level for name, level, *_ in LEVELS if name == game]


def fits_level(board):
    side, clues, grades = next(row[2:] for row in LEVELS if row[:2] == (board.game, board.level))
    return (
        board.width == board.height == side
        and clues in (None, len(board.clues))
        and board.grade in grades
    )


def shapes_of(board):
    parts = {"holes": board.holes, "bridges": board.bridges, "warps": board.warps}
    return [name for name, part in (parts | {"hex": board.hexagonal}).items() if part]


def regraded(board):
    return grade(board, "deep", premise=board.kind.paired)


def rerated(board):
    return assess(board, premise=board.kind.paired).rating


def referee_fault(board):
    return referee.fault(to_json(board))


def symmetric(board, numbers=True):
    """Whether a half turn or a left-right mirror keeps the layout of numbers, walls and holes."""
    bottom, right = board.height - 1, board.width - 1
    layouts = [
        {frozenset([cell]) for cell, _ in board.clues if numbers},
        {frozenset([hole]) for hole in board.holes},
        set(map(frozenset, board.walls)),
    ]
    return any(
        all(
            layout == {frozenset(move(*at) for at in part) for part in layout} for layout in layouts
        )
        for move in (lambda r, c: (bottom - r, right - c), lambda r, c: (r, right - c))
    )
