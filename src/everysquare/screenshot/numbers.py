"""Zip's clues: numbers that count up, once each."""

from itertools import combinations

from everysquare.core.grid import Square
from everysquare.screenshot.draft import Clues
from everysquare.screenshot.glyphs import CLEAR, ILLEGIBLE, NUMBERS, assigned
from everysquare.screenshot.marks import Mark
from everysquare.screenshot.refusals import refusal

#: A reading is in doubt unless the next best is this many times as far off.
_CLEAR_LEAD = 1.12


def read_numbers(marks: dict[Square, Mark]) -> Clues | None:
    """The numbers that fit the marks best. None if most are no such numbers."""
    if len(marks) >= len(NUMBERS):
        return None
    costs = {
        square: [glyph.costs[text] if glyph else ILLEGIBLE for text in NUMBERS]
        for square, (_, glyph) in marks.items()
    }
    likeliest = {square: own.index(min(own)) for square, own in costs.items()}
    first = 0 if set(likeliest.values()) == set(range(len(marks))) else 1
    numbers = assigned(costs, range(first, first + len(marks)))
    legible = {square for square in marks if min(costs[square]) < ILLEGIBLE}
    if 2 * len({likeliest[square] for square in legible}) <= len(marks):
        return None

    for square, number in sorted(numbers.items(), key=lambda item: item[1]):
        shown, best = likeliest[square], min(costs[square])
        if shown > len(marks) and best < CLEAR and costs[square][number] > 1.6 * best:
            missing = min(set(numbers.values()) - set(likeliest.values()))
            problem = refusal("missing-number", square, shown=shown, missing=missing)
            return Clues({s: max(1, n) for s, n in likeliest.items()}, problem=problem)

    values = {square: number + 1 - first for square, number in numbers.items()}
    settled = {
        square
        for square, number in numbers.items()
        if square not in legible or costs[square][number] > _CLEAR_LEAD * min(costs[square])
    }
    doubtful, others = set(), []
    for a, b in combinations(sorted(numbers), 2):
        kept = costs[a][numbers[a]] + costs[b][numbers[b]]
        if {a, b} <= settled or costs[a][numbers[b]] + costs[b][numbers[a]] < _CLEAR_LEAD * kept:
            doubtful |= {a, b}
            others.append(values | {a: values[b], b: values[a]})
    # A stray mark, such as a pointer, is left with the highest number.
    if len(values) > 2 and (last := max(values, key=values.__getitem__)) in settled:
        doubtful.add(last)
        others.append({square: value for square, value in values.items() if square != last})
    return Clues(values, doubtful, settled - doubtful, others)
