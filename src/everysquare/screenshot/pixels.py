"""A decoded picture, its limits, and the arithmetic of colours."""

from collections.abc import Iterable
from functools import cached_property
from math import sqrt

from everysquare.core.errors import BoardError
from everysquare.screenshot.refusals import PictureError, refusal

#: The most pixels that a file may hold. An 8K screen has 33 million.
MAX_PIXELS = 50_000_000
#: The longest side. Decoding takes time and memory for each row and column, however thin.
MAX_LENGTH = 30_000
#: A larger picture is scaled down to this many pixels before it is read.
READ_PIXELS = 2_500_000

Colour = tuple[int, int, int]
_LUMA = (0.299, 0.587, 0.114)


def too_large() -> PictureError:
    return refusal("too-large", millions=MAX_PIXELS // 10**6)


def size_to_read(width: int, height: int) -> tuple[int, int]:
    """The size to decode a picture at. Asked with its header's size, so that refusing is cheap."""
    if width * height > MAX_PIXELS:
        raise too_large()
    if max(width, height) > MAX_LENGTH:
        raise refusal("too-long", width=width, height=height, most=MAX_LENGTH)
    scale = min(1, sqrt(READ_PIXELS / max(1, width * height)))
    return max(1, int(width * scale)), max(1, int(height * scale))


class Pixels:
    """Rows of red, green and blue bytes, from the top left. Pixel `x` spans `x` to `x + 1`."""

    def __init__(self, width: int, height: int, rgb: bytes) -> None:
        if len(rgb) != 3 * width * height:
            raise BoardError(f"The pixels do not fill a picture of {width}×{height}.")
        self.width, self.height, self.rgb = width, height, rgb

    @cached_property
    def levels(self) -> bytes:
        """Each pixel's lightness. The channels are added as big integers, for speed."""
        parts = (
            self.plane(channel).translate(bytes(int(weight * level) for level in range(256)))
            for channel, weight in enumerate(_LUMA)
        )
        return sum(map(int.from_bytes, parts)).to_bytes(self.width * self.height)

    @cached_property
    def _channels(self) -> list[bytes]:
        return [self.rgb[channel::3] for channel in range(3)]

    def plane(self, channel: int | None) -> bytes:
        """One byte for each pixel: its level in a channel, or else its lightness."""
        return self.levels if channel is None else self._channels[channel]

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def at(self, x: float, y: float) -> Colour:
        """The colour at a point. Past its edges, the picture repeats them."""
        if not self.holds(x, y):
            x, y = min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)
        rgb, first = self.rgb, 3 * (int(y) * self.width + int(x))
        return rgb[first], rgb[first + 1], rgb[first + 2]

    def through(self, x: float, y: float, right: int, down: int, reach: int) -> list[Colour]:
        """The colours from `reach` steps before a point to as many after it."""
        dx, dy = reach * right, reach * down
        if not (self.holds(x - dx, y - dy) and self.holds(x + dx, y + dy)):
            return [self.at(x + n * right, y + n * down) for n in range(-reach, reach + 1)]
        middle, stride = int(y) * self.width + int(x), abs(down * self.width + right)
        span = slice(middle - reach * stride, middle + reach * stride + 1, stride)
        red, green, blue = self._channels
        return list(zip(red[span], green[span], blue[span], strict=True))[:: right + down]


def median_colour(colours: Iterable[Colour]) -> Colour:
    red, green, blue = (sorted(channel) for channel in zip(*colours, strict=True))
    middle = len(red) // 2
    return red[middle], green[middle], blue[middle]


def lightness(colour: Colour) -> float:
    """Luma, which JPEG keeps sharp where it smears hue."""
    return _LUMA[0] * colour[0] + _LUMA[1] * colour[1] + _LUMA[2] * colour[2]


def chroma(colour: Colour) -> int:
    """How far a colour is from grey, from 0 to 255."""
    return max(colour) - min(colour)
