"""What earlier releases stored and exported, in a real browser, opens whole."""

import json

import pytest
from playwright.sync_api import expect

from everysquare.formats.ids import to_id
from tests.browser.days import at, streaks
from tests.browser.player import Player
from tests.browser.samples import ZIP, ZIP_LINE
from tests.browser.storage import SAMPLES, database, export, import_file
from tests.browser.test_packs import expect_awards


def expect_the_samples_history(page):
    page.clock.set_fixed_time("2026-03-03T12:00:00")
    player = Player(page).without_engine()
    page.goto("#/numberlink/stats/easy")
    player.expect_stats(solved=2, perfect=2, longest_streak=2)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    player.open("zip/unlimited/easy").expect_state("locked")
    player.expect_stats(filled=5)
    page.goto("#/waypoints/unlimited/normal")
    player.expect_state("paused")
    player.expect_stats(peeks=1, run=0)
    page.goto("#/numberlink/daily/easy/2026-03-02")
    player.expect_state("solved")
    page.goto("#/make")
    expect(page.locator(".number")).to_have_text(["1", "2"])


def expect_the_further_history(page):
    """A replay, a hint, a solve after Show solution, a custom size, practice and a link."""
    at(page, "2026-03-03")
    player = Player(page).without_engine()

    def visit(route):
        page.goto("#/")
        return player.open(route)

    page.goto("#/zip/stats/medium")
    player.expect_stats(solved=2, best=8, streak=2)
    page.goto("#/numberlink/stats/hard")
    player.expect_stats(solved=0, shown=1)
    player.link("6×4").click()
    player.expect_stats(solved=1, best=2)
    visit("zip/daily")
    expect(page.get_by_label("Result")).to_contain_text("1 hint")
    visit("zip/daily/2026-03-02").expect_stats(filled=4)
    player.press("First result")
    expect(page.get_by_role("dialog")).to_contain_text("Solved in 0:08")
    visit("numberlink/unlimited/6x4").expect_stats(pairs=1)
    player.press("Redo")
    player.expect_stats(pairs=2)
    visit("waypoints/practice/easy").expect_stats(filled=6)
    visit(f"board/{to_id(ZIP)}").drag(*ZIP_LINE[6:])
    player.expect_state("solved")


def expect_the_packs_history(page):
    """Notes, a tick, a star, a trial's record, and boards half played."""
    at(page, "2026-12-20")
    player = Player(page).without_engine()
    expect_awards(page, "zip-5x5", (1, "tick"), (2, "star"))
    player.open("packs/zip-5x5/3").expect_stats(filled=4)
    player.open("packs/numberlink-bridges/1").expect_stats(filled=2)
    player.open("numberlink/daily/easy").expect_stats(pairs=1)
    player.open("board/z1-4x4-1n2").expect_notes(
        link=["2,0 2,1", "2,1 2,2", "1,2 2,2"], cross=["0,3 1,3"]
    )
    streaks(page, "zip", 1, 1)
    page.goto("#/waypoints/stats/easy")
    player.expect_stats(solved=1)
    page.goto("#/zip/trial")
    expect(page.locator('[data-stat="record"] dd').first).to_have_text("1")


HISTORIES = {
    "": expect_the_samples_history,
    "further-": expect_the_further_history,
    "packs-": expect_the_packs_history,
}


def samples(kind):
    return [
        pytest.param(path, check, id=path.stem)
        for prefix, check in HISTORIES.items()
        for path in sorted(SAMPLES.glob(f"{prefix}{kind}-*.json"))
    ]


@pytest.mark.parametrize(("path", "check"), samples("storage"))
def test_stored_data_of_every_format_opens(page, path, check):
    sample = json.loads(path.read_text())
    Player(page).store(**sample["localStorage"])
    database(page, sample["indexedDB"])
    check(page)


@pytest.mark.parametrize(("path", "check"), samples("export"))
def test_an_export_of_every_format_opens(page, path, check):
    expect(import_file(page, path.read_bytes())).to_contain_text("Imported")
    assert json.loads(export(page))["results"] == sorted(
        json.loads(path.read_text())["results"], key=lambda result: result["at"]
    )
    check(page)


def test_an_old_export_adds_nothing_to_the_storage_that_it_came_from(page):
    sample = json.loads((SAMPLES / "further-storage-1.json").read_text())
    Player(page).store(**sample["localStorage"])
    database(page, sample["indexedDB"])
    status = import_file(page, (SAMPLES / "further-export-1.json").read_bytes())
    expect(status).to_have_text("Everything in that file is already here.")


def test_a_trial_that_was_in_play_goes_on(page):
    sample = json.loads((SAMPLES / "packs-storage-1.json").read_text())
    player = Player(page).without_engine()
    player.store(**sample["localStorage"])
    player.open("numberlink/trial").expect_stats(solved=1, filled=2)
