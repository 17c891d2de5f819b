"""The `deal` command."""

import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import date, timedelta
from functools import partial
from itertools import tee

from everysquare import api
from everysquare.cli.drawing import draw
from everysquare.cli.errors import CommandError
from everysquare.cli.screen import Screen, plain
from everysquare.core.board import Board
from everysquare.dealing.repeats import Dealt
from everysquare.formats import write
from everysquare.formats.entry import quoted
from everysquare.formats.text_writer import heading

Deal = Callable[[], Board]

#: The most that Python can start on Windows.
_MOST_JOBS = 61


def parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if not match:
        raise CommandError(f"--size takes a width and a height such as 8x6, not {quoted(text)}.")
    return int(match[1]), int(match[2])


@contextmanager
def batch(
    deal: Callable[..., Board], seed: str | None, daily: str | None, count: int, jobs: int
) -> Iterator[Iterator[Board]]:
    """The boards in order. Each is dealt from its place alone, so any process may deal it."""
    jobs = min(jobs, count, _MOST_JOBS)
    if daily is not None:
        first = api.day_of(daily)
        if count - 1 > (date.max - first).days:
            raise CommandError(f"{count} days from {first} run past the end of the calendar.")
        days = (first + timedelta(at) for at in range(count))
        with _dealt((partial(deal, seed=seed, daily=day) for day in days), jobs) as boards:
            yield boards
        return
    stem = api.new_seed() if seed is None else seed
    seeds, again = tee(f"{stem}/{at + 1}" if at else stem for at in range(count))
    with _dealt((partial(deal, seed=own) for own in seeds), jobs) as boards:
        # Repeats are replaced here, in order, so that the number of processes makes no difference.
        yield map(partial(Dealt().fresh, deal), again, boards)


def show_deals(boards: Iterator[Board], count: int, format: str) -> None:
    screen = Screen()
    with screen.progress("Dealing", boards, count) as each:
        for board in each:
            if format != "text":
                screen.line(write(board, format))
            elif screen.is_terminal:
                title = plain(heading(board, "×"), style="bold")
                picture = draw(board, room=screen.width)
                screen.block(title + picture + plain(write(board, "id"), style="dim"))
            else:
                screen.block(plain(write(board, "text")))


def _dealt(deals: Iterator[Deal], jobs: int) -> AbstractContextManager[Iterator[Board]]:
    if jobs == 1:
        return nullcontext(deal() for deal in deals)
    from everysquare.cli.workers import in_parallel

    return in_parallel(deals, jobs)
