"""No single slip, reload or detour loses a board or its result."""

from datetime import date

import pytest
from playwright.sync_api import expect

from everysquare.formats.ids import to_id
from tests.browser.days import at, daily, streaks
from tests.browser.player import PHONE, Player, entry
from tests.browser.samples import OTHER_ZIP, WAYPOINTS_LINE, ZIP, ZIP_LINE, waypoints_game, zip_game
from tests.browser.storage import database, result

CATCH_SHARES = "navigator.share = async ({ text }) => { window.shared = text }"


@pytest.fixture
def page(new_context):
    return new_context(timezone_id="UTC").new_page()


def test_a14_a_board_left_for_a_new_one_comes_back_and_still_counts(page):
    player = zip_game(page)
    player.drag(*ZIP_LINE[:5])
    player.drag(*ZIP_LINE[4:12])
    player.next_board()
    player.drag((0, 0), (0, 2))
    player.reload()
    for board, filled in [(ZIP, 12), (OTHER_ZIP, 3), (ZIP, 12)]:
        player.press("Previous board")
        expect(player.board).to_have_attribute("data-board", to_id(board))
        player.expect_stats(filled=filled)
    player.press("Undo")
    player.expect_stats(filled=5)
    player.drag(*ZIP_LINE[4:])
    player.link("Statistics").click()
    player.expect_stats(solved=1)


def test_a14_a_board_outlasts_two_slips(page):
    player = Player(page).without_engine().open("numberlink/unlimited/easy")
    first = player.id()
    player.drag(*player.solution()[0])
    player.next_board()
    second = player.id()
    player.next_board()
    for board in [second, first]:
        player.press("Previous board")
        expect(player.board).to_have_attribute("data-board", board)
    player.expect_stats(pairs=1)


def test_a14_a_result_left_for_a_new_board_can_be_seen_again(page):
    player = zip_game(page)
    player.solve()
    player.next_board()
    player.press("Previous board")
    expect(page.get_by_label("Result")).to_contain_text("Solved in")


def test_a14_a_board_comes_back_after_the_one_that_took_its_place_is_solved(page):
    # A solved board swells for a moment, which is no change of its place.
    page.emulate_media(reduced_motion="reduce")
    player = zip_game(page)
    player.drag(*ZIP_LINE[:5])
    player.next_board()
    box = player.board.bounding_box()
    player.solve()
    assert player.board.bounding_box() == box
    player.press("Previous board")
    player.expect_stats(filled=5)


def test_a6_a_page_brought_back_from_the_browsers_cache_takes_up_later_play(page):
    player = zip_game(page)
    player.drag(*ZIP_LINE[:5])
    # A page hears nothing of its own writes, as one in the cache hears nothing of others'.
    page.evaluate(
        """(key) => {
          const entry = JSON.parse(localStorage[key]);
          entry.data.lines[0].push(6);
          entry.data.revision++;
          localStorage[key] = JSON.stringify(entry);
          dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
        }""",
        "everysquare/save/zip/unlimited/easy",
    )
    player.expect_stats(filled=6)


def test_a14_a_waypoints_board_comes_back_paused_without_a_new_preview(page):
    player = waypoints_game(page)
    player.drag(*WAYPOINTS_LINE[:4])
    player.next_board()
    player.press("Previous board")
    player.expect_state("paused")
    player.press("Resume")
    player.expect_state("playing")
    player.drag(*WAYPOINTS_LINE[3:])
    player.expect_stats(run=1)


def test_a14_the_first_result_is_seen_and_shared_during_and_after_a_replay(page):
    page.add_init_script(CATCH_SHARES)
    page.clock.install(time="2026-03-03T12:00:00Z")
    player = Player(page).without_engine().open("numberlink/daily/easy")
    page.clock.fast_forward(600_000)
    player.solve()
    first = page.get_by_label("Result").get_by_role("heading").inner_text()
    player.press("Restart")
    player.reload()
    player.press("First result")
    expect(page.get_by_role("dialog")).to_contain_text(first)
    player.press("Share")
    assert f"{first} · 25 moves, par 25 · Perfect" in page.evaluate("shared")
    player.reload()
    player.solve()
    expect(page.get_by_label("Result")).to_contain_text(f"First result: {first.split()[-1]}")
    player.press("Share")
    assert first in page.evaluate("shared")


@pytest.mark.parametrize("drawn", [True, False], ids=["drawn on", "only studied"])
def test_a7_a_reload_after_midnight_keeps_the_daily_in_play(page, drawn):
    at(page, "2026-03-02", "23:58")
    player = Player(page).without_engine().open("numberlink/daily/easy")
    box = player.board.bounding_box()
    if drawn:
        player.drag(*player.solution()[0][:2])
    at(page, "2026-03-03", "00:01")
    player.reload()
    expect(player.link("Play today’s")).to_be_visible()
    assert player.board.bounding_box() == box
    assert player.solve() == daily(date(2026, 3, 2))
    player.reload()
    expect(player.board).to_have_attribute("data-board", daily(date(2026, 3, 3)))
    streaks(page, "numberlink", 1, 1)


@pytest.mark.parametrize("ending", ["Skip", "Back", "Back to your board"])
def test_a_lesson_comes_back_to_the_board_that_it_was_begun_from(page, ending):
    player = Player(page).without_engine().open(f"board/{to_id(OTHER_ZIP)}")
    player.link("Teach me").click()
    expect(player.link("Skip")).to_be_visible()
    if ending == "Back to your board":
        player.solve()
    player.link(ending).click()
    expect(player.board).to_have_attribute("data-board", to_id(OTHER_ZIP))


def test_a_trip_through_the_help_pages_comes_back_to_the_board(page):
    player = zip_game(page)
    player.drag(*ZIP_LINE[:5])
    player.link("How to play").click()
    player.link("Techniques").click()
    page.reload()
    player.link("Back").click()
    player.expect_stats(filled=5)


def test_statistics_reach_the_records_of_every_size(page):
    Player(page).store()
    levels = {"a": "9x7", "b": "10x10", "c": "10x10"}
    database(
        page,
        {
            f"result/zip/{level}/unlimited/{uid}": entry(result(uid, level=level))
            for uid, level in levels.items()
        },
    )
    page.goto("#/zip/stats")
    for name, solved in [("9×7", 1), ("10×10", 2), ("Easy", 0), ("9×7", 1)]:
        Player(page).link(name).click()
        Player(page).expect_stats(solved=solved)


def test_a13_a_link_to_a_recent_daily_opens_as_that_daily(page):
    at(page, "2026-03-01")
    player = Player(page).without_engine()
    for day, address in [
        (date(2026, 2, 27), f"board/{daily(date(2026, 2, 27))}"),
        (date(2026, 2, 28), "numberlink/daily/easy/2026-02-28"),
        (date(2026, 3, 1), "numberlink/daily/easy"),
    ]:
        page.goto("#/")
        assert player.open(f"board/{daily(day)}").solve() == daily(day)
        assert page.url.endswith(f"#/{address}")
    page.go_back()
    expect(page.get_by_role("link", name="Easy daily, solved in")).to_be_visible()
    streaks(page, "numberlink", 2, 2)
    player.expect_stats(solved=2)


def test_z6_show_solution_locks_a_daily_and_marks_its_solve(page):
    at(page, "2026-03-03")
    player = Player(page).open("numberlink/daily/easy")
    player.press("Show solution")
    player.press("Show it")
    player.expect_state("locked")
    player.drag(*player.solution()[0])
    player.reload()
    player.expect_state("locked")
    player.expect_stats(filled=0)
    expect(player.guidance).to_contain_text("This is the solution")
    player.press("Restart")
    player.solve()
    player.link("Home").click()
    expect(player.link("Easy daily, finished, solution shown")).to_be_visible()
    page.goto("#/numberlink/stats/easy")
    player.expect_stats(solved=0, shown=1)


IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1"
)


@pytest.mark.parametrize(
    ("agent", "script", "warned"),
    [
        (IPHONE, "delete Navigator.prototype.storage", True),
        (IPHONE, "navigator.storage.persisted = async () => true", False),
        (IPHONE, "navigator.standalone = true", False),
        (None, "navigator.storage.persisted = async () => false", False),
    ],
    ids=["Safari", "persistent", "installed", "Chromium"],
)
def test_a_player_with_records_hears_once_that_safari_erases_them(
    new_context, agent, script, warned
):
    page = new_context(**PHONE, user_agent=agent).new_page()
    page.add_init_script(script)
    notice = page.get_by_label("Keeping your records")
    player = zip_game(page)
    player.link("Statistics").click()
    player.expect_stats(solved=0)
    expect(notice).to_have_count(0)
    player.open("zip/unlimited/easy").solve()
    for shown in [warned, False]:
        page.goto("#/settings")
        page.goto("#/zip/stats/easy")
        player.expect_stats(solved=1)
        expect(notice.filter(has_text="Home Screen")).to_have_count(int(shown))
