"""Review after a solve (C3), and what hints and wrong turns tell the drills."""

import json

from playwright.sync_api import expect

import everysquare
from everysquare.formats.ids import to_id
from tests.browser.player import PHONE, Player
from tests.browser.samples import ZIP, ZIP_LINE
from tests.browser.test_access import violations
from tests.browser.test_hints import LOOPING, PREMISED, solved, wrong_turn

OVERFLOWING = """(dialog) => [dialog, ...dialog.querySelectorAll("figcaption, .pager > div")]
  .filter((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
  .map((it) => it.innerText)"""


def practice(page):
    stored = page.evaluate("localStorage['everysquare/practice']")
    data = json.loads(stored)["data"] if stored else {}
    return sorted((name, each["outcome"]) for name in data for each in data[name])


def titles(player):
    """Open Review, and skip through its items."""
    player.press("Review")
    found = []
    while True:
        found.append(player.page.get_by_role("heading", level=3).inner_text())
        if player.button("Skip ahead").get_attribute("aria-disabled"):
            return found
        player.button("Skip ahead").dispatch_event("click")


def test_c3_review_has_a_wrong_turn_with_why_then_a_hint_then_the_hardest_step(new_context):
    page = new_context(**PHONE, reduced_motion="reduce").new_page()
    line, mistake = wrong_turn(LOOPING)
    player = Player(page).open(f"board/{to_id(LOOPING)}")
    player.drag(*line)
    player.reload()
    player.press("Undo")
    player.press("Hint")
    player.press("Close hint")
    player.solve()
    hinted = everysquare.hint(LOOPING)
    page.wait_for_function("() => localStorage['everysquare/practice'].includes('wrong-turn')")
    told = sorted([(mistake.technique, "wrong-turn"), (hinted.technique, "hint")])
    assert practice(page) == told

    player.reload()
    player.press("Review")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text(mistake.caption)
    page.set_viewport_size({"width": 320, "height": 568})
    place = player.button("Next reason").bounding_box()
    for part in (part for step in mistake.steps for part in step.parts or [step]):
        player.button("Next reason").click()
        expect(dialog).to_contain_text(part.caption)
        assert player.button("Next reason").bounding_box() == place
        assert dialog.evaluate(OVERFLOWING) == []
    assert violations(page) == []
    dialog.get_by_role("link").click()
    assert page.url.endswith(f"#/drill/{mistake.technique}")
    expect(dialog).to_have_count(0)
    page.go_back()
    expect(dialog).to_contain_text(part.caption)

    player.press("Close")
    assert titles(player) == ["A wrong turn", "A hint you took", "The hardest step"]
    worked = everysquare.explain(LOOPING)
    step = worked.steps[worked.hardest]
    expect(dialog).to_contain_text((step.parts or [step])[0].caption)
    expect(dialog.get_by_role("link")).to_have_attribute("href", f"#/drill/{step.technique}")
    assert practice(page) == told


def test_c3_a_slip_is_left_out_and_a_replay_has_its_own_review(page):
    player = Player(page).open_with(*[ZIP] * 6)
    player.drag((0, 0), (0, 1), (1, 1), (1, 2), (2, 2))
    player.press("Undo")
    player.solve()
    assert titles(player) == ["A wrong turn", "The hardest step"]
    player.press("Close")
    player.button("Restart").dispatch_event("click")
    player.drag((0, 0), (0, 1), (1, 1), (0, 1), *ZIP_LINE[2:])
    assert titles(player) == ["The hardest step"]


def test_c2_a_hint_counts_once_and_a_wrong_note_that_it_found_is_reviewed(page):
    board = solved(PREMISED)
    link, mistake = wrong_turn(board, "link")
    player = Player(page).open(f"board/{to_id(board)}")
    player.press("Pencil")
    player.drag(*link)
    for _ in range(2):
        player.press("Hint")
        expect(player.button("Why?")).to_be_visible()
        player.reload()
    player.solve()
    expect(page.get_by_label("Result")).to_contain_text("1 hint")
    assert titles(player) == ["A wrong turn", "The hardest step"]
    assert practice(page) == [(mistake.technique, "wrong-turn")]
