"""How many pictures are read exactly, and how long the worker takes over them."""

import json
import os
from base64 import b64encode
from collections import Counter, defaultdict
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from playwright.sync_api import JSHandle, Page, sync_playwright

from bench import pictures
from bench.pictures import Picture
from everysquare import Board, bridge
from everysquare.core.board import squares_by_value
from everysquare.formats.board_json import from_json
from everysquare.screenshot.files import decode
from everysquare.screenshot.frame import Box
from scripts.chromium import launch_options
from tests.browser.worker import boot_worker
from tests.host import Host, built_site

#: Another seed draws and photographs boards that the reader was never tuned on.
SEED = os.environ.get("PICTURE_SEED", "bench")
PZPR_BOARDS, WEB_BOARDS, SHEET_SIDES, PHOTOS_A_SHEET = 60, 90, (5, 6, 7, 8, 9, 10, 12), 3
APPS, LOOKS, PZPR = "The two apps, in play", "Other looks, empty", "Drawn by pzpr"
TARGET_SHARES, TARGET_SECONDS = {APPS: 1, LOOKS: 0.85, PZPR: 0.95}, 2
OUTCOMES = ("right", "right, warned", "wrong, warned", "wrong", "refused")

ADD_INPUT = "document.body.innerHTML = '<input type=file>'"
TIMED = """async (send) => {
  const request = await document.querySelector("input").files[0].text();
  const start = performance.now();
  return [await send({ request }), performance.now() - start];
}"""


def _puzzle(board: Board) -> object:
    """What must agree. Pairs may be numbered in any order."""
    clues = sorted(squares_by_value(board).values()) if board.kind.paired else board.clues
    return board.game, board.width, board.height, clues, board.walls, board.holes


def _outcome(reply: dict[str, Any], board: Board | None) -> str:
    """A part reading, which the page offers to mend, counts as refused."""
    if "error" in reply or "problem" in reply["value"]:
        return "refused"
    right = board and _puzzle(from_json(reply["value"]["board"])) == _puzzle(board)
    return ("right" if right else "wrong") + (", warned" if reply["value"]["warnings"] else "")


def _request(picture: Picture) -> dict[str, Any]:
    picture.image.convert("RGBA").save(file := BytesIO(), "TIFF")
    pixels = decode(file.getvalue())
    assert pixels
    request = {"op": "read_picture", "width": pixels.width, "height": pixels.height}
    if picture.box and picture.board:
        request |= {"box": picture.box, "size": (picture.board.width, picture.board.height)}
    return request | {"rgb": b64encode(pixels.rgb).decode()}


class Tally:
    """Reads pictures, and keeps how each group of them fared."""

    def __init__(self, page: Page, send: JSHandle) -> None:
        self.page, self.send = page, send
        self.outcomes = defaultdict[str, Counter[str]](Counter)
        #: Seconds in the worker and in CPython.
        self.times: list[tuple[float, float]] = []

    def read(self, group: str, picture: Picture, *, timed: bool = False) -> Box | None:
        """Where the board lies in the picture, if it was read exactly."""
        request = _request(picture)
        text, start = json.dumps(request), perf_counter()
        reply = json.loads(bridge.handle(text))
        if timed:
            here = perf_counter() - start
            reply, there = self._in_worker(text)
            self.times.append((there, here))
        outcome = _outcome(reply, picture.board)
        self.outcomes[group][outcome] += 1
        if outcome == "wrong":
            print(f"Wrong with no warning: {picture.name}")
        if not outcome.startswith("right"):
            return None
        scale = picture.image.width / request["width"]
        left, top, width, height = (scale * length for length in reply["value"]["box"])
        return left, top, width, height

    def _in_worker(self, request: str) -> tuple[dict[str, Any], float]:
        """The reply and its seconds. The request goes as a file: Playwright is slow with 10 MB."""
        with TemporaryDirectory() as folder:
            (path := Path(folder, "request")).write_text(request)
            self.page.locator("input").set_input_files(path)
            reply, milliseconds = self.send.evaluate(TIMED)
        return json.loads(reply), milliseconds / 1000

    def report(self) -> bool:
        met = True
        print(f"{'Pictures':24}" + "".join(f"{name:>15}" for name in (*OUTCOMES, "target")))
        for group, counts in sorted(self.outcomes.items()):
            target = TARGET_SHARES.get(group, 0)
            right = counts["right"] + counts["right, warned"]
            met &= right >= target * counts.total() and not counts["wrong"]
            aim = f"{target:.0%} right" if target else "none wrong"
            print(f"{group:24}" + "".join(f"{counts[name]:15}" for name in OUTCOMES) + f"{aim:>15}")
        there, here = zip(*self.times, strict=True)
        print(
            f"In the worker: median {median(there):.2f} s, most {max(there):.2f} s "
            f"(target {TARGET_SECONDS} s), {sum(there) / sum(here):.1f}× CPython's time"
        )
        return met


def _group(state: str, picture: Picture) -> str:
    if not (picture.board and state in ("empty", "part-drawn")):
        return "Solved, or no board"
    return LOOKS if picture.name.startswith("more-") else APPS


def run() -> bool:
    """Whether enough were right, and none was wrong without a warning."""
    if not pictures.FOLDER.exists():
        print("No real screenshots lie beside this checkout, so only drawn ones are read.")
    site = built_site()
    with Host(site) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        page, easel = browser.new_page(), browser.new_page()
        tally = Tally(page, boot_worker(page, host.url, site))
        page.evaluate(ADD_INPUT)
        for state, picture in pictures.real():
            box = tally.read(_group(state, picture), picture, timed=True)
            for cut in pictures.cuts(picture, box) if box else ():
                tally.read("Cut or covered", cut)
        for picture in pictures.by_pzpr(easel, PZPR_BOARDS, SEED):
            tally.read(PZPR, picture, timed=True)
        for picture in pictures.on_the_web(easel, WEB_BOARDS, SEED):
            tally.read("Random web styles", picture, timed=True)
        for picture in pictures.sheets(easel, SHEET_SIDES, SEED):
            box = tally.read("Our sheets", picture, timed=True)
            for photo in pictures.photos(picture, box, PHOTOS_A_SHEET, SEED) if box else ():
                tally.read("Simulated photos", photo, timed=True)
    return tally.report()
