"""Sets: making one, playing it from its link, and printing it."""

import json
import re
from dataclasses import replace
from itertools import islice, permutations, product

import pytest
from playwright.sync_api import expect

from everysquare import Clue
from everysquare.formats.ids import from_id, to_id
from everysquare.formats.sets import BoardSet, read_set, set_code, spell_set
from tests.boards import picture
from tests.browser.player import PHONE, Player, entry
from tests.browser.releases import open_saved
from tests.browser.samples import NUMBERLINK, OTHER_ZIP, ZIP, ZIP_LINE, waypoints_board
from tests.browser.storage import SAMPLES, export, import_file, local
from tests.browser.test_access import violations
from tests.browser.test_make import AMBIGUOUS, CLIPBOARD
from tests.browser.test_print import TITLE, choose, printed

BOARDS = (ZIP, NUMBERLINK, waypoints_board("easy"))
TEXT = spell_set(BoardSet(BOARDS, TITLE))
IMPOSSIBLE = picture("1./.2")


@pytest.fixture
def player(new_context):
    return Player(new_context(**PHONE, permissions=CLIPBOARD, reduced_motion="reduce").new_page())


def copied(player, button):
    player.page.evaluate("navigator.clipboard.writeText('')")
    player.press(button)
    expect(player.page.locator(".toast")).to_contain_text("copied")
    return player.page.evaluate("navigator.clipboard.readText()")


def set_at(address):
    return read_set(address.split("set/")[-1])


def ids(boards):
    return list(map(to_id, boards))


def expect_listed(page, *boards):
    rows = page.locator("[data-id]")
    expect(rows).to_have_count(len(boards))
    for row, board in zip(rows.all(), boards, strict=True):
        expect(row).to_have_attribute("data-id", to_id(board))


def give_file(page, text):
    file = {"name": "boards.txt", "mimeType": "text/plain", "buffer": text.encode("utf-8-sig")}
    page.locator("input[type=file]").set_input_files(file)


def test_k3_a_set_plays_in_order_with_no_engine_and_is_handed_in(player, new_context):
    page = player.without_engine().page
    page.goto(f"#/set/{TEXT}")
    expect(page.get_by_role("heading", level=1)).to_have_text(TITLE)
    expect(player.link("Board 3")).to_have_attribute("href", f"#/set/{TEXT}/3")
    player.link("Play").click()
    assert player.solve() == to_id(ZIP)
    player.link("Next: board 2").click()
    expect(player.board).to_have_attribute("data-board", to_id(NUMBERLINK))
    player.drag(*NUMBERLINK.solution[0][:2])

    other = Player(new_context().new_page()).without_engine()
    expect(import_file(other.page, export(page))).to_contain_text("Imported")
    other.page.goto("#/packs")
    other.page.get_by_role("link", name=f"{TITLE} 1 of 3 solved").click()
    expect(other.link("Board 1, solved with a star")).to_be_visible()
    other.link("Board 2, started").click()
    other.expect_stats(filled=2)

    page.goto("#/")
    page.get_by_role("link", name="Resume Numberlink").click()
    player.solve()
    player.link("Next: board 3").click()
    expect(player.board).to_have_attribute("data-board", to_id(BOARDS[2]))
    player.solve()
    player.link("Hand in").click()
    expect(player.link("Board 2, solved")).to_be_visible()
    heading, result = copied(player, "Share summary").split("\n")
    assert heading == f"{TITLE} · Set {set_code(BOARDS)}"
    assert re.fullmatch(r"3 of 3 solved · 2 stars · 0:\d\d · ★✓★", result)
    assert violations(page) == []


def test_a_long_title_widens_no_page(player):
    page, text = player.page, spell_set(BoardSet(BOARDS, "W" * 120))
    player.without_engine().open(f"set/{text}/1").solve()
    for route, link in (f"set/{text}", "Board 1, solved"), ("packs", "WWW"), ("", "Resume the set"):
        page.goto(f"#/{route}")
        expect(page.get_by_role("link", name=link)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator(".resume").bounding_box()["height"] < 80


@pytest.mark.parametrize("hints", [True, False])
def test_k3_help_follows_the_link_in_hand_and_progress_the_boards(page, hints):
    player = Player(page).without_engine().open(f"set/{TEXT}/1")
    player.drag(*ZIP_LINE[:3])
    text = spell_set(BoardSet(BOARDS, "Test", hints=hints, solutions=not hints))
    page.goto(f"#/set/{text}")
    expect(player.button("Copy link")).to_be_visible()
    expect(player.link("Edit a copy")).to_have_count(0)
    expect(player.link("Print")).to_have_count(int(not hints))
    player.link("Board 1, started").click()
    player.expect_stats(filled=3)
    expect(player.button("Hint")).to_have_count(int(hints))
    expect(player.button("Show solution")).to_have_count(int(not hints))


@pytest.mark.service_worker
def test_k3_a_set_opens_offline(page, server):
    open_saved(page)
    server.stop()
    page.goto(f"#/set/{TEXT}")
    page.reload()
    Player(page).link("Board 2").click()
    assert Player(page).solve() == to_id(NUMBERLINK)


def test_k3_a_link_that_is_cut_short_is_refused(page):
    after_two_boards = TEXT.rsplit("-", 2)[0]
    for route in ("set", "print/set", "make/set"):
        for text in (after_two_boards, TEXT[:-1]):
            page.goto("#/")
            page.goto(f"#/{route}/{text}")
            expect(page.get_by_role("alert")).to_contain_text("cut short")


def test_k3_a_set_is_made_from_ids_a_file_a_deal_and_the_editor(player):
    page = player.page
    page.goto("#/packs")
    player.link("Make a set").click()
    page.get_by_label("Title").press_sequentially("Year 5 ")
    player.press("Paste boards")
    page.get_by_role("dialog").get_by_role("textbox").fill(
        "\n".join([*ids([ZIP, AMBIGUOUS, ZIP]), "z1-4x4-1"])
    )
    player.button("Add").click()
    expect(page.get_by_text("Added 2 boards.")).to_contain_text(re.compile("already.*cut short"))
    give_file(page, "\r\n".join(ids([IMPOSSIBLE, BOARDS[2]])))
    expect(page.get_by_text("Every board has been checked.")).to_be_visible()
    expect(page.locator(".flaws p")).to_have_text(
        ["Board 3 has no solution.", "Board 2 has several solutions."]
    )
    assert violations(page) == []

    page.goto(f"#/make/{to_id(NUMBERLINK)}")
    player.press("Share")
    player.button("Add to set").click()
    expect_listed(page, ZIP, AMBIGUOUS, IMPOSSIBLE, BOARDS[2], NUMBERLINK)
    player.press("Remove board 3")
    player.press("Move board 1 down")
    expect(player.button("Move board 2 down")).to_be_focused()
    page.get_by_label("Place of board 4").fill("1")
    player.keys("Enter")
    order = [NUMBERLINK, AMBIGUOUS, ZIP, BOARDS[2]]
    expect_listed(page, *order)

    player.press("Deal boards")
    choose(page, game="numberlink", level="easy")
    page.get_by_role("dialog").get_by_role("spinbutton").fill("2")
    player.button("Deal").click()
    expect(page.locator("[data-id]")).to_have_count(6)
    page.get_by_label("Allow hints").uncheck()
    made = set_at(copied(player, "Copy link"))
    assert (made.title, made.hints, made.solutions) == ("Year 5", False, True)
    assert ids(made.boards[:4]) == ids(order)
    assert [(board.game, board.width) for board in made.boards[4:]] == [("numberlink", 5)] * 2


def test_the_draft_survives_another_set_too_many_boards_and_clear(page):
    player = Player(page)
    page.goto(f"#/make/set/{TEXT}")
    expect_listed(page, *BOARDS)
    places = islice(permutations(product(range(4), repeat=2), 2), 198)
    many = [replace(ZIP, clues=(Clue(a, 1), Clue(b, 2)), solution=None) for a, b in places]
    give_file(page, "\n".join(ids(many)))
    expect(page.get_by_role("alert")).to_contain_text("up to 200 boards, not 201")
    player.press("Clear")
    expect_listed(page)
    page.goto(f"#/make/set/{spell_set(BoardSet((OTHER_ZIP,)))}")
    expect_listed(page, OTHER_ZIP)
    page.reload()
    player.press("Undo")
    expect_listed(page)
    player.press("Undo")
    expect_listed(page, *BOARDS)
    expect(page.get_by_label("Title")).to_have_value(TITLE)


def test_any_set_prints_with_its_code_on_the_sheets_and_the_answers(page):
    boards = (ZIP, AMBIGUOUS, NUMBERLINK)
    page.goto(f"#/set/{spell_set(BoardSet(boards, 'Club night'))}")
    Player(page).link("Print").click()
    page.get_by_label("Answers").check()
    for made in printed(page, "3 boards, on 2 pages."):
        assert f"Set {set_code(boards)}" in made.extract_text()
        assert "Club night" in made.extract_text()
    expect(page.locator(".flaws")).to_have_text("Board 2 has several solutions.")


def test_what_was_printed_outlasts_other_choices_new_boards_and_a_second_tab(page):
    player, sheets = Player(page), page.locator(".sheets")
    page.goto("#/print")
    choose(page, game="numberlink", level="easy")
    page.get_by_label("Answers").check()
    page.get_by_label("Title").fill("Monday")
    printed(page, "4 boards, on 2 pages.")
    page.wait_for_url(lambda url: "/set/" in url and set_at(url).title == "Monday")
    address, handed_out = page.url, sheets.inner_html()
    code = set_code(set_at(address).boards)
    assert handed_out.count(f"Set {code}") == 2

    second = page.context.new_page()
    second.goto("#/print")
    for _ in range(2):
        expect(Player(second).button("Print")).to_be_enabled()
        before = second.url
        Player(second).press("New boards")
        expect(second).not_to_have_url(before)
    page.reload()
    expect(player.button("Print")).to_be_enabled()
    assert (page.url, sheets.inner_html()) == (address, handed_out)

    choose(second, game="waypoints")
    second.get_by_text("Printed before").click()
    expect(second.locator(".printed a")).to_have_count(1)
    second.get_by_role("link", name=f"Monday Set {code}").click()
    expect(Player(second).link("Deal boards")).to_be_visible()
    expect(Player(second).button("Print")).to_be_enabled()
    assert second.locator(".sheets").inner_html() == handed_out


def test_packs_that_an_earlier_release_stored_for_printing_open(page):
    entries = json.loads((SAMPLES / "packs-storage-1.json").read_text())["localStorage"]
    pack = json.loads(entries["print/pack/numberlink/rising"])["data"]["boards"]
    rising = sorted(pack, key=lambda board: board["rating"])
    olds = [json.loads(text)["data"] for key, text in entries.items() if "print/pack/" in key]
    player = Player(page)
    player.store(**entries)
    page.goto("#/print")
    answers = printed(page, "4 boards, on 3 pages.")[2].extract_text()
    assert ids(set_at(page.url).boards) == [board["id"] for board in rising]
    assert re.findall("easy|medium|hard|expert", answers) == [board["level"] for board in rising]
    assert not [key for key in local(page) if "print/pack/" in key]

    player.press("New boards")
    page.reload()
    page.get_by_text("Printed before").click()
    links = page.locator(".printed a").evaluate_all("all => all.map(link => link.href)")
    assert {frozenset(set_at(link).boards) for link in links} == {
        frozenset(from_id(board["id"]) for board in boards)
        for old in olds
        for boards in old.values()
        if boards
    }


def test_a_pack_printed_by_an_earlier_release_with_its_first_choices_opens(page):
    boards = ids([ZIP, OTHER_ZIP])
    pack = {"boards": [{"id": id, "lines": []} for id in boards], "before": []}
    Player(page).store(print__pack__zip__medium=entry(pack))
    page.goto("#/print")
    page.wait_for_url("**/set/*")
    assert ids(set_at(page.url).boards) == boards
