"""From what a caller asks for to what a dealer is asked for, or a refusal that names the cause."""

from everysquare.core.board import GRADES, Grade
from everysquare.core.errors import BoardError, DealError
from everysquare.dealing.request import Request
from everysquare.games.game import SHAPED_SIDES, Game

#: The size of a shaped board when neither a size nor a level is asked for.
_SHAPED_SIZE = 7, 7


def request_for(
    rules: Game,
    level: str | None,
    size: tuple[int, int] | None = None,
    shape: str | None = None,
    grade: str | None = None,
) -> Request:
    if grade is not None and grade not in GRADES:
        raise BoardError(f"There is no grade called {grade[:40]!r}: choose {', '.join(GRADES)}.")
    if level is None and size is None and shape is None:
        names = [rules.default_level, *rules.levels]
        level = next(name for name in names if grade in (None, *rules.levels[name].grades))
    chosen = None if level is None else rules.level(level)
    grades = _grades(rules, level, grade)
    size = size or (chosen.size if chosen else _SHAPED_SIZE)
    if chosen and size == chosen.size and shape is None:
        return Request(rules.kind.game, *size, grades, chosen.count, level=level, band=chosen.band)
    _check_custom(rules, *size, shape)
    least = rules.deep_from.get(shape, 0)
    if grades == ["deep"] and size[0] * size[1] < least:
        raise DealError(
            f"No deep {rules.kind.title} board of {size[0]}×{size[1]} can be dealt, since that "
            f"grade takes at least {least} squares: ask for another grade or size."
        )
    return Request(rules.kind.game, *size, grades, shape=shape)


def _grades(rules: Game, level: str | None, grade: str | None) -> list[Grade]:
    offered = GRADES if level is None else rules.level(level).grades
    grades = [name for name in offered if grade in (None, name)]
    if not grades:
        raise BoardError(
            f"{rules.kind.title} at {level} is {' or '.join(offered)}, never {grade}: "
            "ask for another level or grade."
        )
    return grades


def _check_custom(rules: Game, width: int, height: int, shape: str | None) -> None:
    title = rules.kind.title
    if shape is not None and shape not in rules.shapes:
        way_out = f"choose {', '.join(rules.shapes)}" if rules.shapes else "it is always plain"
        raise BoardError(f"{title} is not dealt with the shape {shape[:40]!r}: {way_out}.")
    if not rules.sides:
        raise BoardError(f"{title} has no custom sizes: choose a level, {', '.join(rules.levels)}.")
    sides = SHAPED_SIDES if shape else rules.sides
    if width not in sides or height not in sides:
        raise BoardError(
            f"{title}{' with a shape' if shape else ''} cannot be dealt at {width}×{height}: "
            f"each side takes {sides[0]} to {sides[-1]} squares."
        )
