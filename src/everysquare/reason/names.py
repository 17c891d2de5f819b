"""What a person would call a square, a region, a clue or a direction."""

from collections.abc import Iterable, Mapping, Sequence

from everysquare.core.board import Board, dot_label, squares_by_value
from everysquare.core.grid import Square, place
from everysquare.reason.layout import layout_of, members

_HEADINGS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}


def capital(text: str) -> str:
    return text[0].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    return f"one {noun}" if count == 1 else f"{count} {noun}s"


class Names:
    """Names on one board, where the player has drawn `lines` and may have `labels` for the dots."""

    def __init__(
        self,
        board: Board,
        lines: Iterable[Sequence[Square]] = (),
        labels: Mapping[int, str] | None = None,
    ) -> None:
        self._labels = labels or {}
        self.layout = layout = layout_of(board.width, board.height, board.walls)
        self.paired = board.kind.paired
        #: Numberlink has several lines, and the other games one.
        self.line = "a line" if self.paired else "the line"
        self._known: dict[Square, str] = {}
        if min(board.width, board.height) > 1:
            for row, edge in ((0, "top"), (board.height - 1, "bottom")):
                for col, side in ((0, "left"), (board.width - 1, "right")):
                    self._known[row, col] = f"the {edge} {side} corner"
        for value, cells in squares_by_value(board).items():
            self._known.update(zip(cells, self._clue_names(value, cells), strict=True))
        values = dict(board.clues)
        #: The loose end of each of the player's lines, with that line's name.
        self.loose: dict[int, str] = {}
        for line in lines:
            if len(line) > 1 and not (self.paired and line[-1] in values):
                name = self.line_of(values[line[0]])
                self.loose[layout.index(line[-1])] = name
                self._known[line[-1]] = f"the end of {name}"

    def _clue_names(self, value: int, cells: list[Square]) -> list[str]:
        if not self.paired:
            return [f"the {value}"]
        (row, col), (other_row, other_col) = cells
        if other_row - row >= abs(other_col - col):
            which = ("upper", "lower")
        else:
            which = ("left", "right") if col < other_col else ("right", "left")
        return [f"the {word} {self.clue(value)}" for word in which]

    def clue(self, value: int) -> str:
        return self._labels.get(value) or (dot_label(value) if self.paired else str(value))

    def line_of(self, value: int) -> str:
        return f"your {self.clue(value)} line" if self.paired else "your line"

    def square(self, index: int) -> str:
        square = self.layout.square(index)
        return self._known.get(square) or place(square)

    def landmark(self, index: int) -> int:
        """How readily the eye finds a square: 2 for a loose end, 1 for a clue or a corner."""
        return (index in self.loose) + (self.layout.square(index) in self._known)

    def region(self, mask: int) -> str:
        """Names a region by its size and the square nearest its middle."""
        squares = [self.layout.square(index) for index in members(mask)]
        count = len(squares)
        rows, cols = (sum(axis) for axis in zip(*squares, strict=True))
        middle = min(squares, key=lambda at: abs(at[0] * count - rows) + abs(at[1] * count - cols))
        index = self.layout.index(middle)
        if count == 1:
            return self.square(index)
        return f"the {count} squares around {self.loose.get(index) or self.square(index)}"

    def heading(self, link: int, start: int) -> str:
        row, col = self.layout.square(sum(self.layout.ends[link]) - start)
        from_row, from_col = self.layout.square(start)
        return _HEADINGS[row - from_row, col - from_col]

    def start_of(self, link: int, avoiding: int = 0) -> int:
        """The end to describe a link from: the easier to find, and outside that mask if one is."""
        return max(
            self.layout.ends[link], key=lambda at: (not avoiding >> at & 1, self.landmark(at))
        )

    def move(self, link: int, start: int) -> str:
        return f"{self.heading(link, start)} from {self.square(start)}"
