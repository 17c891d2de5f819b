"""The editor. Python takes seconds to start, so each test runs a whole errand."""

import json
import re
from dataclasses import replace
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from everysquare.formats import parse, write
from everysquare.formats.ids import from_id, to_id
from everysquare.solving import solve
from tests.boards import picture
from tests.browser.player import ARROWS, PHONE, Player, entry
from tests.browser.releases import open_saved
from tests.browser.samples import NUMBERLINK, OTHER_ZIP, ZIP, ZIP_LINE
from tests.browser.test_access import violations

AMBIGUOUS = picture("1../.../..2")
CLIPBOARD = ["clipboard-read", "clipboard-write"]

# Lets a test hold verdicts back, or cut the first search short, whatever the solver's speed.
GATE = """window.gate = { holds: false, starves: false, held: [], ended: 0 };
const { postMessage, terminate } = Worker.prototype;
Worker.prototype.postMessage = function (message, ...rest) {
  const request = JSON.parse(message.request ?? "{}");
  if (request.op !== "verdict") return postMessage.call(this, message, ...rest);
  if (gate.starves) request.steps = 1;
  const send = () => postMessage.call(this, { request: JSON.stringify(request) });
  gate.holds ? gate.held.push(send) : send();
  document.documentElement.dataset.held = gate.held.length;
};
Worker.prototype.terminate = function () { gate.ended++; terminate.call(this); };"""


class Setter(Player):
    def __init__(self, page):
        super().__init__(page)
        self.status = page.locator(".status")

    def shape(self, game, width, height):
        self.page.locator(".shape").click()
        for label, choice in (("Game", game), ("Width", width), ("Height", height)):
            self.choose(label, str(choice))
        self.press("Apply")

    def choose(self, label, option):
        self.page.get_by_label(label, exact=True).select_option(option)

    def act(self, name):
        """Unlike `press`, waits until the button is available."""
        self.button(name).click()

    def expect_verdict(self, status, board=None):
        if board:
            expect(self.board).to_have_attribute("data-board", to_id(board))
        expect(self.status).to_have_attribute("data-verdict", status)

    def expect_clues(self, rows):
        expect(self.page.locator("[data-cell]")).to_have_text(
            [mark.strip(".") for mark in rows.replace("/", "")]
        )

    def mark(self, name):
        return self.board.locator(f'[data-mark="{name}"]')

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.keys("Control+v")

    def copied(self, toast):
        expect(self.page.locator(".toast")).to_have_text(toast)
        return self.page.evaluate("navigator.clipboard.readText()")

    def open_file(self, content):
        with self.page.expect_file_chooser() as chooser:
            self.press("Choose a file")
        chooser.value.set_files({"name": "boards.txt", "mimeType": "text/plain", "buffer": content})

    def expect_shown(self, solution):
        """The squares read as lying on these lines."""
        for line in solution:
            for a, b in pairwise(line):
                way = ARROWS[b[0] - a[0], b[1] - a[1]].removeprefix("Arrow").lower()
                expect(self.cell(a)).to_have_accessible_name(re.compile(f"going [a-z ]*{way}"))


def setter_in(new_context, route="make", **options):
    context = new_context(permissions=CLIPBOARD, reduced_motion="reduce", **options)
    return Setter(context.new_page()).open(route)


def test_a_board_is_built_by_mouse_explained_and_solved_from_its_link(new_context):
    setter = setter_in(new_context)
    setter.shape("zip", 4, 4)
    for square in [(0, 0), (2, 0), (1, 3), (3, 3), (2, 3)]:
        setter.drag(square)
    setter.drag((1, 3), (2, 1))
    setter.drag((3, 3))
    setter.press("Remove")
    setter.press("Walls")
    setter.drag((1.5, 1))
    setter.expect_verdict("unique", ZIP)
    expect(setter.status).to_contain_text("Plain")

    setter.press("Solve")
    setter.expect_shown(ZIP.solution)
    setter.press("Hide answer")
    setter.press("Explain")
    expect(setter.status).to_contain_text("Step 1 of")
    first = setter.mark("links").get_attribute("d")
    setter.keys("Enter", "ArrowRight")
    expect(setter.status).to_contain_text("Step 3 of")
    expect(setter.mark("known")).to_have_attribute("d", re.compile(re.escape(first)))
    setter.drag((0.5, 0))
    assert violations(setter.page) == []
    setter.press("Back")
    expect(setter.status).to_contain_text("Step 2 of")
    setter.page.get_by_role("link", name="technique and key").click()
    setter.link("Back to the hint").click()
    expect(setter.status).to_contain_text("Step 2 of")
    setter.expect_verdict("plain", ZIP)
    setter.page.get_by_role("slider").press("End")
    setter.expect_shown(ZIP.solution)
    setter.keys("Escape")
    setter.expect_verdict("unique", ZIP)

    setter.press("Share")
    setter.act("Copy link")
    friend = Player(new_context().new_page())
    friend.page.goto(setter.copied("Link copied."))
    friend.expect_state("playing")
    assert friend.solve() == to_id(ZIP)


def test_a8_fingers_place_dots_and_draw_an_answer_whose_clues_are_chosen(new_context):
    setter = setter_in(new_context, **PHONE, color_scheme="dark")
    assert violations(setter.page) == []
    setter.shape("numberlink", 4, 4)
    for line in NUMBERLINK.solution:
        setter.swipe(line[0])
        setter.swipe((3, 3), line[-1])
    setter.expect_verdict("unique", NUMBERLINK)

    setter.press("Answer")
    lines = (((0, 0), (0, 3), (1, 3), (1, 0)), ((2, 0), (2, 3), (3, 3), (3, 0)))
    setter.swipe(*lines[0])
    expect(setter.status).to_contain_text("8 of 16 squares filled")
    expect(setter.button("Choose clues")).to_be_disabled()
    setter.swipe(*lines[1])
    setter.press("Choose clues")
    setter.expect_verdict("unique")
    setter.expect_clues("A.../A.../B.../B...")
    (solution,) = solve(from_id(setter.id())).solutions
    assert [{row for row, _ in line} for line in solution] == [{0, 1}, {2, 3}]

    sizes = setter.page.evaluate(
        """[...document.querySelectorAll("a, button:not([data-cell])")]
          .map((each) => Math.min(each.offsetWidth, each.offsetHeight))"""
    )
    assert min(sizes) >= 44
    assert setter.page.evaluate("document.documentElement.scrollHeight") == 640
    assert setter.board.bounding_box()["width"] > 320


def test_a2_an_ambiguous_board_takes_any_solution_and_is_mended_to_keep_either(new_context):
    solutions = solve(AMBIGUOUS).solutions
    setter = setter_in(new_context, f"make/{to_id(AMBIGUOUS)}")
    setter.expect_verdict("multiple", AMBIGUOUS)
    for name in ("links", "supposed"):
        assert setter.mark(name).get_attribute("d").count("M") == 4
    assert violations(setter.page) == []

    setter.press("Make unique")
    setter.act("Decline")
    setter.expect_verdict("multiple", AMBIGUOUS)
    for swaps, solution in enumerate(solutions):
        setter.act("Make unique")
        expect(setter.status).to_contain_text("Add 1 wall?")
        if swaps:
            setter.press("Other answer")
        expect(setter.mark("proposed")).to_have_attribute("d", re.compile("M"))
        setter.expect_shown(solution)
        setter.press("Accept")
        setter.expect_verdict("unique")
        mended = from_id(setter.id())
        assert (mended.clues, solve(mended).solutions) == (AMBIGUOUS.clues, [solution])
        setter.press("Undo")

    setter.act("Make unique")
    setter.act("Numbers only")
    expect(setter.status).to_contain_text(re.compile(r"Add \d numbers?\?"))
    setter.press("Accept")
    setter.expect_verdict("unique")
    assert not from_id(setter.id()).walls
    setter.press("Undo")

    for solution in solutions:
        setter.act("Play")
        setter.expect_state("playing")
        setter.drag(*solution[0])
        setter.expect_state("solved")
        setter.page.go_back()
        setter.page.evaluate(
            "id => localStorage.removeItem(`everysquare/save/board/${id}`)", to_id(AMBIGUOUS)
        )


def test_no_verdict_is_stale_and_a_long_search_can_be_stopped(page):
    page.add_init_script(GATE)
    setter = Setter(page).open(f"make/{to_id(OTHER_ZIP)}")
    setter.expect_verdict("unique", OTHER_ZIP)
    held = page.locator("html")

    page.evaluate("gate.holds = true")
    setter.drag((2, 2), (2, 1))
    expect(held).to_have_attribute("data-held", "1")
    setter.expect_verdict("checking")
    setter.drag((1, 1), (1, 0))
    setter.expect_clues("1.2/3../.4.")
    page.evaluate("gate.held[0]()")
    expect(held).to_have_attribute("data-held", "2")
    setter.expect_verdict("checking")
    page.evaluate("gate.holds = false; gate.held[1]()")
    setter.expect_verdict("none", picture("1.2/3../.4."))
    expect(setter.status).to_contain_text("Parity")
    assert page.evaluate("gate.ended") == 0

    page.evaluate("gate.starves = true")
    open_board = picture("1..../...../...../...../....2")
    setter.open(f"make/{to_id(open_board)}").expect_verdict("unknown", open_board)
    page.evaluate("gate.holds = true")
    setter.press("Search longer")
    expect(held).to_have_attribute("data-held", "3")
    page.evaluate("gate.held[2]()")
    expect(held).to_have_attribute("data-held", "4")
    setter.press("Stop")
    setter.expect_verdict("unknown")
    assert page.evaluate("gate.holds = gate.starves = false, gate.ended") == 1
    setter.press("Search longer")
    setter.expect_verdict("multiple")


def test_the_draft_and_its_history_outlast_reloads_and_need_no_engine(page):
    setter = Setter(page).without_engine()
    setter.store(draft=entry({"draft": {"game": "zip", "width": 99}}))
    setter.open("make")
    setter.shape("zip", 3, 2)
    for square in [(0, 0), (0, 2), (1, 1)]:
        setter.drag(square)
    expect(setter.status).to_contain_text("The puzzle engine could not start")
    setter.shape("zip", 2, 2)
    setter.expect_clues("1./.2")
    setter.shape("numberlink", 2, 2)
    setter.reload()
    setter.expect_clues("../..")
    setter.keys("Control+z", "Control+z")
    setter.expect_clues("1.2/.3.")

    other = Setter(page.context.new_page()).open("make")
    other.press("Redo")
    setter.expect_clues("1./.2")
    setter.press("Clear the board")
    setter.expect_clues("../..")
    other.expect_clues("../..")
    other.press("Undo")
    other.expect_clues("1./.2")


def test_a8_boards_come_in_by_paste_and_file_and_keys_alone_edit_one(new_context):
    setter = setter_in(new_context)
    page = setter.page
    setter.paste(write(NUMBERLINK, "puzzlink"))
    setter.expect_verdict("unique", NUMBERLINK)
    setter.paste("https://puzz.link/p?numlin/2/2/11h")
    setter.expect_verdict("unique", picture("AA/.."))
    setter.paste("https://puzz.link/p?numlin/2/2/1h1")
    expect(setter.status).to_contain_text("lets squares stay empty")

    setter.paste("A.A\nB..")
    expect(page.get_by_role("alert")).to_contain_text("Line 2")
    expect(page.get_by_role("textbox")).to_have_value("A.A\nB..")
    assert violations(page) == []
    page.get_by_role("textbox").fill("n1-21x1-1s1")
    setter.press("Open")
    expect(page.get_by_role("alert")).to_contain_text("21×1, and the editor goes up to 20×20")
    setter.open_file(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("not text|picture|PNG|binary"))
    setter.expect_clues("1./.1")

    texts = [write(OTHER_ZIP, "text"), write(ZIP, "json"), "n1-21x1-1s1"]
    setter.open_file("\r\n\r\n".join(texts).encode("utf-16"))
    expect(page.get_by_role("button", name="Too large")).to_be_disabled()
    assert violations(page) == []
    setter.press("2. Zipgame 4×4")
    setter.expect_verdict("unique", ZIP)
    setter.press("Undo")
    setter.expect_clues("1./.1")

    setter.paste("1...\n....\n....\n2...")
    setter.expect_verdict("multiple")
    setter.walk_to((3, 0))
    setter.keys("Enter", "ArrowUp", "Enter", "ArrowRight", "4")
    expect(setter.status).to_contain_text("The number 3 is missing.")
    setter.keys("Delete", "Enter", "Shift+ArrowUp")
    expect(setter.page.locator("[data-announcer]")).to_have_text(
        "Row 3, column 2, number 3, wall above"
    )
    setter.keys("ArrowRight", "ArrowRight", "Space")
    setter.expect_verdict("unique", ZIP)

    setter.keys("Shift+Tab", "Shift+Tab", "Enter")
    expect(setter.button("Answer")).to_have_attribute("aria-pressed", "true")
    backwards = ZIP_LINE[::-1]
    setter.keys("Enter", *(ARROWS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(backwards)))
    setter.keys("Enter", "Tab", "Tab", "Enter")
    setter.expect_verdict("unique")
    assert solve(from_id(setter.id())).solutions == [(backwards,)]


@pytest.mark.service_worker
def test_a5_offline_a_board_is_exported_printed_and_played_as_waypoints(new_context, server):
    page = open_saved(new_context(permissions=CLIPBOARD).new_page())
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    setter = Setter(page).open(f"make/{to_id(NUMBERLINK)}")

    def saved():
        with page.expect_download() as download:
            setter.act("Save file")
        return download.value.suggested_filename, download.value.path().read_text()

    setter.act("Share")
    name, text = saved()
    assert (name, parse(text)) == ("numberlink-4x4.txt", [NUMBERLINK])
    setter.choose("Export as", "json")
    assert "solution" not in json.loads(saved()[1])
    page.get_by_label("With the answer").check()
    assert parse(saved()[1])[0].solution == NUMBERLINK.solution
    setter.choose("Export as", "svg")
    assert sorted("".join(ElementTree.fromstring(saved()[1]).itertext()).split()) == [*"AABBCC"]
    assert violations(page) == []
    setter.choose("Export as", "puzzlink")
    setter.act("Copy")
    assert setter.copied("puzz.link address copied.") == write(NUMBERLINK, "puzzlink")

    setter.keys("Shift+ArrowDown")
    setter.act("Share")
    setter.choose("Export as", "puzzlink")
    expect(page.get_by_role("alert")).to_contain_text("cannot hold this board's walls")
    setter.link("Print").click()
    expect(page.locator(".sheets > svg")).to_have_count(1)

    setter.open(f"make/{to_id(OTHER_ZIP)}").act("Share")
    expect(page).to_have_url(re.compile("#/make$"))
    setter.choose("Play as", "hard")
    setter.link("Play").click()
    setter.expect_state("preview")
    assert setter.solve() == to_id(replace(OTHER_ZIP, game="waypoints", level="hard"))
