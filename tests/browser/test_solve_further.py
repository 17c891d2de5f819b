"""`#/solve` past the first hint: Explain, Paste, marking corners and mending."""

from base64 import b64encode

import pytest
from PIL import Image
from playwright.sync_api import expect

from everysquare.formats import write
from tests.boards import picture
from tests.browser.player import PHONE
from tests.browser.storage import local
from tests.browser.test_solve import GREEN, PAIRS, WRONG_TURN, ZIP, Visitor, shot
from tests.screenshot.painter import FLOW, ZIP_LIGHT, Painting, saved

COPY_PICTURE = """async (data) => {
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt());
  const picture = new Blob([bytes], { type: "image/png" });
  await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
}"""
SCRAMBLE = """const { getImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.getImageData = function (...box) {
  const image = getImageData.apply(this, box);
  image.data.set(image.data.map((_, at) => at * 37));
  return image;
}"""


@pytest.fixture
def visitor(new_context):
    context = new_context(permissions=["clipboard-read", "clipboard-write"], **PHONE)
    return Visitor(context.new_page()).arrive()


def rows_of_pairs(side):
    return "\n".join(f"{row} {'. ' * (side - 2)}{row}" for row in range(1, side + 1))


def test_explain_keeps_the_sources_labels_and_leaves_the_draft_alone(visitor):
    page = visitor.page
    visitor.send("paste", text="G..G\nR..R")
    visitor.press("Explain")
    visitor.expect_words("Step 1 of")
    visitor.expect_dot((0, 0), "G", GREEN)
    page.get_by_role("slider").press("End")
    visitor.expect_words("The end")
    visitor.press("Done")
    visitor.expect_words("One solution")
    assert not [key for key in local(page) if "draft" in key]


def test_the_editor_is_offered_up_to_20_by_20_and_explain_beyond(visitor):
    visitor.send("paste", text=rows_of_pairs(21))
    visitor.expect_words("21×21")
    expect(visitor.button("Explain")).to_be_enabled()
    expect(visitor.button("Open in editor")).to_have_count(0)
    visitor.send("paste", text=rows_of_pairs(20))
    visitor.press("Open in editor")
    visitor.expect_words("Make a board")
    expect(visitor.page.locator("[data-cell]")).to_have_count(400)


def test_paste_takes_a_picture_or_a_text_in_one_press_each(visitor):
    page = visitor.page
    page.evaluate("navigator.clipboard.writeText('')")
    visitor.press("Paste")
    expect(page.locator("body")).to_contain_text("There is nothing to paste.")
    page.evaluate(COPY_PICTURE, b64encode(shot(ZIP, ZIP_LIGHT)).decode())
    visitor.press("Paste")
    visitor.expect_board(ZIP)
    page.evaluate("(id) => navigator.clipboard.writeText(id)", PAIRS.id)
    visitor.press("Paste")
    visitor.expect_board(PAIRS)
    with page.expect_file_chooser() as chooser:
        visitor.press("Choose a screenshot")
    assert chooser.value.element.get_attribute("accept") == "image/*"


def test_what_a_text_leaves_in_doubt_is_said_clear_of_the_buttons(visitor):
    page = visitor.page
    page.set_viewport_size({"width": 320, "height": 568})
    link = write(picture("A.A/.../B.B"), "puzzlink").replace("arukone", "numlin")
    visitor.send("paste", text=f"{link}\n\nA.A\nB..\n\nhttps://example.org/#/packs/zip-7x7/3")
    visitor.expect_words("Its source lets squares stay empty")
    visitor.expect_words("1 other board could not be read.")
    words, buttons = (page.locator(part).bounding_box() for part in (".saying", ".controls"))
    assert words["y"] + words["height"] <= buttons["y"]
    visitor.press("Next board")
    visitor.expect_words("7×7")


def test_going_back_and_asking_again_keeps_the_players_progress(visitor):
    visitor.choose(shot(PAIRS, FLOW, [WRONG_TURN]))
    visitor.press("Play with a hint")
    visitor.expect_stats(filled=3)
    visitor.drag((4, 0), (4, 4))
    visitor.expect_stats(filled=8)
    visitor.page.go_back()
    visitor.page.wait_for_timeout(600)  # Or the press is the second half of a double tap.
    visitor.press("Play with a hint")
    visitor.expect_state("playing")
    visitor.expect_stats(filled=8)


def test_a_lone_dot_is_mended_in_the_pictures_colours(visitor):
    painting = Painting(picture("A...A/B...B/C...C/D...D/....."), FLOW)
    painting.disc((4, 0), FLOW.clue, "#ff8800")
    visitor.choose(saved(painting.image()))
    visitor.expect_words("Partly read")
    visitor.press("Mend in editor")
    visitor.expect_words("Make a board")
    visitor.cell((4, 4)).tap()
    visitor.expect_words("One solution")
    visitor.expect_board(PAIRS)
    visitor.expect_dot((1, 0), "B", GREEN)


def test_four_corners_pick_one_board_of_two_even_at_a_slant(visitor):
    page, photo = visitor.page, Image.new("RGB", (1200, 700), "grey")
    side, corners = 400, [(700, 150), (1100, 230), (1100, 630), (700, 550)]
    for board, look, left in (ZIP, ZIP_LIGHT, 100), (PAIRS, FLOW, 700):
        painting = Painting(board, look)
        (x, y), across = painting.corner, painting.pitch * board.width
        face = painting.image().resize((side, side), box=(x, y, x + across, y + across))
        shear = (1, 0, -left, -0.2, 1, 0.2 * left - 150)
        slanted = face.convert("RGBA").transform(photo.size, Image.AFFINE, shear, Image.BICUBIC)
        photo.paste(slanted, mask=slanted)
    visitor.choose(saved(photo))
    visitor.press("Mark corners")
    frame = page.get_by_role("img", name="Your picture").bounding_box()
    scale = frame["width"] / photo.width
    names = "Top left", "Top right", "Bottom right", "Bottom left"
    for nth in 1, 2, 0, 3:
        visitor.button(f"{names[nth]} corner").hover()
        page.mouse.down()
        page.mouse.move(frame["x"] + corners[nth][0] * scale, frame["y"] + corners[nth][1] * scale)
        page.mouse.up()
    page.get_by_label("Columns").select_option("5")
    page.get_by_label("Rows").select_option("5")
    visitor.press("Read again")
    visitor.expect_board(PAIRS)


def test_each_kind_of_file_is_read_or_gets_its_own_advice(visitor):
    page = visitor.page
    visitor.choose(saved(Painting(PAIRS, FLOW).image(), "GIF"), "image/gif")
    visitor.expect_board(PAIRS)
    for data, kind, advice in [
        (b"%PDF-1.7\n", "application/pdf", "A PDF cannot be read"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "image/heic", "cannot open HEIC"),
    ]:
        visitor.choose(data, kind)
        expect(page.get_by_role("alert")).to_contain_text(advice)
    page.evaluate(f"() => {{ {SCRAMBLE} }}")
    visitor.choose(shot(PAIRS, FLOW))
    expect(page.get_by_role("alert")).to_contain_text("scrambles the pixels")
