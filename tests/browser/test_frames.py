"""The page in a frame on someone's site."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from everysquare.formats.ids import to_id
from tests.browser.player import Player
from tests.browser.samples import ZIP, ZIP_LINE

HOSTING = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
SIZES = [(320, 400), (400, 400), (560, 400), (560, 480), (600, 400), (320, 560), (800, 450)]

# The parts that are cut off by the frame, or lie over the board, or are larger than it.
MISFITS = """() => {
  const board = document.querySelector("[data-board]").getBoundingClientRect();
  const parts = "a, select, button:not([data-cell]), h1, h2, dd, dt, .dock p, .tabs, .controls";
  const cut = (box) => box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5
    || box.bottom > innerHeight + 0.5;
  const over = (box) => box.left < board.right && board.left < box.right
    && box.top < board.bottom - 1 && board.top + 1 < box.bottom;
  const misfits = [...document.querySelectorAll(parts)].filter((part) => {
    const box = part.getBoundingClientRect();
    return cut(box) || over(box) || box.width * box.height > board.width * board.height / 2;
  });
  const scrolls = document.documentElement.scrollHeight > innerHeight;
  return [...misfits.map((part) => part.outerHTML.slice(0, 80)), ...(scrolls ? ["scrolls"] : [])];
}"""


def framed(page, base_url, route):
    """The manual's own frame, in a page that has a field of its own."""
    tag = re.search(r"<iframe.*?</iframe>", HOSTING, re.DOTALL)[0]
    tag = re.sub(r'src=".*?"', f'src="{base_url}#/{route}"', tag)
    html = f'<body style="margin: 0">{tag}<input autofocus>'
    Player(page).without_engine()
    page.route("**/site.html", lambda request: request.fulfill(content_type="text/html", body=html))
    page.goto("site.html")
    player = Player(page.frames[1])
    expect(player.board).to_be_visible()
    return player


@pytest.mark.parametrize("route", ["numberlink/unlimited/expert", "zip/daily/2026-03-03"])
def test_in_a_frame_the_board_is_the_largest_thing_and_nothing_is_clipped(page, base_url, route):
    page.emulate_media(reduced_motion="reduce")
    player = framed(page, base_url, route)
    player.page.mouse = page.mouse

    def resize(width, height):
        style = f"width: {width}px; height: {height}px; border: 0"
        page.locator("iframe").evaluate("(frame, style) => { frame.style = style }", style)
        player.page.wait_for_function(f"() => innerWidth == {width} && innerHeight == {height}")

    for state in "playing", "solved":
        if state == "solved":
            player.solve()
            expect(player.page.locator(".result .primary:not(span)")).to_be_visible()
        for width, height in SIZES:
            resize(width, height)
            assert player.page.evaluate(MISFITS) == [], (state, width, height)
            least = 0.6 if height >= 480 and width > 320 else 0.52
            assert player.board.bounding_box()["width"] >= least * min(width, height)


def test_a10_a_framed_clock_waits_for_the_first_touch_and_the_site_keeps_the_focus(page, base_url):
    page.clock.install()
    player = framed(page, base_url, f"board/{to_id(ZIP)}")
    page.clock.fast_forward(60_000)
    assert player.stat("clock") == 0
    expect(page.locator("input")).to_be_focused()
    player.cell(ZIP_LINE[0]).click()
    page.clock.fast_forward(60_000)
    assert 60 <= player.stat("clock") < 100


def test_a_framed_preview_stays_covered_until_it_is_asked_for(page, base_url):
    page.clock.install()
    player = framed(page, base_url, "waypoints/unlimited/easy")
    page.clock.fast_forward(60_000)
    player.expect_state("paused")
    player.press("Resume")
    player.expect_state("preview")
