"""Paints screenshots in the manner of other apps, in a font that the reader was never given."""

from dataclasses import dataclass, replace
from io import BytesIO
from itertools import pairwise
from struct import pack
from zlib import compress, crc32

from PIL import Image, ImageColor, ImageDraw, ImageFont

from everysquare.core.board import dot_label

SMOOTHING = 2
BRIGHT = (
    *("#f00", "#008d00", "#0c29fe", "#eae000", "#fb8900", "#0ff", "#ff0ac9", "#a52a2a"),
    *("#800080", "#fff", "#9f9fbd", "#0f0", "#a18a51", "#0919a3", "#008080", "#ff7cec"),
)


@dataclass(frozen=True)
class Look:
    """Widths are in squares."""

    paper: str
    grid: str
    ink: str
    clue: float
    line: float
    wall: float
    grid_shows: bool = True
    letters: bool = False
    #: What a clue stands on: a "disc", a "ring", a "fill" of its square, or nothing.
    holder: str | None = "disc"
    #: Whether that has its value's colour. By default only a pair's has.
    coloured: bool | None = None
    #: Pairs are numbered from this, if it is given.
    first: int | None = None
    text: float = 0.32
    dashes: int = 0
    font: str | None = None


ZIP_LIGHT = Look("#f8fafd", "#a3a29c", "#070707", clue=0.6, line=0.65, wall=0.24)
ZIP_DARK = Look("#1b1f23", "#8c8f91", "#e9e9e9", clue=0.55, line=0.65, wall=0.16)
FLOW = Look("#000", "#55552c", "#b0b060", clue=0.7, line=0.33, wall=0.1)
PRINT = Look(
    "#fff", "#777", "#000", 0.72, 0.08, 0.1, holder=None, coloured=False, first=1, text=0.6
)
SHEET = replace(PRINT, grid="#bbb", holder="ring", first=None, letters=True, text=0.42)


def mix(a, b, share):
    channels = zip(ImageColor.getrgb(a), ImageColor.getrgb(b), strict=True)
    return "#" + "".join(f"{round(x + (y - x) * share):02x}" for x, y in channels)


class Painting:
    """A board on a screen of `size`, with squares of `pitch` pixels from `corner`."""

    def __init__(self, board, look, lines=(), size=(420, 760), corner=(14, 150), pitch=None):
        self.board, self.look, self.size, self.corner = board, look, size, corner
        self.pitch = pitch or (size[0] - 2 * corner[0]) / board.width
        self.canvas = Image.new("RGB", [side * SMOOTHING for side in size], look.paper)
        self.pen = ImageDraw.Draw(self.canvas)
        self._status()
        for line in lines if look.grid_shows and look.holder == "disc" else ():
            for square in line:
                self.fill(square, mix(look.paper, self._colour(line), 0.25))
        if look.grid_shows:
            self._grid()
        for line in lines:
            self.line(line, self._colour(line) if look.holder else "#00a000")
        for square, value in board.clues:
            self._clue(square, value)

    def at(self, row, col):
        """The canvas's point for a square's centre."""
        x, y = self.corner
        return (x + (col + 0.5) * self.pitch) * SMOOTHING, (
            y + (row + 0.5) * self.pitch
        ) * SMOOTHING

    def stroke(self, a, b, width, colour):
        """A level or upright stroke with square ends."""
        (top, bottom), (left, right) = sorted((a[0], b[0])), sorted((a[1], b[1]))
        half = width / 2
        x, y = self.at(bottom + half, right + half)
        self.pen.rectangle([self.at(top - half, left - half), (x - 1, y - 1)], colour)

    def fill(self, square, colour):
        self.stroke(square, square, 1, colour)

    def disc(self, square, width, colour):
        self.pen.circle(self.at(*square), width / 2 * self.pitch * SMOOTHING, colour)

    def line(self, squares, colour):
        for a, b in pairwise(squares):
            width = round(self.look.line * self.pitch * SMOOTHING)
            self.pen.line([self.at(*a), self.at(*b)], colour, width)
        for square in squares:
            self.disc(square, self.look.line, colour)

    def side(self, a, b, width, colour):
        """A stroke along the side between two squares."""
        row, col = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        down, right = abs(a[1] - b[1]) / 2, abs(a[0] - b[0]) / 2
        self.stroke((row - down, col - right), (row + down, col + right), width, colour)

    def image(self):
        return self.canvas.resize(self.size, Image.Resampling.BOX)

    def _colour(self, line):
        value = dict(self.board.clues)[line[0]]
        return BRIGHT[value - 1] if self.board.kind.paired else "#e8590c"

    def _text(self, point, text, size, colour, anchor):
        name, scaled = self.look.font, size * SMOOTHING
        font = ImageFont.truetype(name, scaled) if name else ImageFont.load_default(scaled)
        self.pen.text(point, text, colour, font, anchor, stroke_width=0 if name else size / 25)

    def _status(self):
        """Text close above the board, which can pass for one more row."""
        x, y = self.at(-0.5, -0.5)
        self._text((x, y - 8), "lines: 1/11   hill: 111   fill: 11%", 24, "#888", "ld")

    def _grid(self):
        board, look, thin = self.board, self.look, 1.5 / self.pitch
        squares = [(row, col) for row in range(board.height) for col in range(board.width)]
        sides = [
            ((row, col), other)
            for row, col in filter(board.holds, squares)
            for other in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
        ]
        for square, value in board.clues if look.holder == "fill" else ():
            self.fill(square, mix(look.paper, BRIGHT[(value - 1) % 16], 0.6))
        for a, b in sides:
            self.side(a, b, thin, look.grid)
        for a, b in sides if look.dashes else ():
            for n in range(look.dashes * board.holds(b)):
                self._gap(a, b, (n + 0.3) / look.dashes - 0.5, (n + 0.7) / look.dashes - 0.5)
        for a, b in sides if board.holes else ():
            if not board.holds(b):
                self.side(a, b, 2 * thin, look.ink)
        for a, b in board.walls:
            self.side(a, b, look.wall, look.ink)

    def _gap(self, a, b, start, stop):
        row, col, level = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2, a[1] == b[1]
        reach = 1.5 / self.pitch
        ends = [
            (row + r, col + n) if level else (row + n, col + r)
            for n, r in ((start, -reach), (stop, reach))
        ]
        self.stroke(*ends, 0, self.look.paper)

    def _clue(self, square, value):
        look, paired = self.look, self.board.kind.paired
        coloured = paired if look.coloured is None else look.coloured
        colour = BRIGHT[(value - 1) % 16] if coloured else look.ink
        if look.holder in ("disc", "ring"):
            self.disc(square, look.clue, colour)
        if look.holder in ("ring", None):
            self.disc(square, look.clue - 0.08, look.paper)
        if not paired or look.first is not None:
            label = str(value + (look.first - 1 if paired else 0))
        else:
            label = dot_label(value) if look.letters else ""
        ink = look.paper if look.holder == "disc" else look.ink
        self._text(self.at(*square), label, self.pitch * look.text, ink, "mm")


def saved(image, format="PNG", **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def header_only(width, height):
    """A PNG file that claims this size, and has no pixels to decode."""

    def chunk(kind, body):
        return pack(">I", len(body)) + kind + body + pack(">I", crc32(kind + body))

    header = chunk(b"IHDR", pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", compress(b"")) + chunk(b"IEND", b"")
