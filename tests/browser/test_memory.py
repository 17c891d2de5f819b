"""Waypoints as a trainer: slips, Show solution, the daily, the climb, pictures and the guide."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

from everysquare import almanac
from everysquare.formats.ids import from_id
from tests.browser.days import at, daily, streaks
from tests.browser.player import PHONE, Player, entry
from tests.browser.samples import WAYPOINTS_LINE as LINE
from tests.browser.samples import waypoints_game
from tests.browser.storage import export, import_file, keep, result

SLIPS = '[data-mark="slip"]'


@pytest.fixture
def page(new_context):
    return new_context(timezone_id="UTC", **PHONE).new_page()


def card(page):
    return page.get_by_label("Result", exact=True)


def slip(player, count):
    """Start on `count` squares that are not the start."""
    for square in player.solution()[0][1 : 1 + count]:
        player.cell(square).click()


def test_w13_slips_count_once_a_square_until_the_line_grows_and_show_in_the_result(page):
    player = waypoints_game(page, "easy")
    for square in (0, 1), (1, 1), (0, 1):
        player.cell(square).click()
    player.expect_stats(slips=2)
    player.drag((0, 0), (1, 0), (1, 1), (1, 0), (1, 1))
    player.keys("ArrowLeft")  # The edge of the board is no matter of memory.
    player.expect_stats(slips=3)
    expect(page.locator(SLIPS)).to_have_count(0)
    player.reload()
    player.press("Resume")
    player.drag(*LINE[1:])
    expect(card(page)).to_contain_text("3 slips")
    expect(card(page)).to_contain_text("Slipped when looking for: 1, 2")
    expect(page.locator(SLIPS)).to_have_count(2)
    player.expect_stats(run=1)
    expect(player.link("Next: Normal")).to_have_count(0)

    player.next_board()
    player.solve()
    expect(card(page)).to_contain_text("Flawless")
    expect(player.link("Next: Normal")).to_be_visible()
    player.link("Statistics").click()
    player.expect_stats(solved=2, flawless=1, average_slips=1.5)


def test_w13_a_result_stored_without_slips_is_neither_flawless_nor_faulty(page):
    old = result("old", game="waypoints")
    keep(page, old, old | {"uid": "new", "slips": 4})
    page.goto("#/waypoints/stats/easy")
    Player(page).expect_stats(solved=2, flawless=0, average_slips=4)


def test_w14_show_solution_shows_the_route_and_the_slips_and_ends_the_run(page):
    player = waypoints_game(page, "hard")
    player.solve()
    player.next_board()
    player.press("Start now")
    slip(player, 1)
    player.drag(*player.solution()[0][:2])
    player.press("Show solution")
    player.press("Show it")
    player.expect_state("locked")
    expect(page.locator(".number")).to_have_count(4)
    expect(page.locator(f'{SLIPS}, [data-mark="answer"]')).to_have_count(2)
    expect(player.board.get_by_label("end of line")).to_have_count(1)
    player.expect_stats(run=0)
    player.press("Restart")
    player.solve()
    player.link("Statistics").click()
    player.expect_stats(solved=1, flawless=1, no_peek_run=0)


def test_restart_on_a_solved_board_is_a_replay_with_a_preview(page):
    player = waypoints_game(page, "hard")
    player.press("Peek")
    player.solve()
    player.press("Restart")
    player.expect_state("preview")
    player.expect_stats(peeks=1, slips=0)
    player.solve()
    expect(card(page)).to_contain_text("Replay")
    player.link("Statistics").click()
    player.expect_stats(solved=1, flawless=0)


def test_w15_the_daily_needs_no_engine_previews_once_and_keeps_a_streak(page):
    page.add_init_script("navigator.share = async ({ text }) => { window.shared = text }")
    at(page, "2026-03-03")
    player = Player(page).without_engine()
    page.goto("#/waypoints")
    page.get_by_role("link", name="Daily").click()
    player.press("Start now")
    page.goto("#/")
    player.open("waypoints/daily").expect_state("paused")
    player.press("Resume")
    player.expect_state("playing")
    assert player.solve() == daily(date(2026, 3, 3), "waypoints", "normal")
    player.link("Archive").click()
    page.locator('[data-day="2026-03-02"]').click()
    player.solve()
    expect(card(page)).to_contain_text("2-day streak")
    player.press("Share")
    assert page.evaluate("shared").startswith("Waypoints #61 ")
    streaks(page, "waypoints", 2, 2)


def test_w16_a_climb_grows_survives_a_reload_and_ends_on_its_third_slip(page, new_context):
    player = Player(page).without_engine().open("waypoints/climb")
    expect(page.locator("[data-cell]")).to_have_count(16)
    expect(player.button("Peek")).to_have_count(0)
    for count in 4, 5:
        expect(page.locator(".number")).to_have_count(count)
        player.press("Start now")
        slip(player, 1)
        player.solve()
        player.press(f"Next: {count + 1} waypoints")
        player.expect_state("preview")
    player.press("Start now")
    player.reload()
    player.expect_state("paused")

    other = Player(new_context().new_page()).without_engine()
    expect(import_file(other.page, export(page))).to_contain_text("1 saved game")
    other.page.goto("#/")
    other.page.get_by_role("link", name="Resume Waypoints").click()
    other.press("Resume")
    expect(other.page.locator(".stone")).to_have_count(6)
    other.expect_stats(slips=2, span=5)
    slip(other, 1)
    other.expect_state("locked")
    other.reload()
    expect(card(other.page)).to_contain_text("Your span: 5")
    other.press("New climb")
    other.expect_stats(slips=0)
    other.solve()
    other.link("Statistics").click()
    other.expect_stats(climbs=2, span=5)
    expect(other.page.get_by_role("img", name="Recent spans, oldest first: 5, 4")).to_be_visible()


def test_w16_show_solution_ends_a_climb_and_a_spent_stock_is_dealt_ahead(page):
    stock = [board.id for key in (4, 5) for board in almanac.climb_starters()[f"waypoints/{key}"]]
    player = Player(page)
    player.store(lately__waypoints=entry(stock))
    with page.context.expect_event("request", lambda sent: '"count":4' in (sent.post_data or "")):
        assert player.open("waypoints/climb").id() == stock[0]
    player.solve()
    player.press("Next: 5 waypoints")
    player.expect_state("preview")
    assert player.id() not in stock
    player.press("Show solution")
    player.press("Show it")
    expect(card(page)).to_contain_text("The climb is over")


def test_w16_a_climb_has_a_top(page):
    player = Player(page).without_engine().open("waypoints/climb")
    player.solve()
    data = json.loads(export(page))
    top = almanac.climb_starters()["waypoints/24"][0]
    clues = [{"cell": clue.cell, "value": clue.value} for clue in top.clues]
    board = {"id": top.id, "game": "waypoints", "width": 8, "height": 8, "clues": clues}
    data["saves"][0] |= {"uid": "top", "board": board, "lines": [], "solved": False}
    import_file(page, json.dumps(data).encode()).get_by_text("1 saved game").wait_for()
    player.open("waypoints/climb").press("Resume")
    player.solve()
    expect(card(page)).to_contain_text("You reached the top!")
    expect(player.button("New climb")).to_be_visible()


def test_w3_pictures_stand_with_the_numbers_and_leak_nothing(page):
    page.goto("#/waypoints")
    assert page.evaluate("document.documentElement.scrollHeight") == 640
    page.get_by_label("Pictures").check()
    player = waypoints_game(page, "hard", start=False)
    expect(page.locator(".peg")).to_have_text(["1", "3", "2", "4"])
    swan = player.cell((2, 0)).locator("svg").inner_html()
    player.press("Start now")
    expect(player.board.locator(".peg, [aria-label*=swan]")).to_have_count(0)
    player.drag(*LINE[:3])
    expect(page.locator(".peg")).to_have_text(["1", "2"])
    expect(player.board.get_by_label("number 2, swan")).to_be_visible()
    player.link("How to play").click()
    assert page.locator(".pegs li", has_text="swan").locator("svg").inner_html() == swan


def test_the_guided_practice_places_each_picture_and_then_asks_for_it(page):
    player = Player(page).without_engine()
    page.goto("#/waypoints/help")
    player.link("Try both in a guided practice").click()
    player.expect_state("preview")
    clues = sorted(from_id(player.id()).clues, key=lambda clue: clue.value)
    for clue, name in zip(clues, ["candle", "swan", "heart", "sail", "hook"], strict=True):
        player.press("Next")
        expect(player.guidance).to_contain_text(f"{clue.value} is a {name}")
        expect(player.cell(clue.cell).and_(page.get_by_label("look here"))).to_be_visible()
    page.wait_for_timeout(600)  # Or the press is the second half of a double tap.
    player.press("Hide them")
    expect(player.guidance).to_contain_text("Where did the candle stand?")
    player.solve()
    player.link("Climb with pictures").click()
    expect(page.locator(".peg")).to_have_count(4)
