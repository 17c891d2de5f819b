"""The `deal` command."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from everysquare import api
from everysquare.cli.drawing import draw
from everysquare.cli.errors import CommandError
from everysquare.cli.screen import Screen, plain
from everysquare.core.board import Board
from everysquare.formats import write
from everysquare.formats.entry import quoted
from everysquare.formats.text_writer import heading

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
    jobs = min(jobs, count, _MOST_JOBS)
    if jobs == 1:
        yield api.series(deal, count, seed, daily)
        return
    from everysquare.cli.workers import in_parallel

    with ExitStack() as stack:
        yield api.series(
            deal, count, seed, daily, lambda deals: stack.enter_context(in_parallel(deals, jobs))
        )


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
