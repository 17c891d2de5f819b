"""Several tactics take turns at one board, within one budget, and pool what they find.

No tactic suits every board. Each is a generator that yields the *steps* it has just spent, a step
being about the work of trying one link, so that it can be paused at any time.
"""

from collections.abc import Callable, Iterator
from math import inf
from time import monotonic

from everysquare.core.grid import Solution
from everysquare.solving.layout import Layout, Lines
from everysquare.solving.results import Listing

Tactic = Iterator[int]
#: Told of the first solution at once, since ruling out others may take far longer.
OnFirst = Callable[[Solution], object]


class Search:
    def __init__(
        self, layout: Layout, limit: int, steps: int | None = None, timeout: float | None = None
    ) -> None:
        self.layout = layout
        self.limit = limit
        self.steps = inf if steps is None else steps
        self.deadline = None if timeout is None else monotonic() + timeout
        #: Bytes for one sweep's dead ends. Searches bounded by steps are the ones in a browser.
        self.memory = 150_000_000 if steps is None else 25_000_000
        #: A tactic sets this once it has proved that there are no more solutions.
        self.exhausted = False
        #: Whether the clues can be joined if squares may stay empty, once that is known.
        self.routable: bool | None = None
        #: The latest routing that left squares empty. If there is one, taut ones prove nothing.
        self.slack: Lines | None = None
        self.solutions: list[Lines] = []
        self.on_first: OnFirst | None = None
        self._seen: set[tuple[tuple[int, ...], ...]] = set()

    def add(self, lines: Lines) -> None:
        """Note a routing, and keep it if it is a new solution."""
        self.routable = True
        if self.layout.empty(lines):
            self.slack = lines
        elif (key := tuple(map(tuple, lines))) not in self._seen:
            self._seen.add(key)
            self.solutions.append(lines)
            if self.on_first and len(self.solutions) == 1:
                self.on_first(self.spell(lines))

    def taut_listed(self) -> None:
        """Note that every taut routing has been added."""
        self.routable = bool(self.routable)
        self.exhausted = self.slack is None

    def spent(self) -> bool:
        return self.steps <= 0 or (self.deadline is not None and monotonic() >= self.deadline)

    def over(self) -> bool:
        return self.exhausted or len(self.solutions) >= self.limit or self.spent()

    def run(self, tactic: Tactic, steps: int) -> bool:
        """Run a tactic for about `steps`, and say whether it has more to try."""
        while steps > 0 and not self.over():
            spent = next(tactic, None)
            if spent is None:
                return False
            steps -= spent
            self.steps -= spent
        return True

    def share(self, tactics: list[tuple[Tactic, int]], rounds: float = inf) -> None:
        """Give each tactic its steps in turn. Those that finish are taken off the list."""
        while tactics and rounds > 0 and not self.over():
            tactics[:] = [turn for turn in tactics if self.run(*turn)]
            rounds -= 1

    def spell(self, lines: Lines) -> Solution:
        return tuple(map(self.layout.shape.line_squares, lines))

    def found(self) -> Listing:
        return Listing(list(map(self.spell, self.solutions)), self.exhausted)
