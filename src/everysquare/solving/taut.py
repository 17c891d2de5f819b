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
    """What a taut routing keeps to. `full` leaves no node empty; `down` may point any way."""

    def __init__(self, layout: Layout, *, full: bool, down: tuple[int, int] = (0, 1)) -> None:
        grid, numbers = layout.grid, layout.clues.keys() - layout.ends
        #: For each node, the sharp turns that it may not make.
        self.sharp = [[] if at in numbers else sharp_turns(grid, at) for at in range(layout.size)]
        #: The turns that no number pins, by node and ways. Their insides keep off their arms.
        self.free = {
            (turn.at, turn.ways): turn
            for turn in turns_of(grid)
            if turn.at not in layout.clues and numbers.isdisjoint((*turn.arms, turn.inside))
        }
        depth = [x * down[0] + y * down[1] for x, y in map(grid.centre, grid.squares)]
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
        if not middle:
            return True
        others = (middle | way[0] for way in layout.ways[turn.inside][layout.open[turn.inside]])
        return all(ways in self.sharp[turn.inside] for ways in others if ways & turn.ways)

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

    def __init__(self, layout: Layout, *, full: bool, down: tuple[int, int] = (0, 1)) -> None:
        super().__init__(layout)
        self.full = full
        #: For each node, the ways that it has drawn.
        self.joined = table([0] * layout.size, "B")
        rules = TautRules(layout, full=full, down=down)
        #: For each node, and each two ways, the free turn that they make and whether it is bound.
        self._turns: list[list[tuple[Turn, bool] | None]] = [
            [None] * (1 << layout.grid.sides) for _ in range(layout.size)
        ]
        for (at, ways), turn in rules.free.items():
            self._turns[at][ways] = turn, (at, ways) in rules.bound
        #: Those of them just made, whose insides are yet to be seen to.
        self._turned: list[tuple[Turn, bool]] = []
        #: For each way drawn, and each node, the ways that would make a forbidden turn with it.
        self._barred = {1 << side: [0] * layout.size for side in range(layout.grid.sides)}
        for at, ways in rules.forbidden():
            first = ways & -ways
            self._barred[first][at] |= ways - first
            self._barred[ways - first][at] |= first

    def save(self) -> Snapshot:
        return len(self.drawn), [self.codes[:], self.mate[:], self.tag[:], self.joined[:]]

    def restore(self, snapshot: Snapshot) -> None:
        depth, (*tables, self.joined) = snapshot
        super().restore((depth, tables))
        self._turned.clear()

    def key(self) -> Key:
        codes = bytes(self.codes)
        ends = codes.translate(OPEN_END)
        joined = bytes(compress(self.joined, ends))
        return codes, joined, *compress(self.tag, ends), *compress(self.mate, ends)

    def draw(self, a: Node, way: Way) -> None:
        SearchState.draw(self, a, way)
        codes, joined, b = self.codes, self.joined, a + way[1]
        joined[a] |= way[0]
        joined[b] |= way[2]
        for at in a, b:
            if not codes[at]:
                if turn := self._turns[at][joined[at]]:
                    self._turned.append(turn)
                continue
            for barred in self.ways[at][codes[at] & self._barred[joined[at]][at]]:
                self.block(at, barred)
            if SPARE[codes[at]] <= 0:
                self.tight.append(at)

    def settle(self) -> bool:
        codes, tight, turned = self.codes, self.tight, self._turned
        while turned or tight:
            if turned:
                if not self._keep_taut(*turned.pop()):
                    return False
            elif codes[at := tight.pop()] >= 2 * NEED and not (self.full or self.tag[at]):
                if SPARE[codes[at]] < 0:
                    self.drop(at)
            elif codes[at]:
                if SPARE[codes[at]]:
                    return False
                self.draw(at, self.ways[at][codes[at]][0])
        return True

    def _keep_taut(self, turn: Turn, bound: bool) -> bool:
        codes, joined = self.codes, self.joined
        _, ways, _, inside, away = turn
        if joined[inside] & ~away:
            return False
        # A node that was left empty earlier is let pass, since the key does not show it.
        if not codes[inside]:
            return True
        for way in self.ways[inside][codes[inside] & WAYS & ~away]:
            self.block(inside, way)
        if bound:
            for way in self.ways[inside][ways & ~joined[inside]]:
                if not codes[inside] & way[0]:
                    return False
                self.draw(inside, way)
            return joined[inside] == ways
        return True
