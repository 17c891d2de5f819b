"""Paper of any size, and what a book adds to a pack."""

from dataclasses import replace
from itertools import combinations

import pytest

from everysquare.core.errors import BoardError
from everysquare.formats.sets import set_code
from everysquare.sheets.layout import Pack
from everysquare.sheets.paper import paper_of
from everysquare.sheets.shapes import Outline, Text, fitted, wrapped
from tests.boards import picture

ZIP = replace(picture("1./2."), solution=(((0, 0), (0, 1), (1, 1), (1, 0)),))
PAIRS = replace(picture("AA/BB"), solution=(((0, 0), (0, 1)), ((1, 0), (1, 1))))
LONG = (
    "Mrs Featherstonehaugh’s Wednesday afternoon club, with the Year 6 boards for the spring term"
)


def texts(page):
    return [shape for shape in page.shapes if isinstance(shape, Text)]


def words(page):
    return [text.text for text in texts(page)]


def frames(page):
    return [shape.box for shape in page.shapes if isinstance(shape, Outline)]


def extent(text):
    """Left, top, right and bottom."""
    width = min(text.size * 1e3 / fitted(text.text, 1e9, 1e3), text.room or 1e9)
    left = text.x - width * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
    return left, text.baseline - text.size * 0.7, left + width, text.baseline


@pytest.mark.parametrize(
    ("paper", "points"),
    [
        ("A5", (420, 595)),
        ("6x9in", (432, 648)),
        ("150x210mm", (425, 595)),
        ("5.5in × 8.5in", (396, 612)),
        ("42x29.7cm", (1191, 842)),
        ("50x50mm", (142, 142)),
    ],
)
@pytest.mark.parametrize("per_page", [1, 4])
def test_on_any_paper_nothing_is_cut_off_or_overlaps(paper, points, per_page):
    options = {"title": LONG[:40], "footer": LONG, "answers": True, "small_answers": True}
    for page in Pack([ZIP, PAIRS] * 6, paper=paper, per_page=per_page, gutter="9mm", **options):
        assert (round(page.width * page.scale), round(page.height * page.scale)) == points
        boxes = [extent(text) for text in texts(page) if len(text.text) > 2]
        boxes += [(x, y, x + width, y + height) for x, y, width, height in frames(page)]
        for left, top, right, bottom in boxes:
            assert 18 < left < right < page.width - 18
            assert 18 < top < bottom < page.height - 18
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


@pytest.mark.parametrize(
    ("paper", "gutter", "cause"),
    [
        ("6x9", "0", "such as 6x9in"),
        ("6x9mm", "0", "50 to 5000 mm"),
        ("6x900in", "0", "50 to 5000 mm"),
        ("a4", "0.5", "such as 0.5in"),
        ("a4", "-1in", "such as 0.5in"),
        ("6x9in", "2in", "a quarter"),
    ],
)
def test_a_bad_size_is_refused(paper, gutter, cause):
    with pytest.raises(BoardError, match=cause):
        paper_of(paper, gutter)


def test_a_heading_that_leaves_no_room_is_refused():
    with pytest.raises(BoardError, match="no room for 6 boards"):
        list(Pack([ZIP], paper="4x4in", per_page=6, title=LONG, name_line=True, example=True))


def test_the_gutter_is_on_the_left_of_odd_pages_and_the_right_of_even_ones():
    plain = frames(next(iter(Pack([ZIP], paper="6x9in"))))[0].x
    pages = Pack([ZIP] * 3, paper="6x9in", gutter="0.5in")
    assert [frames(page)[0].x - plain for page in pages] == pytest.approx([18, -18, 18])


def test_each_sheet_and_its_answers_have_a_code_that_another_order_changes():
    for boards in ([ZIP, PAIRS], [PAIRS, ZIP]):
        pages = Pack(boards, answers=True)
        assert [f"Set {set_code(boards)}" in words(page) for page in pages] == [True] * 4
    assert set_code([ZIP, PAIRS]) != set_code([PAIRS, ZIP])


@pytest.mark.parametrize("title", [LONG, "W" * 120, "数" * 120])
def test_a_long_title_wraps_and_pushes_the_board_down(title):
    [page] = Pack([ZIP], title=title, name_line=True)
    lines = [text for text in texts(page) if text.bold and text.room]
    assert (" " * (title == LONG)).join(line.text for line in lines) == title
    assert min(line.size for line in lines) >= 14
    assert lines[-1].baseline < frames(page)[0].y - 40


@pytest.mark.parametrize(
    ("count", "options", "has_one"),
    [
        (12, {"title": "Lines"}, True),
        (11, {"title": "Lines"}, False),
        (12, {}, False),
        (12, {"title": "Lines", "name_line": True}, False),
    ],
)
def test_a_long_run_with_a_title_has_a_title_page(count, options, has_one):
    pack = Pack([ZIP] * count, book=True, **options)
    assert [len(frames(page)) for page in pack] == [0] * has_one + [1] * count
    assert len(pack) == has_one + count


def test_chinese_wraps_between_any_characters_but_never_before_a_stop():
    assert wrapped("从 1 开始画一条线。填满", 10, 78) == ["从 1 开始画一条", "线。填满"]
    assert wrapped("画一条线。填满", 10, 43) == ["画一条", "线。填满"]
