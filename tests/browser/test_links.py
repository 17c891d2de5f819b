"""Links as mail and chat apps leave them."""

from urllib.parse import quote

from playwright.sync_api import expect

ID = "n1-5x5-d1_2_3a2a1b3a4h4"


def test_a_mangled_link_opens_its_board_from_the_address_and_when_pasted(page):
    board = page.locator(f'[data-board="{ID}"]')
    escaped = quote(f"/board/{ID}", safe="").replace("_", "%5F")
    for mangled in (escaped, f"/board/{ID}).", f"/board/{ID}&fbclid=IwAR0", f"/board/{ID}”"):
        page.goto("#/settings.")
        expect(page.get_by_role("heading", name="Settings")).to_be_visible()
        page.goto(f"#{mangled}")
        expect(board).to_be_visible()

    page.goto("#/solve")
    page.get_by_role("textbox").fill(f"Try this (https://example.org/%23{escaped}&fbclid=x).")
    page.get_by_role("button", name="Read the text").click()
    expect(board).to_be_visible()
