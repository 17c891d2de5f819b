"""The public calls. Each imports its work when it runs, so that `import everysquare` is cheap."""

import operator
import os
import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING

from everysquare.core.board import Board
from everysquare.core.check import Fault, GivenLines, first_fault, read_lines
from everysquare.core.errors import BoardError
from everysquare.core.grid import Solution
from everysquare.core.kinds import folded, kind_of
from everysquare.core.language import ENGLISH, speaking, tr
from everysquare.core.results import Explanation, Hint, Result

if TYPE_CHECKING:
    from everysquare.dealing.series import Runner

DEFAULT_TIMEOUT = 30.0


def parse(text: str | bytes | os.PathLike[str], game: str | None = None) -> list[Board]:
    """Read every board in `text`, or in a file's bytes or path, in any supported format.

    `game` says how to read a grid. Raises BoardError, naming the place, for anything unreadable.
    What could have been meant another way gets a UserWarning.
    """
    from everysquare.formats.entry import MAX_BYTES
    from everysquare.sources import read_bytes, read_text

    if isinstance(text, os.PathLike):
        with open(text, "rb") as file:
            # One byte past the limit is enough to be refused.
            text = file.read(MAX_BYTES + 1)
    if not isinstance(text, str | bytes):
        raise TypeError(f"parse takes text, bytes or a Path, not {type(text).__name__}.")
    entries = read_text(text, game) if isinstance(text, str) else read_bytes(text, game)
    for entry in entries:
        for warning in entry.warnings:
            warnings.warn(warning, stacklevel=2)
    return [entry.board for entry in entries]


def convert(board: Board, format: str) -> str:
    """Write `board` as "text", "json", "id", "puzzlink" or "svg".

    Raises BoardError if the format cannot hold it.
    """
    from everysquare.formats.writing import WRITERS, write

    return write(_checked(board), folded(format), WRITERS | {"svg": Board._repr_svg_})


def solve(
    board: Board,
    timeout: float | None = DEFAULT_TIMEOUT,
    *,
    on_first: Callable[[Solution], object] | None = None,
) -> Result:
    """Find up to two solutions. The status is "unknown" if `timeout` seconds do not settle it.

    `on_first` is given the first solution as soon as it is found, ahead of the proof.
    """
    from everysquare import native

    try:
        return replace(native.solve(_checked(board), _seconds(timeout), on_first), board=board)
    except MemoryError:
        return Result("unknown", board=board)


def count(board: Board, timeout: float | None = DEFAULT_TIMEOUT) -> int | None:
    """The exact number of solutions, or None if time or memory ran out first."""
    from everysquare import native

    try:
        return native.count(_checked(board), _seconds(timeout))
    except MemoryError:
        return None


def explain(
    board: Board,
    *,
    labels: Mapping[int, str] | None = None,
    on_first: Callable[[Solution], object] | None = None,
    language: str = ENGLISH,
) -> Explanation:
    """Work `board` out step by step as a person would, as far as reasoning and memory go."""
    from everysquare import hints

    solver = partial(solve, on_first=on_first)
    with speaking(language):
        try:
            return hints.explain(_checked(board), labels=labels, solver=solver)
        except MemoryError:
            ending = tr("Memory ran out before this board was explained.")
            return Explanation(False, None, [], ending)


def check(board: Board, lines: GivenLines) -> Fault | None:
    """None if `lines` solve `board`; else the first fault, with its code, square and text."""
    return first_fault(_checked(board), read_lines(lines))


def hint(
    board: Board,
    lines: GivenLines = (),
    notes: Mapping[str, GivenLines] | None = None,
    *,
    pair: int | None = None,
    language: str = ENGLISH,
) -> Hint:
    """The next step for a player with these lines and notes, or their first mistake.

    Go on from its `lines` and `notes`. With `pair`, a dot's value, it reveals that pair's line.
    """
    from everysquare import hints

    with speaking(language):
        return hints.hint(_checked(board), lines, notes, pair=pair, solver=solve, assume=False)


def deal(
    game: str,
    level: str | None = None,
    *,
    size: tuple[int, int] | None = None,
    shape: str | None = None,
    grade: str | None = None,
    technique: str | None = None,
    seed: str | int | None = None,
    daily: date | str | None = None,
) -> Board:
    """Deal a board with exactly one solution, which it carries along with its grade and rating.

    `shape` is "holes", "bridges", "warps" or "hex". With `technique`, `explain` uses it there.
    The same `seed` gives the same board. `daily` is a date, or text such as "2026-03-03". With
    neither, the board is a new one. Raises BoardError for a request that cannot be met.
    """
    from everysquare import games

    game, level, grade = kind_of(game).game, level and folded(level), grade and folded(grade)
    if daily is None:
        seed = new_seed() if seed is None else str(seed)
        size, shape, technique = (
            _sides(size),
            shape and folded(shape),
            technique and folded(technique),
        )
        return games.deal(
            game, seed=seed, level=level, size=size, shape=shape, grade=grade, technique=technique
        )
    asked = {"seed": seed, "size": size, "shape": shape, "grade": grade, "technique": technique}
    for name, value in asked.items():
        if value is not None:
            raise BoardError(f"A daily is set by its date, game and level, so it takes no {name}.")
    return _daily(game, day_of(daily), level)


def deal_many(
    game: str,
    count: int,
    level: str | None = None,
    *,
    size: tuple[int, int] | None = None,
    shape: str | None = None,
    grade: str | None = None,
    technique: str | None = None,
    seed: str | int | None = None,
    daily: date | str | None = None,
) -> Iterator[Board]:
    """Deal `count` boards as they are wanted: those that `everysquare deal --count` gives.

    None is a repeat, turn or mirror of an earlier one, while new ones can be found. Dailies run
    on day by day.
    """
    if operator.index(count) < 0:
        raise BoardError(f"The count must be 0 or more, not {count}.")
    one = partial(deal, game, level, size=size, shape=shape, grade=grade, technique=technique)
    boards = series(one, count, seed, daily)
    # The first is dealt now, so that a bad request is refused where it is made.
    return chain(list(islice(boards, 1)), boards)


def series(
    one: Callable[..., Board],
    count: int,
    seed: str | int | None,
    daily: date | str | None,
    run: "Runner | None" = None,
) -> Iterator[Board]:
    from everysquare.dealing.series import IN_TURN, dailies, seeded

    if daily is not None:
        return dailies(partial(one, seed=seed), day_of(daily), count, run or IN_TURN)
    return seeded(one, new_seed() if seed is None else str(seed), count, run or IN_TURN)


def new_seed() -> str:
    return os.urandom(12).hex()


def day_of(day: date | str) -> date:
    if isinstance(day, date):
        return date(day.year, day.month, day.day)
    try:
        return date.fromisoformat(day)
    except ValueError:
        raise BoardError(f"{day[:40]!r} is not a date such as 2026-03-03.") from None


def _daily(game: str, day: date, level: str | None) -> Board:
    from everysquare import almanac, games
    from everysquare.reason import assess
    from everysquare.solving import find

    board = almanac.daily(game, day, level)
    if board is None:
        return games.deal_daily(game, day, level)
    # The oldest dailies were stored before boards had ratings.
    if board.rating is None and (assessment := assess(board)):
        board = replace(board, rating=assessment.rating)
    return replace(board, solution=find(board, limit=1).solutions[0])


def _checked(board: Board) -> Board:
    if not isinstance(board, Board):
        raise TypeError(f"Expected one Board, such as parse(text)[0], not {type(board).__name__}.")
    return board


def _seconds(timeout: float | None) -> float | None:
    # Put this way round, the test refuses NaN too.
    if timeout is not None and not timeout >= 0:
        raise BoardError(f"The timeout must be 0 or more seconds, not {timeout}.")
    return None if timeout == float("inf") else timeout


def _sides(size: tuple[int, int] | None) -> tuple[int, int] | None:
    match size:
        case None:
            return None
        case [int(width), int(height)]:
            return width, height
    raise BoardError(f"A size is (width, height) in whole numbers, not {size!r:.40}.")
