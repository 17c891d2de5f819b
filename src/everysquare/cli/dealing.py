"""The `deal` command."""

import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from datetime import date, timedelta
from functools import partial

from everysquare import api
from everysquare.cli.drawing import draw
from everysquare.cli.errors import CommandError
from everysquare.cli.screen import Screen, plain
from everysquare.core.board import Board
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


def batch(
    deal: Callable[..., Board], seed: str | None, daily: str | None, count: int
) -> Iterator[Deal]:
    """One call for each board. Each depends on its place alone, so any process may make it."""
    if daily is not None:
        first = api.day_of(daily)
        if count - 1 > (date.max - first).days:
            raise CommandError(f"{count} days from {first} run past the end of the calendar.")
        return (partial(deal, seed=seed, daily=first + timedelta(at)) for at in range(count))
    return (
        partial(deal, seed=f"{seed}/{at + 1}" if at and seed is not None else seed)
        for at in range(count)
    )


def show_deals(deals: Iterator[Deal], count: int, jobs: int, format: str) -> None:
    screen = Screen()
    jobs = min(jobs, count, _MOST_JOBS)
    with _dealt(deals, jobs) as boards, screen.progress("Dealing", boards, count) as each:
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
