"""What is known of a board so far, and the plain techniques that add to it.

Every link is *open*, *drawn* or *blocked*. Drawn links form *chains*; a square on its own is a
chain too. A *tip* is a chain's end that still needs a link. A *leg* is a stretch of line that
every solution has: from a dot to its partner, or from a number to the next.
"""

from collections.abc import Iterable

from everysquare.core.board import Board, squares_by_value
from everysquare.core.grid import Link
from everysquare.reason.layout import layout_of
from everysquare.reason.techniques import Deduction

#: A plain technique with the square it was seen from, a harder deduction, or None for a given.
Cause = tuple[str, int] | Deduction | None


class Position:
    __slots__ = (
        "across",
        "causes",
        "clock",
        "clues",
        "down",
        "far",
        "forced",
        "gap",
        "layout",
        "left",
        "legs",
        "marks",
        "near",
        "need",
        "starved",
        "ways",
    )

    def __init__(self, board: Board) -> None:
        self.layout = layout = layout_of(board.width, board.height, board.walls)
        places = squares_by_value(board)
        paired = board.kind.paired
        #: How far the values at the two ends of a leg differ.
        self.gap = 0 if paired else 1
        #: A bit for each leg not yet joined, at its lower value.
        self.legs = sum(1 << value for value in places if value + self.gap in places)
        #: Each square's clue, or 0.
        self.clues = [0] * layout.size
        #: How many more links each square needs, and how many open ones it has.
        self.need = [2] * layout.size
        self.ways = [len(exits) for exits in layout.exits]
        for cell, value in board.clues:
            self.clues[layout.index(cell)] = value
            if paired or value in (1, len(places)):
                self.need[layout.index(cell)] = 1
        #: For each tip, its chain's other end and the nearest clue along the chain.
        self.far = list(range(layout.size))
        self.near = self.clues[:]
        #: For each link, 0 while open; then the clock when it was drawn, or minus that if blocked.
        self.marks = [0] * len(layout.ends)
        self.causes: list[Cause] = [None] * len(layout.ends)
        self.clock = 0
        #: How many more links a solution has.
        self.left = sum(self.need) // 2
        #: As in the layout, less the blocked links.
        self.across, self.down = layout.across, layout.down
        #: Squares that need every way they have left, oldest first.
        self.forced = [at for at, ways in enumerate(self.ways) if ways == self.need[at]]
        #: A square with fewer ways than it needs, which proves that there is no solution.
        self.starved = next((at for at, ways in enumerate(self.ways) if ways < self.need[at]), -1)
        for cell, _ in board.clues:
            self._check_tip(layout.index(cell))

    def copy(self) -> "Position":
        twin = Position.__new__(Position)
        twin.layout, twin.clues, twin.gap = self.layout, self.clues, self.gap
        twin.need, twin.ways, twin.forced = self.need[:], self.ways[:], self.forced[:]
        twin.far, twin.near = self.far[:], self.near[:]
        twin.marks, twin.causes = self.marks[:], self.causes[:]
        twin.across, twin.down, twin.legs = self.across, self.down, self.legs
        twin.clock, twin.left, twin.starved = self.clock, self.left, self.starved
        return twin

    @property
    def solved(self) -> bool:
        return not self.left and self.starved < 0

    def open_links(self) -> list[int]:
        return [link for link, mark in enumerate(self.marks) if not mark]

    def drawn_links(self) -> list[int]:
        return [link for link, mark in enumerate(self.marks) if mark > 0]

    def apply(self, deduction: Deduction) -> None:
        """Decide those of its links that are still open."""
        for link in deduction.blocked:
            if not self.marks[link]:
                self.block(link, deduction)
        for link in deduction.drawn:
            if not self.marks[link]:
                self.draw(link, deduction)

    def give(self, links: Iterable[Link]) -> bool:
        """Draw links that need no proof, and say whether the plain rules allowed them all."""
        layout = self.layout
        for a, b in links:
            link = layout.between(layout.index(a), layout.index(b))
            if self.marks[link]:
                return False
            self.draw(link, None)
        # Of the reasons for a blocked link, a full square is the one that a reader sees first.
        for link, ends in enumerate(layout.ends):
            for square in ends:
                if self.marks[link] < 0 and not self.need[square]:
                    self.causes[link] = ("full-square", square)
        return self.starved < 0

    def settle(self, limit: int = -1) -> int:
        """Draw forced links until none is left or `limit` are drawn. Return how many were.

        Two ways: a solution gives each square exactly the links it needs, so a square with no
        spare way uses them all.
        """
        forced, need, marks, exits = self.forced, self.need, self.marks, self.layout.exits
        count = 0
        while forced and count != limit and self.starved < 0:
            square = forced[0]
            if need[square]:
                for link, _ in exits[square]:
                    if not marks[link]:
                        self.draw(link, ("two-ways", square))
                        count += 1
                        break
            else:
                del forced[0]
        return count

    def draw(self, link: int, cause: Cause) -> None:
        """Draw an open link, and block every link that this rules out at a glance."""
        need, ways, far, near, marks = self.need, self.ways, self.far, self.near, self.marks
        a, b = self.layout.ends[link]
        self.clock += 1
        self.left -= 1
        marks[link] = self.clock
        self.causes[link] = cause
        far_a, far_b, near_a, near_b = far[a], far[b], near[a], near[b]
        far[far_a], far[far_b] = far_b, far_a
        if not near_a:
            near[far_a] = near_b
        if not near_b:
            near[far_b] = near_a
        for square in (a, b):
            need[square] -= 1
            ways[square] -= 1
            # Full square: no solution gives a square more links than it needs.
            if not need[square] and ways[square]:
                full = ("full-square", square)
                for other, _ in self.layout.exits[square]:
                    if not marks[other]:
                        self.block(other, full)
        if near_a and near_b:
            self.legs ^= 1 << min(near_a, near_b)
        if need[far_a]:
            self._check_tip(far_a)
        if need[far_b]:
            self._check_tip(far_b)
        if near_a and near_b and self.legs.bit_count() == 1:
            for tip in self.tips():
                self._check_tip(tip)

    def block(self, link: int, cause: Cause) -> None:
        a, b = ends = self.layout.ends[link]
        self.clock += 1
        self.marks[link] = -self.clock
        self.causes[link] = cause
        if b - a == self.layout.width:
            self.down ^= 1 << a
        else:
            self.across ^= 1 << a
        need, ways = self.need, self.ways
        for square in ends:
            ways[square] -= 1
            spare = ways[square] - need[square]
            if spare <= 0 and need[square]:
                if not spare:
                    self.forced.append(square)
                elif self.starved < 0:
                    self.starved = square

    def tips(self) -> list[int]:
        """The tips of the chains that hold a clue."""
        need = self.need
        return [square for square, value in enumerate(self.near) if value and need[square]]

    def _check_tip(self, tip: int) -> None:
        near, marks = self.near, self.marks
        value, far = near[tip], self.far[tip]
        for link, other in self.layout.exits[tip]:
            if marks[link]:
                continue
            if other == far:
                # No loops: a loop has no ends, and every line has two.
                self.block(link, ("no-loop", tip))
            elif value and near[other]:
                if abs(value - near[other]) != self.gap:
                    # The link would put these two clues next to each other along one line.
                    self.block(link, ("in-order" if self.gap else "no-mixing", tip))
                elif self.left > 1 and self.legs.bit_count() == 1:
                    # Joining the last leg ends every line, while some square still needs a link.
                    self.block(link, ("not-yet", tip))
