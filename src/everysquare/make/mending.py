"""Adding to a board until its chosen answer is its only solution."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from everysquare.core.board import Board, Clue
from everysquare.core.check import read_lines
from everysquare.core.errors import BoardError
from everysquare.core.grid import Link, Solution, Square, links_of, place
from everysquare.core.kinds import kind_of
from everysquare.core.language import tr
from everysquare.core.rules import Rules
from everysquare.hints.study import proved_grade
from everysquare.make.draft import Addition, Draft, Rival
from everysquare.make.thinning import thinned
from everysquare.solving import find

MAX_SIDE = 15

#: Up to this many solutions are listed, and then ruled out one by one.
_LISTED = 200
#: For that listing, and again for all the searches that prune.
_SEARCH_STEPS = 25_000


def make_unique(board: Board, answer: Sequence[Sequence[Square]]) -> Board:
    """The board with a few more walls or numbers, so that `answer` alone solves it."""
    _check_size(board.width, board.height)
    draft = Draft(board, read_lines(answer))
    rivals = _rivals(draft)
    if rivals is not None:
        return _graded(draft, _ruling_out(draft, rivals))
    return _graded(draft, _pruned(draft, thinned(draft, draft.numbers() or draft.walls())))


def clues_for(
    game: str,
    width: int,
    height: int,
    lines: Sequence[Sequence[Square]],
    walls: Iterable[Link] = (),
    **shape: Any,
) -> Board:
    """A board with few clues that these lines alone solve. They must fill the grid.

    `shape` holds any of a `Board`'s `holes`, `bridges`, `warps` and `hexagonal`.
    """
    _check_size(width, height)
    kind, answer = kind_of(game), read_lines(lines)
    _check_lines(answer, kind.rules, set(shape.get("bridges", ())))
    clues = [
        Clue(square, kind.rules.choose(numbers=end, pairs=nth))
        for nth, line in enumerate(answer, 1)
        for end, square in ((1, line[0]), (2, line[-1]))
    ]
    draft = Draft(Board(game, width, height, tuple(clues), tuple(walls), **shape), answer)
    # Where the dots alone are enough, walls for the reasoner's sake would only spoil the board.
    if kind.paired and (rivals := _rivals(draft)) is not None:
        board = _graded(draft, _ruling_out(draft, rivals))
        if board.grade or not rivals:
            return board
    return _graded(draft, thinned(draft, kind.rules.choose(draft.numbers, draft.walls)()))


def _rivals(draft: Draft) -> list[Rival] | None:
    """Every solution but the answer, or None if a short search cannot list them."""
    found = find(draft.board, limit=_LISTED, steps=_SEARCH_STEPS)
    kept = links_of(draft.answer)
    rivals = [Rival(other) for other in found.solutions if links_of(other) != kept]
    return rivals if found.exhausted else None


def _ruling_out(draft: Draft, rivals: list[Rival]) -> list[Addition]:
    """Keep adding whatever rules out most rivals, a wall if that does as well as a number."""
    chosen: list[Addition] = []
    choices, left = draft.walls() + draft.numbers(), rivals
    while left:
        outcomes = [(draft.survivors(left, [*chosen, choice]), choice) for choice in choices]
        left, best = min(outcomes, key=lambda outcome: (len(outcome[0]), outcome[1] in chosen))
        chosen.append(best)
    for addition in chosen[:]:
        fewer = [other for other in chosen if other != addition]
        if not draft.survivors(rivals, fewer):
            chosen = fewer
    return chosen


def _pruned(draft: Draft, additions: list[Addition]) -> list[Addition]:
    """Drop those that only the reasoner needs, where a short search can prove it."""
    kept = additions
    for addition in additions:
        fewer = [other for other in kept if other != addition]
        found = find(draft.with_added(fewer), limit=2, steps=_SEARCH_STEPS // len(additions))
        if found.exhausted and len(found.solutions) == 1:
            kept = fewer
    return kept


def _graded(draft: Draft, additions: list[Addition]) -> Board:
    board = draft.with_added(additions)
    return replace(board, grade=proved_grade(board))


def _check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise BoardError(
            tr(
                "Clues can be chosen for boards up to {most}×{most}, not {width}×{height}.",
                most=MAX_SIDE,
                width=width,
                height=height,
            )
        )


def _check_lines(lines: Solution, rules: Rules, bridges: set[Square]) -> None:
    """Catch what would otherwise be reported as a fault in clues that the setter never placed."""
    if not lines:
        raise BoardError(tr("There is no answer yet: draw lines that fill the grid."))
    if len(lines) > 1 and rules.one_line:
        raise BoardError(
            tr("The answer must be one line that fills the grid, not {lines}.", lines=len(lines))
        )
    seen: set[Square] = set()
    for line in lines:
        if len(line) == 1:
            raise BoardError(
                tr("The line at {square} needs at least two squares.", square=place(line[0]))
            )
        if stops := bridges.intersection((line[0], line[-1])):
            raise BoardError(
                tr("A line cannot end on the bridge at {square}.", square=place(min(stops)))
            )
        for square in line:
            if square in seen and square not in bridges:
                raise BoardError(
                    tr("The answer uses a square twice, at {square}.", square=place(square))
                )
            seen.add(square)
