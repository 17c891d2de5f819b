"""What a solve is compared with, and where it leads."""

import pytest
from playwright.sync_api import expect

from tests.browser.days import at
from tests.browser.player import PHONE, Player
from tests.browser.samples import zip_game
from tests.browser.storage import keep, result

WATCH_SHARE = """() => {
  window.places = [];
  new MutationObserver(() => {
    const buttons = [...document.querySelectorAll(".result button")];
    const share = buttons.find((button) => button.textContent === "Share");
    if (share) places.push(share.offsetLeft);
  }).observe(document.body, { childList: true, subtree: true });
}"""


@pytest.fixture
def page(new_context):
    return new_context(timezone_id="UTC", **PHONE).new_page()


def test_the_time_is_compared_with_the_median_of_earlier_ones(page):
    minutes = {"a": 0, "b": 20, "c": 50}
    keep(page, *(result(uid, ms=count * 60_000) for uid, count in minutes.items()))
    player = zip_game(page)
    player.solve()
    gain = 1200 - player.stat("clock")
    expect(page.get_by_label("Result")).to_contain_text(
        f"{gain // 60}:{gain % 60:02} faster than your median of 20:00"
    )


def test_a_daily_shows_its_week_shares_its_streak_and_joins_the_others_in_statistics(page):
    page.add_init_script("navigator.share = async ({ text }) => { window.shared = text }")
    keep(
        page,
        result("a", level="medium", day="2026-03-30", shown=True),
        result("b", level="medium", day="2026-03-31"),
        result("c", level="medium"),
    )
    at(page, "2026-04-01")
    page.emulate_media(reduced_motion="reduce")
    player = Player(page).without_engine().open("zip/daily")
    box = player.board.bounding_box()
    player.solve()
    week = page.get_by_label("This week’s dailies").get_by_role("listitem")
    for index, status in enumerate(["shown", "solved", "solved", *["future"] * 4]):
        expect(week.nth(index)).to_have_attribute("data-status", status)
    expect(week).to_have_text(["", "", "", "T", "F", "S", "S"])
    expect(page.get_by_label("Result")).to_contain_text("2-day streak")
    assert player.board.bounding_box() == box
    player.press("Share")
    assert "2-day streak" in page.evaluate("shared")
    player.link("Statistics").click()
    expect(player.link("Daily")).to_have_attribute("aria-current", "page")
    player.expect_stats(solved=2, shown=1)


def test_share_stays_where_it_first_appears(page):
    player = Player(page).without_engine().open("packs/zip-5x5/1")
    page.evaluate(WATCH_SHARE)
    player.solve()
    expect(player.link("Next: board 2")).to_be_visible()
    assert len(set(page.evaluate("places"))) == 1


def test_next_is_harder_or_new(page):
    at(page, "2026-03-03")
    player = Player(page).without_engine()
    player.open("numberlink/daily/hard").solve()
    for name in ["Expert", "Zipgame", "Waypoints"]:
        player.link(f"Next: today’s {name}").click()
        player.solve()
    player.open("zip/daily")
    for name in ["Next: Hard", "Next: Expert"]:
        player.link(name).click()
        player.solve()
    player.link("Next: the 9×9 pack").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Zipgame 9×9")


def test_the_home_page_fits_a_phone_with_two_games_to_resume(page):
    player = Player(page).without_engine()
    for route in ["zip/unlimited/easy", "packs/numberlink-5x5/12"]:
        player.open(route).drag(*player.solution()[0][:3])
        page.goto("#/")
    expect(page.get_by_role("link", name="Resume")).to_have_count(2)
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert page.evaluate(size) == [360, 640]
