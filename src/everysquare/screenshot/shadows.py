"""Evens out the light on a photo of a page."""

from collections.abc import Callable, Sequence
from functools import cache

from everysquare.screenshot.pixels import Pixels

#: The light is measured at this many points to a square's side.
_POINTS = 14
#: Ink is narrower than twice this many points, and a shadow wider.
_REACH = 7
#: A page darker than this is a dark screen, which gives its own light.
_DARKEST_PAPER = 90
_PAPER, _MOST_GAIN = 240, 3


def evenly_lit(pixels: Pixels, pitch: float) -> Pixels:
    width, height, step = pixels.width, pixels.height, max(2, round(pitch / _POINTS))
    xs, ys = ([min(at + step // 2, n - 1) for at in range(0, n, step)] for n in (width, height))
    light: list[Sequence[int]] = [[pixels.levels[y * width + x] for x in xs] for y in ys]
    if sorted(level for row in light for level in row)[len(xs) * len(ys) // 2] < _DARKEST_PAPER:
        return pixels
    # Spreading the light over the ink and drawing it back leaves a shadow's edge where it was.
    for extreme in (max, max, min, min):
        light = list(zip(*(_spread(row, extreme) for row in light), strict=True))
    rgb, run = [], 3 * step
    for y in range(height):
        row = pixels.rgb[3 * width * y : 3 * width * (y + 1)]
        gains = enumerate(map(_gain, light[y // step]))
        rgb.append(b"".join([row[n * run : (n + 1) * run].translate(gain) for n, gain in gains]))
    return Pixels(width, height, b"".join(rgb))


def _spread(levels: Sequence[int], extreme: Callable[[Sequence[int]], int]) -> list[int]:
    return [extreme(levels[max(0, n - _REACH) : n + _REACH + 1]) for n in range(len(levels))]


@cache
def _gain(light: int) -> bytes:
    gain = _PAPER / max(light, _PAPER / _MOST_GAIN)
    return bytes(min(255, round(level * gain)) for level in range(256))
