"""Count solutions row by row, merging all partial ones that look alike from below.

The *frontier* is the cut between the squares done and the rest. Each link across it is a *plug*,
and a state packs them from left to right into one int. A plug holds the tag of the clue that its
chain leads back to. If the chain has no clue, both its ends are plugs; chains cannot cross, so
those pair up like brackets.
"""

from collections.abc import Generator
from itertools import islice

from everysquare.core.grid import DOWN, RIGHT, Grid
from everysquare.solving.layout import Layout

OPEN, CLOSE = 1, 2
#: Bytes that the states after one square may take.
MEMORY = 400_000_000
STATES_A_STEP = 20
BATCH = 2000


def suits_rows(grid: Grid) -> bool:
    """Plugs pair up like brackets only on a planar grid, and a row of hexagons has more of them."""
    return grid.planar and grid.has_blocks


def count_by_rows(layout: Layout) -> Generator[int, None, int | None]:
    """Return the number of solutions, or None if memory ran out. Yields the steps it spends."""
    plugs, grid = _Plugs(layout), layout.shape
    room = MEMORY // (200 + (plugs.bits * grid.width + layout.size) // 6)
    counts = {0: 1}
    for at, square in enumerate(grid.squares):
        if square[1] == 0:
            counts = {state << plugs.bits: count for state, count in counts.items()}
        if not grid.holds(square):
            continue
        shift = square[1] * plugs.bits
        both = (1 << 2 * plugs.bits) - 1
        # What the square does to the two plugs that enter it, where nothing else matters.
        local: dict[int, list[int]] = {}
        after: dict[int, int] = {}
        items = iter(counts.items())
        while batch := list(islice(items, BATCH)):
            for state, count in batch:
                entering = state >> shift & both
                changes = local.get(entering)
                if changes is None:
                    changes = [state ^ new for new in plugs.advance(state, at)]
                    if plugs.is_local(entering, at):
                        local[entering] = changes
                for change in changes:
                    new = state ^ change
                    after[new] = after.get(new, 0) + count
            if len(after) > room:
                return None
            yield 1 + len(batch) // STATES_A_STEP
        counts = after
    return counts.get(0, 0)


class _Plugs:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        # A pair's dots share a tag, so that it does not matter which of them a plug leads to.
        self.gap = layout.rules.gap
        self.tags = {
            at: CLOSE + 1 + line + nth * self.gap
            for line, stops in enumerate(layout.stops)
            for nth, at in enumerate(stops)
        }
        self.bits = max(self.tags.values()).bit_length()
        self.mask = (1 << self.bits) - 1

    def is_local(self, entering: int, at: int) -> bool:
        """Whether the square leaves the far ends of the chains that enter it alone."""
        up, left = divmod(entering, self.mask + 1)
        ends_meet = at in self.tags or (left and up)
        return not (ends_meet and {left, up} & {OPEN, CLOSE}) or (
            at not in self.tags and {left, up} == {OPEN, CLOSE}
        )

    def advance(self, state: int, at: int) -> list[int]:
        """The states that can follow once square `at` has its links.

        Its left and upper plugs give their places to its lower and right ones.
        """
        first = self.layout.shape.squares[at][1] * self.bits
        second = first + self.bits
        left, up = state >> first & self.mask, state >> second & self.mask
        ways = self.layout.open[at]
        exits = [shift for shift, side in ((first, DOWN), (second, RIGHT)) if ways >> side & 1]
        ended: int | None
        if tag := self.tags.get(at):
            spare = (1 if at in self.layout.ends else 2) - bool(left) - bool(up)
            ended = self._end(self._end(state, first, tag), second, tag)
            outer = inner = tag
        elif left and up:
            spare, ended = 0, self._join(state, first, second)
        elif left or up:
            spare, ended, outer = 1, state ^ left << first ^ up << second, left or up
        else:
            spare, ended, outer, inner = 2, state, OPEN, CLOSE

        if ended is None or not 0 <= spare <= len(exits):
            return []
        if spare == 1:
            return [ended | outer << shift for shift in exits]
        return [ended | outer << first | inner << second] if spare else [ended]

    def _join(self, state: int, first: int, second: int) -> int | None:
        left, up = state >> first & self.mask, state >> second & self.mask
        if left == OPEN and up == CLOSE:
            return None
        if left == CLOSE and up == OPEN:
            return state ^ left << first ^ up << second
        # The far end of one chain takes over the part of the other's plug.
        if left > CLOSE or left == up == OPEN:
            ended = self._end(state, second, left)
            return None if ended is None else ended ^ left << first
        ended = self._end(state, first, up)
        return None if ended is None else ended ^ up << second

    def _end(self, state: int | None, shift: int, tag: int) -> int | None:
        """Remove a plug by joining it to a chain with `tag`, or return None if they clash."""
        if state is None or not (plug := state >> shift & self.mask):
            return state
        state ^= plug << shift
        if plug > CLOSE:
            return state if abs(plug - tag) == self.gap else None
        step, depth = (self.bits if plug == OPEN else -self.bits), 1
        while depth:
            shift += step
            other = state >> shift & self.mask
            if other in (OPEN, CLOSE):
                depth += 1 if other == plug else -1
        return state ^ (other ^ tag) << shift
