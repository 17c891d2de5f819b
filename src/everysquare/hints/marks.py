"""A player's lines and notes: reading them, and writing what is known back into them."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from everysquare.core.board import Board
from everysquare.core.check import GivenLines, first_fault, read_lines
from everysquare.core.errors import BoardError
from everysquare.core.grid import Link, Solution, link, links_of, place
from everysquare.core.results import Mark, Notes
from everysquare.core.rules import Rules
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.route import lines_of


class Marks(NamedTuple):
    lines: Solution
    notes: Notes

    def in_order(self) -> list[Mark]:
        """Lines come first, so that a note is blamed only if the lines are right."""
        steps = [Mark(step, "line") for line in self.lines for step in pairwise(line)]
        links = [Mark(pair, "link") for pair in self.notes["links"]]
        return steps + links + [Mark(pair, "cross") for pair in self.notes["crosses"]]


def links_and_crosses(marks: Sequence[Mark]) -> tuple[list[Link], list[Link]]:
    links = [it.link for it in marks if it.mark != "cross"]
    return links, [it.link for it in marks if it.mark == "cross"]


def read_marks(board: Board, lines: GivenLines, notes: Mapping[str, Any] | None) -> Marks:
    """Refuses lines that break a rule, and notes between squares that do not touch."""
    drawn = read_lines(lines)
    fault = first_fault(board, drawn)
    if fault and fault.code not in ("unfinished", "empty-square"):
        raise BoardError(f"The lines break a rule ({fault.code}) at {place(fault.square)}.")
    if notes is not None and not (isinstance(notes, Mapping) and {*notes} <= {"links", "crosses"}):
        raise BoardError(f'Notes must be {{"links": […], "crosses": […]}}, not {notes!r:.60}.')
    links, crosses = (
        list(dict.fromkeys(_note(board, it) for it in read_lines(given, "Notes")))
        for given in ((notes or {}).get(key, ()) for key in ("links", "crosses"))
    )
    # A cross on a wall says nothing.
    return Marks(drawn, {"links": links, "crosses": [x for x in crosses if x not in board.walls]})


def _note(board: Board, squares: Sequence[tuple[int, int]]) -> Link:
    grid = board.grid
    if (
        len(squares) != 2
        or not all(map(grid.holds, squares))
        or grid.side_towards(*squares) is None
    ):
        raise BoardError(f"The note at {place(squares[0])} does not join two neighbouring squares.")
    return link(*squares)


def written(marks: Marks, knowledge: Knowledge, crosses: Iterable[int]) -> Marks:
    """The lines drawn on along every known link, with the other links and the crosses as notes."""
    layout = knowledge.layout
    # A lone dot is not kept to, as its pair may now start from the other end.
    begun = [line[0] for line in marks.lines if len(line) > 1]
    lines = tuple(line for line in lines_of(knowledge, begun) if len(line) > 1)
    links = set(map(layout.spell, knowledge.drawn_links())) - links_of(lines)
    # A full square speaks for itself.
    needed = [at for at in crosses if all(knowledge.need[node] for node in layout.ends[at])]
    return Marks(lines, {"links": sorted(links), "crosses": sorted(map(layout.spell, needed))})


def only(marks: Marks, kept: Sequence[Mark]) -> Marks:
    """With each line cut at its first step that is not kept, and the other notes rubbed out."""
    keeps, lines = set(kept), []
    for line in marks.lines:
        steps = takewhile(keeps.__contains__, (Mark(step, "line") for step in pairwise(line)))
        lines.append(line[: len(list(steps)) + 1])
    links, crosses = links_and_crosses([it for it in kept if it.mark != "line"])
    drawn = tuple(line for line in lines if len(line) > 1)
    return Marks(drawn, {"links": links, "crosses": crosses})


def without(marks: Marks, wrong: Mark, rules: Rules) -> Marks:
    """With a line cut back to before its wrong step, or a wrong note rubbed out."""
    if wrong.mark != "line":
        key = "links" if wrong.mark == "link" else "crosses"
        kept = [pair for pair in marks.notes[key] if pair != wrong.link]
        return Marks(marks.lines, marks.notes | {key: kept})
    lines = []
    for line in marks.lines:
        steps = list(pairwise(line))
        lines.append(line[: steps.index(wrong.link) + 1] if wrong.link in steps else line)
    return Marks(tuple(line for line in lines if len(line) >= rules.shortest), marks.notes)
