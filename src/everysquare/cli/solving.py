"""The commands that answer a question about each board: `solve`, `count`, `explain`, `convert`."""

import json
import textwrap
from dataclasses import replace
from typing import TYPE_CHECKING

from everysquare import api
from everysquare.cli.drawing import draw, side_by_side
from everysquare.cli.screen import Block, Screen, plain
from everysquare.core.grid import Solution, links_of
from everysquare.formats import write
from everysquare.formats.characters.canvas import Span
from everysquare.formats.entry import Entry, located
from everysquare.formats.text_writer import heading

if TYPE_CHECKING:
    from everysquare.hints import Explanation
    from everysquare.solving import Result

_MAY_NEED_EMPTY = (
    "Its source lets squares stay empty, and here every square must be filled: that may be why."
)
#: The proof for a board of more squares than this may take seconds.
_LARGE = 100


class _Answer:
    """The text for one board. On a large one it starts with the first solution found."""

    def __init__(self, screen: Screen, entry: Entry, title: Block) -> None:
        self._screen, self._entry, self._title = screen, entry, title
        self.begun = False

    def show_first(self, solution: Solution) -> None:
        board, labels = self._entry.board, self._entry.labels
        if len(board.grid.nodes) > _LARGE:
            self.show(draw(board, links_of(solution), labels=labels, room=self._screen.width))

    def show(self, block: Block) -> None:
        if self.begun:
            self._screen.lines(block)
        else:
            self._screen.block(self._title + block)
        self.begun = True


def solve_all(entries: list[Entry], timeout: float, format: str) -> bool:
    """Say whether every board got a solution."""
    screen, all_solved = Screen(), True
    with screen.progress("Solving", entries, len(entries)) as each:
        for number, entry in enumerate(each, 1):
            answer = _Answer(screen, entry, _title(entry, number, len(entries)))
            on_first = answer.show_first if format == "text" else None
            result = api.solve(entry.board, timeout, on_first=on_first)
            all_solved &= bool(result.solutions)
            if result.status == "none" and entry.allows_empty:
                result = replace(result, reason=f"{result.reason or ''} {_MAY_NEED_EMPTY}".strip())
            if format == "json":
                screen.line(json.dumps(_record(result)))
            else:
                picture, words = _verdict(entry, result, screen.width)
                drawn = answer.begun and len(result.solutions) < 2
                answer.show(words if drawn else picture + words)
    return all_solved


def count_all(entries: list[Entry], timeout: float) -> None:
    screen = Screen()
    with screen.progress("Counting", entries, len(entries)) as each:
        for entry in each:
            count = api.count(entry.board, timeout)
            screen.line("unknown" if count is None else str(count))


def explain_all(entries: list[Entry], format: str, language: str) -> None:
    screen = Screen()
    with screen.progress("Explaining", entries, len(entries)) as each:
        for number, entry in enumerate(each, 1):
            answer = _Answer(screen, entry, _title(entry, number, len(entries)))
            on_first = answer.show_first if format == "text" else None
            explanation = api.explain(
                entry.board, labels=entry.labels, on_first=on_first, language=language
            )
            if format == "json":
                screen.line(json.dumps(explanation.to_json()))
            else:
                answer.show(_worked(entry, explanation, screen.width))


def convert_all(entries: list[Entry], format: str) -> None:
    if format == "svg":
        from everysquare.sheets import boards_svg

        Screen().line(boards_svg([entry.board for entry in entries]) if entries else "")
        return
    # Links alone can refuse a board. They are all tried first, so that no output is half a pack.
    for number, entry in enumerate(entries if format == "puzzlink" else (), 1):
        with located(f"Board {number}"):
            write(entry.board, format)
    screen = Screen()
    with screen.progress("Converting", entries, len(entries)) as each:
        for at, entry in enumerate(each):
            screen.line(("\n" if at and format == "text" else "") + write(entry.board, format))


def _record(result: "Result") -> dict[str, object]:
    extras = {"reason": result.reason, "routing": result.routing}
    record: dict[str, object] = {"status": result.status, "solutions": result.solutions}
    return record | {key: value for key, value in extras.items() if value}


def _title(entry: Entry, number: int, total: int) -> Block:
    prefix = f"Board {number}: " if total > 1 else ""
    return plain(prefix + heading(entry.board, "×"), style="bold")


def _verdict(entry: Entry, result: "Result", room: int) -> tuple[Block, Block]:
    """The picture, and the words under it."""
    links = [links_of(lines) for lines in result.solutions or [result.routing or ()]]
    marked = {square for link in links[0] ^ links[-1] for square in link}
    if result.routing:
        grid = entry.board.grid
        used = {node for line in result.routing for node in grid.line_nodes(line)}
        marked = {grid.squares[node] for node in grid.nodes if node not in used}
    stars = " These lines join the clues, but leave the squares marked * empty."
    first, *second = (
        draw(entry.board, drawn, labels=entry.labels, marked=marked, room=room) for drawn in links
    )
    doubt = "this is the only solution" if result.solutions else "there is a solution"
    colour, words = {
        "unique": ("green", "exactly one solution."),
        "multiple": ("yellow", "more than one solution. These two differ at the squares marked *."),
        "none": ("red", "no solution." + stars * bool(result.routing)),
        "unknown": ("yellow", f"time or memory ran out before it was clear if {doubt}."),
    }[result.status]
    return side_by_side(first, second[0], room) if second else first, [
        [Span(f"{result.status}: ", f"bold {colour}"), Span(words)],
        *plain(*textwrap.wrap(result.reason or "", room)),
    ]


def _worked(entry: Entry, explanation: "Explanation", room: int) -> Block:
    block = draw(entry.board, labels=entry.labels, room=room)
    if explanation.premise:
        block += plain(*textwrap.wrap(explanation.premise.text, room))
    digits = len(str(len(explanation.steps)))
    for number, step in enumerate(explanation.steps, 1):
        first, *rest = textwrap.wrap(step.text, max(20, room - digits - 2))
        block.append([Span(f"{number:{digits}}. ", "dim"), Span(first)])
        block += plain(*(" " * (digits + 2) + line for line in rest))
    if links := {link for step in explanation.steps for link in step.links}:
        drawn = {(min(link), max(link)) for link in links}
        block += draw(entry.board, drawn, labels=entry.labels, room=room)
    colour = "green" if explanation.complete else "yellow"
    return block + plain(*textwrap.wrap(explanation.text, room), style=colour)
