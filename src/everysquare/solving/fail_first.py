"""Depth-first search that branches wherever it has been failing.

Warps and bridges join distant parts of a board, so a sweep has no narrow front and finds its
mistakes late. This search instead counts the *failures* near each node, and takes next the node
with most failures for fewest spare ways. It remembers no dead ends.
"""

from collections.abc import Iterator, Sequence

from everysquare.core.grid import Node
from everysquare.solving.layout import Lines, Way
from everysquare.solving.state import SPARE, SearchState, Snapshot

#: How much sooner an end with a tag is taken, since each of its links can clash with other clues.
TAGGED = 5
_SPARE_SQUARED = [float(spare**2) for spare in SPARE]


def fail_first(state: SearchState) -> Iterator[Lines | None]:
    """Find each way to finish `state`. Yields after every step: the lines if it finished."""
    layout = state.layout
    failures = [1.0] * layout.size
    unfilled: Sequence[Node] = layout.nodes
    # Each link drawn on trial, with what is needed to block it instead.
    trials: list[tuple[Snapshot, Node, Way, Sequence[Node]]] = []
    before = 0
    while True:
        if not state.settle():
            blamed = state.drawn[before:]
            for a, b in blamed:
                failures[a] += 1 / len(blamed)
                failures[b] += 1 / len(blamed)
        elif unfilled := [at for at in unfilled if state.codes[at]]:
            at = _most_failing(state, unfilled, failures)
            way, before = state.ways[at][state.codes[at]][0], len(state.drawn)
            trials.append((state.save(), at, way, unfilled))
            state.draw(at, way)
            yield None
            continue
        else:
            yield layout.trace(state.drawn)
        if not trials:
            return
        snapshot, at, way, unfilled = trials.pop()
        state.restore(snapshot)
        before = len(state.drawn)
        state.block(at, way)
        yield None


def _most_failing(state: SearchState, nodes: Sequence[Node], failures: list[float]) -> Node:
    codes, tag = state.codes, state.tag
    scores = [
        (failures[at] * TAGGED if tag[at] else failures[at]) / _SPARE_SQUARED[codes[at]]
        for at in nodes
    ]
    return nodes[scores.index(max(scores))]
