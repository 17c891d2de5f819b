"""`#/solve`: from a screenshot, a text or a file to a hint."""

import re
from base64 import b64encode
from dataclasses import replace

import pytest
from PIL import Image
from playwright.sync_api import expect

import everysquare
from everysquare.formats.ids import to_id
from everysquare.screenshot.files import decode
from everysquare.screenshot.reading import read_pixels
from tests.boards import picture
from tests.browser.player import PHONE, Player
from tests.screenshot.painter import FLOW, ZIP_LIGHT, Painting, header_only, saved

# In the painter's colours these are red, green, blue, yellow and orange.
PAIRS = picture("A...A/B...B/C...C/D...D/E...E")
WRONG_TURN = ((1, 0), (1, 1), (0, 1))
ZIP = picture("1..2/..../.4../...3", walls=[((1, 0), (1, 1))])
RED, GREEN, YELLOW = "rgb(247, 92, 82)", "rgb(37, 182, 119)", "rgb(245, 212, 66)"

SEND = """async ([kind, data, text]) => {
  const transfer = new DataTransfer();
  const bytes = data && Uint8Array.from(atob(data), (letter) => letter.charCodeAt());
  if (data) transfer.items.add(new File([bytes], "shot.png", { type: "image/png" }));
  if (text) transfer.setData("text/plain", text);
  const options = { clipboardData: transfer, dataTransfer: transfer, bubbles: true };
  document.body.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""


def shot(board, look, lines=()):
    return saved(Painting(board, look, lines).image())


class Visitor(Player):
    def arrive(self):
        self.page.goto("#/solve")
        expect(self.button("Choose a screenshot")).to_be_visible()
        return self

    def choose(self, data, kind="image/png"):
        file = {"name": "chosen", "mimeType": kind, "buffer": data}
        self.page.locator("input[type=file]").set_input_files(file)

    def send(self, kind, data=b"", text=""):
        self.page.evaluate(SEND, [kind, b64encode(data).decode(), text])

    def expect_board(self, board):
        expect(self.board).to_have_attribute("data-board", to_id(board))

    def expect_dot(self, square, label, colour):
        dot = self.cell(square).locator(".dot")
        expect(dot).to_have_text(label)
        expect(dot).to_have_css("background-color", colour)

    def expect_words(self, words):
        expect(self.page.locator("#app")).to_contain_text(words)


@pytest.fixture
def visitor(new_context):
    return Visitor(new_context(**PHONE).new_page())


@pytest.mark.pyodide
def test_three_taps_from_home_to_a_hint_on_the_lines_in_a_screenshot(visitor):
    page, posted = visitor.page, []
    page.on("request", lambda request: request.method == "GET" or posted.append(request))
    page.goto("#/")
    page.locator('a[href="#/solve"]').click()
    with page.expect_file_chooser() as chooser:
        visitor.press("Choose a screenshot")
    data = shot(PAIRS, FLOW, [WRONG_TURN])
    chooser.value.set_files({"name": "shot.png", "mimeType": "image/png", "buffer": data})
    visitor.expect_board(PAIRS)
    visitor.expect_words("One solution")
    expect(page.get_by_role("img", name="The board in your picture")).to_be_in_viewport(ratio=1)
    expect(visitor.button("Play with a hint")).to_be_in_viewport(ratio=1)
    visitor.press("Play with a hint")

    visitor.expect_state("playing")
    visitor.expect_stats(filled=3)
    expect(page.locator('[data-mark="wrong"]')).to_be_visible()
    visitor.reload()
    visitor.expect_stats(filled=3)
    visitor.expect_dot((1, 4), "B", GREEN)
    visitor.expect_dot((3, 0), "D", YELLOW)
    # The picture is neither sent nor kept.
    assert not posted
    assert page.evaluate("JSON.stringify(localStorage).length") < len(data)


def test_pasting_dropping_the_answer_and_refusals(visitor):
    page = visitor.arrive().page
    visitor.send("paste", shot(ZIP, ZIP_LIGHT))
    visitor.expect_board(ZIP)
    visitor.send("drop", shot(PAIRS, FLOW))
    visitor.expect_board(PAIRS)
    visitor.press("Show solution")
    expect(page.locator(".tint.finished")).to_have_count(5)

    turned = Image.Exif()
    turned[0x0112] = 6
    image = Painting(ZIP, ZIP_LIGHT, size=(1500, 2400)).image().rotate(90, expand=True)
    visitor.choose(saved(image, "JPEG", exif=turned), "image/jpeg")
    visitor.expect_board(ZIP)

    # Cells copied from a spreadsheet come with a picture of themselves.
    visitor.send("paste", shot(ZIP, ZIP_LIGHT), "A\t\tA\nB\t\tB")
    visitor.expect_board(picture("A.A/B.B"))
    visitor.send("drop", text=f"https://example.org/#/board/{to_id(ZIP)}")
    visitor.expect_board(ZIP)
    visitor.choose(f"{to_id(ZIP)}\n{to_id(PAIRS)}\n".encode(), "text/plain")
    visitor.press("Next board")
    visitor.expect_board(PAIRS)

    for data, sentence in [
        (header_only(100_000, 100_000), "past the limit of 50 million pixels"),
        (b"\x89PNG\r\n", "damaged"),
        (saved(Image.new("RGB", (300, 300))), "No whole grid"),
    ]:
        visitor.choose(data)
        expect(page.get_by_role("alert")).to_contain_text(sentence)


def test_a_text_keeps_its_labels_and_their_colours_in_play_and_hints(visitor):
    page = visitor.arrive().page
    page.get_by_role("textbox").fill("1 . 1\n2 . 2\n. . 3")
    visitor.press("Read the text")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_role("textbox")).to_have_value("1 . 1\n2 . 2\n. . 3")

    visitor.send("paste", text="G..G\nR..R")
    visitor.expect_dot((1, 0), "R", RED)
    visitor.expect_dot((0, 0), "G", GREEN)

    visitor.send("paste", text="7 . . 7\n0 . . 0")
    expect(visitor.cell((1, 0))).to_have_text("0")
    visitor.press("Play with a hint")
    visitor.expect_state("playing")
    visitor.reload()
    expect(visitor.cell((1, 0))).to_have_text("0")
    visitor.drag((1, 0), (1, 1), (0, 1))
    visitor.press("Hint")
    expect(page.locator(".guidance")).to_contain_text(re.compile(r"\b0\b"))


def test_a_routing_is_drawn_wherever_there_is_no_solution(visitor):
    page, board = visitor.arrive().page, picture("A.A/.../B.B")

    def expect_routing():
        visitor.expect_words("The lines shown leave the marked squares empty")
        expect(page.locator('[data-mark="answer"]')).to_have_count(2)
        expect(page.locator('[data-mark="empty"]').first).to_be_visible()

    visitor.send("paste", text=to_id(board))
    expect_routing()
    expect(visitor.button("Play with a hint")).to_be_disabled()
    visitor.press("Open in editor")
    visitor.expect_words("Make a board")
    expect_routing()
    for button in ("Hint", "Show solution"):
        visitor.open(f"board/{to_id(board)}").reload()
        visitor.press(button)
        expect_routing()


def test_doubts_are_marked_and_the_picture_lies_under_the_editors_grid(visitor):
    page = visitor.arrive().page
    painting = Painting(PAIRS, FLOW)
    for square in (1, 0), (1, 4):
        painting.disc(square, FLOW.clue, "#fc0202")
    visitor.choose(saved(painting.image()))
    for then in ("Open in editor", "OK"):
        visitor.expect_words("hard to read")
        expect(page.locator('[data-mark="wrong"]')).to_have_count(4)
        visitor.press(then)
    visitor.expect_words("One solution")
    expect(page.locator(".board canvas")).to_be_visible()
    assert page.locator(".board canvas").bounding_box() == visitor.board.bounding_box()

    # The editor's own Open takes a picture too, and offers to trace one that it cannot read.
    visitor.send("drop", saved(Image.new("RGB", (300, 500), "teal")))
    visitor.press("Mark corners")
    page.get_by_label("Columns").select_option("4")
    visitor.press("Read again")
    visitor.press("Trace as Numberlink")
    expect(page.locator("[data-cell]")).to_have_count(16)
    expect(page.locator(".board canvas")).to_be_visible()
    visitor.press("Open a board")
    visitor.press("Remove the picture")
    expect(page.locator(".board canvas")).to_have_count(0)


@pytest.mark.service_worker
def test_a_picture_shared_to_the_app_is_read_offline_and_not_kept(new_context, server):
    # The system posts the share, so the page's own ban on forms does not apply to it.
    visitor = Visitor(new_context(bypass_csp=True).new_page()).arrive()
    page = visitor.page
    page.wait_for_function("navigator.serviceWorker.controller", timeout=90_000)
    target = page.evaluate("async () => (await (await fetch('manifest.json')).json()).share_target")
    server.stop()

    def share(*files):
        page.evaluate(
            """({ action, method, enctype, params }) => {
              const form = document.createElement("form");
              form.innerHTML = `<input id="shared" type="file" name="${params.files[0].name}">`;
              document.body.append(Object.assign(form, { action, method, enctype }));
            }""",
            target,
        )
        page.locator("#shared").set_input_files(list(files))
        page.evaluate("document.forms[0].submit()")

    share({"name": "shot.png", "mimeType": "image/png", "buffer": shot(ZIP, ZIP_LIGHT)})
    visitor.expect_board(ZIP)
    page.reload()
    expect(visitor.button("Choose a screenshot")).to_be_visible()
    share()
    expect(page.get_by_role("alert")).to_contain_text("The share arrived empty")


@pytest.mark.parametrize(
    ("screen", "letters"),
    [
        ({**PHONE, "device_scale_factor": 2, "color_scheme": "dark"}, True),
        ({"viewport": {"width": 1280, "height": 800}, "color_scheme": "light"}, False),
    ],
    ids=["dark phone", "light desktop"],
)
def test_screenshots_of_this_page_are_read_back(new_context, screen, letters):
    player = Player(new_context(reduced_motion="reduce", **screen).new_page()).without_engine()
    if not letters:
        player.page.goto("#/settings")
        player.page.get_by_label("letters").uncheck()

    def reading(board, *lines):
        player.page.goto(f"#/board/{to_id(board)}")
        expect(player.board).to_have_attribute("data-board", to_id(board))
        for line in lines:
            player.drag(*line)
        return read_pixels(decode(player.page.screenshot()))

    dealt = everysquare.deal("zip", level="hard", seed="w3")
    line = dealt.solution[0][:30]
    seen = reading(dealt, line)
    assert (seen.draft.board(), seen.lines, seen.warnings) == (dealt, (line,), ())

    rows = ["A.....AB......B", *(f"{dot}{'.' * 13}{dot}" for dot in "CDEFGHIJKLMNOP")]
    pairs = picture("/".join(rows), walls=[((3, 3), (4, 3))])
    lines = tuple(tuple((row, col) for col in range(row + 1)) for row in (10, 13, 14))
    seen = reading(pairs, *((line[0], line[-1]) for line in lines))
    assert (seen.draft.board(), seen.lines, seen.doubtful) == (pairs, lines, ())

    plain = picture("A...A/B..../...../....B/C...C")
    holed = replace(plain, holes=[(2, 2)])
    assert reading(holed).draft.board() == holed
    for code, shape in ("bridge", {"bridges": [(2, 2)]}), ("warp", {"warps": [((1, 0), (1, 4))]}):
        seen = reading(replace(plain, **shape), [(1, 0), (2, 0)])
        assert (seen.problem.code, seen.draft.board()) == (code, plain)
    with pytest.raises(everysquare.BoardError, match="Hexagons"):
        reading(replace(plain, hexagonal=True))
