import re
from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pytest

from everysquare.core.board import Board
from everysquare.core.errors import BoardError
from everysquare.sheets import board_svg, svg_pages
from everysquare.sheets.layout import SLOTS, Pack
from everysquare.sheets.shapes import Outline
from tests.boards import picture

LINE = ((0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0))
ZIP = replace(picture("1../2..", [((0, 1), (1, 1))]), grade="plain", solution=(LINE,))
WAYPOINTS = replace(ZIP, game="waypoints", walls=(), level="easy")
PAIRS = picture("A.A/B.B")


def elements(svg, tag):
    return ElementTree.fromstring(svg).findall(f"{{*}}{tag}")


def words(svg):
    return [element.text for element in elements(svg, "text")]


def lines(svg):
    """The strokes that turn, which only a solution does."""
    return [it for it in elements(svg, "polyline") if it.get("points").count(" ") > 1]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("per_page", SLOTS)
def test_every_board_is_whole_within_the_margins_and_clear_of_the_others(per_page, paper):
    sizes = [(64, 64), (2, 64), (64, 1), (2, 1), (7, 7), (12, 5), (5, 12)]
    boards = [Board("zip", *size, [((0, 0), 1), ((0, 1), 2)]) for size in sizes]
    pages = list(Pack(boards, per_page=per_page, paper=paper, title="", answers=False))
    frames = [[it.box for it in page.shapes if isinstance(it, Outline)] for page in pages]
    assert len(pages) == -(-len(boards) // per_page)
    shapes = [box.width / box.height for boxes in frames for box in boxes]
    assert shapes == pytest.approx([width / height for width, height in sizes])
    for page, boxes in zip(pages, frames, strict=True):
        for x, y, width, height in boxes:
            assert 36 < x < x + width < page.width - 36
            assert 100 < y < y + height < page.height - 45
        for one, later in combinations(boxes, 2):
            assert one.x + one.width < later.x or one.y + one.height < later.y


def test_answers_come_after_all_the_boards():
    pages = svg_pages([ZIP] * 5, per_page=4, answers=True)
    assert [len(lines(page)) for page in pages] == [0, 0, 4, 1]
    assert "3×2 · plain" in words(pages[0])


def test_an_answer_needs_a_solution():
    with pytest.raises(BoardError, match="no answer to print"):
        svg_pages([PAIRS], answers=True)


@pytest.mark.parametrize("options", [{"per_page": 3}, {"paper": "a9"}, {"title": "\0"}])
def test_what_no_page_can_hold_is_refused(options):
    with pytest.raises(BoardError, match=r"not 3|'a9'|U\+0000"):
        svg_pages([ZIP], **options)


def test_w3_waypoints_has_a_study_card_and_stones_that_give_no_number_away():
    card, stones = svg_pages([WAYPOINTS])
    assert {"1. Study card", "1", "2"} <= set(words(card))
    assert not {"1", "2"} & set(words(stones))
    first, second = (it.attrib | {"cy": ""} for it in elements(stones, "circle"))
    assert first == second


def test_stones_do_not_stand_in_the_order_of_their_numbers():
    backwards = replace(picture("2../1.."), game="waypoints", level="easy", grade="plain")
    one, other = (re.sub(r"Set \w+", "", svg_pages([it])[1]) for it in (WAYPOINTS, backwards))
    assert one == other


def test_n1_dots_carry_letters():
    assert words(board_svg(PAIRS)) == ["A", "A", "B", "B"]


def test_z2_walls_are_thick():
    *grid, wall = (float(it.get("stroke-width")) for it in elements(board_svg(ZIP), "polyline"))
    assert wall > 5 * max(grid)


def test_a_board_alone_shows_its_answer_only_when_asked():
    assert (len(lines(board_svg(ZIP))), len(lines(board_svg(ZIP, answer=True)))) == (0, 1)


def test_a_title_stays_text():
    title = '</text><script>alert("Ёж & 数")</script>'
    [page] = svg_pages([replace(ZIP, level="\0<b>")], title=title)
    assert words(page)[0] == title


def test_pages_are_grey_and_need_no_style():
    svg = "".join(svg_pages([ZIP, WAYPOINTS], answers=True))
    paints = set(re.findall(r'(?:fill|stroke)="([^"]*)"', svg))
    assert all(re.fullmatch(r"none|#(..)\1\1", paint) for paint in paints)
    assert len(paints) > 2
    assert "style" not in svg
