"""Taut routings: ways to join the clues in which no line could be pulled tighter.

A *routing* joins the clues as a solution does, but may leave squares empty. A *U-turn* is three
links of one 2×2 block without walls. It can be cut short by the fourth link, which empties two
squares. A line that turns beside an empty square, on the inside of the turn, can go through that
square instead. A routing is *taut* if it has no U-turn, and no turn can be moved downwards so.

Cutting shortens the lines and moving lowers them, so any solution can be pulled taut. One without
a U-turn is taut already, and one with a U-turn ends with empty squares. Hence, if no taut routing
leaves a square empty, the taut routings are all the solutions, and they are far quicker to list.

In a taut routing, the square inside a downward turn is not empty and cannot link to the turn's
arms. So it is a clue, or it turns the same way, and so on along the diagonal. If no square may be
empty, the same holds of upward turns. Nothing is asked of turns beside a wall or a number, which
may not be free to move.
"""

from itertools import compress

from everysquare.solve.layout import DOWN, LEFT, RIGHT, TURNS, UP, WAYS, Layout, Way
from everysquare.solve.position import NEED, OPEN_END, SPARE, Key, Position, Snapshot, table


def bound_turns(*, full: bool, upwards: bool = False) -> tuple[int, ...]:
    """The turns whose inside must be a clue or the same turn. `upwards` mirrors the board."""
    towards = UP if upwards else DOWN
    return TURNS if full else (towards | LEFT, towards | RIGHT)


def insides(layout: Layout, turn: int) -> list[int | None]:
    """For each square, the inside of its `turn`, or None if a wall or a number may pin the turn."""
    found = [layout.inside(at, turn) for at in range(layout.size)]
    for at in layout.clues.keys() - layout.ends:
        found[at] = None
        for _, step, _ in layout.ways[layout.open[at] & ~turn]:
            found[at + step] = None
    return found


class TautPosition(Position):
    """A position that can be finished as any taut routing, and as few others."""

    def __init__(self, layout: Layout, *, full: bool, upwards: bool = False) -> None:
        super().__init__(layout)
        self.full = full
        #: For each square, the ways that it has taken.
        self.joined = table([0] * layout.size, "B")
        self._changed: list[int] = []
        self._bound = bound_turns(full=full, upwards=upwards)
        self._inside = {turn: insides(layout, turn) for turn in TURNS}
        #: For each way taken, and each square, the ways that would make a hopeless turn with it.
        self._barred = {way: [0] * layout.size for way in (UP, LEFT, RIGHT, DOWN)}
        for turn in self._bound:
            self._bar_hopeless(turn)

    def _bar_hopeless(self, turn: int) -> None:
        """A turn is hopeless if its diagonal meets no clue and no pinned turn."""
        layout = self.layout
        upright, level = turn & (UP | DOWN), turn & (LEFT | RIGHT)
        hopeful = set(layout.clues)
        for at in range(layout.size)[:: 1 if upright == UP else -1]:
            inside = self._inside[turn][at]
            if inside is not None and inside not in hopeful:
                self._barred[upright][at] |= level
                self._barred[level][at] |= upright
            elif layout.open[at] & turn == turn:
                hopeful.add(at)

    def save(self) -> Snapshot:
        return len(self.taken), [self.state[:], self.mate[:], self.tag[:], self.joined[:]]

    def restore(self, snapshot: Snapshot) -> None:
        depth, (*tables, self.joined) = snapshot
        super().restore((depth, tables))
        self._changed.clear()

    def key(self) -> Key:
        state = bytes(self.state)
        ends = state.translate(OPEN_END)
        joined = bytes(compress(self.joined, ends))
        return state, joined, *compress(self.tag, ends), *compress(self.mate, ends)

    def take(self, a: int, way: Way) -> None:
        super().take(a, way)
        b = a + way[1]
        self.joined[a] |= way[0]
        self.joined[b] |= way[2]
        self._changed += a, b
        self.tight += [at for at in (a, b) if SPARE[self.state[at]] <= 0]

    def settle(self) -> bool:
        state, tight, changed = self.state, self.tight, self._changed
        while changed or tight:
            if changed:
                if not self._keep_taut(changed.pop()):
                    return False
            elif state[at := tight.pop()] >= 2 * NEED and not (self.full or self.tag[at]):
                if SPARE[state[at]] < 0:
                    self.drop(at)
            elif state[at]:
                if SPARE[state[at]]:
                    return False
                self.take(at, self.ways[state[at]][0])
        return True

    def _keep_taut(self, at: int) -> bool:
        state, joined = self.state, self.joined
        turn = joined[at]
        if state[at]:
            for way in self.ways[state[at] & self._barred[turn][at]]:
                self.block(at, way)
            return True
        inside = self._inside[turn][at] if turn in self._inside else None
        if inside is None:
            return True
        if joined[inside] & ~turn:
            return False
        # A square that was left empty earlier is let pass, since the key does not show it.
        if not state[inside]:
            return True
        for way in self.ways[state[inside] & WAYS & ~turn]:
            self.block(inside, way)
        if turn in self._bound and inside not in self.layout.clues:
            for way in self.ways[turn & ~joined[inside]]:
                if not state[inside] & way[0]:
                    return False
                self.take(inside, way)
        return True
