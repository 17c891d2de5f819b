"""The lesson, sounds, counters and large text."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from everysquare.formats.ids import to_id
from tests.browser.player import PHONE, Player
from tests.browser.samples import ROWS, ZIP, ZIP_LINE, numberlink_game

# Where the ghost finger is, at a share of its round.
GHOST_AT = """(finger, share) => {
  for (const animation of finger.getAnimations()) {
    const { delay, duration } = animation.effect.getTiming();
    animation.pause();
    animation.currentTime = delay + share * duration;
  }
  const { x, y, width, height } = finger.querySelector("circle").getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""

HEAR = """
window.heard = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  heard.push(Math.round(this.frequency.value));
  start.call(this, at);
};
"""


@pytest.mark.parametrize(
    ("game", "ends", "buttons"),
    [
        ("zip", [(0, 0), (2, 0)], []),
        ("numberlink", [(0, 0), (1, 3)], []),
        ("waypoints", [(0, 0), (2, 0)], ["Peek"]),
    ],
)
def test_a_lesson_shows_its_first_stroke_and_nothing_that_it_does_not_teach(
    page, game, ends, buttons
):
    player = Player(page).without_engine().open(f"{game}/learn")
    if game == "waypoints":
        player.press("Start now")
    finger = page.locator(".ghost .finger")
    for share, point in zip((0.1, 0.8), player.points(ends), strict=True):
        assert finger.evaluate(GHOST_AT, share) == pytest.approx(point, abs=2)
    expect(page.locator("[data-stat] dt")).to_have_text(["Filled"])
    expect(page.locator("button:not([data-cell])")).to_have_text(buttons)
    line = player.solution()[0]
    player.drag(*line[:2], release=False)
    expect(finger).to_have_count(0)
    page.mouse.up()
    assert finger.evaluate(GHOST_AT, 0.1) == pytest.approx(player.points(line)[1], abs=2)


def test_sounds_are_off_until_turned_on_and_then_tell_steps_clues_pairs_and_solves_apart(page):
    page.add_init_script(HEAR)

    def heard(*squares):
        page.evaluate("heard.length = 0")
        player.drag(*squares)
        return page.evaluate("heard.splice(0)")

    player = Player(page).without_engine().open(f"board/{to_id(ZIP)}")
    assert heard(*ZIP_LINE[:3]) == []
    page.goto("#/settings")
    page.get_by_label("Sounds").check()
    page.wait_for_function("() => heard.length")
    page.go_back()
    squares = [clue.cell for clue in ZIP.clues]
    tunes = {(to in squares, *heard(at, to)) for at, to in pairwise(ZIP_LINE[2:-1])}
    steps, clues = ({tune[1:] for tune in tunes if tune[0] == kind} for kind in (False, True))
    assert {len(tune) for tune in steps | clues} == {1}
    assert max(steps) < min(clues)
    assert len(heard(*ZIP_LINE[-2:])) == 5
    line = numberlink_game(page).solution()[0]
    heard(*line[:-1])
    assert len(heard(*line[-2:])) == 2


def test_one_scale_of_difficulty_and_one_name_for_the_filled_squares(page):
    player = Player(page).without_engine()
    for game in "zip", "numberlink":
        page.goto("#/")
        player.open(f"{game}/unlimited/hard")
        expect(page.get_by_label("Level")).to_have_value("hard")
        expect(page.locator(".header hgroup p")).to_have_text("7×7")
        expect(page.locator('[data-stat="filled"] dt')).to_have_text("Filled")


def test_counters_stay_apart_after_hours_on_the_largest_board(new_context):
    page = new_context(**{**PHONE, "viewport": {"width": 320, "height": 568}}).new_page()
    page.clock.install()
    player = Player(page).without_engine().open_with(ROWS, level="15x15")
    page.clock.fast_forward(7_200_000)
    for row in range(14):
        player.drag((row, 0), (row, 14))
    player.expect_stats(filled=210)
    for size in "100%", "200%":
        page.evaluate("size => { document.documentElement.style.fontSize = size }", size)
        for part in "dd", "dt":
            boxes = [each.bounding_box() for each in page.locator(f".counter {part}").all()]
            boxes.append(player.button("New board").bounding_box())
            assert all(a["x"] + a["width"] + 5 <= b["x"] for a, b in pairwise(boxes))
            assert boxes[0]["x"] >= 0


def test_large_text_keeps_the_buttons_of_play_and_of_the_result_on_the_screen(new_context):
    page = new_context(**PHONE, reduced_motion="reduce").new_page()
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    player = Player(page).without_engine().open("zip/daily/2026-03-03")
    expect(page.locator("html")).to_have_css("font-size", "32px")
    expect(player.button("Hint")).to_be_in_viewport(ratio=1)
    player.solve()
    expect(page.locator(".result .primary:not(span)")).to_be_visible()
    for width, height in (360, 640), (320, 568), (667, 375):
        page.set_viewport_size({"width": width, "height": height})
        for button in page.locator(".result .controls > *").all():
            expect(button).to_be_in_viewport(ratio=0.99)


# The contrast of a mark's outline with the board, by WCAG's formula.
CONTRAST = """(mark) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const light = (colour) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(
      (part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const { stroke } = getComputedStyle(mark);
  const ratio = light(stroke) / light(getComputedStyle(mark.closest(".board")).backgroundColor);
  return stroke === "none" ? 1 : Math.max(ratio, 1 / ratio);
}"""


def test_marks_stand_out_from_the_board_and_a_pencilled_link_from_any_line(page):
    Player(page).without_engine()
    page.goto("#/techniques")
    for scheme in "light", "dark":
        page.emulate_media(color_scheme=scheme)
        for name in "look", "wrong", "dark", "light", "known":
            mark = page.locator(f'.mark-key [data-mark="{name}"]').first
            assert mark.evaluate(CONTRAST) >= 3, (scheme, name)
    player = numberlink_game(page)
    player.press("Pencil")
    player.drag((2, 1), (2, 2))
    expect(page.locator('[data-note="link"]')).not_to_have_css("stroke-dasharray", "none")
