"""Time trial: as many small boards as the minutes allow."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.storage import export, import_file


def begin(page, game, minutes):
    page.clock.install()
    player = Player(page).without_engine()
    page.goto(f"#/{game}/trial")
    player.press(minutes)
    player.expect_state("playing")
    return player


def solve_one(player):
    board = player.id()
    for line in player.solution():
        player.drag(*line)
    expect(player.board).not_to_have_attribute("data-board", board)


def expect_records(page, *records):
    expect(page.locator('[data-stat="record"] dd')).to_have_text(list(records))


@pytest.mark.parametrize("game", ["zip", "numberlink"])
def test_t1_a_trial_counts_solves_until_time_is_up_and_keeps_the_record(page, new_context, game):
    player = begin(page, game, "4 minutes")
    solve_one(player)
    player.press("Skip")
    solve_one(player)
    player.expect_stats(solved=2)
    page.clock.fast_forward(240_000)
    expect(page.get_by_label("Result")).to_contain_text("2 boards in 4 minutesA new record.")
    player.button("4 minutes").click()
    solve_one(player)
    player.press("End the trial")
    player.press("Keep playing")
    player.expect_stats(solved=1)
    player.press("End the trial")
    player.press("End it")
    expect(page.get_by_label("Result")).to_contain_text(re.compile(r"after 0:\d\d, with 1 board"))
    expect(page.get_by_label("Result")).to_contain_text("Your record is 2")
    page.reload()
    expect_records(page, "–", "–", "2")

    other = new_context().new_page()
    expect(import_file(other, export(page))).to_contain_text("2 results")
    other.goto(f"#/{game}/trial")
    expect_records(other, "–", "–", "2")


def test_a14_a_tap_meant_for_the_board_as_time_runs_out_starts_no_other_trial(page):
    player = begin(page, "zip", "1 minute")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 90)
    page.clock.run_for(300)
    player.press_unavailable("2 minutes")
    expect(page.get_by_label("Result")).to_contain_text("0 boards in 1 minute")
    page.clock.resume()
    player.button("2 minutes").click()
    player.expect_state("playing")


def test_t2_a_reload_keeps_the_trial_and_gives_no_time_back(page):
    player = begin(page, "zip", "4 minutes")
    page.clock.fast_forward(30_000)
    solve_one(player)
    player.drag(*player.solution()[0][:3])
    page.clock.fast_forward(30_000)
    player.reload()
    player.expect_stats(solved=1, filled=3)
    assert 0 < player.stat("clock") <= 180
    player.link("Home").click()
    expect(page.get_by_role("link", name="Resume Zipgame")).to_contain_text("Time trial · 1 solved")
    player.link("Time trial").click()
    player.press("1 minute")
    player.press("Keep the paused one")
    player.press("Resume")
    player.expect_stats(solved=1, filled=3)


def test_t2_a_trial_has_a_board_ready_even_with_the_stock_spent_and_no_engine(page, site):
    player = begin(page, "zip", "4 minutes")
    stock = (site / "data/starters/zip-easy.json").read_text().count('"id"')
    seen = page.evaluate(
        """async (count) => {
          const ids = [];
          while (ids.length < count) {
            ids.push(document.querySelector("[data-board]").dataset.board);
            document.querySelector('[aria-label="Skip"]').click();
            await Promise.resolve();
          }
          return ids;
        }""",
        stock + 2,
    )
    assert len(set(seen[:stock])) == stock
    assert seen[stock:] == seen[:2]
    player.expect_state("playing")


def test_t1_a_record_is_claimed_only_against_every_trial_and_a_score_can_be_shared(page):
    page.add_init_script("navigator.share = async (data) => { window.shared = data }")
    second = Player(page.context.new_page())
    second.page.goto("#/zip/trial")
    player = begin(page, "zip", "1 minute")
    result = page.get_by_label("Result")

    def finish(player, boards):
        for _ in range(boards):
            solve_one(player)
        player.press("End the trial")
        player.press("End it")

    finish(player, 2)
    expect(result).to_contain_text("A new record.")
    player.button("Share").click()
    sent = page.evaluate("shared")
    assert re.fullmatch(r"Zipgame · Time trial\nEnded after 0:\d\d, with 2 boards", sent["text"])
    assert sent["url"].endswith("#/zip/trial")

    second.press("1 minute")
    finish(second, 1)
    expect(second.page.get_by_label("Result")).to_contain_text("Your record is 2.")

    player.button("1 minute").click()
    page.evaluate("() => { IDBObjectStore.prototype.getAll = () => { throw new Error() } }")
    finish(player, 1)
    expect(result).to_contain_text("Your record cannot be read just now.")
