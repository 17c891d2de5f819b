"""The course's boards: for each technique, in learning order, a few small ones that need it."""

from collections.abc import Iterator

from everysquare.core.board import Board, Grade
from everysquare.core.errors import DealError
from everysquare.dealing.repeats import Dealt
from everysquare.games import GAMES, deal
from everysquare.reason import TECHNIQUES, assess, needs

COURSE = "course"
BOARDS_A_TECHNIQUE = 3
#: The sides that are tried, smallest first, with the most deals of each game at each grade.
_DEALS: dict[int, dict[Grade, int]] = {
    5: {"plain": 400, "tricky": 300},
    6: {"plain": 1000, "tricky": 1500, "deep": 50},
    7: {"tricky": 2000, "deep": 2000},
}


def deal_course(dealt: Dealt) -> dict[str, Board]:
    """Boards keyed "no-loop/1", each technique's in rising rating."""
    found: dict[str, list[Board]] = {technique: [] for technique in TECHNIQUES}
    lacking = set(found)
    for board in _candidates(lacking):
        assessment = assess(board)
        for technique in assessment.techniques if assessment else ():
            if technique in lacking and needs(board, technique) and dealt.add(board):
                found[technique].append(board)
                if len(found[technique]) == BOARDS_A_TECHNIQUE:
                    lacking.remove(technique)
    if lacking:
        raise DealError(f"Too few small boards turned up that need {', '.join(sorted(lacking))}.")
    return {
        f"{technique}/{number}": board
        for technique, boards in found.items()
        for number, board in enumerate(sorted(boards, key=lambda board: board.rating or 0), 1)
    }


def _candidates(lacking: set[str]) -> Iterator[Board]:
    """Boards of each grade, for as long as a technique of that rung is still lacking."""
    games = [name for name, game in GAMES.items() if game.sides]
    for side, deals in _DEALS.items():
        for grade, count in deals.items():
            for nth in range(count):
                if any(TECHNIQUES[technique].rung == grade for technique in lacking):
                    for game in games:
                        yield deal(game, size=(side, side), grade=grade, seed=f"course/{nth}")
