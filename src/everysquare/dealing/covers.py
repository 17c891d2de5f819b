"""Covers: lines that fill the grid between them, none running alongside itself.

A line that touches itself can usually be rerouted, so other covers are seldom unique.
"""

from collections.abc import Iterable

from everysquare.core.grid import Grid, Node
from everysquare.core.rng import Rng

SHORTEST = 3


class Cover:
    """Starts with the shortest lines that fill the grid, and changes one end at a time.

    No line ends on a bridge, or crosses itself there. Bridges must not share a neighbour.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._line_at: list[list[Node]] = [[]] * grid.size
        #: For each node, those that its line must not also hold, unless it steps straight there.
        self._touching = list(grid.neighbours)
        self._crossings: set[Node] = set()
        lines = []
        for bridge in grid.bridges:
            across, down = sorted({grid.node(bridge, near) for near in grid.adjacent(bridge)})
            for node, other in (across, down), (down, across):
                before, after = grid.neighbours[node]
                lines.append([before, node, after])
                self._touching[node] += (other,)
                self._crossings.add(node)
        laid = {node for line in lines for node in line}
        self.lay(lines + [[node] for node in grid.nodes if node not in laid])

    def lay(self, lines: Iterable[Iterable[Node]]) -> None:
        """Start again from these lines, which must fill the grid."""
        self.lines = [list(line) for line in lines]
        for line in self.lines:
            for node in line:
                self._line_at[node] = line

    def stir(self, fewest: int, moves: int, rng: Rng) -> None:
        """Let ends take over part of a line beside them, or all of it while lines are too many."""
        lines, line_at = self.lines, self._line_at
        neighbours, crossings = self.grid.neighbours, self._crossings
        for _ in range(moves):
            # One draw picks a line, which way round it and the other lie, and a node beside it.
            which, roll = divmod(rng.below(len(lines) * 240), 240)
            line = lines[which]
            if roll & 1:
                line.reverse()
            near = neighbours[line[-1]]
            entered = near[(roll >> 2) % len(near)]
            other = line_at[entered]
            if other is line:
                continue
            if roll & 2:
                other.reverse()
            cut = other.index(entered)
            one_line_too_few = cut == 0 and len(lines) <= fewest
            leaves_a_stub = 0 < cut < SHORTEST <= len(line)
            if one_line_too_few or leaves_a_stub or other[cut - 1] in crossings:
                continue
            taken = other[cut:]
            if self._would_touch(line, taken):
                continue
            line += taken
            del other[cut:]
            for node in taken:
                line_at[node] = line
            if not other:
                lines.remove(other)

    def _would_touch(self, line: list[Node], taken: list[Node]) -> bool:
        """The new link is one contact between the two. Any other is the line touching itself."""
        line_at, touching, met = self._line_at, self._touching, False
        for node in taken:
            for at in touching[node]:
                if line_at[at] is line:
                    if met:
                        return True
                    met = True
        return False
