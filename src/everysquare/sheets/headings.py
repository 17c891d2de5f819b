"""The words round the boards. Each call gives its shapes, and the room that they leave."""

from collections.abc import Iterator, Sequence

from everysquare.core.board import Board
from everysquare.core.kinds import Kind
from everysquare.core.language import paragraph, tr, tr_n
from everysquare.sheets.picture import View
from everysquare.sheets.shapes import SOFT, Box, Shape, Stroke, Text, width_of, wrapped

#: Sizes to try in turn, each with the most lines that it may take. The last takes any number.
Sizes = tuple[tuple[float, int], ...]
TITLE: Sizes = ((24, 1), (20, 1), (18, 2), (16, 3), (14, 0))
#: After a title page, the title only reminds.
RUNNING_TITLE: Sizes = ((14, 1), (12, 0))
_TITLE_PAGE: Sizes = ((36, 3), (28, 5), (22, 0))

_NAME_LINE = 190
_RULE_SIZE, _RULE_PITCH = 10, 14
_FOOT_SIZE, _FOOT_PITCH = 8.5, 11
#: For the set's code and the page's number.
_FOOT_END = 112


def head(title: str, sizes: Sizes, name_line: bool, room: Box) -> tuple[list[Shape], Box]:
    shapes: list[Shape] = []
    width, right, baseline = room.width, room.x + room.width, room.y + sizes[0][0] * 0.75
    if name_line:
        left = right - min(_NAME_LINE, room.width * 0.45)
        width = left - room.x - 16
        # Translators: Before the line on which a pupil writes their name.
        label = tr("Name")
        start = left + width_of(label, 11)
        shapes.append(Text(left, baseline, label, 11, SOFT))
        shapes.append(Stroke(((start, baseline + 2), (right, baseline + 2)), 0.6, SOFT))
    size, lines = _fitting(title, sizes, width)
    for at, line in enumerate(lines):
        shapes.append(Text(room.x, baseline + at * size * 1.2, line, size, bold=True, room=width))
    return shapes, room.below(baseline + (len(lines) - 1) * size * 1.2)


def instructions(boards: Sequence[Board], view: View, room: Box) -> tuple[list[Shape], Box]:
    if view == "answer":
        heading = Text(room.x, room.y + 22, tr("Answers"), 14, SOFT, bold=True)
        return [heading], room.below(room.y + 42)
    lines = []
    for first, *rest in _rules(boards, view):
        rule = paragraph(first, *rest)
        for part in (
            [rule] if width_of(rule, _RULE_SIZE) <= room.width else [first, paragraph(*rest)]
        ):
            lines += wrapped(part, _RULE_SIZE, room.width)
    shapes: list[Shape] = [
        Text(room.x, room.y + 20 + _RULE_PITCH * at, line, _RULE_SIZE, SOFT, room=room.width)
        for at, line in enumerate(lines)
    ]
    return shapes, room.below(room.y + 28 + _RULE_PITCH * len(lines))


def foot(footer: str, code: str, page: str, mirrored: bool, room: Box) -> tuple[list[Shape], Box]:
    """The page's number is on the right or, if `mirrored`, on the left."""
    left, right, baseline = room.x, room.x + room.width, room.y + room.height + 10
    width = room.width - _FOOT_END
    lines = wrapped(footer, _FOOT_SIZE, width)
    top = baseline - _FOOT_PITCH * max(0, len(lines) - 1)
    shapes: list[Shape] = []
    for at, line in enumerate(lines):
        text = Text(left, top + _FOOT_PITCH * at, line, _FOOT_SIZE, SOFT, room=width)
        shapes.append(text._replace(x=right, anchor="end") if mirrored else text)
    inset = 5.2 * len(page) + 10
    # Translators: At the foot of a printed sheet. A set of boards has a code such as 29QGM.
    name = tr("Set {code}", code=code)
    for x, words, bold in ((inset, name, True), (0, page, False)):
        text = Text(right - x, baseline, words, _FOOT_SIZE, SOFT, bold, "end")
        shapes.append(text._replace(x=left + x, anchor="start") if mirrored else text)
    return shapes, room._replace(height=top - 22 - room.y)


def title_page(title: str, boards: Sequence[Board], footer: str, room: Box) -> Iterator[Shape]:
    middle, baseline = room.x + room.width / 2, room.y + room.height * 0.3
    size, lines = _fitting(title, _TITLE_PAGE, room.width)
    for line in lines:
        yield Text(middle, baseline, line, size, bold=True, anchor="middle", room=room.width)
        baseline += size * 1.2
    yield Stroke(((middle - 30, baseline - size / 3), (middle + 30, baseline - size / 3)), 1, SOFT)
    puzzles = tr_n("{count} puzzle", "{count} puzzles", len(boards))
    for at, line in enumerate((puzzles, games_of(boards)), 1):
        yield Text(middle, baseline + 20 * at, line, 13, SOFT, anchor="middle", room=room.width)
    for at, line in enumerate(lines := wrapped(footer, 11, room.width), 1):
        baseline = room.y + room.height - 14 * (len(lines) - at)
        yield Text(middle, baseline, line, 11, SOFT, anchor="middle", room=room.width)


def games_of(boards: Sequence[Board]) -> str:
    return " · ".join(dict.fromkeys(board.kind.title for board in boards))


def _fitting(text: str, sizes: Sizes, width: float) -> tuple[float, list[str]]:
    size = next((it for it, most in sizes if len(wrapped(text, it, width)) <= most), sizes[-1][0])
    return size, wrapped(text, size, width)


def _rules(boards: Sequence[Board], view: View) -> Iterator[list[str]]:
    """The sentences of each rule."""
    kinds = dict.fromkeys(board.kind for board in boards)
    for kind in kinds:
        rule = _aim(kind, view)
        if any(board.walls for board in boards if board.kind is kind):
            rule.append(tr("Do not cross a thick wall."))
        if len(kinds) > 1:
            # Translators: A game's name, and then a whole sentence of its rules.
            rule[0] = tr("{game}: {rule}", game=kind.title, rule=rule[0])
        yield rule
    if any(board.bridges for board in boards):
        yield [tr("A bridge is crossed twice, straight over: once across and once down.")]
    if any(board.warps for board in boards):
        yield [tr("A line may leave by an arrow, and comes back in at the one opposite.")]


def _aim(kind: Kind, view: View) -> list[str]:
    if view == "stones":
        return [tr("From memory, draw one line through the stones in order, filling every square.")]
    if kind.from_memory:
        return [tr("Learn where each number stands, then put this page away and take the stones.")]
    if kind.paired:
        return [
            tr("Join each pair of dots with a line."),
            tr("Fill every square, and let no lines cross."),
        ]
    return [tr("Draw one line from 1 to the last number, in order, through every square.")]
