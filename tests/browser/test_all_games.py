"""The rules that all three games share."""

import pytest
from playwright.sync_api import expect

from everysquare.formats.ids import from_id, to_id
from everysquare.games import GAMES as DEALT
from tests.boards import picture
from tests.browser.player import PHONE, Player
from tests.browser.samples import GAMES, LINE_A, LINE_B, ZIP, ZIP_LINE, numberlink_game, zip_game


@pytest.mark.parametrize("game", ["zip", "numberlink", "waypoints"])
@pytest.mark.parametrize("by", ["mouse", "touch", "keyboard"])
def test_a8_each_way_of_playing_finishes_a_dealt_board(new_context, game, by):
    player = Player(new_context(**(PHONE if by == "touch" else {})).new_page()).without_engine()
    player.open(f"{game}/unlimited/easy").solve(by)
    expect(player.page.get_by_role("heading", name="Solved in")).to_be_visible()
    if game == "numberlink":
        player.expect_stats(moves=25, pairs=4, filled=25)
        expect(player.page.get_by_label("Result")).to_contain_text("Perfect")


def test_every_level_opens_at_its_size_without_python(page):
    player = Player(page).without_engine()
    for name, game in DEALT.items():
        for level in game.levels:
            player.page.goto("#/")
            board = from_id(player.open(f"{name}/unlimited/{level}").id())
            assert (board.game, (board.width, board.height)) == (name, game.levels[level].size)


def test_a1_lines_keep_to_the_grid_and_off_walls_and_themselves(page):
    player = zip_game(page)
    player.keys("Shift+ArrowUp")
    expect(player.guidance).to_contain_text("edge")
    player.drag((0, 0), (0, 1), (1, 1), (2, 1))
    expect(player.guidance).to_contain_text("wall")
    player.drag((1, 1), (1, 0), (0, 0))
    expect(player.guidance).to_contain_text("twice")
    player.expect_stats(filled=4)


def test_a2_a3_any_solution_of_a_shared_board_counts(page):
    player = Player(page).open(f"board/{to_id(picture('A../.../..A'))}")
    by_rows = [(0, 0), (0, 2), (1, 2), (1, 0), (2, 0), (2, 2)]
    player.drag(*by_rows)
    player.expect_state("solved")
    player.press("Restart")
    player.drag(*[(col, row) for row, col in reversed(by_rows)])
    player.expect_state("solved")


def test_a6_each_slot_keeps_its_own_board_lines_clock_and_history(context):
    page = context.new_page()
    page.clock.install()
    player = numberlink_game(page)
    first = player.id()
    player.drag(*LINE_A)
    page.clock.fast_forward(40_000)
    player.drag(*LINE_B[:3])
    for route in ["numberlink/unlimited/hard", "numberlink/daily/easy", "zip/unlimited/easy"]:
        page.goto(f"#/{route}")
        expect(player.board).not_to_have_attribute("data-board", first)
        player.expect_stats(filled=0)
    page.close()

    player = Player(context.new_page()).open("numberlink/unlimited/easy")
    assert player.id() == first
    player.expect_stats(filled=8, pairs=1, moves=8)
    assert player.stat("clock") >= 40
    player.press("Undo")
    player.expect_stats(filled=5)


def test_a6_a_new_board_is_saved_at_once_and_a_double_click_deals_just_one(page):
    player = zip_game(page)
    player.next_board()
    second = player.id()
    player.reload()
    assert player.solve() == second
    player.button("New board").dblclick(delay=150)
    player.expect_state("playing")
    expect(player.guidance).to_contain_text("Pass the numbers")
    assert player.id() == to_id(ZIP)


def test_a8_a_fast_drag_fills_what_it_skipped_and_stops_at_an_illegal_step(page):
    player = zip_game(page)
    player.drag((0, 0), (0, 3))
    player.expect_stats(filled=4)
    player.drag((0, 3), (3, 3))
    player.expect_stats(filled=5)
    expect(player.guidance).to_have_text("2 comes before 4.")


def test_a8_a_drag_that_cuts_corners_goes_round_them(page):
    player = zip_game(page)
    player.drag((0, 0), (0, 2), (0.2, 2.4), (0.4, 2.6), (0.7, 2.8), (1, 3), (1, 1), (2, 0), (3, 1))
    player.expect_stats(filled=11)
    player.drag(*ZIP_LINE[10:])
    player.expect_state("solved")


def test_the_line_leans_towards_the_pointer_between_squares(page):
    player = zip_game(page)
    player.drag((0, 0), (0, 1), (0, 1.4), release=False)
    player.expect_stats(filled=2)
    assert float(page.locator(".tip").get_attribute("cx")) == pytest.approx(1.9, abs=0.03)
    page.mouse.up()
    expect(page.locator(".tip")).to_have_attribute("cx", "1.5")


def test_a8_stray_fingers_do_no_harm_and_the_page_stays_put(new_context):
    page = new_context(**PHONE).new_page()
    player = zip_game(page)
    page.evaluate("document.body.style.height = '3000px'; scrollTo(0, 40)")
    player.fingers("Start", (0, 0))
    player.fingers("Move", (0, 2))
    player.fingers("Start", (0, 2), (0, 1))
    player.fingers("Move", (0, 2), (3, 1))
    player.expect_stats(filled=3)
    player.fingers("Cancel")
    player.swipe((0, 2), (1, 2), (2, 2), (3, 2), (5, 2))
    player.expect_stats(filled=6)
    assert page.evaluate("scrollY") == 40


def test_a8_a_drag_that_swings_outside_draws_on(page):
    player = zip_game(page)
    player.drag((0, 0), (0, 2), (-1.6, 2), (-1.6, 3), (0, 3), (0, 4.4), (1, 4.4), (1, 3))
    player.expect_stats(filled=5)


def test_a8_a_release_off_the_board_ends_the_stroke(page):
    player = zip_game(page)
    player.drag((0, 0), (0, 1), (-2, 1))
    for point in player.points([(0, 1), (0, 2), (0, 3)]):
        page.mouse.move(*point)
    player.expect_stats(filled=2)


def test_a9_undo_and_redo_go_by_stroke_and_restart_is_one_of_them(page):
    player = zip_game(page)
    player.drag(*ZIP_LINE[:3])
    player.drag(*ZIP_LINE[2:7])
    for act, filled in [("Undo", 3), ("Control+z", 0), ("Redo", 3), ("Control+Shift+Z", 7)]:
        player.keys(act) if "+" in act else player.press(act)
        player.expect_stats(filled=filled)
    player.press("Undo")
    player.drag(*ZIP_LINE[2:4], ZIP_LINE[2])
    expect(player.button("Redo")).to_be_enabled()
    player.press("Restart")
    expect(player.button("Redo")).to_be_disabled()
    for name, filled in ("Undo", 3), ("Redo", 0):
        player.press(name)
        player.expect_stats(filled=filled)


def test_a10_the_clock_counts_only_time_in_play(page):
    page.clock.install()
    player = zip_game(page)
    page.clock.fast_forward(100_000)
    player.set_hidden(True)
    page.clock.fast_forward(1_000_000)
    player.set_hidden(False)
    page.clock.set_system_time("2027-06-01T12:00:00")
    page.clock.run_for(1000)
    player.solve()
    stopped = player.stat("clock")
    assert 101 <= stopped < 1000
    page.clock.fast_forward(100_000)
    player.reload()
    player.expect_stats(clock=stopped)


def test_a11_a_refusal_is_shown_and_empty_squares_are_counted_and_marked(page):
    player = numberlink_game(page)
    player.drag((0, 0), (1, 0))
    expect(player.cell((1, 0)).locator(".cue")).to_have_count(1)
    for line in [LINE_A, [(1, 0), (2, 0), (2, 1)], [(1, 1), (1, 2), (3, 2)]]:
        player.drag(*line)
    expect(player.guidance).to_have_text("Every pair is joined, but 4 squares are still empty.")
    expect(page.locator('[data-mark="empty"]')).to_have_count(4)
    player.expect_state("playing")


@pytest.mark.parametrize("start", GAMES)
def test_a12_each_game_has_help_with_a_picture_and_questions(page, start):
    player = start(page)
    board = player.id()
    player.link("How to play").click()
    expect(page.get_by_role("img", name="A solved board")).to_be_visible()
    page.get_by_text("Does it work offline?").click()
    expect(page.get_by_text("never run out")).to_be_visible()
    player.link("Back").click()
    expect(player.board).to_have_attribute("data-board", board)


def test_a_bad_route_or_id_says_why_and_offers_a_way_home(page):
    for route, reason in [
        ("nowhere", "no page"),
        ("zip/unlimited/heroic", "no such level"),
        ("zip/unlimited/3x30", "4×4 to 12×12"),
        ("zip/unlimited/8x8/bridges", "no such shape"),
        ("numberlink/unlimited/15x15/hex", "5×5 to 12×12"),
        ("numberlink/unlimited/16x15", "4×4 to 15×15"),
        ("packs/zip-5x5/31", "from 1 to 30"),
        ("packs/index/1", "no pack"),
        ("packs/heroic", "no pack"),
        ("waypoints/trial", "no page"),
        ("zip/daily/2026-02-30", "not a date"),
        ("board/<img src=x>", "does not hold a board id"),
        ("board/z1-3x3-1b2", "cut short"),
        ("board/z7-3x3-1g2", "version 7"),
    ]:
        page.goto(f"#/{route}")
        expect(page.get_by_role("alert")).to_contain_text(reason)
        page.get_by_role("link", name="Go home").click()
        expect(page.get_by_role("heading", level=2)).to_have_text(
            ["Zipgame", "Numberlink", "Waypoints"]
        )


def test_a_custom_size_is_dealt_with_progress_and_then_ahead(page):
    player = Player(page).open("numberlink/unlimited/easy")
    page.get_by_label("Level").select_option("Custom…")
    page.get_by_label("Width").select_option("6")
    page.get_by_label("Height").select_option("4")
    player.press("Deal")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(player.cell((3, 5))).to_be_visible()
    expect(page.locator("[data-cell]")).to_have_count(24)
    player.solve()
    player.next_board()
    expect(page.locator("[data-cell]")).to_have_count(24)
