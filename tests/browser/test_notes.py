"""The pencil: P1 to P3. What hints do with notes (P4) is in test_hints.py."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, Player
from tests.browser.samples import NUMBERLINK, ZIP

OPEN = "z1-4x4-1n2"


def pencil(page, board=OPEN):
    player = Player(page).without_engine().open(f"board/{board}")
    player.press("Pencil")
    expect(player.button("Pencil")).to_have_attribute("aria-pressed", "true")
    return player


@pytest.mark.parametrize("by", ["drag", "swipe"])
def test_p1_a_drag_marks_links_a_tap_crosses_a_side_and_each_rubs_out(new_context, by):
    player = pencil(new_context(**PHONE).new_page())
    stroke = getattr(player, by)
    stroke((2, 0), (2, 2), (1, 2))
    stroke((0.5, 3))
    player.expect_notes(link=["2,0 2,1", "2,1 2,2", "1,2 2,2"], cross=["0,3 1,3"])
    stroke((2, 1), (2, 0))
    stroke((0.5, 3))
    player.expect_notes(link=["2,1 2,2", "1,2 2,2"])
    player.expect_stats(filled=0)


def test_p1_a_trembling_tap_still_crosses_and_a_cancelled_one_does_nothing(new_context):
    player = pencil(new_context(**PHONE).new_page())
    player.drag((1, 1.45), (1, 1.6))
    player.fingers("Start", (2.5, 0))
    player.fingers("Cancel")
    player.expect_notes(cross=["1,1 1,2"])


def test_p1_the_keyboard_marks_crosses_and_rubs_out(page):
    player = Player(page).without_engine().open(f"board/{OPEN}")
    player.keys("p", "ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowLeft")
    player.expect_notes(link=["1,0 1,1"], cross=["1,1 1,2"])
    player.keys("Shift+ArrowRight")
    player.expect_notes(link=["1,0 1,1"])
    player.keys("ArrowLeft", "Backspace")
    player.expect_notes()
    player.keys("p")
    player.walk_to((0, 0))
    player.keys("Enter")
    player.expect_stats(filled=1)


def test_p1_a_screen_reader_presses_two_squares_and_hears_the_note(page):
    player = pencil(page)
    heard = page.locator("[data-announcer]")
    for square in (1, 1), (1, 2):
        player.cell(square).dispatch_event("click")
    expect(heard).to_have_text("Link pencilled between row 2, column 2 and row 2, column 3.")
    expect(player.cell((1, 1))).to_have_accessible_name(re.compile("pencilled link right"))
    player.cell((1, 1)).dispatch_event("click")
    expect(heard).to_contain_text("Link crossed out between")
    expect(player.cell((1, 2))).to_have_accessible_name(re.compile("crossed out left"))


@pytest.mark.parametrize(
    ("board", "keys", "links"),
    [
        ("n2-3x3-1g1-be-e", "Right Down Down", ["0,0 0,1", "0,1 1,1", "1,1 2,1"]),
        ("n2-3x3-1g1-pa-e", "Left", ["0,0 0,2"]),
        ("n2-3x3-1g1-x-e", "PageDown", ["0,0 1,1"]),
        ("n1-3x3-1g1-a", "Right Down", ["0,1 1,1"]),
    ],
    ids=["bridge", "warp", "hexagon", "wall"],
)
def test_p1_notes_follow_the_shape_and_survive_a_reload(page, board, keys, links):
    player = pencil(page, board)
    player.cell((0, 0)).focus()
    player.keys(*(f"Shift+{key if 'Page' in key else 'Arrow' + key}" for key in keys.split()))
    player.reload()
    player.expect_notes(link=links)


def test_p2_notes_are_free_saved_undone_and_cleared_by_their_own_control(page):
    player = Player(page).without_engine().open_with(*[NUMBERLINK] * 6)
    first = NUMBERLINK.solution[0]
    notes = {"link": ["2,1 2,2"], "cross": ["{},{} {},{}".format(*min(first[:2]), *max(first[:2]))]}
    player.press("Pencil")
    player.drag((2, 1), (2, 2))
    player.drag(tuple((a + b) / 2 for a, b in zip(*first[:2], strict=True)))
    player.reload()
    player.press("Undo")
    player.expect_notes(link=notes["link"])
    player.press("Redo")
    player.press("Restart")
    player.press("Restart")
    player.expect_notes(**notes)
    expect(player.button("Clear notes")).to_have_count(0)
    player.press("Pencil")
    player.press("Clear notes")
    player.expect_notes()
    player.press("Pencil")
    player.press("Undo")
    player.expect_notes(**notes)
    player.expect_stats(filled=0, moves=0)
    player.solve()
    expect(page.get_by_label("Result")).to_contain_text("Perfect")
    player.expect_notes()


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
@pytest.mark.parametrize("board", [ZIP, NUMBERLINK], ids=["zip", "numberlink"])
def test_p3_one_press_on_the_far_end_draws_along_a_run(page, board, by):
    player = Player(page).without_engine().open_with(*[board] * 6)
    line = board.solution[0][:9]
    player.drag(*line[:2])
    player.press("Pencil")
    player.drag(*line[1:])
    player.press("Pencil")
    if by == "mouse":
        player.drag(line[-1])
    else:
        player.cell(line[-1]).focus()
        player.keys("Enter")
    player.expect_stats(filled=len(line))
    player.press("Undo")
    player.expect_stats(filled=2)


def test_p3_a_drag_from_a_dot_still_draws_over_its_pencilled_line(page):
    player = Player(page).without_engine().open_with(*[NUMBERLINK] * 6)
    line = NUMBERLINK.solution[0]
    for _ in range(2):
        player.press("Pencil")
        player.drag(*line)
    player.expect_stats(pairs=1, moves=len(line))
