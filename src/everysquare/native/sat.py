"""Tactics that hand the search to a SAT solver, a short slice at a time."""

from collections.abc import Generator, Iterable, Iterator
from itertools import chain, islice, pairwise

from pysat.solvers import Glucose4

from everysquare.core.rng import Rng
from everysquare.native.clauses import Clause, Encoding
from everysquare.native.loops import loops_of, splice
from everysquare.solving.layout import Lines
from everysquare.solving.rework import fill
from everysquare.solving.search import Search, Tactic

#: A slice of search takes a few hundredths of a second, between which the clock is read.
PROPAGATIONS = 300_000
PROPAGATIONS_A_STEP = 100
CLAUSES_A_STEP = 10
#: The solver keeps more learnt clauses the longer it runs, so this bounds its memory.
MOST_CONFLICTS = 5_000_000


class _Lister:
    """Lists the routings that satisfy some clauses, skipping the solutions already found."""

    def __init__(self, search: Search, *, full: bool, taut: bool) -> None:
        self.search = search
        self.encoding = Encoding(search.layout)
        self.solver = Glucose4()
        #: Whether it is proved that no routing is left.
        self.exhausted = False
        self._waiting: Iterator[Clause] = chain(
            self.encoding.rules(full=full), self.encoding.taut(full=full) if taut else ()
        )
        self._banned = 0

    def next(self) -> Generator[int, None, Lines | None]:
        """Return a routing, or None if there is no other or the search has grown too big."""
        while batch := list(islice(self._waiting, 2000)):
            self.solver.append_formula(batch)
            yield len(batch) // CLAUSES_A_STEP
        while (before := self.solver.accum_stats())["conflicts"] < MOST_CONFLICTS:
            for lines in self.search.solutions[self._banned :]:
                self._ban(chain.from_iterable(map(pairwise, lines)))
                self._banned += 1
            self.solver.prop_budget(PROPAGATIONS)
            # Without expect_interrupt, python-sat takes over Ctrl-C and jumps out of the solver.
            satisfied = self.solver.solve_limited(expect_interrupt=True)
            spent = self.solver.accum_stats()["propagations"] - before["propagations"]
            yield 1 + spent // PROPAGATIONS_A_STEP
            if satisfied:
                yield self.search.layout.size // 10
                return self._read_model()
            if satisfied is not None:
                self.exhausted = True
                break
        return None

    def _read_model(self) -> Lines:
        """The lines of the model. Its loops are spliced in or dropped, and banned from now on."""
        true = set(self.solver.get_model())
        links = [link for link, variable in self.encoding.links.items() if variable in true]
        lines = self.search.layout.trace(links)
        loops = loops_of(links, lines)
        for loop in loops:
            self._ban(pairwise(loop))
        return splice(self.search.layout, lines, loops)

    def _ban(self, links: Iterable[tuple[int, int]]) -> None:
        self.solver.add_clause([-self.encoding.link(a, b) for a, b in links])


def taut_solutions(search: Search) -> Tactic:
    """Look for a first solution among those without U-turns."""
    lister = _Lister(search, full=True, taut=True)
    while lines := (yield from lister.next()):
        search.add(lines)


def taut_routings(search: Search) -> Tactic:
    """Settle the board by listing its taut routings, unless one leaves squares empty."""
    lister = _Lister(search, full=False, taut=True)
    while not search.slack and (lines := (yield from lister.next())):
        search.add(lines)
    if lister.exhausted:
        search.taut_listed()


def exact(search: Search) -> Tactic:
    """List every solution."""
    lister, rng = _Lister(search, full=True, taut=False), Rng("loops")
    models = 0
    while lines := (yield from lister.next()):
        search.add(lines)
        models += 1
        # A model with loops is nearly a solution, and mending it may beat banning every loop.
        if models.bit_count() == 1 and search.layout.empty(lines):
            search.add((yield from fill(search.layout, lines, rng)) or lines)
    search.exhausted = lister.exhausted
