"""Which boards go on which page, and where they stand on it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from everysquare.core.board import Board
from everysquare.core.errors import BoardError
from everysquare.core.language import later, tr
from everysquare.formats.sets import checked_title, set_code
from everysquare.formats.text_writer import level_word
from everysquare.sheets import examples, headings
from everysquare.sheets.paper import paper_of
from everysquare.sheets.picture import View, picture
from everysquare.sheets.shapes import SOFT, Box, Page, Shape, Text, fitted

#: Columns and rows on upright paper, for each number of boards a page.
SLOTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
FOOTER = "Everysquare"
#: With this many pages of puzzles, a pack is long enough for a title page.
BOOK_PAGES = 12

_GAP = 28
_CAPTION = 19
_NARROWEST_CAPTION = 150
_LARGEST_SQUARE = 84
_SMALLEST_BOARD = 36
#: Small answers are three across, unless that leaves a square too small for its label.
_SMALL_SLOTS, _WIDTH_A_SQUARE = (3, 4), 48

# Translators: Above a printed Waypoints board whose numbers are to be learnt.
_STUDY_CARD = later("Study card")
# Translators: Above a printed Waypoints board that has blank stones in place of its numbers.
_STONES = later("Stones")
_DIFFICULTIES = {
    # Translators: The level of a board, in small print, as in "6×6 · easy · plain".
    "easy": later("easy"),
    "medium": later("medium"),
    "normal": later("normal"),
    "hard": later("hard"),
    "expert": later("expert"),
    # Translators: The grade of a board that needs only the simplest reasoning, in small print.
    "plain": later("plain"),
    # Translators: The grade between "plain" and "deep".
    "tricky": later("tricky"),
    # Translators: The grade of a board that needs a long look ahead.
    "deep": later("deep"),
}


class Sheet(NamedTuple):
    """What one page shows: boards by their numbers in the pack, all in one view."""

    view: View
    boards: list[tuple[int, Board]]
    #: Columns and rows.
    slots: tuple[int, int]


class Pack:
    """Boards laid out on pages. A page's shapes are made only when it is reached."""

    def __init__(
        self,
        boards: Sequence[Board],
        *,
        per_page: int = 1,
        paper: str = "a4",
        gutter: str = "0",
        title: str = "",
        footer: str = FOOTER,
        answers: bool = False,
        small_answers: bool = False,
        name_line: bool = False,
        example: bool = False,
        book: bool = False,
    ) -> None:
        """With `book`, a long pack that has a title gets a title page, unless it is a handout."""
        if per_page not in SLOTS:
            raise BoardError(f"A page takes 1, 2, 4 or 6 boards, not {per_page}.")
        if not boards:
            raise BoardError("There are no boards to print.")
        self.boards, self.code = boards, set_code(boards)
        self.paper = paper_of(paper, gutter)
        self.title, self.footer = checked_title(title), checked_title(footer, "footer")
        self.name_line = name_line
        self.example = examples.example_for(boards[0]) if example else None
        self.sheets = list(_puzzle_sheets(boards, SLOTS[per_page]))
        long = len(self.sheets) >= BOOK_PAGES
        self.has_title_page = book and long and bool(self.title) and not name_line
        if answers:
            slots = self._small_slots() if small_answers and len(boards) > 1 else SLOTS[per_page]
            self.sheets += (Sheet("answer", group, slots) for group in _groups(boards, slots))

    def __len__(self) -> int:
        return self.has_title_page + len(self.sheets)

    def __iter__(self) -> Iterator[Page]:
        width, height, _, scale = self.paper
        if self.has_title_page:
            shapes = headings.title_page(self.title, self.boards, self.footer, self.paper.room(1))
            yield Page(width, height, list(shapes), scale)
        for number, sheet in enumerate(self.sheets, 1 + self.has_title_page):
            yield Page(width, height, self._shapes(sheet, number), scale)

    def _shapes(self, sheet: Sheet, number: int) -> list[Shape]:
        boards = [board for _, board in sheet.boards]
        page = str(number) if self.has_title_page else f"{number} / {len(self)}"
        mirrored = self.paper.gutter > 0 and number % 2 == 0
        foot, room = headings.foot(self.footer, self.code, page, mirrored, self.paper.room(number))
        head, room = headings.head(
            self.title or headings.games_of(boards),
            headings.RUNNING_TITLE if self.has_title_page else headings.TITLE,
            self.name_line and sheet.view != "answer",
            room,
        )
        rules, room = headings.instructions(boards, sheet.view, room)
        example: list[Shape] = []
        if self.example and sheet is self.sheets[0]:
            example, room = examples.worked(self.example, room)
        return [*head, *rules, *example, *self._boards(sheet, room), *foot]

    def _boards(self, sheet: Sheet, room: Box) -> Iterator[Shape]:
        columns, rows = sheet.slots[:: -1 if self.paper.width > self.paper.height else 1]
        width, height = (room.width + _GAP) / columns, (room.height + _GAP) / rows
        if height - _GAP - _CAPTION < _SMALLEST_BOARD:
            raise BoardError(
                f"This paper has no room for {columns * rows} boards a page below their heading: "
                "choose fewer, or larger paper."
            )
        for at, (number, board) in enumerate(sheet.boards):
            row, column = divmod(at, columns)
            slot = Box(room.x + column * width, room.y + row * height, width - _GAP, height - _GAP)
            yield from _captioned(number, board, sheet.view, slot)

    def _small_slots(self) -> tuple[int, int]:
        longest = max(max(board.width, board.height) for board in self.boards)
        room = self.paper.room(1)
        fits = longest * _WIDTH_A_SQUARE <= min(room.width, room.height * 0.75)
        return _SMALL_SLOTS if fits else SLOTS[max(SLOTS)]


def _groups(boards: Sequence[Board], slots: tuple[int, int]) -> Iterator[list[tuple[int, Board]]]:
    numbered, size = list(enumerate(boards, 1)), slots[0] * slots[1]
    return (numbered[at : at + size] for at in range(0, len(numbered), size))


def _puzzle_sheets(boards: Sequence[Board], slots: tuple[int, int]) -> Iterator[Sheet]:
    for group in _groups(boards, slots):
        yield Sheet("clues", group, slots)
        # Stones get a page of their own, so that the study cards can be put out of sight.
        if hidden := [(number, board) for number, board in group if board.kind.from_memory]:
            yield Sheet("stones", hidden, slots)


def _captioned(number: int, board: Board, view: View, slot: Box) -> Iterator[Shape]:
    across, down = board.grid.extent
    side = min(slot.width / across, (slot.height - _CAPTION) / down, _LARGEST_SQUARE)
    width, height = across * side, down * side
    middle = slot.x + slot.width / 2
    # Spare height goes mostly below, where it reads as margin and not as a gap under the title.
    top = slot.y + _CAPTION + (slot.height - _CAPTION - height) * 0.3
    yield from picture(board, view, (middle - width / 2, top), side)

    role = {"clues": _STUDY_CARD, "stones": _STONES}.get(view) if board.kind.from_memory else None
    name = f"{number}. {role() if role else board.kind.title}"
    words = filter(None, [level_word(board), board.grade or tr("ungraded")])
    facts = (_DIFFICULTIES[word]() if word in _DIFFICULTIES else word for word in words)
    note = " · ".join([f"{board.width}×{board.height}", *facts])
    reach = min(max(width, _NARROWEST_CAPTION), slot.width) / 2 - 1
    # Where both would be too small to read, the board's number matters more.
    if slot.width < _NARROWEST_CAPTION - 10:
        note = ""
    size = fitted(name + note, 12 if note else 10, 2 * reach / 1.04)
    if not note:
        yield Text(middle, top - 8, name, size, bold=True, anchor="middle")
        return
    yield Text(middle - reach, top - 8, name, size, bold=True)
    yield Text(middle + reach, top - 8, note, size * 0.8, SOFT, anchor="end")
