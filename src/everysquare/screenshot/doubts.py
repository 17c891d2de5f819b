"""Checks a reading against the rules, tries others if it fails them, and says what is unsure."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from statistics import median
from typing import NamedTuple

from everysquare.core.grid import Square, place
from everysquare.core.kinds import kind_of
from everysquare.core.language import later, later_n
from everysquare.screenshot.draft import Draft
from everysquare.screenshot.frame import STEPS, Frame, Step
from everysquare.screenshot.locate import is_flush
from everysquare.screenshot.sides import stroke_at
from everysquare.solving import find

#: The bound on the search of a reading, and the most other readings that share as many steps again.
_STEPS, _MOST_OTHERS = 6000, 4

NO_SOLUTION = later(
    "The board that was read has no solution that fills every square. "
    "Check that none of it is cut off, covered or misread."
)
MAYBE_CUT = later(
    "The board was read as {width}×{height}: check that none of it is cut off or covered."
)
LINES_LEFT_OUT = later(
    "Part of what was drawn breaks a rule or could not be followed, and was left out."
)
_SETTLED = later_n(
    "The square at {square} was hard to read, so the rules were used to settle it.",
    "{count} squares were hard to read, so the rules were used to settle them. "
    "The first is at {square}.",
)
_DOUBTFUL = later_n(
    "The square at {square} was hard to read: compare it with the picture.",
    "{count} squares were hard to read: compare them with the picture. The first is at {square}.",
)


class Checked(NamedTuple):
    draft: Draft
    #: 0, 1, or 2 for several. None if the search did not finish.
    solutions: int | None


def _solutions(draft: Draft, steps: int) -> int | None:
    found = find(draft.board(), limit=2, steps=steps)
    return len(found.solutions) if found.exhausted or len(found.solutions) > 1 else None


def check(draft: Draft, others: Iterable[Draft]) -> Checked:
    """The likeliest reading, unless it has no solution and another has exactly one."""
    solutions = _solutions(draft, _STEPS)
    for other in islice(others, _MOST_OTHERS) if solutions == 0 else ():
        if _solutions(other, _STEPS // _MOST_OTHERS) == 1:
            return Checked(other, 1)
    return Checked(draft, solutions)


def square_warnings(settled: Collection[Square], doubtful: Collection[Square]) -> Iterator[str]:
    for squares, sentence in (settled, _SETTLED), (doubtful, _DOUBTFUL):
        if squares:
            yield sentence(len(squares), square=place(min(squares)))


def may_be_cut(frame: Frame, checked: Checked) -> bool:
    """A crop or a cover along a gridline leaves a smaller board, and only these slight traces."""
    if frame.given:
        return False
    oblong = frame.width != frame.height
    axes = STEPS[::2], STEPS[1::2]
    lopsided = [is_flush(frame, a) != is_flush(frame, b) for a, b in axes]
    # Nearly every Zip is as tall as it is wide.
    if oblong and (not kind_of(checked.draft.game).paired or lopsided[frame.height > frame.width]):
        return True
    if checked.solutions in (0, 2) and (oblong or any(lopsided)):
        return True
    if checked.solutions == 1 or checked.draft.holes:
        return False
    rims = [_rim_weight(frame, step) for step in STEPS if not is_flush(frame, step)]
    return all(lopsided) or min(rims, default=0) < 0.4 * max(rims, default=0)


def _rim_weight(frame: Frame, step: Step) -> float:
    return median(stroke_at(frame, square, step, 0.3).weight for square in frame.rim(step))
