"""Shapes in the editor, by finger, mouse and keyboard."""

from playwright.sync_api import expect

from everysquare.formats.ids import from_id
from everysquare.solving import solve
from tests.boards import picture
from tests.browser.player import PHONE
from tests.browser.test_access import violations
from tests.browser.test_make import setter_in


def test_s1_s2_holes_and_a_bridge_are_made_by_finger_and_kept(new_context):
    setter = setter_in(new_context, **PHONE)
    setter.shape("numberlink", 3, 3)
    for square in (0, 1), (2, 1), (1, 0), (1, 2):
        setter.cell(square).tap()
    setter.press("Shape")
    setter.swipe((0, 0), (1, 0), (2, 0))
    for square in (0, 2), (2, 2):
        setter.cell(square).tap()
    expect(setter.page.locator("[data-cell]")).to_have_count(5)
    setter.button("Row 1, column 1, hole").tap()
    expect(setter.page.locator("[data-cell]")).to_have_count(6)
    setter.press("Undo")
    setter.press("Bridge")
    setter.cell((1, 1)).tap()
    setter.expect_verdict("unique", picture("#A#/B+B/#A#"))
    assert violations(setter.page) == []
    setter.reload()
    setter.expect_verdict("unique", picture("#A#/B+B/#A#"))


def test_s3_s4_warps_holes_and_hexagons_are_made_by_keyboard(new_context):
    setter = setter_in(new_context)
    setter.shape("zip", 3, 2)
    setter.keys("1", "ArrowRight", "2")
    setter.press("Shape")
    setter.keys("ArrowDown", "Enter")
    expect(setter.button("Row 2, column 2, hole")).to_be_focused()
    setter.keys("ArrowLeft", "Shift+ArrowLeft")
    setter.expect_verdict("unique", picture("12./.#.", warps=[((1, 0), (1, 2))]))
    setter.page.locator(".shape").click()
    setter.choose("Grid", "Hexagons")
    setter.press("Apply")
    setter.keys("Home", "PageUp")
    setter.expect_verdict("none", picture("12./.#.", hexagonal=True))
    expect(setter.button("Warp")).to_be_disabled()


def test_clues_are_chosen_for_an_answer_drawn_on_a_shaped_board(new_context):
    setter = setter_in(new_context)
    setter.shape("zip", 4, 3)
    setter.press("Shape")
    setter.drag((0, 0))
    setter.press("Bridge")
    setter.drag((1, 1))
    setter.press("Answer")
    line = [(0, 1), (1, 1), (2, 1), (2, 0), (1, 0), (1, 1), (1, 2), (0, 2), (0, 3), (1, 3), (2, 3)]
    setter.drag(*line, (2, 2))
    expect(setter.status).to_contain_text("12 of 12 squares filled")
    setter.act("Choose clues")
    setter.expect_verdict("unique")
    board = from_id(setter.id())
    assert (board.holes, board.bridges) == (((0, 0),), ((1, 1),))
    assert solve(board).solutions == [((*line, (2, 2)),)]
