from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.samples import LINE_A, ZIP_LINE, numberlink_game, zip_game

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

PAGES = {
    "": ".game-card",
    "zip/archive": "[data-day]",
    "waypoints/help": "details",
    "waypoints": "[data-level]",
    "zip/stats/easy": ".chart",
    "settings": "select",
    "techniques": "article",
    "zip/learn": "[data-board]",
    "zip/daily/2026-03-03": "[data-board]",
    "numberlink/unlimited/expert": "[data-board]",
    "waypoints/unlimited/easy": "[data-board]",
    "nowhere": "[role=alert]",
}


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    return [(page.url, each["id"], each["nodes"][0]["html"]) for each in found]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation_on_any_page(new_context, theme):
    page = new_context(color_scheme=theme, reduced_motion="reduce").new_page()
    player = zip_game(page)
    player.solve()
    found = violations(page)
    player.open("numberlink/daily/easy").drag(*player.solution()[0])
    player.press("Show solution")
    found += violations(page)
    for route, part in PAGES.items():
        page.goto(f"#/{route}")
        expect(page.locator(part).first).to_be_visible()
        found += violations(page)
    player.open("waypoints/unlimited/easy").expect_state("paused")
    assert found + violations(page) == []


def test_squares_read_their_place_clue_walls_and_line_and_play_is_announced(page):
    player = zip_game(page)
    spoken = page.locator("[data-announcer]")
    expect(player.cell((2, 1))).to_have_accessible_name("Row 3, column 2, number 3, wall above")
    # A screen reader presses a button with a bare click, and no pointer.
    for square in ZIP_LINE[:7]:
        player.cell(square).dispatch_event("click")
    expect(spoken).to_contain_text("7 of 16 filled")
    expect(player.cell((0, 3))).to_have_accessible_name("Row 1, column 4, line going down and left")
    player.cell((2, 1)).dispatch_event("click")
    expect(page.get_by_role("status")).to_have_text("A wall is in the way.")
    for square in ZIP_LINE[7:]:
        player.cell(square).dispatch_event("click")
    expect(spoken).to_contain_text("Solved in")


@pytest.mark.parametrize("phone", [False, True])
def test_a_screen_reader_joins_a_pair_square_by_square(page, phone):
    player = numberlink_game(page)
    for square in LINE_A:
        for name in ["pointerdown", "pointerup"] * phone:
            player.cell(square).dispatch_event(name, {"width": 0.3, "pointerType": "touch"})
        player.cell(square).dispatch_event("click", {"detail": int(phone)})
    expect(page.locator("[data-announcer]")).to_have_text("A joined. 5 of 16 filled.")
    player.expect_stats(moves=5)
    for square in [(1, 1), (0, 1)]:
        player.cell(square).dispatch_event("click")
    expect(page.locator("[data-announcer]")).to_contain_text("end of line C going down. A cleared.")
    player.press("Show solution")
    expect(player.cell((3, 0))).to_have_accessible_name(
        "Row 4, column 1, empty, solution going up and right"
    )


def test_menus_and_month_arrows_keep_a_keyboards_focus(page):
    player = numberlink_game(page)
    page.get_by_label("Level").focus()
    for squares in [36, 49]:
        player.keys("ArrowDown")
        expect(page.locator("[data-cell]")).to_have_count(squares)
    page.goto("#/zip/archive/2026-05")
    player.link("Previous month").focus()
    for month in ["April 2026", "March 2026"]:
        player.keys("Enter")
        expect(page.get_by_role("heading", name=month)).to_be_visible()


def test_eight_pairs_keep_their_letters_in_forced_colours(new_context):
    page = new_context(forced_colors="active").new_page()
    page.goto("#/settings")
    page.get_by_label("Letters").uncheck()
    player = Player(page).without_engine().open("numberlink/unlimited/expert")
    assert sorted(page.locator(".dot").all_inner_texts()) == sorted("ABCDEFGH" * 2)
    player.drag(*player.solution()[0][:2])
    expect(page.locator(".tip-letter")).to_have_text("A")
