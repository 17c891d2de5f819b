"""The pictures to read: real screenshots, whole and cut, and boards drawn or photographed here."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import cycle, product
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Page

from bench.cases import SHARED
from bench.web_looks import styled
from everysquare import Board, deal, deal_many
from everysquare.formats import write
from everysquare.formats.ids import from_id
from everysquare.screenshot.frame import Box
from everysquare.sheets import svg_pages
from tests.screenshot.camera import photographed

FOLDER = SHARED.parent / "screenshots"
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
PZPR_SIZES = ((5, 5), (7, 7), (8, 6), (9, 9), (10, 10), (12, 12), (10, 14))


class Picture(NamedTuple):
    name: str
    image: Image.Image
    #: None if no whole board shows.
    board: Board | None
    #: Where the board lies, if the player has marked its corners.
    box: Box | None = None


def real() -> Iterator[tuple[str, Picture]]:
    """Each screenshot, with how far its board is drawn."""
    labels = FOLDER / "labels.jsonl"
    for label in map(json.loads, labels.read_text().splitlines() if labels.exists() else ()):
        board = from_id(label["board"]) if label["board"] else None
        yield label["state"], Picture(label["file"], Image.open(FOLDER / label["file"]), board)


def _screenshot(page: Page, svg: str, style: str = "") -> Image.Image:
    page.set_content(f"<style>svg {{ background: white; {style} }}</style>{svg}")
    return Image.open(BytesIO(page.locator("svg").first.screenshot()))


def by_pzpr(page: Page, count: int, seed: str) -> Iterator[Picture]:
    """Boards as puzz.link shows them."""
    sizes = zip(range(count), cycle(PZPR_SIZES))
    boards = [deal("numberlink", size=size, seed=f"{seed} {nth}") for nth, size in sizes]
    cases = [
        (write(board, "puzzlink").strip().replace("arukone", genre), square, font)
        for board, square, (genre, font) in zip(boards, cycle(SQUARES), cycle(LOOKS))
    ]
    drawn = subprocess.check_output(["node", "-e", PZPR], input=json.dumps(cases).encode(), cwd=WEB)
    for board, case, svg in zip(boards, cases, json.loads(drawn), strict=True):
        yield Picture(" ".join(map(str, case)), _screenshot(page, svg), board)


def on_the_web(page: Page, count: int, seed: str) -> Iterator[Picture]:
    for nth, game in zip(range(count), cycle(("numberlink", "numberlink", "zip"))):
        rng = Random(f"{seed} {nth}")
        side = rng.randint(5, 9)
        boards = deal_many(game, 50, size=(side, side), seed=f"{seed} {nth}")
        board = next(board for board in boards if not board.walls)
        look, html = styled(board, rng)
        page.set_content(html)
        image = Image.open(BytesIO(page.screenshot(full_page=True)))
        yield Picture(f"{nth}, {game}, {look}", image, board)


def sheets(page: Page, sides: Sequence[int], seed: str) -> Iterator[Picture]:
    """Whole A4 pages of ours, at about 120 dots an inch."""
    for game, side in product(("zip", "numberlink"), sides):
        board = deal(game, size=(side, side), seed=seed)
        svg, *_ = svg_pages([board], per_page=1, paper="a4")
        yield Picture(board.id, _screenshot(page, svg, "width: 1000px; height: auto"), board)


def photos(picture: Picture, box: Box, count: int, seed: str) -> Iterator[Picture]:
    assert picture.board
    size = picture.board.width, picture.board.height
    for nth in range(count):
        name = f"{picture.name} {seed} {nth}"
        image, marked = photographed(picture.image, box, size, name)
        yield Picture(name, image, picture.board, marked)


def cuts(picture: Picture, box: Box) -> Iterator[Picture]:
    """With a row, a column or both cropped along a gridline, and with the last row covered."""
    name, image, board, _ = picture
    assert board
    left, top, width, height = box
    right = round(left + width - width / board.width)
    bottom = round(top + height - height / board.height)
    crops = {
        "first row": (0, round(top + height / board.height), *image.size),
        "last column": (0, 0, right, image.height),
        "last row and column": (0, 0, right, bottom),
    }
    for part, crop in crops.items():
        yield Picture(f"{name} without its {part}", image.crop(crop), None)
    covered = image.convert("RGB")
    covered.paste(covered.getpixel((0, image.height - 1)) or 0, (0, bottom + 1, *image.size))
    yield Picture(f"{name} with its last row covered", covered, None)
