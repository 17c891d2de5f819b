"""The engine in its real worker: on 32-bit Pyodide, with the trimmed standard library."""

import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from everysquare import bridge
from everysquare.formats.board_json import to_json
from everysquare.games import GAMES
from tests.bridge_requests import ACCEPTED, REFUSED, SEVERAL, UNIQUE
from tests.browser.player import Player
from tests.browser.samples import OTHER_ZIP
from tests.browser.worker import start_worker

pytestmark = pytest.mark.pyodide

LEVELS = [(name, level) for name, game in GAMES.items() for level in game.levels]


@pytest.fixture
def in_both(page, base_url, site):
    """The response to a request, which must be the same in the worker as in CPython."""
    handle = start_worker(page, base_url, site)

    def respond(request):
        text = json.dumps(request)
        response = json.loads(handle(text))
        assert response == json.loads(bridge.handle(text)), text[:200]
        return response

    return respond


def test_a7_seeds_and_dates_give_the_same_boards_as_in_cpython(in_both):
    assert len(LEVELS) == 11
    for game, level in LEVELS:
        for seed in "autumn", "été 🍂":
            board = in_both({"op": "deal", "game": game, "level": level, "seed": seed})["value"]
            assert (board["game"], board["level"]) == (game, level)
        if game != "waypoints":
            daily = {"op": "daily", "game": game, "level": level, "date": "2040-02-29"}
            assert in_both(daily)["value"]["level"] == level


IPHONE = "(iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 CriOS/133 Safari/604.1"
IPAD = "(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
ANDROID = "(Linux; Android 10; K) AppleWebKit/537.36 Chrome/133.0.0.0 Mobile Safari/537.36"
WATCH_WASM = """self.started = [];
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, parts) {
    const instance = new Instance(...parts);
    started.push(...Object.keys(instance.exports));
    return instance;
  },
});"""


@pytest.mark.parametrize(("device", "wasm_gc"), [(IPHONE, False), (IPAD, False), (ANDROID, True)])
def test_apple_devices_deal_without_wasm_gc(new_context, base_url, site, device, wasm_gc):
    context = new_context(user_agent=f"Mozilla/5.0 {device}")
    (script,) = site.glob("assets/python.worker-*.js")
    watched = {"body": WATCH_WASM + script.read_text(), "content_type": "text/javascript"}
    context.route(f"**/{script.name}", lambda route: route.fulfill(**watched))
    page = context.new_page()
    request = json.dumps({"op": "deal", "game": "zip", "level": "easy", "seed": "autumn"})
    assert start_worker(page, base_url, site)(request) == bridge.handle(request)
    assert page.workers[0].evaluate("started.includes('trampoline_call')") == wasm_gc


def test_every_op_answers_as_in_cpython(in_both):
    for request in ACCEPTED:
        assert "value" in in_both(request)
    for request, _ in REFUSED:
        assert "error" in in_both(request)


def test_the_engine_holds_only_byte_code_that_the_page_can_use(site):
    (path,) = site.glob("engine/*/everysquare.zip")
    with zipfile.ZipFile(path) as archive:
        names = archive.namelist()
    assert "everysquare/bridge.pyc" in names
    assert all(name.endswith((".pyc", ".mo")) for name in names)
    parts = {part.removesuffix(".pyc") for name in names for part in name.split("/")}
    assert not parts & {"almanac", "api", "cli", "native", "pdf"}


def show_solution(page, board):
    """A linked board comes without its solution, so the engine has to find it."""
    player = Player(page).open(f"board/{board['id']}")
    expect(player.board).to_have_attribute("data-board", board["id"])
    player.press("Show solution")
    expect(page.locator("[data-mark=answer]").first).to_be_attached()


def test_a_dead_worker_restarts(page):
    show_solution(page, UNIQUE)
    deaths = ("self.close()", SEVERAL), ("throw new Error('out of memory')", to_json(OTHER_ZIP))
    for death, board in deaths:
        (worker,) = page.workers
        worker.evaluate(f"() => {{ self.onmessage = () => {{ {death} }} }}")
        show_solution(page, board)
        assert page.workers not in ([], [worker])


SHOW_ANSWERED = """const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  const { op } = JSON.parse(message.request ?? "{}");
  const show = ({ data }) => data.answer && (document.documentElement.dataset.answered = op);
  this.addEventListener("message", show);
  postMessage.call(this, message);
}"""


def test_hints_are_kept_ready_while_an_unsolved_board_shows(page):
    page.clock.install()
    page.add_init_script(SHOW_ANSWERED)
    player = Player(page).open(f"board/{UNIQUE['id']}")
    expect(page.locator("html")).to_have_attribute("data-answered", "prepare_hints")
    (worker,) = page.workers
    page.clock.fast_forward("05:00")
    player.press("Hint")
    expect(page.locator("html")).to_have_attribute("data-answered", "hint")
    assert page.workers == [worker]

    with worker.expect_event("close"):
        player.set_hidden(True)
    with page.expect_worker():
        player.set_hidden(False)


class TestWithDamagedFiles:
    @pytest.fixture
    def site(self, site, tmp_path):
        return shutil.copytree(site, tmp_path / "site")

    def test_a_hopeless_worker_is_explained_and_can_be_tried_again(self, page, site):
        player = Player(page)
        mishaps = [
            ("engine/*/stdlib.zip", Path.unlink, "404"),
            ("assets/python.worker-*.js", Path.unlink, "script could not be loaded"),
            ("engine/*/*.wasm", blank, "WebAssembly"),
        ]
        for index, (pattern, damage, cause) in enumerate(mishaps):
            (path,) = site.glob(pattern)
            whole = path.read_bytes()
            damage(path)
            player.press("Try again") if index else page.goto("#/zip/unlimited/5x4")
            message = re.compile(f"The puzzle engine could not start.*{cause}")
            expect(page.get_by_role("alert").filter(has_text=message)).to_be_visible()
            path.write_bytes(whole)
        player.press("Try again")
        expect(player.cell((3, 4))).to_be_visible()


def blank(path):
    path.write_bytes(bytes(path.stat().st_size))
