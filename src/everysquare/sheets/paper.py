"""Sizes of paper, and the room that its margins leave."""

import re
from typing import NamedTuple

from everysquare.core.errors import BoardError
from everysquare.formats.entry import quoted
from everysquare.sheets.shapes import Box

PAPERS = {"a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in"}

_POINTS = {"mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72.0, "pt": 1.0}
_NUMBER = r"([0-9]{1,5}(?:\.[0-9]{1,9})?|\.[0-9]{1,9})\s*"
_UNIT = f"({'|'.join(_POINTS)})"
#: A PDF's page ends at 200 inches.
_SHORTEST_MM, _LONGEST_MM = 50, 5000
#: Smaller or larger paper than these gets their layout, drawn to scale.
_SMALLEST, _LARGEST = (360, 510), (612, 842)


class Paper(NamedTuple):
    """A page in the layout's units, each of which prints as `scale` points."""

    width: float
    height: float
    gutter: float
    scale: float

    def room(self, page: int) -> Box:
        """Within the margins. The binding is on the left of odd pages, and the right of even."""
        margin = min(46, min(self.width, self.height) * 0.078)
        width = self.width - 2 * margin - self.gutter
        return Box(margin + self.gutter * (page % 2), margin, width, self.height - 2 * margin)


def paper_of(size: str, gutter: str = "0") -> Paper:
    """Read a size such as `a4` or `6x9in`, and a gutter such as `0.5in`."""
    said = size.strip().lower()
    match = re.fullmatch(rf"{_NUMBER}{_UNIT}?\s*[x×]\s*{_NUMBER}{_UNIT}", PAPERS.get(said, said))
    if not match:
        raise BoardError(
            f"There is no paper called {quoted(size)}: choose {', '.join(PAPERS)}, "
            "or a width and a height such as 6x9in or 150x210mm."
        )
    width = float(match[1]) * _POINTS[match[2] or match[4]]
    height = float(match[3]) * _POINTS[match[4]]
    if not all(_SHORTEST_MM <= round(it / _POINTS["mm"]) <= _LONGEST_MM for it in (width, height)):
        raise BoardError(
            f"Each side of the paper must be {_SHORTEST_MM} to {_LONGEST_MM} mm, "
            f"unlike those of {quoted(size)}."
        )
    binding = _gutter(gutter)
    if binding > width / 4:
        raise BoardError(f"The gutter, {gutter}, is more than a quarter of the paper's width.")
    shorter, longer = sorted((width, height))
    most, least = (min(shorter / a, longer / b) for a, b in (_SMALLEST, _LARGEST))
    scale = min(most, max(1, least))
    return Paper(width / scale, height / scale, binding / scale, scale)


def _gutter(text: str) -> float:
    match = re.fullmatch(f"0|{_NUMBER}{_UNIT}", text.strip().lower())
    if not match:
        raise BoardError(f"The gutter takes a length such as 0.5in or 12mm, not {quoted(text)}.")
    return float(match[1]) * _POINTS[match[2]] if match[1] else 0
