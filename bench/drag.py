"""A drag step, from its event until the line is painted, beside one on a locked board."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import takewhile
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from bench.deal import p95, verdict
from everysquare import Board
from everysquare.games import GAMES, deal
from scripts.chromium import launch_options
from tests.browser.player import PHONE, Player, strokes
from tests.host import Host, built_site

SLOWDOWN = 4
TARGET = 1.5
STEP_MS = 50
#: For each row, in rounds. Playing and locked take turns, so that a busy spell falls on both.
STEPS = 120
#: Time for the view to follow a stroke that has ended, and for the last step to be painted.
SETTLE_MS = 200
#: Chromium's names for the parts of a step.
PARTS = {
    "script": ("FunctionCall",),
    "layout": ("UpdateLayoutTree", "Layout"),
    "paint": ("PrePaint", "Paint", "Layerize", "Commit"),
}

Swipe = list[tuple[float, float]]
#: Is wrapped round the swipes, and told the board's state.
Measure = Callable[[str], AbstractContextManager[object]]

# A message posted from an animation frame arrives once that frame has been laid out and painted.
PROBE = """
window.steps = [];
addEventListener("pointermove", () => {
  const start = performance.now();
  console.timeStamp("moved");
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (console.timeStamp("painted"), steps.push(performance.now() - start));
    port2.postMessage(null);
  });
}, true);
"""

# Dealt boards never land in the queue, so the worker always has one more to deal.
BOTTOMLESS = """
const set = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
  const drain = key.includes("/queue/") && location.hash;
  set.call(this, key, drain ? text.replace(/"dealt":.*"starters"/, '"dealt":[],"starters"') : text);
};
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  window.dealing ||= /"op":"deal"/.test(message.request);
  return post.call(this, message, ...rest);
};
"""


@contextmanager
def _opened(browser: Browser, url: str, board: Board, dealing: bool) -> Iterator[Player]:
    with browser.new_context(base_url=url, service_workers="block", **PHONE) as context:
        context.add_init_script(PROBE + (BOTTOMLESS if dealing else ""))
        player = Player(context.new_page())
        if not dealing:
            player.without_engine()
        player.open_with(board, level="expert")
        while dealing and not player.page.evaluate("window.dealing"):
            player.page.wait_for_timeout(100)
        yield player


def _swipe(player: Player, points: Swipe) -> None:
    # By finger, since Playwright's mouse runs scripts of its own in the page as it drags.
    for index, point in enumerate(points):
        player.touch("Move" if index else "Start", point)
        player.page.wait_for_timeout(STEP_MS)
    player.touch("End")
    player.page.wait_for_timeout(SETTLE_MS)


def _draw(player: Player, board: Board, zoomed: bool) -> list[Swipe]:
    """Draw each line short of its end, or for as long as it is in view."""
    box = player.board.bounding_box()

    def in_view(point: tuple[float, float]) -> bool:
        return 0 < point[0] - box["x"] < box["width"] and 0 < point[1] - box["y"] < box["height"]

    swipes = []
    for part in (part for line in board.solution or () for part in strokes(line[:-1])):
        points = player.points(part)
        points = list(takewhile(in_view, points)) if zoomed else points
        if len(points) > 1:
            _swipe(player, points)
            swipes.append(points)
    assert player.stat("filled"), "the swipes drew nothing"
    return swipes


def _round(player: Player, board: Board, zoomed: bool, measure: Measure) -> None:
    """Swipe over the board in play, and then in the same places with it locked."""
    zoom = ["+"] if zoomed else []
    player.keys(*zoom)
    with measure("playing"):
        swipes = _draw(player, board, zoomed)
    player.press("Show solution")
    player.expect_state("locked")
    player.keys(*zoom)
    player.page.wait_for_timeout(SETTLE_MS)
    with measure("locked"):
        for points in swipes:
            _swipe(player, points)
    player.keys("0")
    player.press("Restart")
    player.page.wait_for_timeout(SETTLE_MS)


def _slowed(player: Player, name: str, board: Board, zoomed: bool = False) -> str:
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    times: dict[str, list[float]] = {"playing": [], "locked": []}

    @contextmanager
    def measure(state: str) -> Iterator[None]:
        player.page.evaluate("steps.length = 0")
        yield
        times[state] += player.page.evaluate("steps")

    while len(times["playing"]) < STEPS:
        _round(player, board, zoomed, measure)
    ours, locked = p95(times["playing"]), p95(times["locked"])
    return (
        f"{name:34}{median(times['playing']):8.1f}{ours:7.1f}{locked:12.1f}"
        f"{ours / locked:7.1f}×  {verdict(ours <= TARGET * locked)}"
    )


def _parts(trace: bytes) -> str:
    """The page's processor time for a step, which other work on the machine hardly moves."""
    events = sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"])
    thread = next(event["tid"] for event in events if event["name"] == "TimeStamp")
    spent: Counter[str] = Counter()
    steps, start = [], None
    for event in (event for event in events if event["tid"] == thread):
        if event["name"] != "TimeStamp":
            spent[event["name"]] += event.get("tdur", 0) if start else 0
        elif event["args"]["data"]["message"] == "moved":
            start = start or event["tts"]
        elif start:
            steps.append((event["tts"] - start) / 1000)
            start = None
    means = (sum(spent[name] for name in names) / 1000 / len(steps) for names in PARTS.values())
    return "".join(f"{ms:8.2f}" for ms in (*means, median(steps), p95(steps)))


def _traced(browser: Browser, player: Player, name: str, board: Board, zoomed: bool) -> None:
    @contextmanager
    def measure(state: str) -> Iterator[None]:
        browser.start_tracing(page=player.page, categories=["devtools.timeline"])
        yield
        print(f"{f'{name}, {state}':34}{_parts(browser.stop_tracing())}", flush=True)

    # The first round is played while the scripts are still being compiled.
    _round(player, board, zoomed, nullcontext)
    _round(player, board, zoomed, measure)


def run() -> None:
    zip_, pairs = (deal(game, level="expert", seed="bench") for game in ("zip", "numberlink"))
    large = deal("numberlink", size=(15, 15), seed="bench")
    plain = [
        ("zip", zip_, False),
        ("numberlink", pairs, False),
        ("15×15", large, False),
        ("15×15 zoomed", large, True),
    ]
    shaped = [
        (shape, deal("numberlink", size=(8, 8), shape=shape, seed="bench"), False)
        for shape in GAMES["numberlink"].shapes
    ]
    with Host(built_site()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        print("A drag step, 8×8 unless named, in ms of processor time")
        print(" " * 34 + "".join(f"{name:>8}" for name in (*PARTS, "median", "p95")))
        for name, board, zoomed in plain:
            with _opened(browser, host.url, board, dealing=False) as player:
                _traced(browser, player, name, board, zoomed)

        print(f"\nBy the clock, slowed {SLOWDOWN}×. Target: within {TARGET}× the locked board")
        print(f"{'':34}{'median':>8}{'p95':>7}{'locked p95':>12}{'ratio':>8}")
        for name, board, zoomed in plain + shaped:
            with _opened(browser, host.url, board, dealing=False) as player:
                print(_slowed(player, name, board, zoomed), flush=True)
        with _opened(browser, host.url, pairs, dealing=True) as player:
            print(_slowed(player, "numberlink, dealing ahead", pairs), flush=True)
