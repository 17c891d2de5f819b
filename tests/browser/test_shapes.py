"""Holes, bridges, warps and hexagons in play (S1 to S4)."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from everysquare.formats.ids import from_id, to_id
from everysquare.solving import solve
from tests.boards import picture
from tests.browser.player import PHONE, Player

GAMES = Path(__file__).parents[2] / "web/src/games"
SAMPLES = {
    game: json.loads((GAMES / game / "shapes.json").read_text()) for game in ("zip", "numberlink")
}

CROSSROADS = picture(".A.../B+..B/...../.A...")
WARPED = picture("..B./.A.A/..B.", warps=[((1, 0), (1, 3))])


def play(page, board):
    page.goto("#/")
    return Player(page).without_engine().open(f"board/{to_id(board)}")


def expect_label(player, square, ending):
    expect(player.cell(square)).to_have_accessible_name(re.compile(f"{ending}$"))


@pytest.mark.parametrize("game", SAMPLES)
@pytest.mark.parametrize("by", ["mouse", "touch", "keyboard"])
def test_each_shape_is_solved_at_par_each_way_of_playing(new_context, game, by):
    page = new_context(**(PHONE if by == "touch" else {})).new_page()
    for sample in SAMPLES[game].values():
        board = from_id(sample["id"])
        player = play(page, board)
        player.solve(by)
        player.expect_stats(filled=len(board.grid.nodes))
        if game == "numberlink":
            expect(page.get_by_label("Result")).to_contain_text("Perfect")


@pytest.mark.parametrize("game", SAMPLES)
def test_how_to_play_shows_each_shape_solved_and_leads_to_it(page, game):
    for sample in SAMPLES[game].values():
        board = from_id(sample["id"])
        (solution,) = solve(board).solutions
        assert [board.grid.line_nodes(line) for line in solution] == sample["lines"]
    player = Player(page).without_engine()
    page.goto(f"#/{game}/help")
    expect(page.get_by_role("img", name="on a tiny board")).to_have_count(4)
    player.link("Try bridges").click()
    expect(player.board).to_have_attribute("data-board", SAMPLES[game]["bridges"]["id"])


def test_a_shape_is_introduced_until_a_board_with_it_is_solved(page):
    player = play(page, from_id(SAMPLES["numberlink"]["bridges"]["id"]))
    expect(player.guidance).to_contain_text("bridge")
    expect(page.get_by_role("grid")).to_have_accessible_name("Numberlink board, 4×4, with bridges")
    player.solve()
    play(page, CROSSROADS).reload()
    expect(player.guidance).to_contain_text("Join each pair")
    expect(play(page, WARPED).guidance).to_contain_text("far side")


@pytest.mark.parametrize("device", [PHONE, {}], ids=["phone", "desktop"])
def test_the_keys_for_hexagons_are_named_only_where_there_is_a_keyboard(new_context, device):
    player = play(new_context(**device).new_page(), from_id(SAMPLES["zip"]["hex"]["id"]))
    expect(player.guidance).to_contain_text("six sides")
    assert ("keys" in player.guidance.inner_text()) == (not device)


def test_s1_a_hole_is_no_square_stops_a_drag_and_is_skipped_by_the_cursor(page):
    player = play(page, picture("A.../.#../...A"))
    expect(page.locator("[data-cell]")).to_have_count(11)
    expect(page.get_by_role("gridcell", name="Row 2, column 2, hole")).to_be_attached()
    player.drag((0, 0), (1, 0), (1, 3))
    player.expect_stats(filled=2)
    expect(player.guidance).to_contain_text("edge")
    player.drag((1, 0), *[(1, step / 10) for step in range(1, 31)])
    player.drag((1, 1))
    player.expect_stats(filled=2)
    player.keys("ArrowRight")
    assert player.focused() == (1, 2)


def test_s2_a_bridge_takes_two_straight_lines_and_each_cuts_only_its_own_way(page):
    player = play(page, CROSSROADS)
    expect(page.locator('[data-stat="moves"]')).to_contain_text("par 21")
    player.drag((0, 1), (1, 1), (1, 2))
    expect(player.guidance).to_have_text("A line goes straight over a bridge.")
    player.drag((1, 1), (3, 1))
    player.drag((1, 0), (1, 4))
    player.reload()
    player.expect_stats(filled=9, pairs=2)
    expect_label(
        player, (1, 1), "bridge, line B going right and left over line A going up and down"
    )
    player.drag((1.35, 1))
    player.expect_stats(filled=7, pairs=1)
    player.drag((0, 1), (0, 2), (1, 2), (1, 1))
    expect_label(player, (1, 1), "bridge, end of line A going right")


def test_s3_a_line_leaves_by_a_warp_and_is_carried_on_for_nothing(page):
    player = play(page, WARPED)
    expect_label(player, (1, 0), "warp left to row 2, column 4")
    player.drag((0, 2), (0, 0), (0, -0.7), (1, -0.7), (1, -0.9), (2, -0.7))
    expect_label(player, (2, 0), "end of line B going up")
    player.press("Restart")

    player = play(page, picture("A.../..../...A", warps=[((1, 0), (1, 3))]))
    player.drag((0, 0), (1, 0), (1, -3))
    player.reload()
    expect(page.locator(".warp-end")).to_have_count(1)
    player.drag((1, 3), (0, 3))
    player.expect_stats(filled=4, moves=4)
    player.drag((0, 3), (1, 3), (1, 3.8))
    player.expect_stats(filled=2)


def test_s3_a_slip_into_a_warp_is_dragged_back_or_picked_up_again_for_nothing(page):
    player = play(page, picture("A.../..../...A", warps=[((1, 0), (1, 3))]))
    player.drag((0, 0), (1, 0), (1, -0.65), (1, -0.7), (1, -0.3))
    player.expect_stats(filled=2, moves=3)
    player.drag((1, 0), (1, -0.65))
    player.expect_stats(filled=3, moves=4)
    player.drag((1, 0), (2, 0))
    player.expect_stats(filled=3, moves=5)
    expect_label(player, (2, 0), "end of line A going up")


def test_s3_a_pointer_may_go_round_to_its_line_without_lifting(page):
    player = play(page, picture("A.../..../...A", warps=[((1, 0), (1, 3))]))
    player.drag((0, 0), (1, 0), (1, -0.8), (2, -0.8), (2, 0), (1, 1), (1, 2), (1, 3), (2, 3))
    player.expect_stats(filled=4, moves=4, pairs=1)


def test_s4_the_keyboard_reaches_all_six_sides(page):
    board = picture("A...A/...../...../.....", hexagonal=True)
    player = play(page, board)
    for keys in ["wedsaq", ["ArrowUp", "PageUp", "PageDown", "ArrowDown", "End", "Home"]]:
        for start in [(1, 2), (2, 1)]:
            for key, square in zip(keys, board.grid.adjacent(start), strict=True):
                player.cell(start).focus()
                player.keys(key)
                assert player.focused() == square
    player.drag((0, 0), (0, 4))
    player.expect_stats(filled=5, pairs=1)
    expect_label(player, (0, 1), "line A going down-right and down-left")


@pytest.mark.parametrize("shape", SAMPLES["zip"])
def test_a_screen_reader_draws_each_shape_square_by_square(page, shape):
    for game in SAMPLES:
        player = play(page, from_id(SAMPLES[game][shape]["id"]))
        for line in player.solution():
            for square in line:
                player.cell(square).dispatch_event("click")
        player.expect_state("solved")


def test_notes_go_under_bridges_and_through_warps(page):
    player = play(page, picture("A.../.+../...A", warps=[((1, 0), (1, 3))]))
    player.press("Pencil")
    player.drag((0, 1), (2, 1))
    player.drag((1, 1), (1, 0), (1, -0.8))
    player.reload()
    player.expect_notes(link=["0,1 1,1", "1,1 2,1", "1,0 1,1", "1,0 1,3"])


def test_on_a_large_board_a_press_just_beside_a_dot_picks_it_up(new_context):
    rows = "/".join(f"{letter}{'.' * 13}{letter}" for letter in "ABCDEFGHIJKLMNO")
    player = play(new_context(**PHONE).new_page(), picture(rows))
    player.swipe((7, 0.7), (7.2, 3), (6.8, 9), (7, 14))
    player.expect_stats(pairs=1, filled=15, moves=15)
