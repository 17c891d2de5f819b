"""Turns ink into shapes that compare alike at any size, and says what each is most like."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import accumulate, combinations, pairwise, repeat
from math import dist, hypot, sqrt
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple, TypeVar

from everysquare.screenshot.glyph_shapes import GLYPH_SHAPES

Key = TypeVar("Key")
#: Rows of pixels, each 0 for none of the ink to 1 for all.
Ink = list[list[float]]
#: COLUMNS × ROWS shares of ink, scaled to a length of 1.
Shape = tuple[float, ...]

COLUMNS, ROWS = 10, 14
#: A shape's height, in standard deviations of its ink. It leaves a small margin round a digit.
_HEIGHT = 3.9

NUMBERS = tuple(map(str, range(100)))
LETTERS = tuple(ascii_uppercase + ascii_lowercase)
#: A shape this near to a known one's is surely that, and one this far from all is no writing.
CLEAR, ILLEGIBLE = 0.45, 0.62
#: A letter must fit this many times better than a digit, or every 0 might be an O.
_LETTER_HANDICAP = 1.15


class Glyph(NamedTuple):
    shape: Shape
    #: The spread of its ink from top to bottom.
    size: float
    #: How unlike each number and letter it is.
    costs: dict[str, float]
    #: The likeliest of them, and its cost.
    text: str
    cost: float


def _moments(weights: list[float]) -> tuple[float, float]:
    """The mean and the standard deviation of places with these weights."""
    total = sum(weights) or 1
    mean = sum((place + 0.5) * weight for place, weight in enumerate(weights)) / total
    variance = sum((place + 0.5 - mean) ** 2 * weight for place, weight in enumerate(weights))
    return mean, sqrt(variance / total + 1 / 12)


def _resampled(values: list[float], middle: float, step: float, count: int) -> list[float]:
    """The sums over `count` spans of `step` pixels each, centred on `middle`."""
    sums = [0, *accumulate(values)]

    def up_to(place: float) -> float:
        whole = min(max(int(place), 0), len(values) - 1)
        return sums[whole] + values[whole] * min(max(place - whole, 0), 1)

    edges = [up_to(middle + (n - count / 2) * step) for n in range(count + 1)]
    return [after - before for before, after in pairwise(edges)]


def _columns(ink: Ink) -> Ink:
    return [list(column) for column in zip(*ink, strict=True)]


def _unit(values: list[float]) -> Shape:
    length = hypot(*values) or 1
    return tuple(value / length for value in values)


def shape_of(ink: Ink) -> Shape:
    """Centred and scaled by the ink's moments, which blur barely moves, unlike its outline."""
    x, breadth = _moments([sum(column) for column in _columns(ink)])
    y, spread = _moments([sum(row) for row in ink])
    step = _HEIGHT * spread / ROWS
    # A W, or two digits, is squeezed to fit.
    narrowed = [_resampled(row, x, max(step, 3.6 * breadth / COLUMNS), COLUMNS) for row in ink]
    return _unit([v for column in _columns(narrowed) for v in _resampled(column, y, step, ROWS)])


def _halves(ink: Ink) -> list[tuple[Ink, Ink]]:
    """The likeliest ways to cut the ink into two digits, which may touch."""
    weights = [sum(column) for column in _columns(ink)]
    x, spread = _moments(weights)
    if len(weights) < 0.7 * len(ink):
        return []
    cuts = [cut for cut in range(1, len(weights)) if abs(cut - x) <= 0.8 * spread + 0.5]
    cuts.sort(key=lambda cut: weights[cut - 1] + weights[cut])
    return [([row[:cut] for row in ink], [row[cut:] for row in ink]) for cut in cuts[:2]]


@cache
def _known(text: str) -> list[Shape]:
    return [_unit([float(int(share, 16)) for share in shape]) for shape in GLYPH_SHAPES[text]]


def _costs(shape: Shape, texts: Iterable[str]) -> dict[str, float]:
    return {text: min(map(dist, repeat(shape), _known(text))) for text in texts}


def read_glyph(ink: Ink) -> Glyph:
    shape = shape_of(ink)
    costs = _costs(shape, (*digits, *LETTERS))
    cuts = [[_costs(shape_of(half), digits) for half in cut] for cut in _halves(ink)]
    for text in NUMBERS[10:]:
        costs[text] = min(((a[text[0]] + b[text[1]]) / 2 for a, b in cuts), default=1)
    text = min(costs, key=lambda text: costs[text] * (_LETTER_HANDICAP if text.isalpha() else 1))
    return Glyph(shape, _moments([sum(row) for row in ink])[1], costs, text, costs[text])


def assigned(costs: Mapping[Key, Sequence[float]], places: range) -> dict[Key, int]:
    """A place for each key: the surest matches first, and then any swap that lowers the total."""
    chosen: dict[Key, int] = {}
    free = set(places)
    options = ((key, place) for key in costs for place in places)
    for key, place in sorted(options, key=lambda option: costs[option[0]][option[1]]):
        if key not in chosen and place in free:
            chosen[key] = place
            free.remove(place)
    swapped = True
    while swapped:
        swapped = False
        for a, b in combinations(chosen, 2):
            m, n = chosen[a], chosen[b]
            if costs[a][n] + costs[b][m] < costs[a][m] + costs[b][n]:
                chosen[a], chosen[b], swapped = n, m, True
    return chosen
