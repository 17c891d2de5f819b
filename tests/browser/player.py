"""Plays the page as a person would, knowing only its routes, attributes and button names."""

import json
from dataclasses import replace
from itertools import pairwise

from playwright.sync_api import expect

from everysquare.formats.board_json import to_json
from everysquare.formats.ids import from_id, to_id
from everysquare.solving import solve

ARROWS = {(-1, 0): "ArrowUp", (1, 0): "ArrowDown", (0, -1): "ArrowLeft", (0, 1): "ArrowRight"}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# A hexagon's sides, clockwise from the top.
HEXAGON_KEYS = "wedsaq"
FIRST_SQUARE = """() => {
  const square = document.querySelector("[data-cell]");
  const [row, column] = square.dataset.cell.split(",").map(Number);
  const rise = square.closest('[data-shaped="hex"]') ? 0.5 : 0;
  return { ...square.getBoundingClientRect().toJSON(), row, column, rise };
}"""


def strokes(line):
    """A line as the drags that draw it: each warp ends one beyond the rim, and begins the next."""
    found = [[line[0]]]
    for (row, col), square in pairwise(line):
        down, across = row - square[0], col - square[1]
        if (apart := max(abs(down), abs(across))) > 1:
            found[-1].append((row + 0.8 * down / apart, col + 0.8 * across / apart))
            found.append([])
        found[-1].append(square)
    return found if len(found[-1]) > 1 else found[:-1]


def solved(board):
    return replace(board, solution=solve(board).solutions[0])


def entry(data, format=1):
    return json.dumps({"format": format, "at": 0, "data": data}, separators=(",", ":"))


class Player:
    def __init__(self, page):
        self.page = page
        self.board = page.locator("[data-board]")
        self.guidance = page.locator(".guidance p")
        self._touch = None

    def without_engine(self):
        """Python costs seconds to start, and most tests have no need of it."""
        self.page.context.route("**/engine/**", lambda route: route.abort())
        return self

    def store(self, **entries):
        """Put entries in storage before the page first runs. `__` in a key stands for `/`."""
        texts = {f"everysquare/{key.replace('__', '/')}": text for key, text in entries.items()}
        self.page.goto("manifest.json")
        self.page.evaluate("texts => Object.assign(localStorage, texts) && null", texts)

    def open(self, route):
        self.page.goto(f"#/{route}")
        expect(self.board).to_be_visible()
        return self

    def open_with(self, *boards, level="easy"):
        """Open Unlimited with these boards next in its queue."""
        game = boards[0].game
        queue = {"dealt": [to_json(board) for board in boards], "starters": []}
        self.store(**{f"queue__{game}__{level}": entry(queue)})
        self.open(f"{game}/unlimited/{level}")
        expect(self.board).to_have_attribute("data-board", to_id(boards[0]))
        return self

    def reload(self):
        self.page.reload()
        expect(self.board).to_be_visible()

    def id(self):
        return self.board.get_attribute("data-board")

    def solution(self):
        return solved(from_id(self.id())).solution

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        """Waits until the button is available, but not for its animation to end."""
        expect(self.button(name)).to_be_enabled()
        self.button(name).click(force=True)

    def press_unavailable(self, name):
        expect(self.button(name)).to_be_disabled()
        self.button(name).click(force=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def cell(self, square):
        return self.page.locator(f'[data-cell="{square[0]},{square[1]}"]')

    def stat(self, name):
        return int(self.page.locator(f'[data-stat="{name}"]').get_attribute("data-value"))

    def expect_stats(self, **values):
        for name, value in values.items():
            counter = self.page.locator(f'[data-stat="{name.replace("_", "-")}"]')
            expect(counter).to_have_attribute("data-value", str(value))

    def expect_notes(self, link=(), cross=()):
        """Each note is named by its two squares, such as "0,0 0,1"."""
        for kind, wanted in ("link", link), ("cross", cross):
            notes = self.page.locator(f'[data-note="{kind}"]')
            expect(notes).to_have_count(len(wanted))
            found = notes.evaluate_all("notes => notes.map((note) => note.dataset.between)")
            assert {frozenset(n.split()) for n in found} == {frozenset(n.split()) for n in wanted}

    def expect_state(self, state):
        expect(self.board).to_have_attribute("data-state", state)

    def points(self, squares):
        """Squares may be fractions: (0, 0.5) is on the edge between the first two."""
        self.board.wait_for()
        # A tab that is behind another takes a second over each move of the pointer.
        if len((tab := self.board.page).context.pages) > 1:
            tab.bring_to_front()
        box = self.page.evaluate(FIRST_SQUARE)
        return [
            (
                box["x"] + (col - box["column"] + 0.5) * box["width"],
                box["y"]
                + (row - box["row"] + 0.5 - box["rise"] * (col % 2 - box["column"] % 2))
                * box["height"],
            )
            for row, col in squares
        ]

    def drag(self, *squares, release=True):
        first, *rest = self.points(squares)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)
        if release:
            self.page.mouse.up()

    def fingers(self, kind, *squares):
        """One real touch event: `Start`, `Move`, `End` or `Cancel`, with the fingers now down."""
        self.touch(kind, *self.points(squares))

    def touch(self, kind, *pixels):
        self._touch = self._touch or self.page.context.new_cdp_session(self.page)
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(pixels)]
        self._touch.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
        )

    def swipe(self, *squares):
        for index, square in enumerate(squares):
            self.fingers("Move" if index else "Start", square)
        self.fingers("End")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def focused(self):
        cell = self.page.evaluate("document.activeElement.dataset.cell")
        return cell and tuple(map(int, cell.split(",")))

    def walk_to(self, square):
        """The arrows skip holes, so each press is judged from where the last one led."""
        for _ in range(100):
            down, across = (to - at for to, at in zip(square, self.focused(), strict=True))
            if not (down or across):
                return
            sideways = abs(across) >= abs(down)
            way = (0, across // abs(across)) if sideways else (down // abs(down), 0)
            self.keys(ARROWS[way])
        raise AssertionError(f"the arrows do not lead to {square}")

    def type_line(self, line):
        board = from_id(self.id())
        game, grid = board.game, board.grid
        keys = (
            HEXAGON_KEYS if grid.hexagonal else ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]
        )
        arrows = [keys[grid.side_towards(a, b)] for a, b in pairwise(line)]
        if game == "waypoints":
            self.keys("ArrowUp", *arrows)
            return
        self.walk_to(line[0])
        self.keys("Enter", *(f"Shift+{arrow}" if game == "zip" else arrow for arrow in arrows))

    def solve(self, by="mouse"):
        """Finish the board on screen by `mouse`, `touch` or `keyboard`, and return its id."""
        if self.board.get_attribute("data-state") == "preview":
            self.keys("Enter") if by == "keyboard" else self.press("Start now")
        self.expect_state("playing")
        for line in self.solution():
            if by == "keyboard":
                self.type_line(line)
            else:
                for stroke in strokes(line):
                    (self.drag if by == "mouse" else self.swipe)(*stroke)
        self.expect_state("solved")
        return self.id()

    def next_board(self):
        before = self.id()
        self.press("Next puzzle" if from_id(before).kind.from_memory else "New board")
        expect(self.board).not_to_have_attribute("data-board", before)

    def set_hidden(self, hidden):
        """Headless Chromium never hides a tab, so the document is told that it has been."""
        self.page.evaluate(
            """hidden => {
              Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
