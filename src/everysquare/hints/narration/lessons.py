"""A lesson for each technique, with a picture that comes of really using it on a small board."""

from typing import Any, NamedTuple

from everysquare.core.board import Board, Clue
from everysquare.core.grid import Link
from everysquare.core.kinds import NUMBERLINK, ZIP
from everysquare.core.language import Message, later
from everysquare.core.steps import Step, as_json
from everysquare.hints.narration.names import Names
from everysquare.hints.narration.narrator import Narrator
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.ladder import Climb
from everysquare.reason.techniques import AT_A_GLANCE, PREMISED, TECHNIQUES


class _Lesson(NamedTuple):
    name: Message
    text: Message
    #: Rows split by `/`, with letters for dots and digits for numbers.
    picture: str
    walls: tuple[Link, ...] = ()


_LESSONS = {
    "two-ways": _Lesson(
        later("No other choice"),
        later(
            "A line goes into a square and out again. So a square that can join only two "
            "neighbours must use both, and a line’s end with only one must use that. Start at the "
            "corners."
        ),
        "..../..../.1../...2",
    ),
    "full-square": _Lesson(
        later("A full square"),
        later(
            "Once a line runs through a square or ends on it, nothing else can enter. That leaves "
            "each neighbour one choice fewer, and often no choice at all."
        ),
        "..../1.../..../.2.3",
    ),
    "no-loop": _Lesson(
        later("No loops"),
        later(
            "Every line has two ends, so it can never close into a ring. When both ends of one "
            "piece lie side by side, they must not join."
        ),
        "..23/..../..../.1..",
    ),
    "no-mixing": _Lesson(
        later("Colours stay apart"),
        later(
            "A piece of line that touches a dot belongs to that pair. Where two colours come face "
            "to face, there might as well be a wall between them."
        ),
        "A..C/..../A.../B.BC",
    ),
    "in-order": _Lesson(
        later("Numbers in order"),
        later(
            "The line meets the numbers one after another. Two pieces may join only if the "
            "numbers that would then meet are next in the count."
        ),
        "..../..1./4.3./..2.",
    ),
    "not-yet": _Lesson(
        later("Not finished yet"),
        later(
            "Every square must be filled. While any is empty, the step that would complete the "
            "last line has to wait."
        ),
        "..../1..2/..../....",
    ),
    "no-touching": _Lesson(
        later("Never alongside itself"),
        later(
            "In nearly every Numberlink no line runs alongside itself, and hints say when they "
            "rely on that. So a line makes no tight U-turn, and the square inside a bend must "
            "bend with it."
        ),
        "....A/....B/....C/...DD/ABCEE",
    ),
    "side-by-side": _Lesson(
        later("Side by side"),
        later(
            "If no line runs alongside itself, two neighbours of one colour are always joined. "
            "When the two ends of a pair meet, join them at once."
        ),
        "..../.C.B/.B.A/DDCA",
    ),
    "cut-off": _Lesson(
        later("Cut off"),
        later(
            "Every empty square needs a line that can get to it and then carry on. Before you "
            "take a step, check that it shuts no empty squares off."
        ),
        "..12./.4.../..5../6..3.",
    ),
    "bottleneck": _Lesson(
        later("Bottleneck"),
        later(
            "Count the openings into an area: the places where a line can still get in. If there "
            "are two and no line ends inside, both are used. A single opening is used only if an "
            "odd number of line ends lie behind it."
        ),
        "...../...1./...2./.....",
        (((1, 1), (1, 2)), ((2, 1), (2, 2))),
    ),
    "unreachable": _Lesson(
        later("Out of reach"),
        later(
            "Each number needs a clear route to the next, and each dot to its partner. A step "
            "that would close the last such route is wrong."
        ),
        "...../.1.../..32./54...",
    ),
    "crossing": _Lesson(
        later("No crossing"),
        later(
            "Walk round the edge of the empty space. If you pass two pairs in the order A, B, A, "
            "B, either line would cut the other off. Never take a step that leaves them so."
        ),
        "A...B/...A./.C.../B...C",
    ),
    "parity": _Lesson(
        later("Chessboard"),
        later(
            "Colour the board like a chessboard: every step joins a dark square to a light one. "
            "In one area, count how many neighbours the dark squares must still join, and then "
            "the light. Any difference must come through the area’s openings."
        ),
        "D.DC./..C../..B../.BA.A",
    ),
    "suppose": _Lesson(
        later("Suppose"),
        later(
            "Imagine taking a step, and follow what it forces: each square that is left with no "
            "other choice. If a rule breaks within three steps, the step that you imagined is "
            "wrong."
        ),
        "..../..1./23../...4",
    ),
    "suppose-far": _Lesson(
        later("Suppose further"),
        later(
            "The same again, but the trouble may be further off, or may be an area that is cut "
            "off. Every step after the first is forced, so there is never a second guess to keep "
            "in mind."
        ),
        "3...5/.4.2./...../..1..",
    ),
    "suppose-not": _Lesson(
        later("Suppose not"),
        later(
            "Pick a square that can join three neighbours, and imagine that it skips one: the "
            "other two are then forced. If that ends in trouble, it must join the one that it "
            "skipped."
        ),
        "....1/..2../...3./....4",
    ),
}


def lessons() -> list[dict[str, Any]]:
    """One lesson a technique, easiest first. All but its `board` is ready to write as JSON."""
    return [_taught(technique, _LESSONS[technique]) for technique in TECHNIQUES]


def _taught(technique: str, lesson: _Lesson) -> dict[str, Any]:
    board = _board(lesson)
    *before, step = _steps_to(board, technique)
    return {
        "technique": technique,
        "name": lesson.name(),
        "grade": TECHNIQUES[technique].rung,
        "text": lesson.text(),
        "board": board,
        "links": as_json([link for earlier in before for link in earlier.links]),
        # What a glance shows needs no cross, which would only crowd the picture.
        "blocked": as_json(
            [link for it in before if it.technique not in AT_A_GLANCE for link in it.blocked]
        ),
        "step": step.to_json(),
    }


def _steps_to(board: Board, technique: str) -> list[Step]:
    """The plain steps until a technique can be used, and then its easiest use."""
    knowledge = Knowledge(board, premise=technique in PREMISED)
    narrator, steps = Narrator(knowledge, Names(board)), []
    while forced := narrator.forced():
        steps.append(narrator.tell_forced(forced[0]))
        if steps[-1].technique == technique:
            return steps
    uses = [offer for offer in Climb(knowledge).offers() if offer.technique == technique]
    return steps + narrator.tell(min(uses, key=lambda offer: offer.effort))


def _board(lesson: _Lesson) -> Board:
    rows, kind = lesson.picture.split("/"), NUMBERLINK if "A" in lesson.picture else ZIP
    values = {kind.rules.label(value): value for value in range(1, 10)}
    clues = tuple(
        Clue((row, col), values[mark])
        for row, marks in enumerate(rows)
        for col, mark in enumerate(marks)
        if mark != "."
    )
    return Board(kind.game, len(rows[0]), len(rows), clues, lesson.walls)
