"""All that a sheet is made of. Lengths are points, from the top left. Shades run from 0, black."""

from itertools import accumulate
from typing import Literal, NamedTuple

Point = tuple[float, float]

INK, SOFT, STONE, TRAIL, FAINT, PAPER = 0.0, 0.33, 0.55, 0.7, 0.62, 1.0
#: Where the characters of Chinese and Japanese begin.
_IDEOGRAPHS = "\u3000"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def below(self, y: float) -> "Box":
        return Box(self.x, y, self.width, self.y + self.height - y)


class Stroke(NamedTuple):
    """Straight pieces, with round ends and corners."""

    points: tuple[Point, ...]
    weight: float
    shade: float


class Outline(NamedTuple):
    box: Box
    radius: float
    weight: float


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    shade: float
    #: The weight of a black ring round it, or 0.
    ring: float = 0


class Text(NamedTuple):
    x: float
    baseline: float
    text: str
    size: float
    shade: float = INK
    bold: bool = False
    anchor: Literal["start", "middle", "end"] = "start"
    #: The width that it must not pass. The layout only estimates, so a font may need squeezing.
    room: float | None = None


Shape = Stroke | Outline | Disc | Text


class Page(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]
    #: The points on paper for each one here.
    scale: float = 1


def width_of(text: str, size: float) -> float:
    """An estimate that should hold in any usual sans-serif."""
    return size * sum(map(_ems, text))


def fitted(text: str, size: float, room: float) -> float:
    """The largest size up to `size` at which `text` should fit `room`."""
    return min(size, room / max(1, width_of(text, 1)))


def wrapped(text: str, size: float, room: float) -> list[str]:
    """Lines that should fit `room`, broken at spaces, or within a word that no line can hold."""
    lines = []
    while text:
        widths = accumulate(_ems(character) * size for character in text)
        end = max(1, sum(width <= room for width in widths))
        if end < len(text) and text[end] >= _IDEOGRAPHS:
            # These break anywhere, but for just before a stop.
            end -= end > 1 and text[end] in "\u3001\u3002\uff0c"
        elif end < len(text) and " " in text[: end + 1]:
            end = text.rindex(" ", 0, end + 1)
        lines.append(text[:end])
        text = text[end:].lstrip(" ")
    return lines


def _ems(character: str) -> float:
    if "\u0300" <= character < "\u0370":
        return 0
    if character in " .,:;!'|·iljtfr()":
        return 0.36
    if character in "WÆŒЖШЩЮ" or character >= "\U0001f000":
        return 1.25
    if character in "mwM@%—æœжшщмюыфМЫФ" or character >= "\u2190":
        return 1.05
    return 0.8 if character.isupper() else 0.6
