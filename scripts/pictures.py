"""Take the pictures in the README and the players' manual from the built site: `make pictures`."""

import threading
from base64 import b64encode
from collections.abc import Callable, Sequence
from datetime import datetime
from math import dist
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

import everysquare
from everysquare.cli.server import SiteServer
from everysquare.cli.site import SITE
from everysquare.core.grid import Square
from scripts.chromium import launch_options

DOCS = Path(__file__).parent.parent / "docs"
#: Its dailies have come, so they are the same in every release.
DAY = datetime(2026, 3, 4, 9)
WIDTH, HEIGHT, GAP = 360, 640, 16

Scene = Callable[[Page], None]


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def drag(page: Page, line: Sequence[Square]) -> None:
    """As far as the first warp, if the line has one."""
    for index, (row, column) in enumerate(line):
        if index and dist(line[index - 1], (row, column)) >= 2:
            break
        page.locator(f'[data-cell="{row},{column}"]').hover(force=True)
        if not index:
            page.mouse.down()
    page.mouse.up()


def solution(page: Page) -> Sequence[Sequence[Square]]:
    [board] = everysquare.parse(page.locator("[data-board]").get_attribute("data-board") or "")
    return everysquare.solve(board).solutions[0]


def showing(route: str, text: str) -> Scene:
    def scene(page: Page) -> None:
        page.goto(f"#/{route}")
        page.get_by_text(text).first.wait_for()

    return scene


def part_drawn(route: str, *, dark: bool = False) -> Scene:
    def scene(page: Page) -> None:
        page.emulate_media(color_scheme="dark" if dark else "light")
        page.goto(f"#/{route}")
        lines = solution(page)
        for line in lines[::2] if len(lines) > 1 else [lines[0][: len(lines[0]) * 3 // 5]]:
            drag(page, line)

    return scene


def hint(route: str, technique: str) -> Scene:
    """Play by hints until a reason uses the technique."""

    def scene(page: Page) -> None:
        page.goto(f"#/{route}")
        panel = page.get_by_role("region", name="Hint")
        while not panel.locator(f'a[href*="/{technique}/"]').count():
            press(page, "Hint")
            page.locator(".waiting").wait_for(state="hidden")

    return scene


def pencilled(page: Page) -> None:
    page.goto("#/zip/daily")
    [line] = solution(page)
    drag(page, line[:8])
    press(page, "Pencil")
    drag(page, line[20:27])
    drag(page, line[36:41])


def from_memory(page: Page) -> None:
    board = everysquare.deal("waypoints", seed="manual")
    page.goto(f"#/board/{everysquare.convert(board, 'id')}")
    press(page, "Start now")
    drag(page, solution(page)[0][:15])


def from_screenshot(page: Page) -> None:
    part_drawn("numberlink/daily/hard", dark=True)(page)
    picture = page.screenshot()
    page.emulate_media(color_scheme="light")
    page.goto("#/solve")
    page.locator("input[type=file]").set_input_files(
        {"name": "screenshot.png", "mimeType": "image/png", "buffer": picture}
    )
    page.get_by_text("One solution").first.wait_for()


STRIPS: dict[str, list[Scene]] = {
    "screenshot": [
        part_drawn("zip/daily"),
        hint("numberlink/daily/expert", "two-ways"),
        part_drawn("packs/numberlink-hex/12", dark=True),
    ],
    "pictures/games": [
        part_drawn("zip/daily/2026-03-03"),
        part_drawn("numberlink/daily/hard"),
        from_memory,
    ],
    "pictures/coach": [pencilled, hint("zip/daily", "suppose"), from_screenshot],
    "pictures/shapes": [
        part_drawn(f"packs/numberlink-{shape}/10") for shape in ("holes", "bridges", "warps", "hex")
    ],
    "pictures/more": [
        showing("", "Ready to play offline."),
        showing("packs", "5×5"),
        showing("techniques", "No other choice"),
    ],
}


def take(browser: Browser, url: str, scene: Scene) -> bytes:
    with browser.new_context(
        base_url=url,
        viewport={"width": WIDTH, "height": HEIGHT},
        device_scale_factor=2,
        is_mobile=True,
        has_touch=True,
        reduced_motion="reduce",
    ) as context:
        context.clock.set_fixed_time(DAY)
        page = context.new_page()
        scene(page)
        page.mouse.move(0, 0)
        return page.screenshot(animations="disabled")


def side_by_side(browser: Browser, screens: list[bytes], path: Path) -> None:
    style = f"width: {WIDTH}px; margin: {GAP / 2}px; border-radius: 20px; outline: 1px solid #8884"
    images = "".join(
        f'<img style="{style}" src="data:image/png;base64,{b64encode(screen).decode()}">'
        for screen in screens
    )
    width = (WIDTH + GAP) * len(screens)
    with browser.new_page(viewport={"width": width, "height": HEIGHT + GAP}) as page:
        page.set_content(f'<body style="margin: 0; display: flex">{images}')
        page.screenshot(path=path, omit_background=True)


def main() -> None:
    with SiteServer(SITE, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(**launch_options())
        for name, scenes in STRIPS.items():
            screens = [take(browser, server.url, scene) for scene in scenes]
            side_by_side(browser, screens, DOCS / f"{name}.png")
        server.shutdown()


if __name__ == "__main__":
    main()
