"""A16: a board of small squares zooms within its place."""

import re

import pytest
from playwright.sync_api import expect

from everysquare.formats.ids import to_id
from tests.browser.player import PHONE, Player
from tests.browser.samples import ROWS, ZIP


@pytest.fixture
def player(new_context):
    page = new_context(**PHONE, reduced_motion="reduce").new_page()
    return Player(page).open(f"board/{to_id(ROWS)}")


def pinch(player, square, factor, by=(0, 0)):
    ((x, y),) = player.points([square])
    player.touch("Start", (x - 24, y))
    player.touch("Start", (x - 24, y), (x + 24, y))
    for share in 0.5, 1:
        half, at = 24 * factor**share, (x + share * by[0], y + share * by[1])
        player.touch("Move", (at[0] - half, at[1]), (at[0] + half, at[1]))
    player.touch("End")


def side(player):
    return player.cell((0, 0)).bounding_box()["width"]


def in_view(player, locator):
    outer, inner = player.board.bounding_box(), locator.bounding_box()
    return all(
        outer[at] - 1 <= inner[at] and inner[at] + inner[size] <= outer[at] + outer[size] + 1
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_a16_two_fingers_zoom_and_move_the_board_and_never_draw_or_cut(player):
    player.swipe((7, 0), (7, 12))
    player.expect_stats(filled=13, moves=13)
    place, whole, (point,) = player.board.bounding_box(), side(player), player.points([(7, 7)])
    pinch(player, (7, 7), 2, by=(30, -20))
    assert side(player) == pytest.approx(2 * whole, rel=0.02)
    assert player.points([(7, 7)])[0] == pytest.approx((point[0] + 30, point[1] - 20), abs=2)
    # It is laid out at its new size, not stretched, and so is sharp in any browser.
    assert player.cell((0, 0)).evaluate("square => square.offsetWidth") > 1.9 * whole
    assert player.board.bounding_box() == place
    player.expect_stats(filled=13, moves=13)

    player.swipe((7, 7))
    player.expect_stats(filled=8)
    assert not in_view(player, player.cell((7, 11)))
    # A stroke stops at the edge of the view, which then makes room to go on.
    player.swipe((7, 7), (7, 13))
    player.expect_stats(filled=11)
    assert in_view(player, player.cell((7, 11)))

    player.press("Whole board")
    assert side(player) == pytest.approx(whole)
    expect(player.button("Whole board")).to_have_count(0)


def test_a8_a_second_finger_neither_zooms_nor_ends_a_stroke_under_way(player):
    whole = side(player)
    player.fingers("Start", (3, 0))
    player.fingers("Move", (3, 4))
    player.expect_stats(filled=5)
    player.fingers("Start", (3, 4), (9, 4))
    player.fingers("Move", (3, 8), (13, 1))
    player.fingers("End")
    player.expect_stats(filled=9, moves=9)
    assert side(player) == whole


def test_a16_keys_and_the_wheel_zoom_and_the_view_follows_the_cursor_and_hints(player):
    page, whole = player.page, side(player)
    player.drag((0, 0), (0, 1), (1, 1), (1, 2))
    player.keys("+", "+", "+", "+")
    assert side(player) == pytest.approx(72, abs=1)
    assert not in_view(player, player.cell((9, 9)))
    player.walk_to((9, 9))
    assert in_view(player, player.cell((9, 9)))
    player.press("Hint")
    mistake = page.locator('[data-mark="wrong"]').first
    expect(mistake).to_be_attached()
    assert in_view(player, mistake)
    player.keys("-")
    assert side(player) == pytest.approx(48, abs=1)
    player.keys("0")
    assert side(player) == pytest.approx(whole)

    page.mouse.move(*player.points([(7, 7)])[0])
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    expect(page.locator(".view")).to_have_attribute("style", re.compile("width: 128"))
    top = player.cell((7, 7)).bounding_box()["y"]
    page.mouse.wheel(0, 20)
    expect(page.locator(".view")).to_have_attribute("data-motion", "slide")
    assert player.cell((7, 7)).bounding_box()["y"] < top - 5
    player.expect_stats(filled=4)


def test_a16_large_squares_do_not_zoom(player):
    player.page.goto("#/")
    player.open(f"board/{to_id(ZIP)}")
    whole = side(player)
    player.keys("+")
    pinch(player, (2, 1), 2)
    assert side(player) == whole
