"""Pictures drawn for the benchmark: boards as puzz.link shows them, and our printed sheets."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Page

from everysquare import Board
from everysquare.formats import write
from everysquare.sheets import svg_pages

WEB = Path(__file__).parents[1] / "web"
PZPR = """
const pzpr = require("pzpr");
const cases = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(([link, square, font]) => {
  const puzzle = new pzpr.Puzzle({ type: "player" }).open(link);
  puzzle.setConfig("font", font);
  return puzzle.toBuffer("svg", 0, square);
})));
"""
#: Pixels to a square. Their number shares no factor with that of the looks, so all are combined.
SQUARES = (24, 30, 36, 48, 64)
#: `numlin` shows digits and `arukone` letters, in font 1, sans-serif, or 2, serif.
LOOKS = (("numlin", 1), ("arukone", 1), ("numlin", 2), ("arukone", 2))


def _screenshot(page: Page, svg: str, style: str = "") -> bytes:
    page.set_content(f"<style>svg {{ background: white; {style} }}</style>{svg}")
    return page.locator("svg").first.screenshot()


def by_pzpr(page: Page, boards: Sequence[Board]) -> Iterator[bytes]:
    cases = [
        (write(board, "puzzlink").strip().replace("arukone", genre), square, font)
        for board, square, (genre, font) in zip(boards, cycle(SQUARES), cycle(LOOKS))
    ]
    drawn = subprocess.check_output(["node", "-e", PZPR], input=json.dumps(cases).encode(), cwd=WEB)
    return (_screenshot(page, svg) for svg in json.loads(drawn))


def sheet(page: Page, board: Board) -> bytes:
    """A whole A4 page, at about 120 dots an inch."""
    svg, *_ = svg_pages([board], per_page=1, paper="a4")
    return _screenshot(page, svg, "width: 1000px; height: auto")
