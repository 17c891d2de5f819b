"""The dealer of Zip: a symmetric design of walls, a path through it, then symmetric numbers."""

from collections.abc import Iterator
from itertools import count

from everysquare.core.board import Board
from everysquare.core.grid import Grid
from everysquare.core.rng import Rng
from everysquare.dealing.looks import lined_up, turns
from everysquare.dealing.numbers import Numbering
from everysquare.dealing.paths import Path, leaps, snake, stir
from everysquare.dealing.request import Request, graded
from everysquare.dealing.shapes import draw_outline
from everysquare.dealing.symmetry import (
    HALF_TURN,
    MIRROR,
    NONE,
    QUARTER_TURN,
    TWO_DIAGONALS,
    TWO_MIRRORS,
    Symmetry,
)
from everysquare.dealing.walls import draw_walls

#: Of 100 moves that would add a turn to the answer, how many are made.
_TURNING = 55
#: The answer turns on this percentage of its squares, give or take so many. With fewer turns it
#: is a plain snake, and with more a blur.
_TURNS_PERCENT, _TURNS_LEEWAY = 39, 9
_WALLED_PERCENT = 65
_FEWEST_NUMBERS = 4
#: A symmetry is kept for many tries, or those that succeed soonest would crowd out the rest.
_TRIES_A_SYMMETRY = 60
_OUTLINES = 40
#: Some ratings are rare without walls, and the smallest boards hardly ever deep with a symmetry.
#: So this many designs may fail before walls are a must, and before symmetry is given up.
_BARE_DESIGNS, _SYMMETRIC_DESIGNS = 5, 15


def deal_zip(request: Request, rng: Rng) -> Iterator[Board | None]:
    """At a custom size, each design that fails eases the limits, so that no size is hopeless."""
    walled = not request.shape and rng.chance(_WALLED_PERCENT)
    for designs in count():
        failures = 0 if request.level else designs
        walled = walled or (designs >= _BARE_DESIGNS and not request.shape)
        symmetry = _symmetry(request, walled, rng)
        outline = _outline(request, symmetry, rng)
        if request.only_deep and failures >= _SYMMETRIC_DESIGNS:
            symmetry, walled = NONE, False
        if outline is None:
            yield None
            continue
        area = len(outline.nodes)
        most = _most_numbers(request, area, walled) + (
            min(failures, 2) if request.only_deep else failures
        )
        path, turning = snake(outline), _TURNING + 2 * failures
        stir(path, outline, 20 * area, rng, turning)
        for _ in range(_TRIES_A_SYMMETRY):
            grid = outline.with_walls(draw_walls(outline, symmetry, rng)) if walled else outline
            stir(path, grid, (12 if walled else 3) * area, rng, turning)
            drawn = bool(grid.walls) == walled and not leaps(path, grid)
            if drawn and _shapely(path, grid, _TURNS_LEEWAY + failures):
                yield _numbered(request, grid, path, symmetry, most, rng)
            else:
                yield None


def _shapely(path: Path, grid: Grid, leeway: int) -> bool:
    percent = 100 * turns(grid.line_squares(path), grid) // len(path)
    return abs(percent - _TURNS_PERCENT) <= leeway


def _outline(request: Request, symmetry: Symmetry, rng: Rng) -> Grid | None:
    """One with as many dark squares as light, give or take one, or no path could fill it."""
    if not request.shape:
        return request.rectangle
    for _ in range(_OUTLINES):
        grid = draw_outline(request.rectangle, symmetry, rng)
        if grid and (colours := grid.colours):
            dark = sum(colours[node] for node in grid.nodes)
            if abs(2 * dark - len(grid.nodes)) <= 1:
                return grid
    return None


def _symmetry(request: Request, walled: bool, rng: Rng) -> Symmetry:
    # A small grid has few boards with four copies of a layout, and they would soon repeat.
    if not rng.chance(33 if request.area >= 49 else 8):
        return rng.choice([HALF_TURN, HALF_TURN, HALF_TURN, MIRROR])
    choices = [TWO_MIRRORS, TWO_MIRRORS]
    if request.width == request.height:
        choices.append(TWO_DIAGONALS)
        # Never with walls or holes: a hook turned four times can make a swastika.
        if not (walled or request.shape):
            choices.append(QUARTER_TURN)
    return rng.choice(choices)


def _most_numbers(request: Request, area: int, walled: bool) -> int:
    """Walls do some of the numbers' work, and plain reasoning needs more numbers to go on."""
    most = area // 6 + 2 if walled else max(8, area // 4 + 1)
    if area > 64:
        most += (area - 64) // 8
    if request.grades[-1] == "plain":
        most += max(0, area - 25) // 7
    return most


def _numbered(
    request: Request, grid: Grid, path: Path, symmetry: Symmetry, most: int, rng: Rng
) -> Board | None:
    numbering = Numbering(request, grid, path, symmetry, rng)
    if not numbering.make_unique(most):
        return None
    while len(numbering) < _FEWEST_NUMBERS and numbering.spread():
        pass
    while len(numbering) < most and numbering.ease():
        pass
    if request.only_deep and len(numbering) <= most and not numbering.deepen(_FEWEST_NUMBERS):
        return None
    # On a bare rectangle with only two copies of the layout, nothing else shows the eye a design.
    if (
        grid == request.rectangle
        and len(symmetry) == 1
        and 2 * lined_up(numbering.squares()) < len(numbering)
    ):
        return None
    return graded(numbering.board(), request) if len(numbering) <= most else None
