"""What a person would call a square, a region, a clue or a move, with no picture to point at."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from everysquare.core.board import Board
from everysquare.core.grid import Link, Square, place
from everysquare.core.language import listed, series
from everysquare.hints.narration.messages.phrases import CORNERS, HEADINGS, PHRASES


class Names:
    """Names on one board, where the player has drawn `lines` and may have `labels` for the dots."""

    def __init__(
        self,
        board: Board,
        lines: Iterable[Sequence[Square]] = (),
        labels: Mapping[int, str] | None = None,
    ) -> None:
        self.grid, self.rules, self._labels = board.grid, board.rules, labels or {}
        self._known: dict[Square, str] = {}
        if min(board.width, board.height) > 1:
            corners = product((0, board.height - 1), (0, board.width - 1))
            for at, corner in zip(corners, CORNERS, strict=True):
                self._known[at] = corner(square=place(at))
        self._known.update((at, PHRASES["bridge"](square=place(at))) for at in board.bridges)
        values = dict(board.clues)
        ends = {line[-1]: values[line[0]] for line in lines}
        for key, landmarks in (("line-end", ends), ("clue", values)):
            for at, value in landmarks.items():
                phrase = PHRASES[f"{key}-{self.rules.name}"]
                self._known[at] = phrase(square=place(at), clue=self.clue(value))

    def clue(self, value: int) -> str:
        return self._labels.get(value) or self.rules.label(value)

    def square(self, square: Square) -> str:
        return self._known.get(square) or place(square)

    def squares(self, squares: Iterable[Square]) -> str:
        return listed(map(self.square, squares))

    def region(self, squares: Sequence[Square]) -> str:
        """Names a region by its size and the square nearest its middle."""
        count = len(squares)
        rows, cols = (sum(axis) for axis in zip(*squares, strict=True))
        middle = min(squares, key=lambda at: abs(at[0] * count - rows) + abs(at[1] * count - cols))
        name = self.square(middle)
        return name if count == 1 else PHRASES["region"](count=count, square=name)

    def heading(self, start: Square, end: Square) -> str:
        grid = self.grid
        heading = HEADINGS[grid.sides][grid.side_towards(start, end) or 0]()
        return heading if end in grid.adjacent(start) else PHRASES["warp"](heading=heading)

    def move(self, start: Square, end: Square) -> str:
        return PHRASES["move"](heading=self.heading(start, end), square=self.square(start))

    def from_landmark(self, link: Link) -> Link:
        """The link, from whichever end is easier to find."""
        return link[::-1] if link[1] in self._known and link[0] not in self._known else link

    def moves(self, links: Iterable[Link], starts: Sequence[Square] = ()) -> str:
        """Each from its end in `starts`, if it has one."""
        turned = (sorted(self.from_landmark(it), key=lambda at: at not in starts) for it in links)
        return listed(self.move(*link) for link in turned)

    def runs(self, steps: Iterable[Link]) -> str:
        """Steps in order, naming a square only where one does not carry on from the last."""
        runs: list[tuple[Square, list[str]]] = []
        reached = None
        for start, end in steps:
            if start != reached:
                runs.append((start, []))
            runs[-1][1].append(self.heading(start, end))
            reached = end
        return listed(
            PHRASES["run"](square=self.square(start), headings=series(headings))
            for start, headings in runs
        )
