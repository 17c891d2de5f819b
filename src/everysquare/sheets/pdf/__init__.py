"""Draws pages as PDF, with Adobe's Source Sans 3 embedded (its licence is in OFL.txt).

The page never loads this package, so it may use reportlab.
"""

import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from everysquare.core.errors import BoardError
from everysquare.formats.sets import checked_title
from everysquare.sheets.shapes import Disc, Outline, Page, Shape, Stroke, Text

_ROUND = 1


@cache
def _font(bold: bool) -> TTFont:
    name = "SourceSans3-Bold" if bold else "SourceSans3-Regular"
    font = TTFont(name, str(Path(__file__).with_name(f"{name}.ttf")))
    registerFont(font)
    return font


def printable(text: str, role: str) -> str:
    """A title or footer with its accents composed. Raises BoardError if the font lacks any."""
    text = checked_title(unicodedata.normalize("NFC", text), role)
    for character in text:
        if not _font(True).face.charToGlyph.get(ord(character)):
            name = unicodedata.name(character, "unnamed")
            raise BoardError(
                f"The {role} holds {character!r} (U+{ord(character):04X} {name}), which the PDF's "
                "font lacks: it has Latin, Greek and Cyrillic."
            )
    return text


def write_pdf(pages: Iterable[Page], file: BinaryIO, title: str) -> None:
    # Naming our font at the start keeps reportlab's unembedded Helvetica out of the file.
    first: Any = _font(False).fontName  # The stubs take this name for a number.
    canvas = Canvas(file, pageCompression=1, initialFontName=first, lang="en-GB")
    canvas.setTitle(title or "Everysquare")
    canvas.setCreator("Everysquare")
    canvas.setAuthor("")
    canvas.setSubject("")
    for page in pages:
        canvas.setPageSize((page.width * page.scale, page.height * page.scale))
        canvas.scale(page.scale, page.scale)
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        for shape in page.shapes:
            _draw(canvas, shape, page.height)
        canvas.showPage()
    canvas.save()


def _draw(canvas: Canvas, shape: Shape, top: float) -> None:
    """PDF measures from the bottom of the page, so each y is taken from `top`."""
    match shape:
        case Stroke(points, weight, shade):
            path = canvas.beginPath()
            path.moveTo(points[0][0], top - points[0][1])
            for x, y in points[1:]:
                path.lineTo(x, top - y)
            _pen(canvas, weight, shade)
            canvas.drawPath(path)
        case Outline(box, radius, weight):
            _pen(canvas, weight, 0)
            canvas.roundRect(box.x, top - box.y - box.height, box.width, box.height, radius)
        case Disc(x, y, radius, shade, ring):
            _pen(canvas, ring, 0)
            canvas.setFillGray(shade)
            canvas.circle(x, top - y, radius, stroke=int(ring > 0), fill=1)
        case Text():
            _write(canvas, shape, top)


def _pen(canvas: Canvas, weight: float, shade: float) -> None:
    canvas.setLineWidth(weight)
    canvas.setStrokeGray(shade)


def _write(canvas: Canvas, text: Text, top: float) -> None:
    font = _font(text.bold)
    ems = font.stringWidth(text.text, 1)
    size = min(text.size, text.room / ems) if text.room and ems else text.size
    shift = ems * size * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
    canvas.setFont(font.fontName, size)
    canvas.setFillGray(text.shade)
    canvas.drawString(text.x - shift, top - text.baseline, text.text)
