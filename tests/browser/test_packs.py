"""Packs: the same boards for everyone, with a tick or a star for each."""

import json

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.storage import export, import_file


def pack_ids(site, name):
    return [board["id"] for board in json.loads((site / f"data/packs/{name}.json").read_text())]


def expect_awards(page, pack, *awards):
    page.goto(f"#/packs/{pack}")
    expect(page.locator("[data-award]")).to_have_count(len(awards))
    for number, award in awards:
        link = page.locator(f'a[href="#/packs/{pack}/{number}"]')
        expect(link).to_have_attribute("data-award", award)


def test_k1_a_pack_loads_only_when_opened_and_no_board_is_locked(page, site, server):
    def fetched():
        return {path.split("/")[-1] for path, _ in server.requests if "/packs/" in path}

    player = Player(page).without_engine()
    page.goto("#/")
    expect(player.link("Packs")).to_be_visible()
    assert not fetched()
    player.link("Packs").click()
    page.get_by_role("link", name="Zipgame 5×5, 0 of 30").click()
    player.link("Board 29").click()
    ids = pack_ids(site, "zip-5x5")
    assert player.solve() == ids[28]
    assert fetched() == {"index.json", "zip-5x5.json"}
    player.link("Next: board 30").click()
    expect(player.board).to_have_attribute("data-board", ids[29])
    player.solve()
    expect(player.link("Next: board 1")).to_be_visible()
    player.link("Pack").click()
    page.goto("#/packs")
    expect(player.link("Zipgame 5×5, 2 of 30 solved, 2 stars")).to_be_visible()


def test_k2_a_star_takes_par_and_is_never_lost(page):
    player = Player(page).without_engine()
    for at_par, award in [(False, "tick"), (True, "star"), (False, "star")]:
        player.open("packs/numberlink-5x5/2").press("Restart")
        if not at_par:
            player.drag(*player.solution()[0][:2])
        player.solve()
        expect_awards(page, "numberlink-5x5", (2, award))


def test_k2_help_leaves_a_tick_and_progress_travels_with_an_export(page, new_context):
    player = Player(page)
    player.open("packs/zip-5x5/1").press("Show solution")
    player.press("Show it")
    player.expect_state("locked")
    player.press("Restart")
    player.solve()
    page.goto("#/")
    player.open("packs/zip-5x5/2").solve()
    expect(page.get_by_label("Result")).to_contain_text("Star earned")
    page.goto("#/")
    player.open("packs/zip-5x5/3").drag(*player.solution()[0][:4])
    data = export(page)

    other = new_context().new_page()
    expect(import_file(other, data)).to_have_text("Imported 2 results and 3 saved games.")
    expect(import_file(other, data)).to_contain_text("already here")
    expect_awards(other, "zip-5x5", (1, "tick"), (2, "star"))
    Player(other).without_engine().open("packs/zip-5x5/3").expect_stats(filled=4)
