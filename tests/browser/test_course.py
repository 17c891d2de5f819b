"""The techniques, each with its worked example and its boards."""

from playwright.sync_api import expect

from everysquare.almanac.course import COURSE
from everysquare.almanac.folder import Folder
from everysquare.hints import hint
from everysquare.hints.narration.lessons import lessons
from tests.browser.player import Player

CONCLUSIONS = ",".join(f'[data-mark="{name}"]' for name in ("links", "blocked", "badge"))


def test_each_technique_is_taught_with_a_picture_in_order(page):
    taught = lessons()
    page.goto("#/techniques")
    expect(page.get_by_role("heading", level=3)).to_have_text([each["name"] for each in taught])
    page.get_by_role("article").first.click()
    for lesson in taught:
        expect(page.get_by_role("heading", level=1)).to_have_text(lesson["name"])
        for at, part in enumerate(lesson["step"]["parts"] or [lesson["step"]]):
            if at:
                page.get_by_role("button", name="Next reason").dispatch_event("click")
            expect(page.get_by_role("figure")).to_contain_text(part["caption"])
        assert page.get_by_role("figure").locator(CONCLUSIONS).count()
        if lesson is not taught[-1]:
            page.get_by_role("link", name="Next technique").dispatch_event("click")
    page.goto("#/techniques/guessing")
    expect(page.get_by_role("alert")).to_contain_text("no such technique")


def test_a_technique_leads_to_its_boards_which_lead_back_and_earn_ticks(page):
    player = Player(page).without_engine()
    page.goto("#/packs")
    page.get_by_role("link", name="The course").click()
    entry = page.get_by_role("article").filter(has_text="0 of 3 solved").last
    name = entry.get_by_role("heading").inner_text()
    entry.click()
    boards = page.get_by_role("link", name="Board ")
    expect(boards).to_have_count(3)
    boards.first.click()
    expect(player.board).to_be_visible()
    player.reload()
    expect(page.locator("hgroup")).to_contain_text(name)
    player.solve()
    player.link("Technique").click()
    expect(boards.first).to_have_attribute("data-status", "solved")
    player.link("Back").click()
    expect(page.get_by_role("article").filter(has_text="1 of 3 solved")).to_contain_text(name)
    player.link("Back").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Packs")


def test_a_hint_on_a_course_board_shows_the_technique_that_the_board_is_for(page):
    def first_hint(board, **options):
        return hint(board, **options).steps[0]

    boards = Folder().packs.read(COURSE)
    number, lesson, board = next(
        (number, lesson, board)
        for number, (key, board) in enumerate(boards.items(), 1)
        for lesson in key.split("/")[:1]
        if first_hint(board, lesson=lesson).technique == lesson != first_hint(board).technique
    )
    player = Player(page).open(f"packs/{COURSE}/{number}")
    assert player.id() == board.id
    player.press("Hint")
    player.button("Why?").dispatch_event("click")
    expect(page.locator(".caption")).to_contain_text(first_hint(board, lesson=lesson).caption)
