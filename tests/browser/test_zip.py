from playwright.sync_api import expect

from everysquare.formats.ids import to_id
from tests.boards import picture
from tests.browser.player import Player
from tests.browser.samples import OTHER_ZIP, ZIP_LINE, zip_game

ANSWER = '[data-mark="answer"]'


def test_z1_the_line_starts_on_1_keeps_order_and_ends_on_the_highest(page):
    player = zip_game(page)
    player.cell((2, 0)).click()
    expect(player.guidance).to_have_text("The line starts on 1.")
    player.drag((0, 0), (0, 3), (2, 3))
    expect(player.guidance).to_have_text("2 comes before 4.")
    player.drag((0, 0), (2, 0), (2, 3), (3, 3))
    expect(player.guidance).to_have_text("The line ends on the last number.")
    player.expect_stats(filled=6)


def test_z2_walls_are_thick_borders_where_a_board_has_them(page):
    player = zip_game(page)
    walls = page.locator(".walls")
    expect(walls).to_have_attribute("d", "M1,2h1")
    assert walls.evaluate("wall => parseFloat(getComputedStyle(wall).strokeWidth)") >= 0.1
    player.next_board()
    expect(walls).to_have_attribute("d", "")


def test_z3_taps_drags_and_backspace_lengthen_and_shorten(page):
    player = zip_game(page)
    for square in ZIP_LINE[:3]:
        player.cell(square).click()
    player.expect_stats(filled=3)
    player.drag(*ZIP_LINE[2:7])
    player.drag(*ZIP_LINE[6:3:-1])
    player.expect_stats(filled=5)
    player.keys("Backspace")
    player.expect_stats(filled=4)
    player.cell((0, 1)).click()
    player.expect_stats(filled=2)


def test_z3_brushing_an_older_part_erases_nothing(page):
    player = zip_game(page)
    player.drag(*ZIP_LINE[:6], (0, 2), (0, 3), (1, 3), (1, 2), (1, 1))
    player.expect_stats(filled=7)


def test_z4_squares_are_buttons_and_the_board_is_one_tab_stop(page):
    player = zip_game(page)
    expect(page.locator("button[data-cell]")).to_have_count(16)
    player.keys("Space", "ArrowRight")
    assert player.focused() == (0, 1)
    player.expect_stats(filled=1)
    player.keys("Enter", "Shift+ArrowRight")
    player.expect_stats(filled=3)
    player.keys("Tab")
    assert player.focused() is None
    player.keys("Shift+Tab")
    assert player.focused() == (0, 2)


def test_z5_the_clock_starts_with_the_board_and_runs_through_restart(page):
    page.clock.install()
    player = zip_game(page)
    page.clock.fast_forward(60_000)
    player.drag(*ZIP_LINE[:3])
    player.press("Restart")
    player.expect_stats(filled=0)
    page.clock.fast_forward(60_000)
    assert player.stat("clock") >= 120


def test_z6_z7_show_solution_locks_until_restart_and_marks_for_good(page):
    page.clock.install()
    player = zip_game(page)
    player.drag(*ZIP_LINE[:3])
    player.drag(*ZIP_LINE[2:5])
    player.press("Undo")
    page.clock.fast_forward(60_000)
    player.press("Show solution")
    expect(page.locator(ANSWER)).to_have_count(1)
    player.press("Hide solution")
    expect(page.locator(ANSWER)).to_have_count(0)
    player.reload()
    player.drag(*ZIP_LINE)
    player.keys("Backspace", "Shift+ArrowRight", "Control+z")
    for name in ["Undo", "Redo", "Hint"]:
        player.press_unavailable(name)
        player.expect_stats(filled=3)
    player.expect_state("locked")
    expect(player.guidance).to_contain_text("locked")

    player.press("Show solution")
    player.press("Restart")
    player.expect_state("playing")
    expect(page.locator(ANSWER)).to_have_count(0)
    player.reload()
    expect(page.get_by_text("Solution shown")).to_be_visible()
    assert player.stat("clock") >= 60


def test_z6_an_unsolved_daily_asks_first(page):
    player = Player(page).open("zip/daily/2026-03-03")
    player.press("Show solution")
    player.press("Keep trying")
    player.expect_state("playing")
    player.press("Show solution")
    player.press("Show it")
    player.expect_state("locked")
    expect(page.locator(ANSWER)).to_have_count(1)


def test_show_solution_solves_a_shared_board_or_says_that_it_cannot(page):
    player = Player(page).open(f"board/{to_id(OTHER_ZIP)}")
    player.press("Show solution")
    player.expect_state("locked")
    page.goto(f"#/board/{to_id(picture('1./.2'))}")
    player.expect_state("playing")
    player.press("Show solution")
    expect(player.guidance).to_contain_text("no solution")
    player.expect_state("playing")


def test_z8_the_archive_runs_from_the_first_daily_to_today(page):
    page.clock.install(time="2026-02-10T12:00:00")
    player = Player(page).without_engine().open("zip/daily")
    player.link("Unlimited").click()
    expect(page.get_by_label("Level")).to_have_value("medium")
    player.link("Archive").click()
    days = page.locator("a[data-day]")
    expect(days).to_have_count(10)
    expect(player.link("Next month")).to_have_count(0)
    player.link("Previous month").click()
    expect(days).to_have_count(31)
    expect(player.link("Previous month")).to_have_count(0)
    days.first.click()
    expect(page.get_by_text("Thursday 1 January")).to_be_visible()
    for day, reason in [("2026-02-11", "not out yet"), ("2025-12-31", "begin on 1 January")]:
        page.goto(f"#/zip/daily/{day}")
        expect(page.get_by_role("alert")).to_contain_text(reason)
