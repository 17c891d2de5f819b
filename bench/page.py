"""How quick the page is in Chromium. Each figure stands beside a baseline from the same run."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import Browser, sync_playwright

from everysquare import bridge
from everysquare.formats.board_json import to_json
from everysquare.games import GAMES, deal
from scripts.chromium import on_path
from tests.browser.player import PHONE, Player, entry
from tests.browser.storage import result, shelf
from tests.browser.worker import start_worker
from tests.host import Host, built_site

SLOWDOWN = 4
FRAME_MS = 1000 / 60
RUNS = 7
DEALS = 20
RESULTS = 10_000

# A message posted from an animation frame arrives once that frame has been laid out and painted.
PROBE = """
const painted = (then) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = then;
  port2.postMessage(null);
});
const times = (window.times = { boards: [], clicks: [], moves: [], results: [] });
const stamp = (list, start = 0) => painted(() => list.push(performance.now() - start));
let [board, clicked, moved] = [];
addEventListener("click", () => (clicked = performance.now()), true);
addEventListener("pointermove", () => stamp(times.moves, (moved = performance.now())), true);
new MutationObserver(() => {
  const { dataset } = document.querySelector("[data-board]") ?? {};
  if (!dataset || dataset.board + dataset.state === board) return;
  board = dataset.board + dataset.state;
  if (dataset.state === "solved") stamp(times.results, moved);
  else clicked ? stamp(times.clicks, clicked) : stamp(times.boards);
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  window.dealing ||= /"op":"deal"/.test(message.request);
  return post.call(this, message, ...rest);
};
"""


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def _take(player: Player, name: str) -> list[float]:
    player.page.wait_for_timeout(150)
    times: list[float] = player.page.evaluate("name => times[name].splice(0)", name)
    return times


@contextmanager
def _profile(browser: Browser, url: str) -> Iterator[Player]:
    with browser.new_context(base_url=url, service_workers="block", **PHONE) as context:
        context.add_init_script(PROBE)
        yield Player(context.new_page())


def _drag(browser: Browser, url: str, game: str, dealing: bool) -> str:
    with _profile(browser, url) as player:
        page = player.page
        if dealing:
            # Answers never land in the queue, so the worker deals for as long as the drag lasts.
            page.add_init_script(
                "const set = Storage.prototype.setItem;"
                "Storage.prototype.setItem = function (key, text) {"
                '  if (key.includes(\'/queue/\')) text = text.replace(/"dealt":.*"starters"/,'
                '    \'"dealt":[],"starters"\');'
                "  set.call(this, key, text) }"
            )
        else:
            player.without_engine()
        player.open(f"{game}/unlimited/expert")
        while dealing and not page.evaluate("window.dealing"):
            page.wait_for_timeout(100)
        lines = [player.points(line[:-1]) for line in player.solution()]
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN}
        )
        times: dict[bool, list[float]] = {False: [], True: []}
        for pressed in [False] + [True] * 4:
            for first, *rest in lines:
                page.mouse.move(*first)
                if pressed:
                    page.mouse.down()
                _take(player, "moves")
                for point in rest:
                    page.mouse.move(*point)
                    page.wait_for_timeout(30)
                times[pressed] += _take(player, "moves")
                page.mouse.up()
            player.press("Restart")
    step, idle = _p95(times[True]), _p95(times[False])
    return (
        f"{game + (', worker dealing' if dealing else ''):30}{median(times[True]):10.1f}{step:9.1f}"
        f"{idle:13.1f}{step / FRAME_MS:9.2f}"
    )


def _open_and_save(browser: Browser, url: str, stored: int) -> list[float]:
    """Median times to open a saved board, to show its result, and to show the next board."""
    with _profile(browser, url) as player:
        player.without_engine().store()
        sample = result("")
        key = "result/zip/easy/unlimited"
        shelf(player.page, {f"{key}/{n}": entry({**sample, "uid": str(n)}) for n in range(stored)})
        player.open("zip/unlimited/easy")
        rows = []
        for _ in range(RUNS):
            player.reload()
            opened = _take(player, "boards")
            player.solve()
            saved = _take(player, "results")
            player.next_board()
            rows.append((opened[0], saved[0], _take(player, "clicks")[0]))
    return [median(column) for column in zip(*rows, strict=True)]


def _first_visit(browser: Browser, url: str) -> float:
    with _profile(browser, url) as player:
        return _take(player.open("zip/daily/2026-03-03"), "boards")[0]


def _compare(worker: Callable[[str], str], name: str, requests: list[dict[str, object]]) -> str:
    def timed(handle: Callable[[str], str], request: dict[str, object]) -> float:
        start = perf_counter()
        handle(json.dumps(request))
        return 1000 * (perf_counter() - start)

    there, here = ([timed(handle, each) for each in requests] for handle in (worker, bridge.handle))
    return (
        f"{name:30}{median(there):10.0f}{_p95(there):9.0f}{max(there):9.0f}"
        f"{sum(there) / sum(here):11.1f}×"
    )


def _hints(game: str) -> list[dict[str, object]]:
    """Every hint of five whole games, on boards that come without a solution, as dailies do."""
    requests: list[dict[str, object]] = []
    for nth in range(5):
        board = to_json(deal(game, level="expert", seed=f"bench {nth}"))
        del board["solution"]
        hint = {"lines": []}
        while "lines" in hint:
            requests.append({"op": "hint", "board": board, "lines": hint["lines"]})
            hint = json.loads(bridge.handle(json.dumps(requests[-1])))["value"]
    return requests


def _worker_rows(worker: Callable[[str], str]) -> Iterator[str]:
    for name, game in GAMES.items():
        orders: dict[str, dict[str, object]] = {level: {"level": level} for level in game.levels}
        if game.sides:
            orders["12×12"] = {"size": [12, 12]}
        for label, order in orders.items():
            deals = [
                {"op": "deal", "game": name, "seed": f"bench {n}", **order} for n in range(DEALS)
            ]
            yield _compare(worker, f"deal {name} {label}", deals)
    for name in ("zip", "numberlink"):
        yield _compare(worker, f"hint {name} expert", _hints(name))


def run() -> None:
    site = built_site()
    with Host(site) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=on_path())

        print(f"A drag step on an 8×8, from the event to its paint, CPU slowed {SLOWDOWN}×")
        print(f"{'':30}{'median ms':>10}{'p95 ms':>9}{'no drag p95':>13}{'frames':>9}")
        for game in ("zip", "numberlink"):
            for dealing in (False, True):
                print(_drag(browser, host.url, game, dealing), flush=True)

        print(f"\n{'Median ms':30}{'no results':>12}{f'{RESULTS:,}':>9}{'ratio':>8}")
        none, many = (_open_and_save(browser, host.url, stored) for stored in (0, RESULTS))
        names = ["open a saved board", "save a solve, show result", "New board"]
        for name, few, lots in zip(names, none, many, strict=True):
            print(f"{name:30}{few:12.0f}{lots:9.0f}{lots / few:8.2f}")
        first = median(_first_visit(browser, host.url) for _ in range(RUNS))
        print(f"{'first visit to a daily':30}{first:12.0f}")

        print(
            f"\n{'In the worker':30}{'median ms':>10}{'p95 ms':>9}{'max ms':>9}{'to CPython':>12}"
        )
        for row in _worker_rows(start_worker(browser.new_page(), host.url, site)):
            print(row, flush=True)
