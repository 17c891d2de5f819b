"""Hints on the screen, from the real worker. tests/hints checks what they say."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import chain

import pytest
from playwright.sync_api import expect

from everysquare import BoardError, deal
from everysquare.formats.ids import from_id, to_id
from everysquare.hints import hint
from tests.boards import picture
from tests.browser.player import PHONE, Player, solved
from tests.browser.samples import NUMBERLINK, ZIP, ZIP_LINE, waypoints_game
from tests.browser.test_access import violations

ONWARD = ".guidance .onward"
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}
#: After six squares, its hints suppose a link and end in a closed loop.
LOOPING = solved(from_id("z1-7x7-a8_9d7d5a4c6k11c10a12d3d1_2a"))
PREMISED = from_id("n1-6x6-c1c2a3_4a3a2j5a1a5a4d")
#: It has several solutions, and in one of them no line runs alongside itself.
ASSUMABLE = picture("A.../.BA./...B")
AMBIGUOUS = picture("A....B/....../..CD../....../.CD.../A....B")


def onward(page):
    """Press the button that goes on, and return its name."""
    name = page.locator(ONWARD).get_attribute("aria-label")
    page.locator(ONWARD).dispatch_event("click")
    return name


def follow_hint(player):
    """Take one hint through all of its stages, and return the names of their buttons."""
    player.button("Hint").dispatch_event("click")
    names = [onward(player.page)]
    while names[-1] in ("Why?", "Next reason"):
        names.append(onward(player.page))
    return names


def hints_from(board, lines=()):
    notes = None
    while (found := hint(board, lines, notes)).kind != "none":
        yield found
        lines, notes = found.lines, found.notes


def wrong_turn(board, kind="line", shortest=2):
    """A line, or one pencilled link, whose last step is refuted by supposing it. With its hint."""
    for right in board.solution:
        for length in range(shortest, len(right) - 1):
            for square in sorted(set(chain(*board.solution)) - set(right[: length + 1])):
                line = [*right[:length], square][-2 if kind == "link" else 0 :]
                with suppress(BoardError):
                    found = hint(board, *([[line]] if kind == "line" else [(), {"links": [line]}]))
                    if found.kind == "mistake" and found.steps and found.steps[-1].trail:
                        return line, found
    raise AssertionError("no wrong step needs supposing")


def mark(page, name):
    return page.locator(f'[data-mark="{name}"]')


def open_supposition(page):
    """Play hints until one supposes its way to a loop, and show that reason."""
    player = Player(page).open_with(*[LOOPING] * 6)
    line = LOOPING.solution[0][:6]
    player.drag(*line)
    for found in hints_from(LOOPING, [line]):
        steps = found.to_json()["steps"]
        if len(steps) > 1 and steps[0]["trail"] and steps[0]["trouble"]["kind"] == "no-loop":
            player.button("Hint").dispatch_event("click")
            onward(page)
            return player, steps
        follow_hint(player)
    raise AssertionError("no hint ends in a loop")


@pytest.mark.parametrize(("game", "level"), [("zip", "easy"), ("numberlink", "medium")])
def test_a13_hints_alone_finish_a_board_and_set_no_best_time(page, game, level):
    player = Player(page).open(f"{game}/unlimited/{level}")
    hints = 0
    while player.board.get_attribute("data-state") != "solved":
        assert follow_hint(player)[-1] == "Play it"
        hints += 1
        assert hints <= 30
    expect(page.get_by_label("Result")).to_contain_text(f"{hints} hints")
    expect(page.get_by_label("Result")).not_to_contain_text("Perfect")
    player.link("Statistics").click()
    player.expect_stats(solved=1)
    expect(page.locator('[data-stat="best"] dd')).to_have_text("–")


def test_p4_a_hint_shows_where_then_why_then_leaves_notes_that_the_next_starts_from(page):
    player = Player(page).open_with(*[LOOPING] * 6)
    first, second, *_ = (found.to_json() for found in hints_from(LOOPING))
    player.press("Hint")
    expect(mark(page, "look").first).to_be_visible()
    expect(mark(page, "links")).to_have_count(0)
    player.press("Hint")
    expect(mark(page, "links")).to_have_count(1)
    player.expect_notes()
    player.press("Close hint")
    expect(page.locator("[data-mark]")).to_have_count(0)

    def expect_notes(found):
        link, cross = (
            ["{},{} {},{}".format(*a, *b) for a, b in found["notes"][kind]]
            for kind in ("links", "crosses")
        )
        assert link
        player.expect_notes(link, cross)

    for found in first, second:
        follow_hint(player)
        expect_notes(found)
    player.press("Undo")
    expect_notes(first)


def test_escape_or_a_stroke_dismisses_a_hint(page):
    player = Player(page).open_with(*[ZIP] * 6)
    for dismiss in lambda: player.keys("Escape"), lambda: player.drag(*ZIP_LINE[:2]):
        player.press("Hint")
        expect(mark(page, "look").first).to_be_visible()
        dismiss()
        expect(page.locator("[data-mark]")).to_have_count(0)


@pytest.mark.parametrize(
    ("board", "wrong"), [(ZIP, (1, 1)), (NUMBERLINK, (1, 2))], ids=["zip", "numberlink"]
)
def test_a_hint_shows_the_first_wrong_square_and_goes_back(page, board, wrong):
    player = Player(page).open_with(*[replace(board, solution=None)] * 6)
    player.drag((0, 0), (0, wrong[1]), wrong, (1, 2), (2, 2))
    player.press("Hint")
    box = mark(page, "wrong").bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    assert middle == pytest.approx(player.points([wrong])[0], abs=2)
    player.press("Go back")
    player.expect_stats(filled=wrong[1] + 1)
    assert follow_hint(player)[-1] == "Play it"


def test_p4_a_hint_points_out_a_wrong_link_or_cross_and_rubs_it_out(page):
    player = Player(page).open_with(*[ZIP] * 6)
    player.press("Pencil")
    player.drag((0, 2), (0, 3))
    for stroke, shown in ([(0, 1), (1, 1)], "trouble"), ([(0.5, 3)], "blocked"):
        player.drag(*stroke)
        player.press("Hint")
        expect(mark(page, shown)).to_have_count(1)
        expect(player.guidance).to_contain_text("wrong")
        player.press("Rub it out")
        player.expect_notes(link=["0,2 0,3"])


WRONG_STEPS = {
    "zip": (LOOPING, "line"),
    "hexagons": (deal("numberlink", size=(6, 6), shape="hex", seed=1), "line"),
    "note": (solved(PREMISED), "link"),
}


@pytest.mark.parametrize("name", WRONG_STEPS)
def test_c1_why_supposes_the_mistake_over_the_right_marks_and_changes_nothing(page, name):
    board, kind = WRONG_STEPS[name]
    line, found = wrong_turn(board, kind)
    player = Player(page).open(f"board/{to_id(board)}")
    if kind == "link":
        player.press("Pencil")
    player.drag(*line)
    filled = player.stat("filled")
    player.press("Hint")
    expect(player.guidance).to_contain_text(found.caption)
    assert onward(page) == "Why?"
    if found.premise:
        onward(page)
    for part in (part for step in found.steps for part in step.parts or [step]):
        expect(player.guidance).to_contain_text(part.caption)
        expect(player.cell(line[-1])).not_to_have_attribute("aria-label", re.compile("end of"))
        player.expect_notes()
        player.expect_stats(filled=filled)
        badges, last = mark(page, "badge").all_text_contents(), onward(page)
    assert (badges, last) == (["?"], "Go back" if kind == "line" else "Rub it out")
    player.expect_stats(filled=max(0, filled - 1))
    player.expect_notes()


def test_a15_a_supposition_is_drawn_whole_on_a_small_phone_and_can_be_gone_back_to(new_context):
    page = new_context(**SMALL_PHONE).new_page()
    player, (step, following, *_) = open_supposition(page)
    *earlier, step = step["parts"] or [step]
    for part in earlier:
        expect(page.locator(".caption")).to_contain_text(part["caption"])
        expect(mark(page, "order")).to_have_count(len(part["trail"]))
        onward(page)
    numbers = [str(n + 1) for n in range(len(step["trail"]))]
    expect(mark(page, "badge")).to_have_text(["?"])
    expect(mark(page, "order")).to_have_text(numbers)
    expect(mark(page, "trouble")).to_have_count(1)
    caption = page.locator(".caption")
    expect(caption).to_contain_text(step["caption"])
    expect(player.guidance.locator(".unseen")).to_have_text(step["text"])
    board, words = player.board.bounding_box(), page.locator(".words").bounding_box()
    assert 0 <= words["y"] < words["y"] + words["height"] <= board["y"]
    assert violations(page) == []

    onward(page)
    expect(caption).to_contain_text(following["caption"])
    player.press("Previous reason")
    expect(caption).to_contain_text(step["caption"])
    page.get_by_role("link", name="technique and key").click()
    expect(page.get_by_role("heading", name="Key to the marks")).to_be_visible()
    assert violations(page) == []
    player.link("Back to the hint").click()
    expect(caption).to_contain_text(step["caption"])
    player.button("Play it").dispatch_event("click")
    expect(page.locator("[data-mark]")).to_have_count(0)
    assert player.board.bounding_box() == board


HIDDEN_CLUES = """() => {
  const disc = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, radius: Math.min(width, height) / 2 };
  };
  const labels = [...document.querySelectorAll("[data-mark=badge] text, [data-mark=order] text")];
  const radius = disc(document.querySelector("[data-mark=badge] path")).radius;
  // A label may touch a dot's rim, but not the middle, which holds its letter.
  const hides = (label, dot) =>
    Math.hypot(label.x - dot.x, label.y - dot.y) < radius + 0.7 * dot.radius;
  return [...document.querySelectorAll(".dot")]
    .filter((dot) => labels.some((label) => hides(disc(label), disc(dot))))
    .map((dot) => dot.textContent);
}"""


@pytest.mark.parametrize("side", [8, 15])
def test_badges_leave_the_dots_in_view_on_a_short_phone(new_context, side):
    page = new_context(viewport={"width": 375, "height": 553}).new_page()
    board = deal("numberlink", size=(side, side), seed=3)
    line, _ = wrong_turn(board, shortest=1)
    player = Player(page).open(f"board/{to_id(board)}")
    player.drag(*line)
    player.press("Hint")
    while not mark(page, "order").count():
        assert onward(page) != "Go back"
    assert page.evaluate(HIDDEN_CLUES) == []


def test_a_crossing_is_shown_with_the_edge_of_its_space(page):
    page.goto("#/techniques/crossing")
    example = page.locator(".board").first
    expect(mark(example, "edge")).to_have_count(1)
    expect(mark(example, "loose-end")).to_have_count(4)


def test_where_reasoning_runs_out_a_link_or_a_pair_is_revealed_and_labelled(page):
    player = Player(page).open(f"board/{to_id(AMBIGUOUS)}")
    while follow_hint(player) != ["Reveal a step"]:
        player.expect_state("playing")
    expect(page.locator(".caption")).to_contain_text("taken from a solution")
    expect(mark(page, "links")).to_have_count(1)
    player.press("Undo")
    player.press("Hint")
    player.press("Reveal this pair")
    player.expect_stats(pairs=1)
    assert "revealed revealed" not in player.guidance.inner_text().lower()
    expect(player.guidance.locator("b")).to_have_count(0)


@pytest.mark.parametrize(("board", "proved"), [(PREMISED, True), (ASSUMABLE, False)])
def test_the_premise_is_stated_once_and_called_an_assumption_unless_proved(page, board, proved):
    player = Player(page).open(f"board/{to_id(board)}")
    told = []
    for found in hints_from(board):
        premise = found.to_json()["premise"]
        if found.kind != "step":
            break
        player.button("Hint").dispatch_event("click")
        while onward(page) != "Play it":
            words = player.guidance.text_content()
            assert ("Assumption" in words) == (bool(premise) and not proved)
            told.append(premise and premise["text"] in words)
        if premise:
            assert premise["proved"] == proved
    assert told.count(True) == 1
    assert False in told


def test_waypoints_has_peeks_instead(page):
    player = waypoints_game(page)
    expect(player.button("Peek")).to_be_visible()
    expect(player.button("Hint")).to_have_count(0)
    expect(player.button("Pencil")).to_have_count(0)
