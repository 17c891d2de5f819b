"""Draws pages as SVG. It uses attributes only, since the page's policy forbids inline style."""

from collections.abc import Sequence
from typing import Any

from everysquare.core.board import Board
from everysquare.core.language import tr
from everysquare.formats.text_writer import heading
from everysquare.sheets.layout import Pack
from everysquare.sheets.picture import picture
from everysquare.sheets.shapes import Disc, Outline, Page, Shape, Stroke, Text, fitted

_FONTS = "'Nunito Variable', Nunito, 'Source Sans 3', Arial, sans-serif"
_SIDE, _BORDER, _GAP = 42, 6, 18
_ACROSS = 4
_NARROWEST_CAPTION = 260


def svg_pages(boards: Sequence[Board], **layout: Any) -> list[str]:
    """One whole SVG for each page of a `Pack`. Answers come from each board's `solution`."""
    pack = Pack(boards, **layout)
    return [
        _svg(page, tr("Page {number} of {total}", number=number, total=len(pack)))
        for number, page in enumerate(pack, 1)
    ]


def board_svg(board: Board, *, answer: bool = False) -> str:
    return boards_svg([board], answer=answer)


def boards_svg(boards: Sequence[Board], *, answer: bool = False, caption: str = "") -> str:
    """One picture of the boards in rows, with any caption below them."""
    shapes: list[Shape] = []
    width, top = 0.0, 0.0
    for first in range(0, len(boards), _ACROSS):
        left, row = 0.0, boards[first : first + _ACROSS]
        for board in row:
            corner = left + _BORDER, top + _BORDER
            shapes += picture(board, "answer" if answer else "clues", corner, _SIDE)
            left += board.grid.extent[0] * _SIDE + 2 * _BORDER + _GAP
        width = max(width, left - _GAP)
        top += max(board.grid.extent[1] for board in row) * _SIDE + 2 * _BORDER + _GAP
    if caption:
        width = max(width, _NARROWEST_CAPTION)
        shapes.append(Text(_BORDER, top - 5, caption, fitted(caption, 13, width - 2 * _BORDER)))
    label = heading(boards[0], "×") if len(boards) == 1 else f"{len(boards)} boards"
    return _svg(Page(width, top if caption else top - _GAP, shapes), caption or label)


def _svg(page: Page, label: str) -> str:
    width, height = _number(page.width), _number(page.height)
    wide, high = _number(page.width * page.scale), _number(page.height * page.scale)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{wide}pt" height="{high}pt" '
            f'viewBox="0 0 {width} {height}" role="img" aria-label="{_escaped(label)}" '
            f'font-family="{_FONTS}" stroke-linecap="round" stroke-linejoin="round">',
            f'<rect width="{width}" height="{height}" fill="#ffffff"/>',
            *map(_element, page.shapes),
            "</svg>",
        ]
    )


def _element(shape: Shape) -> str:
    match shape:
        case Stroke(points, weight, shade):
            path = " ".join(f"{_number(x)},{_number(y)}" for x, y in points)
            return f'<polyline points="{path}" fill="none"{_pen(weight, shade)}/>'
        case Outline(box, radius, weight):
            place = _lengths(**box._asdict(), rx=radius)
            return f'<rect{place} fill="none"{_pen(weight, 0)}/>'
        case Disc(x, y, radius, shade, ring):
            place = _lengths(cx=x, cy=y, r=radius)
            return f'<circle{place} fill="{_grey(shade)}"{_pen(ring, 0) if ring else ""}/>'
        case Text():
            return (
                f'<text{_lengths(x=shape.x, y=shape.baseline)} font-size="{_number(shape.size)}" '
                f'font-weight="{700 if shape.bold else 400}" text-anchor="{shape.anchor}" '
                f'fill="{_grey(shape.shade)}">{_escaped(shape.text)}</text>'
            )


def _lengths(**lengths: float) -> str:
    return "".join(f' {name}="{_number(length)}"' for name, length in lengths.items())


def _pen(weight: float, shade: float) -> str:
    return f' stroke="{_grey(shade)}" stroke-width="{_number(weight)}"'


def _grey(shade: float) -> str:
    return "#" + f"{round(shade * 255):02x}" * 3


def _number(value: float) -> str:
    return f"{round(value, 2):g}"


def _escaped(text: str) -> str:
    """As `html.escape`, which would bring a large table of entities into the page's engine."""
    for character, entity in (("&", "amp"), ("<", "lt"), (">", "gt"), ('"', "quot")):
        text = text.replace(character, f"&{entity};")
    return text
