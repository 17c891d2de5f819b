"""From what a caller asks for to what a dealer is asked for, or a refusal that names the cause."""

from dataclasses import replace

from everysquare.core.board import GRADES, Grade
from everysquare.core.errors import BoardError, DealError
from everysquare.dealing.request import Request
from everysquare.games.game import SHAPED_SIDES, Game
from everysquare.reason.techniques import PREMISED, TECHNIQUES

#: The size of a shaped board when neither a size nor a level is asked for.
_SHAPED_SIZE = 7, 7
#: Lines can pass each other by bridges and warps, and hexagons make no chessboard.
_NEVER_WITH = {"crossing": ("bridges", "warps"), "parity": ("hex",)}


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


def request_using(
    rules: Game,
    technique: str,
    level: str | None,
    size: tuple[int, int] | None,
    shape: str | None,
    grade: str | None,
) -> Request:
    """A request whose boards may use the technique, and soon do unless the caller says where."""
    title = rules.kind.title
    if technique not in TECHNIQUES:
        raise BoardError(
            f"There is no technique called {technique[:40]!r}: choose {', '.join(TECHNIQUES)}."
        )
    if technique not in rules.techniques:
        used = ", ".join(name for name in TECHNIQUES if name in rules.techniques)
        raise BoardError(f"A dealt {title} board never uses {technique}: choose {used}.")
    source = rules.techniques[technique]
    if level is None and size is None and shape is None:
        fits = source.level is None or grade in (None, *rules.level(source.level).grades)
        level, size, grade = source.level if fits else None, source.size, grade or source.grade
    request = request_for(rules, level, size, shape, grade)
    if shape in _NEVER_WITH.get(technique, ()):
        raise BoardError(f"No board with the shape {shape} uses {technique}: ask for another.")
    # A plain board is explained without the premise.
    least = "tricky" if technique in PREMISED else TECHNIQUES[technique].rung
    grades = [name for name in request.grades if name in GRADES[GRADES.index(least) :]]
    if not grades:
        raise BoardError(
            f"A {' or '.join(request.grades)} board never uses {technique}: "
            f"ask for a level or grade that is at least {least}."
        )
    return replace(request, grades=grades)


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
