"""Output and progress. Rich is loaded only for a terminal, so that pipes start quickly."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from everysquare.formats.characters.canvas import Span

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")

_PIPE_WIDTH = 100


Block = list[list[Span]]


def plain(*lines: str, style: str = "") -> Block:
    return [[Span(line, style)] for line in lines]


class Screen:
    def __init__(self) -> None:
        self.is_terminal = sys.stdout.isatty()
        self.width = shutil.get_terminal_size().columns if self.is_terminal else _PIPE_WIDTH
        self._coloured = self.is_terminal and not os.environ.get("NO_COLOR")
        self._bar: Progress | None = None
        self._blocks = 0

    def line(self, text: str) -> None:
        with self._bar_hidden():
            print(text, flush=True)

    def block(self, block: Block) -> None:
        """Show lines that belong together, with a blank line between them and the last such."""
        self.lines([[], *block] if self._blocks else block)
        self._blocks += 1

    def lines(self, block: Block) -> None:
        if not self._coloured:
            self.line("\n".join("".join(span.text for span in line).rstrip() for line in block))
            return
        from rich.console import Console
        from rich.text import Text

        text = Text("\n").join(Text.assemble(*line) for line in block)
        with self._bar_hidden():
            Console().print(text, soft_wrap=True)

    @contextmanager
    def progress(self, verb: str, items: Iterable[T], total: int) -> Iterator[Iterable[T]]:
        """Count off a batch on standard error, if that is a terminal."""
        if total < 2 or not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
            yield items
            return
        from rich import progress
        from rich.console import Console

        bar = progress.Progress(
            verb,
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        task = bar.add_task(verb, total=total)

        def counted() -> Iterator[T]:
            for item in items:
                yield item
                bar.advance(task)

        self._bar = bar
        try:
            with bar:
                yield counted()
        finally:
            self._bar = None

    @contextmanager
    def _bar_hidden(self) -> Iterator[None]:
        bar = self._bar if self.is_terminal else None
        if bar:
            bar.stop()
        yield
        if bar:
            bar.start()
