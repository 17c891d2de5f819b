"""Simulates a photo of a page, and straightens it as the solve page does."""

from io import BytesIO
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from tests.screenshot.painter import saved

PHOTO = (1200, 1500)


def _solved(rows):
    """Gauss-Jordan elimination of an augmented matrix."""
    for n in range(len(rows)):
        rows[n:] = sorted(rows[n:], key=lambda row: -abs(row[n]))
        pivot = [value / rows[n][n] for value in rows[n]]
        rows = [[a - row[n] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[n] = pivot
    return [row[-1] for row in rows]


def _warped(image, size, sources, targets):
    rows = []
    for (u, v), (x, y) in zip(sources, targets, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y, u], [0, 0, 0, x, y, 1, -v * x, -v * y, v]]
    how = Image.Transform.PERSPECTIVE, _solved(rows), Image.Resampling.BICUBIC
    return image.transform(size, *how, fillcolor="#6b5a48")


def _corners(left, top, width, height):
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def photographed(page, box, size, seed):
    """The straightened picture and its box, from corners that miss by up to a sixth of a square.

    The photo is skewed by up to a tenth, in warm light, half in shadow, blurred, and a JPEG.
    """
    rng = Random(seed)

    def near(points, most):
        return [(x + rng.uniform(-most, most), y + rng.uniform(-most, most)) for x, y in points]

    scale = 900 / max(box[2:])
    corners = near(_corners(150, 300, box[2] * scale, box[3] * scale), 90)
    photo = _warped(page.convert("RGB"), PHOTO, _corners(*box), corners)
    light = Image.new("RGB", (120, 150), "#ebe2d2")
    shadow = [(0, 0), (rng.uniform(20, 100), 0), (rng.uniform(20, 100), 150), (0, 150)]
    ImageDraw.Draw(light).polygon(shadow, "#8f8a86")
    light = light.filter(ImageFilter.GaussianBlur(rng.uniform(1, 6)))
    photo = ImageChops.multiply(photo, light.resize(PHOTO, Image.Resampling.BILINEAR))
    photo = photo.filter(ImageFilter.GaussianBlur(rng.uniform(1, 2)))
    grain = Image.frombytes("L", PHOTO, rng.randbytes(PHOTO[0] * PHOTO[1])).point(lambda n: n // 24)
    photo = Image.open(BytesIO(saved(ImageChops.add(photo, grain.convert("RGB")), "JPEG")))

    square = max(24, min(80, round(550 / max(size)) * 2))
    straight = (square // 2, square // 2, size[0] * square, size[1] * square)
    placed = near(corners, 900 / max(size) / 6)
    return _warped(photo, [(n + 1) * square for n in size], placed, _corners(*straight)), straight
