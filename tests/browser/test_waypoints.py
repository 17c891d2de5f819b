import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.samples import WAYPOINTS_LINE as LINE
from tests.browser.samples import waypoints_game

NUMBERS = ".number"


def frozen(page, level="normal", start=True):
    """A game whose time moves only when the test runs the clock."""
    page.clock.install(time=datetime(2026, 3, 3, 12))
    page.clock.pause_at(datetime(2026, 3, 3, 13))
    return waypoints_game(page, level, start)


def test_w1_the_start_screen_offers_the_levels_with_their_records(page):
    player = waypoints_game(page)
    player.solve()
    player.link("Levels").click()
    expect(page.locator("[data-level] hgroup p")).to_have_text(
        [
            "5×5 · 7 stones · 8 s · 3 peeks",
            "6×6 · 9 stones · 8 s · 2 peeks",
            "7×7 · 9 unmarked · 6 s · 1 peek",
        ]
    )
    expect(page.locator('[data-stat="solved"] dd')).to_have_text(["0", "1", "0"])
    expect(page.locator('[data-stat="longest-run"] dd')).to_have_text(["0", "1", "0"])
    expect(page.locator('[data-stat="best"] dd')).to_have_text(["–", re.compile(r"\d:\d\d"), "–"])
    player.link("Play Normal").click()
    player.expect_state("preview")


@pytest.mark.parametrize(("level", "seconds", "peeks"), [("easy", 8, 3), ("hard", 6, 1)])
def test_w2_w8_the_preview_counts_down_and_then_the_clock_starts(page, level, seconds, peeks):
    player = frozen(page, level, start=False)
    player.expect_stats(preview=seconds, peeks=peeks)
    player.drag(*LINE[:3])
    player.keys("ArrowDown", "Space")
    page.clock.run_for(seconds * 1000 - 200)
    expect(page.locator(NUMBERS)).to_have_text(["1", "3", "2", "4"])
    player.expect_stats(preview=1, clock=0, peeks=peeks)
    page.clock.run_for(3300)
    player.expect_state("playing")
    player.expect_stats(clock=3)
    expect(page.locator(NUMBERS)).to_have_count(0)
    player.keys("Space")
    page.clock.run_for(5000)
    player.drag(*LINE)
    page.clock.run_for(5000)
    player.expect_stats(clock=8)


@pytest.mark.parametrize(("level", "looks"), [("normal", 2), ("hard", 1)])
def test_w3_hidden_waypoints_all_look_and_read_alike(page, level, looks):
    player = waypoints_game(page, level)
    squares = page.locator("[data-cell]").evaluate_all(
        "cells => cells.map(cell => cell.outerHTML + getComputedStyle(cell).cursor)"
    )
    placeless = {
        re.sub(r'Row \d, column \d|data-cell="\d,\d"|tabindex="-?\d"', "", s) for s in squares
    }
    assert len(placeless) == looks
    expect(player.board).to_have_text("")
    for square in [(1, 1), (0, 1)]:
        player.cell(square).click()
        expect(player.guidance).to_have_text("The line does not start there.")
    player.keys("ArrowRight")
    expect(page.locator(NUMBERS)).to_have_text(["1"])
    assert player.focused() == (0, 0)


def test_w4_an_early_waypoint_is_refused_blind_and_one_taken_back_hides(page):
    player = waypoints_game(page)
    player.drag((0, 0), (1, 0), (1, 1))
    expect(player.guidance).to_have_text("Not that one yet.")
    expect(page.locator(NUMBERS)).to_have_text(["1"])
    player.drag((1, 0), (2, 0))
    expect(page.locator(NUMBERS)).to_have_text(["1", "2"])
    player.keys("Backspace")
    expect(page.locator(NUMBERS)).to_have_text(["1"])


def test_w5_drags_taps_and_arrows_draw_and_take_back(page):
    player = waypoints_game(page)
    filled = page.get_by_role("button", name=re.compile(", (end of )?line"))
    player.drag(*LINE[:3])
    player.cell(LINE[3]).click()
    player.keys("ArrowUp", "ArrowUp", "ArrowRight", "Backspace")
    expect(filled).to_have_count(6)
    player.drag(*LINE[5:2:-1])
    expect(filled).to_have_count(4)
    player.cell(LINE[1]).click()
    expect(filled).to_have_count(2)


def test_w6_a_peek_lasts_two_seconds_and_only_a_real_one_is_spent(page):
    player = frozen(page)
    player.press("Peek")
    player.press_unavailable("Peek")
    player.keys("Space")
    player.drag(*LINE[:2])
    page.clock.run_for(1900)
    expect(page.locator(NUMBERS)).to_have_count(4)
    page.clock.run_for(200)
    expect(page.locator(NUMBERS)).to_have_count(1)
    player.keys("Escape", "Space")
    player.press("Resume")
    player.press("Undo")
    player.expect_stats(peeks=1)
    player.press("Redo")
    player.keys("Space")
    player.expect_stats(peeks=0)
    page.clock.run_for(2100)
    player.keys("Space")
    expect(page.locator(NUMBERS)).to_have_count(1)


def test_w7_a_pause_covers_the_board_and_freezes_everything(page):
    player = frozen(page, start=False)

    def wait_out_a_pause():
        player.expect_state("paused")
        expect(page.locator(".number, .stone, .shade")).to_have_count(0)
        page.clock.fast_forward(60_000)

    player.keys("Escape")
    wait_out_a_pause()
    player.keys("Escape")
    player.expect_stats(preview=8)
    player.press("Start now")
    player.drag(*LINE[:2])
    player.keys("Space")
    player.press("Pause")
    wait_out_a_pause()
    player.press("Resume")
    player.set_hidden(True)
    player.set_hidden(False)
    wait_out_a_pause()
    player.press("Resume")
    player.press("Fullscreen")
    expect(page.locator(":fullscreen")).to_have_count(1)
    page.evaluate("document.exitFullscreen()")
    wait_out_a_pause()
    player.press("Resume")
    expect(page.locator(NUMBERS)).to_have_count(4)
    player.expect_stats(clock=0)


def test_w9_w11_peeks_and_skips_end_the_run_and_next_puzzle_needs_no_python(page):
    player = waypoints_game(page)
    player.solve()
    player.next_board()
    player.next_board()
    player.solve()
    player.expect_stats(run=2)
    player.next_board()
    player.press("Start now")
    player.press("Peek")
    player.expect_stats(run=0)
    player.solve()
    player.next_board()
    player.solve()
    player.expect_stats(run=1)
    player.next_board()
    player.press("Start now")
    player.press("Next puzzle")
    player.link("Statistics").click()
    player.expect_stats(solved=4, no_peek_run=0, longest_run=2)


def test_w10_neither_restart_nor_a_reload_grants_another_look(page):
    player = frozen(page)
    player.press("Peek")
    page.clock.run_for(5000)
    player.drag(*LINE[:3])
    player.press("Restart")
    player.expect_state("playing")
    player.reload()
    player.expect_state("paused")
    player.press("Resume")
    player.expect_state("playing")
    player.expect_stats(peeks=1, clock=5)
    expect(page.locator(NUMBERS)).to_have_count(0)


def test_w12_the_help_has_both_memory_guides(page):
    page.goto("#/waypoints/help")
    for title in ["The method of loci", "Number shapes"]:
        expect(page.get_by_role("heading", name=title)).to_be_visible()


def test_an_untimed_preview_waits_and_sets_no_records(page):
    page.clock.install()
    player = Player(page).without_engine()
    page.goto("#/waypoints")
    page.get_by_label("Untimed preview").check()
    player.link("Play Easy").click()
    player.expect_state("preview")
    page.clock.fast_forward(600_000)
    player.expect_state("preview")
    player.solve()
    player.link("Statistics").click()
    player.expect_stats(solved=0)
