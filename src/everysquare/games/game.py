"""The record that each game fills in: its levels and its dealer."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from everysquare.core.board import Board, Grade
from everysquare.core.errors import BoardError
from everysquare.core.kinds import Kind
from everysquare.core.rng import Rng
from everysquare.dealing.request import ANY_BAND, Band, Request
from everysquare.formats.ids import from_id

#: Yields once for each try, without end: a finished board, or None where the try failed.
Dealer = Callable[[Request, Rng], Iterator[Board | None]]


SHAPED_SIDES = range(5, 13)


@dataclass(frozen=True)
class Level:
    #: Width, then height.
    size: tuple[int, int]
    #: The grades that it deals, easiest first.
    grades: tuple[Grade, ...]
    band: Band = ANY_BAND
    #: Pairs or waypoints. None where each board has as many numbers as it needs.
    count: int | None = None


@dataclass(frozen=True)
class Source:
    """Where boards that use a technique turn up soonest. With no field set, anywhere."""

    level: str | None = None
    size: tuple[int, int] | None = None
    grade: Grade | None = None
    #: If they are too rare to wait for, the ids of some like that, from which others are made.
    starts: tuple[str, ...] = ()

    @classmethod
    def varying(cls, starts: tuple[str, ...]) -> "Source":
        first = from_id(starts[0])
        return cls(first.level, (first.width, first.height), starts=starts)


@dataclass(frozen=True)
class Game:
    kind: Kind
    #: By name, easiest first.
    levels: Mapping[str, Level]
    default_level: str
    dealer: Dealer
    #: The techniques that its dealt boards can use.
    techniques: Mapping[str, Source]
    #: The lengths that a side of a custom size may have.
    sides: range = range(0)
    #: The shapes that it deals, with sides from `SHAPED_SIDES`.
    shapes: tuple[str, ...] = ()
    #: The sides of the square sizes that have a pack each.
    pack_sides: range = range(0)
    #: The fewest squares that a deep board can have, with any shape that needs more. Smaller
    #: ones are refused without a try.
    deep_from: Mapping[str | None, int] = field(default_factory=dict)
    #: The level of the daily from Monday to Sunday, where the day sets it.
    week: tuple[str, ...] = ()
    #: The side of each board of a climb, by its count of waypoints, rising (W16).
    climb: Mapping[int, int] = field(default_factory=dict)

    def level(self, name: str) -> Level:
        if name not in self.levels:
            raise BoardError(
                f"{self.kind.title} has no level {name[:40]!r}: choose {', '.join(self.levels)}."
            )
        return self.levels[name]

    def daily_levels(self, day: date) -> list[str]:
        """The levels that have a daily on that day."""
        return [self.daily_level(day)] if self.week else list(self.levels)

    def daily_level(self, day: date) -> str:
        """The level of that day's daily, when none is asked for."""
        return self.week[day.weekday()] if self.week else self.default_level

    def daily_band(self, day: date, level: str) -> Band:
        """The days of a week that share a level share out its ratings, so that the week rises."""
        band = self.level(level).band
        if band == ANY_BAND or not self.week or level != self.daily_level(day):
            return band
        nth, days = self.week[: day.weekday()].count(level), self.week.count(level)
        width = len(band.ratings)
        return replace(band, ratings=band.ratings[width * nth // days : width * (nth + 1) // days])
