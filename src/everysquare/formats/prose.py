"""What the lines above a board say of it: its heading, and anything to warn of."""

import re
from collections.abc import Iterable, Iterator

from everysquare.core.board import Board
from everysquare.core.errors import BoardError
from everysquare.core.kinds import KINDS_BY_NAME, Kind
from everysquare.formats.cursor import TextLine
from everysquare.formats.entry import Entry, Found, quoted
from everysquare.formats.marks import Heading

_MAX_TITLES = 1000
_MAX_WARNINGS = 5
_DECLARED = re.compile(
    r"\W*(?:\w+[ _])?(?:type|kind|variant|shape|grid|topology|geometry|genre|game)"
    r"\s*[:=]\W*([a-z]+)"
)
_ORDINARY = {
    *KINDS_BY_NAME,
    *("arukone", "classic", "default", "flow", "grid", "normal", "numlin", "plain"),
    *("rect", "rectangle", "rectangular", "regular", "square", "standard"),
}
#: Words for what a plain grid lacks. Each group is named after the field of a board that has it.
_FEATURE = re.compile(
    r"\b(?:(?P<hexagonal>hex(?:es|agons?|agonal)?)|(?P<bridges>bridges?)"
    r"|(?P<warps>warps?|wrap(?:s|ped|ping|around)?|tor(?:us|oidal)|cylind(?:er|rical))"
    r"|(?P<walls>walls?(?=\s*[:=]\s*[(\[]*\d))|(?P<holes>holes?(?=\s*[:=]\s*[(\[]*\d))"
    r"|circular|triang(?:les|ular)|3d|diagonal(?:s|ly)?|portals?)\b"
)
_MAY_STAY_EMPTY = re.compile(r"\W*fill\s*[:=]\s*(?:false|no)\b", re.IGNORECASE)


def speaks_of_rules(text: str) -> bool:
    return _names_another_board(text) or _MAY_STAY_EMPTY.match(text) is not None


def _names_another_board(text: str, board: Board | None = None) -> bool:
    """Whether the text declares a kind of board that `board`, or else a plain one, is not."""
    said = text[:400].lower()
    if features := [match.lastgroup for match in _FEATURE.finditer(said)]:
        return not all(board and field and getattr(board, field) for field in features)
    declared = _DECLARED.match(said)
    return bool(declared and declared[1] not in _ORDINARY and not (board and board.grid.shaped))


class Prose:
    """The headings, titles and comments since the last board."""

    def __init__(self, kind: Kind | None) -> None:
        #: The heading of a board that has none.
        self.no_heading = Heading(kind)
        self._forget()

    def _forget(self) -> None:
        self.heading = self.no_heading
        self.titles: list[TextLine] = []
        self._warnings: list[str] = []
        self._declared: TextLine | None = None
        self._allows_empty = False

    def add_title(self, line: TextLine) -> None:
        self.titles.append(line)
        if len(self.titles) > _MAX_TITLES:
            first, self.titles = self.titles[0], []
            raise BoardError(
                f"Line {first.number} starts more than the limit of {_MAX_TITLES} "
                "lines of text with no board among them."
            )

    def add_heading(self, new: Heading) -> Iterator[BoardError]:
        if new.size and sorted(self.heading.size or new.size) != sorted(new.size):
            yield from self.unused_size()
        old = self.heading
        kind = self.no_heading.kind or new.kind or old.kind
        # A level belongs to its game, which may have been overruled.
        level = None if new.kind and new.kind is not kind else new.level or old.level
        self.heading = (new if new.size else old)._replace(kind=kind, level=level)

    def unused_size(self) -> Iterator[BoardError]:
        if self.heading.size:
            yield BoardError(f"Line {self.heading.line} gives a size, but no grid follows it.")

    def heed(self, line: TextLine) -> None:
        """Look in a comment or a title for word of rules that a plain grid does not have."""
        if _names_another_board(line.text):
            self._declared = line
        self._allows_empty |= _MAY_STAY_EMPTY.match(line.text) is not None

    def warn(self, warning: str) -> None:
        self._warnings = [*self._warnings, warning][:_MAX_WARNINGS]

    def applied_to(self, boards: Iterable[Found]) -> Iterator[Found]:
        """Pass on what a reader found, the first board with all that was said above it."""
        for found in boards:
            yield self._apply(found) if isinstance(found, Entry) else found
            self._forget()

    def _apply(self, entry: Entry) -> Entry:
        if self._declared and _names_another_board(self._declared.text, entry.board):
            entry = entry.warned(
                f"Line {self._declared.number}, {quoted(self._declared.text.strip())}, speaks of "
                "another kind of board, but only what the grid shows is read."
            )
        said = self.heading.pairs
        if said and said != len({value for _, value in entry.board.clues}):
            entry = entry.warned(
                f"Line {self.heading.line}: the {said} beside the size is passed over, "
                "since the grid does not have that many pairs or numbers."
            )
        if self._allows_empty:
            entry = entry._replace(allows_empty=True)
        return entry.warned(*self._warnings)
