"""Taut routings: ways to join the clues in which no line could be pulled tighter.

A *routing* joins the clues as a solution does, but may leave nodes empty. A *U-turn* is a turn with
an arm linked to its inside, or a sharp turn. It can be cut short, which empties one or two nodes.
A line that turns round an empty inside can go through that instead. A routing is *taut* if it has
no U-turn, and no turn can be moved downwards so.

Cutting shortens the lines and moving lowers them, so any solution can be pulled taut. One without
a U-turn is taut already, and one with a U-turn ends with empty nodes. Hence, if no taut routing
leaves a node empty, the taut routings are all the solutions, and they are far quicker to list.

In a taut routing, the inside of a downward turn is not empty and cannot link to the turn's arms.
So it is a clue, or it turns the same way, and so on along the diagonal. If no node may be empty,
the same holds of upward turns. Nothing is asked of turns beside a wall, a bridge or a number, which
may not be free to move. A turn is downward by where its inside stands, so a warp cannot carry a
line downwards for ever.
"""

from collections.abc import Iterator
from itertools import compress

from everysquare.core.grid import Node
from everysquare.solving.layout import WAYS, Layout, Way
from everysquare.solving.state import NEED, OPEN_END, SPARE, Key, SearchState, Snapshot, table
from everysquare.solving.turns import Turn, sharp_turns, turns_of


class TautRules:
    """What a taut routing keeps to. `full` leaves no node empty; `upwards` mirrors the board."""

    def __init__(self, layout: Layout, *, full: bool, upwards: bool = False) -> None:
        grid, numbers = layout.grid, layout.clues.keys() - layout.ends
        #: For each node, the sharp turns that it may not make.
        self.sharp = [[] if at in numbers else sharp_turns(grid, at) for at in range(layout.size)]
        #: The turns that no number pins, by node and ways. Their insides keep off their arms.
        self.free = {
            (turn.at, turn.ways): turn
            for turn in turns_of(grid)
            if turn.at not in layout.clues and numbers.isdisjoint((*turn.arms, turn.inside))
        }
        depth = [grid.centre(square)[1] * (-1 if upwards else 1) for square in grid.squares]
        #: Those of them whose inside must turn the same way.
        self.bound = {
            key: turn
            for key, turn in self.free.items()
            if (full or depth[turn.inside] > depth[turn.at])
            and turn.inside not in layout.clues
            and self._only_way_on(layout, turn)
        }
        self._layout = layout

    def _only_way_on(self, layout: Layout, turn: Turn) -> bool:
        """Whether the inside could make no other turn. A hexagon's has a third way, in between."""
        middle = layout.open[turn.inside] & turn.away & ~turn.ways
        others = (middle | way[0] for way in layout.ways[turn.inside][layout.open[turn.inside]])
        return not middle or all(
            ways in self.sharp[turn.inside] for ways in others if ways & turn.ways
        )

    def forbidden(self) -> Iterator[tuple[Node, int]]:
        """Sharp turns, and each bound turn whose diagonal runs into the rim or a wall."""
        for at, turns in enumerate(self.sharp):
            yield from ((at, ways) for ways in turns)
        outside = {(turn.inside, turn.ways): key for key, turn in self.bound.items()}
        for at, ways in outside:
            if self._layout.open[at] & ways != ways:
                key = at, ways
                while key in outside:
                    key = outside[key]
                    yield key


class TautState(SearchState):
    """A state that can be finished as any taut routing, and as few others."""

    def __init__(self, layout: Layout, *, full: bool, upwards: bool = False) -> None:
        super().__init__(layout)
        self.full = full
        #: For each node, the ways that it has drawn.
        self.joined = table([0] * layout.size, "B")
        self._changed: list[Node] = []
        self._rules = TautRules(layout, full=full, upwards=upwards)
        #: For each way drawn, and each node, the ways that would make a forbidden turn with it.
        self._barred = {1 << side: [0] * layout.size for side in range(layout.grid.sides)}
        for at, ways in self._rules.forbidden():
            first = ways & -ways
            self._barred[first][at] |= ways - first
            self._barred[ways - first][at] |= first

    def save(self) -> Snapshot:
        return len(self.drawn), [self.codes[:], self.mate[:], self.tag[:], self.joined[:]]

    def restore(self, snapshot: Snapshot) -> None:
        depth, (*tables, self.joined) = snapshot
        super().restore((depth, tables))
        self._changed.clear()

    def key(self) -> Key:
        codes = bytes(self.codes)
        ends = codes.translate(OPEN_END)
        joined = bytes(compress(self.joined, ends))
        return codes, joined, *compress(self.tag, ends), *compress(self.mate, ends)

    def draw(self, a: Node, way: Way) -> None:
        super().draw(a, way)
        b = a + way[1]
        self.joined[a] |= way[0]
        self.joined[b] |= way[2]
        self._changed += a, b
        self.tight += [at for at in (a, b) if SPARE[self.codes[at]] <= 0]

    def settle(self) -> bool:
        codes, tight, changed = self.codes, self.tight, self._changed
        while changed or tight:
            if changed:
                if not self._keep_taut(changed.pop()):
                    return False
            elif codes[at := tight.pop()] >= 2 * NEED and not (self.full or self.tag[at]):
                if SPARE[codes[at]] < 0:
                    self.drop(at)
            elif codes[at]:
                if SPARE[codes[at]]:
                    return False
                self.draw(at, self.ways[at][codes[at]][0])
        return True

    def _keep_taut(self, at: Node) -> bool:
        codes, joined = self.codes, self.joined
        if codes[at]:
            for way in self.ways[at][codes[at] & self._barred[joined[at]][at]]:
                self.block(at, way)
            return True
        key = at, joined[at]
        turn = self._rules.free.get(key)
        if turn is None:
            return True
        _, ways, _, inside, away = turn
        if joined[inside] & ~away:
            return False
        # A node that was left empty earlier is let pass, since the key does not show it.
        if not codes[inside]:
            return True
        for way in self.ways[inside][codes[inside] & WAYS & ~away]:
            self.block(inside, way)
        if key in self._rules.bound:
            for way in self.ways[inside][ways & ~joined[inside]]:
                if not codes[inside] & way[0]:
                    return False
                self.draw(inside, way)
            return joined[inside] == ways
        return True
