"""Records say what happened, and a finish leads somewhere."""

import json
import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from everysquare.formats.board_json import to_json
from everysquare.formats.ids import to_id
from tests.browser.days import at, streaks
from tests.browser.player import PHONE, Player, entry
from tests.browser.samples import OTHER_ZIP, ZIP, waypoints_game, zip_game
from tests.browser.storage import database, export, import_file, keep, result

TODAY = "2026-09-01"
SHARE = "navigator.share = async (data) => { window.shared = data }"


@pytest.fixture
def player(new_context):
    page = new_context(timezone_id="UTC", **PHONE).new_page()
    page.add_init_script(SHARE)
    at(page, TODAY)
    return Player(page).without_engine()


def days_of_streak(count, ending):
    """Numberlink's Easy dailies, up to the day `ending` days before today."""
    days = (date.fromisoformat(TODAY) - timedelta(days=ending + nth) for nth in range(count))
    return [result(f"d{day}", game="numberlink", day=str(day), onTime=True) for day in days]


def card(player):
    return player.page.get_by_label("Result", exact=True)


def shared(player):
    player.press("Share")
    return player.page.evaluate("shared")


def ticks(page, pack, numbers):
    Player(page).store()
    awards = {n: {"pack": pack, "number": n, "star": False} for n in numbers}
    database(page, {f"award/{pack}/{n}/tick": entry(award) for n, award in awards.items()})


def test_a7_an_imported_solve_keeps_a_streak_and_leaves_the_held_result(player):
    page = player.page
    player.open("numberlink/daily/easy/2026-08-29").solve()
    title = card(player).get_by_role("heading").inner_text()
    data = json.loads(export(page)) | {"results": days_of_streak(200, 1), "saves": []}
    expect(import_file(page, json.dumps(data).encode())).to_contain_text("200 results")
    streaks(page, "numberlink", 200, 200)
    player.expect_stats(solved=200)
    player.open("numberlink/daily/easy/2026-08-29")
    expect(card(player)).to_contain_text(title)


def test_an_import_brings_a_paused_trial_and_keeps_boards_in_their_pack_and_day(
    player, new_context
):
    other = Player(new_context(timezone_id="UTC").new_page()).without_engine()
    at(other.page, TODAY)
    routes = ["packs/zip-5x5/3", "zip/daily"]
    for route in routes:
        for each, squares in (other, 6), (player, 3):
            each.page.goto("#/")
            each.open(route).drag(*each.solution()[0][:squares])
    other.page.goto("#/zip/trial")
    other.press("4 minutes")
    other.drag(*other.solution()[0][:4])

    status = import_file(player.page, export(other.page))
    expect(status).to_have_text("Imported 0 results and 3 saved games.")
    for route in routes:
        player.page.goto("#/")
        player.open(route).expect_stats(filled=6)
        player.press("Undo")
        player.expect_stats(filled=3)
    player.page.goto("#/zip/trial")
    player.press("Resume")
    player.expect_stats(filled=4)


def test_a7_a_streak_shows_after_midnight_while_it_can_still_be_kept(player):
    page = player.page
    keep(page, *days_of_streak(5, 2))
    streaks(page, "numberlink", 5, 5)
    page.goto("#/")
    page.get_by_role("link", name="Keep your streak").click()
    player.solve()
    expect(card(player)).to_contain_text("6-day streak")
    at(page, "2026-09-03")
    page.goto("#/")
    page.reload()
    streaks(page, "numberlink", 0, 6)


def test_w9_finishing_a_peeked_board_later_does_not_join_two_runs(page):
    player = waypoints_game(page)
    player.solve()
    player.next_board()
    player.press("Start now")
    player.drag(*player.solution()[0][:2])
    player.press("Peek")
    player.next_board()
    player.solve()
    player.press("Previous board")
    player.press("Resume")
    player.solve()
    player.link("Statistics").click()
    player.expect_stats(solved=3, longest_run=1, no_peek_run=0)


def test_w9_previous_board_is_no_free_skip(page):
    player = waypoints_game(page)
    player.solve()
    player.next_board()
    player.press("Start now")
    page.wait_for_timeout(600)  # Or the press is the second half of a double tap.
    player.press("Previous board")
    player.expect_state("solved")
    player.press("Next puzzle")
    player.expect_state("preview")
    player.solve()
    player.expect_stats(run=1)


def test_custom_and_next_deal_a_board_rather_than_open_a_solved_one(player):
    page = player.page
    queue = {"dealt": [to_json(ZIP), to_json(OTHER_ZIP)], "starters": []}
    player.store(queue__zip__5x5=entry(queue))
    player.open("zip/unlimited/5x5").solve()
    page.goto("#/")
    old = player.open("zip/unlimited/medium").solve()
    page.goto("#/")
    player.open("zip/unlimited/easy").solve()
    player.link("Next: Medium").click()
    player.expect_state("playing")
    assert player.id() != old
    page.get_by_label("Level").select_option("custom")
    for side in "Width", "Height":
        page.get_by_label(side).select_option("5")
    player.press("Deal")
    expect(player.board).to_have_attribute("data-board", to_id(OTHER_ZIP))
    player.expect_state("playing")


def test_k2_a_second_pick_up_costs_the_star_and_a_replay_earns_and_shares_it(player):
    player.open("packs/numberlink-5x5/1")
    first, *rest = player.solution()
    player.drag(*first[:2])
    for line in first[1:], *rest:
        player.drag(*line)
    expect(card(player)).to_contain_text("No star: Restart, and pick each pair up only once.")
    assert "Star" not in shared(player)["text"]
    player.press("Restart")
    player.drag(*first[:2], *first)  # Over par, but in one stroke.
    for line in rest:
        player.drag(*line)
    expect(card(player)).to_contain_text("Star earned")
    assert re.search("26 moves.*Star earned · Replay", shared(player)["text"])


def test_a_finished_pack_has_its_moment_and_home_offers_one_in_progress(player):
    page = player.page
    ticks(page, "zip-5x5", range(3, 31))
    player.open("packs/zip-5x5/2").drag(*player.solution()[0][:3])
    page.goto("#/packs/zip-5x5")
    player.link("Board 2, started").click()
    player.solve()
    expect(player.link("Next: board 1")).to_be_visible()
    expect(page.locator("[data-moment]")).to_have_count(0)
    page.goto("#/")
    page.get_by_role("link", name="Resume the pack").click()
    player.solve()
    expect(page.locator("[data-moment=pack]")).to_have_text("Pack finished, with 2 of 30 stars!")


def test_a_streaks_milestone_and_a_finished_day_have_their_moments(player):
    page = player.page
    keep(page, *days_of_streak(29, 1))
    player.open("numberlink/daily/easy").solve()
    expect(page.locator("[data-moment=streak]")).to_have_text("30 days in a row!")
    expect(card(player)).not_to_contain_text(re.compile("median|30-day"))
    levels = ["medium", "hard", "expert"]
    others = [result(level, game="numberlink", level=level, day=TODAY) for level in levels]
    keep(page, *others, result("z", level="medium", day=TODAY))
    player.open("waypoints/daily").solve()
    expect(page.locator("[data-moment=day]")).to_have_text("Every daily is done today!")


def test_after_hints_next_offers_the_same_level(page):
    at(page, TODAY)
    player = Player(page).open("numberlink/daily/hard")
    player.press("Hint")
    expect(player.button("Why?").or_(player.button("Play it"))).to_be_visible()
    player.solve()
    player.link("Next: another Hard").click()
    assert page.url.endswith("#/numberlink/unlimited/hard")


def test_a_shared_daily_has_its_number_and_a_time_that_shows_only_after_solving(
    player, new_context
):
    player.open("zip/daily").solve()
    sent, seconds = shared(player), player.stat("clock")
    assert sent["text"].startswith("Zipgame #244 · 1 September 2026")
    assert sent["url"].endswith(f"?t={seconds}")

    friend = Player(new_context(timezone_id="UTC").new_page()).without_engine()
    at(friend.page, TODAY)
    friend.page.goto(sent["url"].replace(f"?t={seconds}", "?t=754"))
    friend.expect_state("playing")
    expect(friend.page.locator("body")).not_to_contain_text("12:34")
    friend.page.goto("#/")
    friend.open("zip/daily").solve()
    expect(card(friend)).to_contain_text("You beat your friend’s 12:34 by")


def test_a_link_has_a_preview(player):
    player.page.goto("./")
    tags = player.page.locator("meta[property^='og:']").evaluate_all(
        "tags => Object.fromEntries(tags.map(tag => [tag.getAttribute('property'), tag.content]))"
    )
    assert "Everysquare" in tags["og:title"]
    assert "Numberlink" in tags["og:description"]
    assert player.page.request.get(tags["og:image"]).headers["content-type"] == "image/png"


def test_a_best_time_is_not_also_compared_with_the_median(player):
    keep(player.page, result("a", ms=600_000))
    zip_game(player.page).solve()
    expect(card(player)).to_contain_text("New best time")
    expect(card(player)).not_to_contain_text("median")


@pytest.mark.parametrize(
    ("locale", "first", "average"), [("en-US", "Sun", "1.5"), ("en-DE", "Mon", "1,5")]
)
def test_weeks_and_numbers_follow_the_locale(new_context, locale, first, average):
    page = new_context(locale=locale).new_page()
    at(page, TODAY)
    keep(page, *(result(f"r{slips}", game="waypoints", slips=slips) for slips in (1, 2)))
    page.goto("#/waypoints/stats/easy")
    expect(page.locator("[data-stat=average-slips] dd")).to_have_text(average)
    page.goto("#/waypoints/archive")
    expect(page.locator(".calendar small").first).to_have_text(first)
    heading, day = page.get_by_text("Tue", exact=True), page.locator(f'[data-day="{TODAY}"]')
    assert heading.bounding_box()["x"] == pytest.approx(day.bounding_box()["x"], abs=2)
