"""Routings that leave only a few squares empty. It proves nothing if it finds none.

A large board with no solution is mostly a published one with a dot misplaced, or one whose setter
left a square or two empty. A limit on empty squares then prunes nearly as well as having none.
"""

from itertools import count

from everysquare.core.grid import Node
from everysquare.solving.impossible import imbalance
from everysquare.solving.layout import Layout
from everysquare.solving.search import Search, Tactic
from everysquare.solving.state import Key, Snapshot
from everysquare.solving.sweep import Corner, diagonal_order, sweep
from everysquare.solving.taut import TautState


def nearly_full(search: Search, corner: Corner) -> Tactic:
    """Seek a taut routing with as few empty squares as parity allows, and then with more."""
    layout = search.layout
    order = diagonal_order(layout.shape, corner)
    for most_empty in count(max(1, abs(imbalance(layout)) // 2)):
        for lines in sweep(_LimitedState(layout, corner, most_empty), order, search.memory):
            if lines:
                search.add(lines)
            yield layout.step_cost
        # Setting up a state is work too, and may be all that a round does.
        yield layout.size


class _LimitedState(TautState):
    def __init__(self, layout: Layout, corner: Corner, most_empty: int) -> None:
        super().__init__(layout, full=False, down=corner.onwards)
        self._may_drop = most_empty

    def save(self) -> Snapshot:
        depth, tables = super().save()
        return depth, [*tables, [self._may_drop]]

    def restore(self, snapshot: Snapshot) -> None:
        depth, (*tables, (self._may_drop,)) = snapshot
        super().restore((depth, tables))

    def key(self) -> Key:
        return self._may_drop, *super().key()

    def drop(self, at: Node) -> None:
        super().drop(at)
        self._may_drop -= 1

    def settle(self) -> bool:
        return super().settle() and self._may_drop >= 0
