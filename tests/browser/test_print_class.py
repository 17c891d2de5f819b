"""A sheet for a class."""

import json
import re
from dataclasses import replace

from playwright.sync_api import expect

from everysquare.formats import write
from everysquare.sheets import svg_pages
from everysquare.solving import solve
from tests.browser.player import PHONE, Player
from tests.browser.test_access import violations
from tests.browser.test_make import AMBIGUOUS, setter_in
from tests.browser.test_print import choose, printed


def stored(page, key):
    return json.loads(page.evaluate(f"localStorage['everysquare/{key}']"))["data"]


def test_a_rising_pack_outlasts_a_reload_and_new_boards(new_context):
    page = new_context(**PHONE, reduced_motion="reduce").new_page()
    player, sheets = Player(page), page.locator(".sheets")
    page.goto("#/print")
    choose(page, game="numberlink", level="Easy to Expert", boards_a_page="2")
    page.get_by_role("spinbutton").fill("5")
    for extra in ("Answers", "Name line", "Worked example"):
        page.get_by_label(extra).check()
    summary = "5 boards, on 4 pages."
    texts = [made.extract_text() for made in printed(page, summary)]
    assert ["Name" in text for text in texts] == [True, True, True, False]
    assert ["Example" in text for text in texts] == [True, False, False, False]
    boards = stored(page, "print/deal")["dealt"]
    by_rating = [board["level"] for board in sorted(boards, key=lambda board: board["rating"])]
    assert re.findall("easy|medium|hard|expert", texts[3]) == by_rating
    assert set(by_rating) == {"easy", "medium", "hard", "expert"}
    assert violations(page) == []

    handed_out = sheets.inner_html()
    page.reload()
    expect(page.locator(".progress p")).to_have_text(summary)
    assert sheets.inner_html() == handed_out
    player.press("New boards")
    expect(player.button("Print")).to_be_enabled()
    assert sheets.inner_html() != handed_out
    player.press("Previous boards")
    expect(player.button("Print")).to_be_enabled()
    assert sheets.inner_html() == handed_out


def test_a_pack_may_have_any_size_and_shape_but_not_any_count(page):
    player = Player(page)
    page.goto("#/print")
    choose(page, game="numberlink")
    player.press("Size and shape")
    choose(page, width="6", height="5", shape="bridges")
    player.press("Deal")
    [made] = printed(page, "4 boards, on 1 page.")
    assert made.extract_text().count("6×5") == 4
    assert "A bridge is crossed twice" in made.extract_text()

    count = page.get_by_role("spinbutton")
    count.clear()
    count.press_sequentially("250")
    count.blur()
    expect(count).to_have_value("250")
    expect(page.get_by_role("alert")).to_contain_text("1 to 200 boards")
    expect(player.button("Print")).to_be_disabled()
    expect(page.locator(".sheets > svg")).to_have_count(0)


def expect_answer(page, solution):
    choose(page, paper="a4")
    page.get_by_label("Answers").check()
    expect(page.locator(".progress")).to_have_text("1 board, on 2 pages.")
    pages = svg_pages([replace(AMBIGUOUS, solution=solution)], answers=True)
    drawn = page.locator(".sheets > svg").last.locator("polyline")
    points = drawn.evaluate_all("all => all.map(one => one.getAttribute('points'))")
    assert points == re.findall('points="([^"]*)"', pages[1])


def test_a_setters_board_prints_the_answer_chosen_in_the_editor(new_context):
    setter = setter_in(new_context, f"make/{write(AMBIGUOUS, 'id')}")
    setter.expect_verdict("multiple", AMBIGUOUS)
    setter.act("Other answer")
    setter.press("Share")
    setter.link("Print").click()
    expect_answer(setter.page, solve(AMBIGUOUS).solutions[1])


def test_a_setters_board_prints_the_answer_drawn_in_the_editor(page):
    for nodes in ([0, 1, 2, 5, 4, 3, 6, 7, 8], [0, 3, 6, 7, 4, 1, 2, 5, 8]):
        draft = {"game": "zip", "width": 3, "height": 3, "clues": [[0, 1], [8, 2]], "walls": []}
        entry = {"format": 1, "at": 1, "data": {"draft": draft | {"lines": [nodes]}}}
        page.goto("#/")
        page.evaluate("text => { localStorage['everysquare/draft'] = text }", json.dumps(entry))
        page.goto(f"#/print/{write(AMBIGUOUS, 'id')}")
        expect_answer(page, (tuple(divmod(node, 3) for node in nodes),))
