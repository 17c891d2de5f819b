"""Where a player might wait: for a hint, a first board, a first solution or a routing."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from statistics import median
from time import process_time
from typing import Any

from playwright.sync_api import Browser, sync_playwright

import everysquare
from bench.cases import load
from everysquare import Board, Clue, bridge
from everysquare.formats.board_json import to_json
from everysquare.solving import find
from scripts.chromium import launch_options
from tests.browser.player import PHONE, Player
from tests.host import Host, built_site

BOARDS_A_GAME = 2
USUAL_HINTS = 3
CUSTOM_SIZES = ["numberlink/unlimited/15x15", "numberlink/unlimited/9x9/bridges"]

# A hint is timed from the press to the frame after its answer. `skip` lets minutes pass at once.
PROBE = """
let pressed;
addEventListener("click", () => (pressed = performance.now()), true);
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  const [op, asked] = [message.request && JSON.parse(message.request).op, performance.now()];
  const hear = ({ data }) => {
    if (!("answer" in data)) return;
    this.removeEventListener("message", hear);
    if (op === "prepare_hints") window.studyMs = performance.now() - asked;
    if (op === "hint") requestAnimationFrame(() => (window.hintMs = performance.now() - pressed));
  };
  this.addEventListener("message", hear);
  return post.call(this, message, ...rest);
};
const [set, clear, long] = [setTimeout, clearTimeout, new Map()];
window.setTimeout = (run, ms, ...rest) => {
  const id = set(run, ms, ...rest);
  if (ms > 60_000 && ms < 600_000) long.set(id, run);
  return id;
};
window.clearTimeout = (id) => (long.delete(id), clear(id));
window.skip = () => [...long].forEach(([id, run]) => (clearTimeout(id), run()));
new MutationObserver(() => {
  if (document.querySelector("[data-board]")) window.boardMs ??= performance.now();
}).observe(document, { subtree: true, childList: true });
"""


@contextmanager
def _visit(browser: Browser, url: str, route: str) -> Iterator[Player]:
    with browser.new_context(base_url=url, service_workers="block", **PHONE) as context:
        context.add_init_script(PROBE)
        player = Player(context.new_page())
        player.page.goto(f"#/{route}")
        player.board.wait_for(timeout=120_000)
        yield player


def _hints(browser: Browser, url: str, board: Board) -> tuple[float, float, float, float]:
    """Milliseconds to study the board, and for its first hint, a usual one and a late one."""
    assert board.solution
    line = max(board.solution, key=len)
    with _visit(browser, url, f"board/{board.id}") as player:
        page = player.page

        def timed(name: str) -> float:
            return float(
                page.wait_for_function(f"() => window.{name}", timeout=120_000).json_value()
            )

        def hint(drawn: int) -> float:
            player.drag(*line[:drawn])
            page.wait_for_timeout(600)
            page.evaluate("window.hintMs = 0")
            player.press("Hint")
            return timed("hintMs")

        study, first = timed("studyMs"), hint(2)
        usual = median(hint(3 + nth) for nth in range(USUAL_HINTS))
        page.evaluate("skip()")
        return study, first, usual, hint(3 + USUAL_HINTS)


def _first_board(browser: Browser, url: str, route: str) -> float:
    with _visit(browser, url, route) as player:
        return float(player.page.evaluate("boardMs"))


def _row(name: str, figure: float, baseline: float, target: str) -> None:
    print(f"{name:44}{figure:8.0f}{baseline:10.0f}{figure / baseline:8.2f}  {target}", flush=True)


def _in_the_page() -> None:
    with Host(built_site()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        boards = [
            everysquare.deal(game, "expert", seed=f"bench {nth}")
            for game in ("zip", "numberlink")
            for nth in range(BOARDS_A_GAME)
        ]
        times = [_hints(browser, host.url, board) for board in boards]
        study, first, usual, late = map(median, zip(*times, strict=True))
        _row("the engine's unasked study, to a usual hint", study, usual, "")
        _row("the first hint, to a usual one", first, usual, "within 3")
        _row("a hint after two minutes, to a usual one", late, usual, "within 3")
        named, *custom = (
            median(_first_board(browser, host.url, route) for _ in range(3))
            for route in ["numberlink/unlimited/expert", *CUSTOM_SIZES]
        )
        for route, time in zip(CUSTOM_SIZES, custom, strict=True):
            _row(f"first {route.split('/', 2)[2]} board, to an expert one", time, named, "about 1")


def _ask(board: Board, report: Callable[..., None] = lambda *_: None) -> Any:
    """The page's search is bounded by steps, so CPython finds what the worker would."""
    request = json.dumps({"op": "solve", "board": to_json(board)})
    return json.loads(bridge.handle(request, report))["value"]


def _first_and_last(search: Callable[[Callable[..., None]], object]) -> tuple[float, float]:
    stamps = [process_time()]
    search(lambda *_: stamps.append(process_time()))
    stamps.append(process_time())
    return 1000 * (stamps[1] - stamps[0]), 1000 * (stamps[-1] - stamps[0])


def _command(board: Board, report: Callable[..., None]) -> object:
    return everysquare.solve(board, timeout=5, on_first=report)


def _loosened(board: Board, dots: int) -> Board | None:
    """With dots moved a square along the longest lines, so that as many squares are left over."""
    solutions = find(board, limit=1, steps=bridge.SOLVE_STEPS).solutions
    if not solutions:
        return None
    moved = {line[0]: line[1] for line in sorted(solutions[0], key=len)[-dots:]}
    clues = tuple(Clue(moved.get(cell, cell), value) for cell, value in board.clues)
    return replace(board, clues=clues, solution=None)


def _large_boards() -> None:
    boards = [case.board for case in load([])[0]]
    large = [b for b in boards if b.kind.paired and max(b.width, b.height) > 15 and not b.holes]
    if not large:
        print("There are no boards above 15×15 to solve.")
        return
    for name, search in ("the page", _ask), ("the command line", _command):
        times = [_first_and_last(partial(search, board)) for board in large[::2]]
        first, last = map(median, zip(*times, strict=True))
        _row(f"first solution on {name}, to verdict", first, last, "under 1")
    for dots in 1, 3:
        loose = filter(None, (_loosened(board, dots) for board in large))
        unsolvable = [reply for reply in map(_ask, loose) if reply["status"] == "none"]
        routed = sum("routing" in reply for reply in unsolvable)
        _row(f"routings above 15×15, dots moved: {dots}", routed, len(unsolvable), "most")


def run() -> None:
    print(
        f"{'Waits in ms, and counts of boards':44}{'figure':>8}{'baseline':>10}{'ratio':>8}  target"
    )
    _in_the_page()
    _large_boards()
