"""Many boards from one request."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from itertools import tee
from operator import call

from everysquare.core.board import Board
from everysquare.core.errors import BoardError
from everysquare.dealing.repeats import Dealt

#: Makes the deals, and gives their boards in order.
Runner = Callable[[Iterator[Callable[[], Board]]], Iterator[Board]]

IN_TURN: Runner = partial(map, call)


def seeded(deal: Callable[..., Board], seed: str, count: int, run: Runner) -> Iterator[Board]:
    """Each board is dealt from its place alone, so any process may deal it."""
    seeds, again = tee(f"{seed}/{at + 1}" if at else seed for at in range(count))
    # Repeats are replaced here, in order, so that the number of processes makes no difference.
    return map(partial(Dealt().fresh, deal), again, run(partial(deal, seed=own) for own in seeds))


def dailies(deal: Callable[..., Board], first: date, count: int, run: Runner) -> Iterator[Board]:
    if count - 1 > (date.max - first).days:
        raise BoardError(f"{count} days from {first} run past the end of the calendar.")
    return run(partial(deal, daily=first + timedelta(at)) for at in range(count))
