"""Dealing the almanac, a month at a time, so that an interrupted run can go on where it stopped."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from itertools import groupby, product

from everysquare.almanac import daily_key
from everysquare.almanac.folder import CLIMB, STARTERS, Folder, month_of
from everysquare.almanac.seals import seal
from everysquare.core.board import Board
from everysquare.core.errors import BoardError, DealError
from everysquare.dealing.repeats import REDEALS, Form, canonical_form
from everysquare.games import GAMES, deal, deal_climb, deal_daily

FIRST_DAY = date(2026, 1, 1)
STARTERS_A_LEVEL = 8
CLIMB_STARTERS_A_COUNT = 12
#: A time trial races through the easiest level, which has this many times as many.
_EASIEST_TIMES = 6
#: How long before a board may come round again. The smallest level has only a few thousand in all.
NO_REPEAT = timedelta(days=3 * 366)


class _Calendar:
    """When each board was or will be a daily. Turns and mirrors count as the same board."""

    def __init__(self) -> None:
        #: None stands for a starter or a pack's board, which a player may meet on any day.
        self._days: dict[Form, list[date | None]] = {}

    def note(self, board: Board, day: date | None) -> None:
        self._days.setdefault(canonical_form(board), []).append(day)

    def fresh(self, dealer: Callable[..., Board], day: date | None) -> Board:
        """The first board from the dealer that would be no repeat on that day."""
        for redeal in range(REDEALS):
            board = dealer(redeal=redeal)
            others = self._days.get(canonical_form(board), [])
            if all(day and other and abs(day - other) > NO_REPEAT for other in others):
                self.note(board, day)
                return board
        raise DealError(f"{REDEALS} deals in a row were repeats, for {day or 'a starter'}.")


def extend(
    folder: Folder,
    until: date,
    today: Callable[[], date],
    redeal_from: date | None = None,
) -> Iterator[str]:
    """Deal what is missing up to the end of the month of `until`, yielding each file's name.

    `today` gives the last date that has come. Dates from `redeal_from` on are dealt anew.
    """
    if redeal_from is not None and redeal_from <= today():
        raise BoardError(
            f"{redeal_from} has come somewhere on Earth, so its dailies stand: "
            f"the first date that may be dealt anew is {today() + timedelta(days=1)}."
        )
    seal(folder, today())
    calendar, kept = _Calendar(), {}
    for day, key, board in folder.dailies():
        until = max(until, day)
        if redeal_from is None or day < redeal_from:
            kept[key] = board
            calendar.note(board, day)
    for board in folder.undated():
        calendar.note(board, None)

    for name, days in groupby(_days(until), month_of):
        dealers = dict(entry for day in days for entry in _dailies(day, calendar))
        if not dealers.keys() <= kept.keys():
            folder.write(name, {key: kept.get(key) or fresh() for key, fresh in dealers.items()})
            seal(folder, today())
            yield name
    if not folder.read(STARTERS):
        folder.write(STARTERS, dict(_starters(calendar)))
        yield STARTERS
    if not folder.read(CLIMB) and (boards := dict(_climb_starters(calendar))):
        folder.write(CLIMB, boards)
        yield CLIMB


def _days(until: date) -> Iterator[date]:
    day = FIRST_DAY
    while month_of(day) <= month_of(until):
        yield day
        day += timedelta(days=1)


def _dailies(day: date, calendar: _Calendar) -> Iterator[tuple[str, Callable[[], Board]]]:
    for name, game in GAMES.items():
        for level in game.daily_levels(day):
            dealer = partial(deal_daily, name, day, level)
            yield daily_key(name, day, level), partial(calendar.fresh, dealer, day)


def _starters(calendar: _Calendar) -> Iterator[tuple[str, Board]]:
    for name, game in GAMES.items():
        for rank, level in enumerate(game.levels):
            for nth in range(1, STARTERS_A_LEVEL * (1 if rank else _EASIEST_TIMES) + 1):
                yield (
                    f"{name}/{level}/{nth}",
                    calendar.fresh(partial(_starter, name, level, nth), None),
                )


def _climb_starters(calendar: _Calendar) -> Iterator[tuple[str, Board]]:
    for name, game in GAMES.items():
        for count, nth in product(game.climb, range(1, CLIMB_STARTERS_A_COUNT + 1)):
            dealer = partial(_climb_starter, name, count, nth)
            yield f"{name}/{count}/{nth}", calendar.fresh(dealer, None)


def _climb_starter(game: str, count: int, nth: int, redeal: int) -> Board:
    return deal_climb(game, count, seed=f"starter/{nth}/{redeal}")


def _starter(game: str, level: str, nth: int, redeal: int) -> Board:
    return deal(game, level=level, seed=f"starter/{nth}/{redeal}")
