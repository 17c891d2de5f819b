import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.samples import LINE_A, LINE_B, LINE_C, numberlink_game


def test_n1_dots_carry_letters_until_they_are_turned_off(page):
    player = numberlink_game(page)
    expect(page.locator(".dot")).to_have_text(["A", "B", "C", "A", "B", "C"])
    page.goto("#/settings")
    page.get_by_label("Letters").uncheck()
    page.go_back()
    player.reload()
    expect(page.locator(".dot")).to_have_text([""] * 6)


def test_n2_both_counters_are_live_and_solving_takes_both(page):
    player = numberlink_game(page)
    player.expect_stats(pairs=0, filled=0)
    player.drag(*LINE_A[:2], release=False)
    player.expect_stats(pairs=0, filled=2)
    page.mouse.up()
    for line in [LINE_A, LINE_B, [(1, 1), (1, 2), (3, 2)]]:
        player.drag(*line)
    player.expect_stats(pairs=3, filled=14)
    player.expect_state("playing")
    player.drag(*LINE_C)
    player.expect_state("solved")


def test_n3_dots_start_afresh_loose_ends_draw_on_and_partners_stop_the_line(page):
    player = numberlink_game(page)
    player.drag(*LINE_A[:3])
    for dot in [LINE_A[0], LINE_A[-1]]:
        player.cell(dot).click()
    player.expect_stats(filled=3, moves=3)
    player.drag(*LINE_A[2:], (2, 3))
    player.expect_stats(filled=5, pairs=1)
    player.drag((1, 3), (1, 2), (1, 1))
    player.expect_stats(filled=2, pairs=0)
    expect(player.guidance).to_contain_text("another pair")


def test_n4_dragging_back_shortens_and_a_press_in_the_middle_cuts(page):
    player = numberlink_game(page)
    player.drag(*LINE_C, *LINE_C[4:2:-1])
    player.expect_stats(filled=4, pairs=0)
    player.drag(*LINE_C[3:])
    player.drag((2, 2), release=False)
    player.expect_stats(filled=3, pairs=0)
    page.mouse.move(*player.points([(3, 2)])[0])
    player.expect_stats(filled=4, pairs=1)


def test_n5_drawing_over_a_line_cuts_it_before_that_square(page):
    player = numberlink_game(page)
    player.drag(*LINE_A)
    player.drag((1, 1), (1, 2), (0, 2))
    player.expect_stats(filled=5, pairs=0)
    expect(player.cell((0, 1))).to_have_accessible_name("Row 1, column 2, end of line A going left")


def test_n5_a_brushed_line_comes_back_within_the_drag_at_no_cost(page):
    player = numberlink_game(page)
    player.drag(*LINE_A)
    player.drag((1, 1), (1, 2), (0, 2), (0, 1), release=False)
    player.expect_stats(filled=4, pairs=0)
    for square, filled, pairs in ((0, 2), 5, 0), ((1, 2), 7, 1):
        page.mouse.move(*player.points([square])[0])
        player.expect_stats(filled=filled, pairs=pairs, moves=len(LINE_A) + 4)
    page.mouse.move(*player.points([(0, 2)])[0])
    page.mouse.up()
    player.drag((0, 2), (1, 2))
    player.expect_stats(filled=4, pairs=0)


@pytest.mark.parametrize("drop", ["Enter", "Escape"])
def test_n6_keys_pick_up_draw_and_drop(page, drop):
    player = numberlink_game(page)
    player.keys("Enter", "ArrowRight", "ArrowRight", drop, "ArrowDown")
    player.expect_stats(filled=3)
    assert player.focused() == (1, 2)
    player.keys("ArrowUp", "Enter", "ArrowRight", "ArrowDown", "ArrowUp")
    player.expect_stats(filled=5, pairs=1)
    assert player.focused() == (0, 3)


def test_n7_a9_moves_are_charged_for_what_is_put_and_never_given_back(page):
    player = numberlink_game(page)
    expect(page.locator('[data-stat="moves"]')).to_contain_text("par 16")
    player.drag((0, 0), (0, 1), (1, 1), (0, 1), (0, 2), (0, 1))
    player.expect_stats(moves=3, filled=2)
    player.drag(*LINE_A[1:])
    player.expect_stats(moves=7)
    player.press("Undo")
    player.press("Undo")
    player.expect_stats(moves=7, filled=0)
    player.press("Redo")
    player.expect_stats(moves=9, filled=2)


def test_n8_restart_zeroes_the_moves_but_only_a_first_attempt_is_perfect(page):
    player = numberlink_game(page)
    board = player.id()
    player.drag(*LINE_A)
    player.press("Restart")
    player.expect_stats(moves=0, filled=0)
    assert player.solve() == board
    expect(page.get_by_label("Result")).to_contain_text("16 moves, par 16")
    expect(page.get_by_label("Result")).not_to_contain_text("Perfect")
    player.next_board()
    player.solve()
    expect(page.get_by_label("Result")).to_contain_text("Perfect")
    player.link("Statistics").click()
    player.expect_stats(solved=2, perfect=1)


def test_n9_each_level_has_its_own_daily_which_restart_keeps(page):
    page.clock.install(time="2026-03-03T12:00:00")
    player = Player(page).without_engine().open("numberlink/daily/easy")
    boards = {}
    for level, squares in [("Medium", 36), ("Hard", 49), ("Expert", 64), ("Easy", 25)]:
        page.get_by_label("Level").select_option(level)
        expect(page.locator("[data-cell]")).to_have_count(squares)
        boards[level] = player.id()
    player.drag(*player.solution()[0])
    player.press("Restart")
    assert player.id() == boards["Easy"]
    expect(player.button("New board")).to_have_count(0)
    page.goto("#/numberlink/daily/easy/2026-03-02")
    expect(player.board).not_to_have_attribute("data-board", boards["Easy"])


@pytest.mark.parametrize("native", [True, False])
def test_n10_fullscreen_leaves_the_board_and_drops_a_held_colour(page, native):
    if not native:
        page.add_init_script("delete Element.prototype.requestFullscreen")
    # On a wide screen the board has the full height already.
    page.set_viewport_size({"width": 540, "height": 568})
    player = numberlink_game(page)
    before = player.board.bounding_box()["width"]
    for leave in [lambda: player.keys("Escape"), lambda: player.press("Exit")]:
        player.press("Fullscreen")
        expect(page.locator(":fullscreen")).to_have_count(int(native))
        expect(page.get_by_role("link")).to_have_count(0)
        expect(page.locator('[data-stat="moves"]')).to_be_visible()
        assert player.board.bounding_box()["width"] > before * 1.3
        player.walk_to((0, 0))
        player.keys("Enter", "ArrowRight")
        leave()
        expect(player.link("Home")).to_be_visible()
        expect(page.locator(":fullscreen")).to_have_count(0)
        player.keys("ArrowRight")
        player.expect_stats(filled=2)
