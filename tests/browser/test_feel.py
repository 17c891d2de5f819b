"""Lessons, results, sharing, settings and the layout."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from everysquare.formats.ids import from_id, to_id
from everysquare.solving import solve
from tests.browser.player import PHONE, Player
from tests.browser.samples import ZIP, ZIP_LINE, zip_game

SIZES = {
    "phone": (360, 640),
    "small": (320, 568),
    "short": (667, 375),
    "sideways": (844, 390),
    "desktop": (1280, 800),
}

MISFITS = """() =>
  [...document.querySelectorAll("a, select, button:not([data-cell]), [data-board]")]
  .filter((part) => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
      || Math.min(width, height) < 43.5;
  })
  .map((part) => part.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_every_game_fits_the_screen_with_targets_of_44_px(new_context, size):
    viewport = {"width": size[0], "height": size[1]}
    page = new_context(viewport=viewport, reduced_motion="reduce").new_page()
    player = Player(page).without_engine()
    for game in ["zip", "numberlink", "waypoints"]:
        page.goto("#/")
        player.open(f"{game}/unlimited/easy")
        board = player.board.bounding_box()
        assert board["width"] >= 0.6 * min(size)
        assert page.evaluate(MISFITS) == []
        player.solve()
        expect(page.get_by_label("Result")).to_be_visible()
        assert page.evaluate(MISFITS) == []
        assert player.board.bounding_box() == board


@pytest.mark.parametrize("game", ["zip", "numberlink", "waypoints"])
def test_a_first_visit_teaches_each_game_once(page, game):
    player = Player(page).without_engine()
    page.goto("#/")
    card = page.locator(f'[data-game="{game}"] > a')
    card.click()
    expect(player.link("Skip")).to_be_visible()
    assert solve(from_id(player.id())).status == "unique"
    player.solve()
    expect(page.get_by_role("heading", name="You have it!")).to_be_visible()
    page.goto("#/")
    expect(card).not_to_have_attribute("href", re.compile("learn"))


def test_a_lesson_can_be_skipped_for_good(page):
    player = Player(page).without_engine().open("zip/learn")
    player.link("Skip").click()
    expect(player.link("Archive")).to_be_visible()
    page.goto("#/")
    page.reload()
    expect(page.locator('[data-game="zip"] > a')).to_have_attribute("href", "#/zip/daily")


def test_a_first_visit_plays_after_200_kb_and_before_python(new_context, server, site):
    for route in ["zip/daily/2026-03-03", "waypoints/unlimited/hard", f"board/{to_id(ZIP)}"]:
        server.requests.clear()
        page = new_context().new_page()
        Player(page).without_engine().open(route).solve()
        paths = {path.strip("/") or "index.html" for path, _ in server.requests}
        assert sum(len(gzip.compress((site / path).read_bytes())) for path in paths) < 200_000


def test_each_backtrack_counts_however_quick_the_drag(page):
    page.clock.install()
    player = zip_game(page)
    player.expect_state("playing")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    player.drag(*(ZIP_LINE[at] for at in (0, 1, 2, 3, 2, 1, 2, 3, 4, 3)), *ZIP_LINE[4:])
    page.clock.resume()
    expect(page.get_by_label("Result")).to_contain_text("2 backtracks")


def test_the_result_tells_of_backtracks_and_a_new_best_and_the_chart_grows(page):
    page.clock.install()
    player = zip_game(page)
    page.clock.fast_forward(600_000)
    player.drag(*ZIP_LINE[:6], *ZIP_LINE[4:1:-1])
    player.drag(*ZIP_LINE[2:])
    result = page.get_by_label("Result")
    expect(result).to_contain_text(re.compile(r"Solved in 10:\d\d1 backtrack"))
    slow = player.stat("clock")
    player.next_board()
    player.solve()
    expect(result).to_contain_text("New best time")
    quick = player.stat("clock")
    player.link("Statistics").click()
    player.expect_stats(solved=2, best=quick)
    assert player.stat("median") == pytest.approx((slow + quick) / 2, abs=1)
    expect(page.get_by_role("img", name="Recent times").locator("span")).to_have_count(2)


def test_share_uses_the_sheet_else_the_clipboard_and_spoils_nothing(new_context, base_url):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    player = zip_game(page)
    player.solve()
    player.press("Share")
    expect(page.get_by_text("Result and link copied.")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    link = f"{base_url}#/board/{to_id(ZIP)}?t={player.stat('clock')}"
    text = r"Zipgame · 4×4\nSolved in \d:\d\d · 0 backtracks\n"
    assert re.fullmatch(text + re.escape(link), copied)
    page.evaluate("() => { navigator.share = async (data) => { window.shared = data } }")
    player.press("Share")
    assert page.evaluate("window.shared") == {"text": copied.rpartition("\n")[0], "url": link}


def test_settings_change_the_theme_the_clock_and_vibration(new_context):
    page = new_context(**PHONE).new_page()
    page.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++window.buzzes")
    player = zip_game(page)
    player.swipe((3, 3))
    player.swipe((3, 3))
    assert page.evaluate("window.buzzes") > 0
    page.goto("#/settings")
    page.get_by_label("Theme").select_option("Dark")
    page.get_by_label("Hide the clock").check()
    page.get_by_label("Vibration").uncheck()
    page.go_back()
    player.reload()
    expect(page.locator("html")).to_have_css("background-color", "rgb(20, 22, 28)")
    expect(page.locator('[data-stat="clock"] dd')).to_have_text("–")
    player.solve("touch")
    expect(page.locator('[data-stat="clock"] dd')).to_have_text(re.compile(r"\d:\d\d"))
    assert page.evaluate("window.buzzes") == 0
