"""Dailies and streaks, at the edges of the calendar."""

import re
from datetime import date, timedelta
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.days import at, daily, streaks
from tests.browser.player import Player


@pytest.fixture
def page(new_context):
    return new_context(timezone_id="UTC").new_page()


@pytest.mark.parametrize(
    ("zone", "eve"),
    [
        ("Europe/London", date(2026, 3, 28)),
        ("Europe/London", date(2026, 10, 24)),
        ("Pacific/Kiritimati", date(2026, 12, 30)),
        ("Pacific/Pago_Pago", date(2026, 6, 29)),
        ("America/New_York", date(2028, 2, 28)),
    ],
    ids=["clocks forward", "clocks back", "UTC+14", "UTC-11", "29 February"],
)
def test_a7_midnight_offers_the_new_board_and_the_streak_holds(new_context, zone, eve):
    page = new_context(timezone_id=zone).new_page()
    player = Player(page)
    if eve.year < 2028:
        player.without_engine()
    days = [eve + timedelta(count) for count in range(3)]
    at(page, eve, "23:59:59", zone)
    player.open("numberlink/daily/easy")
    for day, morrow in pairwise(days):
        at(page, day, "23:59:59", zone)
        player.set_hidden(False)
        expect(player.link("Play today’s")).to_have_count(0)
        at(page, morrow, "00:00:00", zone)
        expect(player.link("Play today’s")).to_be_visible()
        assert player.solve() == daily(day)
        player.link("Play today’s").click()
        expect(player.board).to_have_attribute("data-board", daily(morrow))
    streaks(page, "numberlink", 2, 2)


def test_a7_zip_shows_the_almanacs_board_at_the_weekdays_level(page):
    player = Player(page).without_engine()
    for day, squares in [(date(2026, 3, 3), 36), (date(2026, 3, 4), 49), (date(2026, 3, 8), 64)]:
        at(page, day)
        page.goto("#/")
        assert player.open("zip/daily").id() == daily(day, "zip", None)
        expect(page.locator("[data-cell]")).to_have_count(squares)


def test_a_month_that_fails_to_load_is_never_replaced_by_a_live_deal(page):
    page.route("**/almanac/2026-03.json", lambda route: route.abort(), times=1)
    page.goto("#/zip/daily/2026-03-03")
    expect(page.get_by_role("alert")).to_contain_text("could not be fetched")
    Player(page).press("Try again")
    expect(Player(page).board).to_have_attribute("data-board", daily(date(2026, 3, 3), "zip", None))


def test_the_archive_marks_days_but_does_not_mend_a_streak(page):
    player = Player(page).without_engine()
    for day in ["2026-03-02", "2026-03-03", "2026-03-05"]:
        at(page, day)
        page.goto("#/")
        player.open("numberlink/daily/easy")
        if day != "2026-03-03":  # That one is only glanced at.
            player.solve()
    for day in ["2026-03-03", "2026-03-01"]:
        player.link("Archive").click()
        page.locator(f'[data-day="{day}"]').click()
        player.expect_stats(filled=0)
        player.solve() if day == "2026-03-03" else player.drag(*player.solution()[0])
    player.link("Archive").click()
    for day, status in enumerate(["started", "solved", "solved", "new", "solved"], 1):
        expect(page.locator(f'[data-day="2026-03-0{day}"]')).to_have_attribute(
            "data-status", status
        )
    streaks(page, "numberlink", 1, 1)
    at(page, "2026-03-08")
    streaks(page, "numberlink", 0, 1)


def test_a13_hints_keep_a_streak_and_show_solution_does_not(page):
    at(page, "2026-03-02")
    player = Player(page).open("zip/daily")
    player.press("Hint")
    expect(player.button("Why?")).to_be_visible()
    player.solve()
    player.expect_stats(streak=1)
    at(page, "2026-03-03")
    player.link("Play today’s").click()
    player.expect_state("playing")
    for name in ["Show solution", "Show it"]:
        player.press(name)
    player.expect_state("locked")
    player.press("Restart")
    player.solve()
    streaks(page, "zip", 1, 1)
    player.expect_stats(solved=1, shown=1)
    expect(page.locator('[data-stat="best"] dd')).to_have_text("–")


def test_a13_replays_and_links_set_no_records(page):
    page.clock.install(time="2026-03-03T12:00:00Z")
    player = Player(page).open("numberlink/daily/easy")
    page.clock.fast_forward(600_000)
    board = player.solve()
    first = player.stat("clock")
    player.press("Restart")
    player.solve()
    expect(page.get_by_label("Result")).to_contain_text("Replay")
    page.clock.fast_forward(2 * 86_400_000)
    page.goto(f"#/board/{board}")
    player.solve()
    page.goto("#/numberlink/stats/easy")
    player.expect_stats(solved=1, best=first, perfect=1)


def test_the_home_page_shows_what_is_done_the_streak_and_what_to_resume(page):
    at(page, "2026-03-03")
    player = Player(page).without_engine()
    player.open("numberlink/daily/easy").solve()
    player.link("Next: today’s Medium").click()
    player.expect_state("playing")
    board = player.id()
    player.drag(*player.solution()[0])
    player.link("Home").click()
    card = page.locator('[data-game="numberlink"]')
    expect(card).to_contain_text("1-day streak")
    for name in ["Easy daily, solved in", "Medium daily, started", "Hard daily, not started"]:
        expect(card.get_by_role("link", name=name)).to_be_visible()
    page.get_by_role("link", name=re.compile("^Resume Numberlink")).click()
    expect(player.board).to_have_attribute("data-board", board)
    player.expect_stats(pairs=1)
