"""How quick the page is in Chromium. Each figure stands beside a baseline from the same run."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, product
from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, sync_playwright

from bench.cases import load
from bench.deal import p95
from everysquare import Board, bridge
from everysquare.formats.board_json import to_json
from everysquare.formats.ids import to_id
from everysquare.games import GAMES, deal
from everysquare.hints.study import study_of
from scripts.chromium import launch_options
from tests.browser.player import PHONE, Player, entry
from tests.browser.storage import database, result
from tests.browser.worker import start_worker
from tests.host import Host, built_site

RUNS = 15
DEALS = 20
#: Of the largest boards, which take seconds each.
FEW_DEALS = 9
RESULTS = 10_000

# A message posted from an animation frame arrives once that frame has been laid out and painted.
PROBE = """
const painted = (then) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = then;
  port2.postMessage(null);
});
const times = (window.times = { boards: [], clicks: [], results: [] });
const stamp = (list, start = 0) => painted(() => list.push(performance.now() - start));
const watched = ["data-state"];
let [board, clicked, moved] = [];
addEventListener("click", () => (clicked = performance.now()), true);
addEventListener("pointermove", () => (moved = performance.now()), true);
new MutationObserver(() => {
  const { dataset } = document.querySelector("[data-board]") ?? {};
  if (!dataset || dataset.board + dataset.state === board) return;
  board = dataset.board + dataset.state;
  if (dataset.state === "solved") stamp(times.results, moved);
  else clicked ? stamp(times.clicks, clicked) : stamp(times.boards);
}).observe(document, { subtree: true, childList: true, attributeFilter: watched });
"""


def _take(player: Player, name: str) -> list[float]:
    player.page.wait_for_timeout(150)
    times: list[float] = player.page.evaluate("name => times[name].splice(0)", name)
    return times


@contextmanager
def _profile(browser: Browser, url: str, locale: str = "en-GB") -> Iterator[Player]:
    options = {**PHONE, "locale": locale}
    with browser.new_context(base_url=url, service_workers="block", **options) as context:
        context.add_init_script(PROBE)
        yield Player(context.new_page())


def _open_and_save(browser: Browser, url: str, stored: int) -> list[float]:
    """Median times to open a saved board, to show its result, and to show the next board."""
    with _profile(browser, url) as player:
        player.without_engine().store()
        sample = result("")
        key = "result/zip/easy/unlimited"
        database(
            player.page, {f"{key}/{n}": entry({**sample, "uid": str(n)}) for n in range(stored)}
        )
        player.open_with(*(deal("zip", level="easy", seed=str(n)) for n in range(RUNS + 6)))
        rows = []
        for _ in range(RUNS):
            player.reload()
            opened = _take(player, "boards")
            player.solve()
            saved = _take(player, "results")
            player.next_board()
            rows.append((opened[0], saved[0], _take(player, "clicks")[0]))
    return [median(column) for column in zip(*rows, strict=True)]


def _first_visit(browser: Browser, url: str, route: str, locale: str) -> float:
    with _profile(browser, url, locale) as player:
        return _take(player.open(route), "boards")[0]


def _waits(browser: Browser, url: str, route: str) -> tuple[float, float]:
    """The wait for a first board, and the longest for New board after a few seconds on each."""
    with _profile(browser, url) as player:
        player.page.goto(f"#/{route}")
        player.board.wait_for()
        first = _take(player, "boards")[0]
        for _ in range(4):
            player.page.wait_for_timeout(3000)
            player.next_board()
        return first, max(_take(player, "clicks"))


def _times(
    worker: Callable[[str], str], requests: Iterable[dict[str, object]]
) -> list[tuple[float, float]]:
    """Each request's milliseconds in the worker, and in CPython."""

    def timed(handle: Callable[[str], str], request: dict[str, object]) -> float:
        start = perf_counter()
        handle(json.dumps(request))
        return 1000 * (perf_counter() - start)

    return [(timed(worker, request), timed(bridge.handle, request)) for request in requests]


def _row(name: str, times: Iterable[tuple[float, float]]) -> str:
    there, here = map(list, zip(*times, strict=True))
    return (
        f"{name:34}{median(there):10.0f}{p95(there):9.0f}{max(there):9.0f}"
        f"{sum(there) / sum(here):11.1f}×"
    )


def _hints(boards: Iterable[Board]) -> list[list[dict[str, object]]]:
    """Every hint of each whole game, on boards that come without a solution, as dailies do."""
    games = []
    for board in boards:
        asked = {"op": "hint", "board": to_json(replace(board, solution=None))}
        requests, marks = [], {"lines": [], "notes": None}
        while True:
            hint = json.loads(bridge.handle(json.dumps(asked | marks)))["value"]
            if hint["kind"] == "none":
                break
            requests.append(asked | marks)
            marks = {key: hint[key] for key in marks}
        games.append(requests)
    study_of.cache_clear()
    return games


def _hint_rows(worker: Callable[[str], str]) -> Iterator[str]:
    for name in ("zip", "numberlink"):
        games = _hints(deal(name, level="expert", seed=f"bench {nth}") for nth in range(5))
        yield _row(f"hint {name} expert", _times(worker, chain(*games)))
    published = [case.board for case in load([])[0] if case.count in (1, None)]
    sample = [board for board in published if (board.width, board.height) == (12, 12)][::5]
    dealt = [deal("numberlink", size=(12, 12), seed=f"bench {nth}") for nth in range(3)]
    games = _hints(sample + dealt)
    timed = [_times(worker, requests) for requests in games]
    yield _row("first hint 12×12, target 2 s", (times[0] for times in timed))
    yield _row("later hints, target p95 300 ms", chain(*(times[1:] for times in timed)))


def _worker_rows(worker: Callable[[str], str]) -> Iterator[str]:
    for name, game in GAMES.items():
        asked: dict[str, dict[str, object]] = {level: {"level": level} for level in game.levels}
        asked |= {f"{side}×{side}": {"size": [side, side]} for side in game.sides[-1:]}
        asked |= {f"9×9 {shape}": {"size": [9, 9], "shape": shape} for shape in game.shapes}
        for label, request in asked.items():
            seeds = range(FEW_DEALS if request.keys() == {"size"} else DEALS)
            deals = [{"op": "deal", "game": name, "seed": f"bench {n}", **request} for n in seeds]
            yield _row(f"deal {name} {label}", _times(worker, deals))
    yield from _hint_rows(worker)


def run() -> None:
    site = built_site()
    with Host(site) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())

        print(f"{'Median ms':34}{'no results':>12}{f'{RESULTS:,}':>9}{'ratio':>8}")
        none, many = (_open_and_save(browser, host.url, stored) for stored in (0, RESULTS))
        names = ["open a saved board", "save a solve, show result", "New board"]
        for name, few, lots in zip(names, none, many, strict=True):
            print(f"{name:34}{few:12.0f}{lots:9.0f}{lots / few:8.2f}")
        link = to_id(deal("numberlink", level="expert", seed="bench"))
        routes = {"daily": "zip/daily/2026-03-03", "link": f"board/{link}"}
        for (name, route), locale in product(routes.items(), ("en-GB", "ja")):
            first = median(_first_visit(browser, host.url, route, locale) for _ in range(RUNS))
            print(f"{f'first visit to a {name}, {locale}':34}{first:12.0f}")

        print(f"\n{'Wait in Unlimited, ms':34}{'first board':>12}{'longest after':>15}")
        first, later = _waits(browser, host.url, "numberlink/unlimited/9x9/bridges")
        print(f"{'numberlink 9×9 bridges':34}{first:12.0f}{later:15.0f}")

        print(
            f"\n{'In the worker':34}{'median ms':>10}{'p95 ms':>9}{'max ms':>9}{'to CPython':>12}"
        )
        for row in _worker_rows(start_worker(browser.new_page(), host.url, site)):
            print(row, flush=True)
