"""Numberlink's clues: marks that come in twos.

They are paired by their likeness to each other, which holds in any font, and only then read.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import dist, log
from statistics import fmean, median, median_low

from everysquare.core.grid import Link, Square
from everysquare.screenshot.draft import Clues
from everysquare.screenshot.frame import DISTINCT
from everysquare.screenshot.glyphs import CLEAR, ILLEGIBLE, LETTERS, NUMBERS, Glyph, assigned
from everysquare.screenshot.marks import UNLIKE, Mark
from everysquare.screenshot.pixels import Colour, chroma
from everysquare.screenshot.refusals import refusal

#: What a difference in shape counts for, against one in colour.
_SHAPE = 150
#: What is added to a difference in shape if the two are most like different letters.
_READ_APART = 0.08

Gaps = dict[Square, dict[Square, float]]


def _hue(colour: Colour) -> list[float]:
    grey = sum(colour) / 3
    return [level - grey for level in colour]


def _gap(a: Mark, b: Mark) -> float:
    if not (a.glyph and b.glyph):
        return dist(a.colour, b.colour)
    # Writing makes lightness needless, and a shadow changes it. Size tells c from C.
    shape = dist(a.glyph.shape, b.glyph.shape) + abs(log(a.glyph.size / b.glyph.size))
    shape += _READ_APART * (a.glyph.text != b.glyph.text)
    return dist(_hue(a.colour), _hue(b.colour)) + _SHAPE * shape


def come_in_twos(marks: dict[Square, Mark]) -> bool:
    """Whether the marks are more like pairs than like Zip's numbers."""
    texts = [glyph.text for _, glyph in marks.values() if glyph]
    if 2 * len(texts) <= len(marks):
        return True
    counts = Counter(texts)
    if counts.keys() == set(NUMBERS[1 : len(marks) + 1]):
        return False

    def has_one_like_it(mark: Mark) -> bool:
        gaps = sorted(dist(mark.colour, other.colour) for other in marks.values())
        return len(gaps) > 3 and gaps[1] < DISTINCT / 3 and gaps[2] > DISTINCT

    repeated = sum(count for count in counts.values() if count > 1)
    return 2 * max(repeated, sum(map(has_one_like_it, marks.values()))) > len(marks)


def read_pairs(marks: dict[Square, Mark]) -> Clues | None:
    """None if most marks have no other like them, or several, as icons and game pieces have."""
    gaps: Gaps = {square: {} for square in marks}
    for a, b in combinations(marks, 2):
        gaps[a][b] = gaps[b][a] = _gap(marks[a], marks[b])
    pairs = _likeliest_pairs(gaps)
    usual = median_low([gaps[a][b] for a, b in pairs] or [0])
    alike = min(DISTINCT / 2, 2 * usual + 6)
    if median(sum(gap < alike for gap in own.values()) for own in gaps.values()) > 1:
        return None

    written = any(mark.glyph for mark in marks.values())
    limit = 2 * usual + 30 if written else DISTINCT
    costs = [glyph.cost for _, glyph in marks.values() if glyph]
    legible = min(ILLEGIBLE, 1.3 * median(costs or [0]) + 0.05)
    forced = [(a, b) for a, b in pairs if gaps[a][b] > limit and not _agree(marks[a], marks[b])]
    pairs = [(a, b) for a, b in pairs if not _differ(marks[a], marks[b], legible, (a, b) in forced)]
    lone = sorted(marks.keys() - {square for pair in pairs for square in pair})
    if 2 * len(lone) > len(marks):
        return None
    # A pointer or a smudge is like no writing, on a board whose clues are.
    stray = {s for s in lone if marks[s].cost > ILLEGIBLE > legible}
    lone = [square for square in lone if square not in stray]

    groups, labels = _labelled(sorted([*pairs, *((square,) for square in lone)]), marks)
    values = {square: value for value, group in enumerate(groups, 1) for square in group}
    settled = {max(pair, key=lambda s: marks[s].cost) for pair in forced if pair in pairs}
    doubtful, others = set(stray), []
    for (a, b), (c, d) in combinations(pairs, 2):
        for e, f in (c, d), (d, c):
            if gaps[a][e] + gaps[b][f] < 1.25 * (gaps[a][b] + gaps[c][d]) + 10:
                doubtful |= {a, b, c, d}
                others.append(values | {e: values[a], b: values[f]})
    colours = {value: marks[group[0]].colour for value, group in enumerate(groups, 1)}
    hues = [_hue(colour) for colour in colours.values()]
    if written and not (
        max(map(chroma, colours.values())) > DISTINCT
        and any(dist(hues[0], hue) > DISTINCT for hue in hues)
    ):
        colours = {}
    problem = refusal("no-partner", lone[0]) if lone else None
    return Clues(values, doubtful, settled - doubtful, others, problem, colours, labels)


def _likeliest_pairs(gaps: Gaps) -> list[Link]:
    """The most alike first."""
    pairs, taken = [], set[Square]()
    for a, b in sorted(combinations(sorted(gaps), 2), key=lambda pair: gaps[pair[0]][pair[1]]):
        if a not in taken and b not in taken:
            pairs.append((a, b))
            taken |= {a, b}
    return pairs


def _agree(a: Mark, b: Mark) -> bool:
    if not (a.glyph and b.glyph):
        return False
    return a.glyph.text == b.glyph.text and max(a.glyph.cost, b.glyph.cost) < CLEAR


def _differ(a: Mark, b: Mark, legible: float, forced: bool) -> bool:
    """Whether two marks are plainly no pair, and not just a pair of which one is smudged."""
    if not (a.glyph and b.glyph):
        return dist(a.colour, b.colour) > UNLIKE
    clear = max(a.glyph.cost, b.glyph.cost) < legible and a.glyph.text != b.glyph.text
    return dist(_hue(a.colour), _hue(b.colour)) > UNLIKE or (forced and clear)


def _labelled(
    groups: list[tuple[Square, ...]], marks: dict[Square, Mark]
) -> tuple[list[tuple[Square, ...]], dict[int, str]]:
    """The pairs in the order of what is written on them, and that writing, if it can be read."""
    glyphs = {group: [g for s in group if (g := marks[s].glyph)] for group in groups}
    if not all(glyphs.values()):
        return groups, {}
    count = len(groups)
    # Labels nearly always run without a gap, so any others must fit much better.
    runs = NUMBERS[1 : count + 1], NUMBERS[:count], LETTERS[:count], LETTERS[26 : 26 + count]
    choices = [*((1.0, run) for run in runs), (1.12, NUMBERS), (1.12, LETTERS)]
    fits = [
        (handicap * cost, order, texts)
        for handicap, alphabet in choices
        if len(alphabet) >= count
        for cost, order, texts in [_fit(glyphs, alphabet)]
    ]
    cost, order, texts = min(fits, default=(ILLEGIBLE, [], []))
    return (order, dict(enumerate(texts, 1))) if cost < ILLEGIBLE else (groups, {})


def _fit(
    glyphs: dict[tuple[Square, ...], list[Glyph]], alphabet: Sequence[str]
) -> tuple[float, list[tuple[Square, ...]], list[str]]:
    """How badly the alphabet fits the pairs, the pairs in its order, and their labels."""
    costs = {
        group: [min(glyph.costs[text] for glyph in own) for text in alphabet]
        for group, own in glyphs.items()
    }
    places = assigned(costs, range(len(alphabet)))
    order = sorted(places, key=places.__getitem__)
    cost = fmean(costs[group][places[group]] for group in order)
    return cost, order, [alphabet[places[group]] for group in order]
