"""Printing from the page, checked on the PDF that the browser makes of it."""

import html
import io
import re
from dataclasses import replace
from itertools import product

from playwright.sync_api import expect
from pypdf import PdfReader

from everysquare.formats.ids import to_id
from everysquare.sheets import svg_pages
from tests.boards import picture
from tests.browser.player import PHONE, Player
from tests.browser.samples import ZIP
from tests.browser.test_access import violations

TITLE = "<b>Año & Ёлка</b><script>throw 1</script>"


def choose(page, **options):
    for label, option in options.items():
        page.get_by_label(label.replace("_", " ").capitalize(), exact=True).select_option(option)


def printed(page, summary, **options):
    expect(page.locator(".progress")).to_have_text(summary)
    return PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True, **options))).pages


def words(text):
    return "".join(text.split())


def left_edge(page):
    """Where the first text starts, in points."""
    starts = []

    def visit(text, matrix, place, *_):
        if text.strip():
            starts.append(place[4] * matrix[0] + matrix[4])

    page.extract_text(visitor_text=visit)
    return starts[0]


def drawing(pages):
    return [page.get_contents().get_data() for page in pages]


def test_one_board_prints_as_the_engine_lays_it_out_in_any_theme(page):
    page.goto(f"#/print/{to_id(ZIP)}")
    choose(page, paper="a4")
    page.get_by_label("Title").fill(TITLE)
    page.get_by_label("Answers").check()
    pages = printed(page, "1 board, on 2 pages.", display_header_footer=True)
    sheets = svg_pages([replace(ZIP, grade="plain")], title=TITLE, answers=True)
    assert len(pages) == len(sheets)
    for made, sheet in zip(pages, sheets, strict=True):
        assert (round(made.mediabox.width), round(made.mediabox.height)) == (595, 842)
        assert not made.images
        text = html.unescape(re.sub("<[^>]*>", "", sheet))
        assert words(made.extract_text()) == words(text)
    assert words(TITLE) in words(pages[0].extract_text())
    assert violations(page) == []

    light = drawing(printed(page, "1 board, on 2 pages."))
    page.evaluate("document.documentElement.dataset.theme = 'dark'")
    page.emulate_media(color_scheme="dark")
    assert drawing(printed(page, "1 board, on 2 pages.")) == light

    heading = page.locator(".sheets text").first
    for wide in ("W" * 120, "Щ" * 40, "O" * 60):
        page.get_by_label("Title").fill(wide)
        expect(heading).to_contain_text(wide[:20])
        lines = page.locator(".sheets > svg").first.locator(
            "text", has_text=re.compile(f"^{wide[0]}+$")
        )
        assert "".join(lines.all_text_contents()) == wide
        for box in lines.evaluate_all(
            "all => all.map(it => it.getBBox()).map(it => [it.x, it.width])"
        ):
            assert sum(box) <= 596 - box[0]

    page.evaluate("window.print = () => { document.body.dataset.printed = 'yes' }; null")
    Player(page).press("Print")
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")

    page.goto(f"#/print/{to_id(picture('1./.2'))}")
    page.get_by_label("Answers").check()
    expect(page.get_by_role("alert")).to_contain_text("it has no solution")
    expect(Player(page).button("Print")).to_be_disabled()
    expect(page.locator(".sheets > svg")).to_have_count(0)
    page.goto("#/print/z1-4x4-1")
    expect(page.get_by_role("alert")).to_contain_text("cut short")


def test_sheets_fit_one_to_a_page_in_a_browser_that_keeps_its_own_margins(page):
    page.goto(f"#/print/{to_id(ZIP)}")
    choose(page, paper="a4")
    page.get_by_label("Answers").check()
    summary = "1 board, on 2 pages."
    assert [round(left_edge(made)) for made in printed(page, summary)] == [46, 46]
    page.evaluate("document.adoptedStyleSheets[0].deleteRule(0)")
    # WebKit lays pages out a quarter wider than they are, and shrinks them.
    for paper, scale, side, end in product(("A4", "Letter"), (1, 0.8), (0.25, 0.75), (0.5, 0.8)):
        margin = {"left": side, "right": side, "top": end, "bottom": end}
        margin = {edge: f"{inches}in" for edge, inches in margin.items()}
        pages = printed(page, summary, format=paper, scale=scale, margin=margin)
        assert [words(made.extract_text())[-3:] for made in pages] == ["1/2", "2/2"]
        assert all("Zipgame" in made.extract_text() for made in pages)
    assert len(printed(page, summary, format="A4", landscape=True)) == 2


def test_a_pack_is_dealt_with_progress_and_can_be_stopped(new_context):
    page = new_context(**PHONE, color_scheme="dark", reduced_motion="reduce").new_page()
    player = Player(page)
    page.goto("#/print")
    choose(page, game="waypoints", level="easy", boards_a_page="6", paper="letter")
    count = page.get_by_role("spinbutton")
    count.fill("7")
    page.get_by_label("Answers").check()
    pages = printed(page, "7 boards, on 5 pages.")
    assert [(page.mediabox.width, page.mediabox.height) for page in pages] == [(612, 792)] * 5
    texts = [words(page.extract_text()) for page in pages]
    assert [text.count("Studycard") for text in texts[:4]] == [6, 0, 1, 0]
    assert [text.count(".Stones") for text in texts[:4]] == [0, 6, 0, 1]
    assert ["Answers" in text for text in texts] == [False] * 4 + [True]
    assert violations(page) == []

    first = page.locator(".sheets > svg").first
    before = first.inner_html()
    player.press("New boards")
    expect(player.button("Print")).to_be_enabled()
    assert first.inner_html() != before

    count.fill("0")
    expect(count).to_have_attribute("aria-invalid", "true")
    choose(page, level="hard")
    count.fill("200")
    expect(page.get_by_role("progressbar", name="Boards dealt")).not_to_have_attribute("value", "0")
    expect(player.button("Print")).to_be_disabled()
    player.press("Stop")
    expect(page.locator(".progress")).to_have_text(re.compile(r"Stopped at \d+ of 200 boards, on"))
    expect(first).to_contain_text("7×7")
    expect(player.button("Deal the rest")).to_be_visible()
