"""An import adds what is missing, takes nothing away, and says what it did."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.days import at
from tests.browser.player import Player
from tests.browser.samples import LINE_A, ZIP_LINE, numberlink_game, zip_game
from tests.browser.storage import FILL, SAMPLES, export, import_file, result


def test_an_export_restores_everything_and_importing_twice_counts_nothing_twice(page, new_context):
    zip_game(page).solve()
    numberlink_game(page).drag(*LINE_A)
    page.goto("#/settings")
    page.get_by_label("Theme").select_option("Dark")
    data = export(page)

    wiped = new_context().new_page()
    expect(import_file(wiped, data)).to_have_text(
        "Imported 1 result and 2 saved games. Your settings were changed to the file’s."
    )
    expect(import_file(wiped, data)).to_have_text("Everything in that file is already here.")
    before, after = json.loads(data), json.loads(export(wiped))
    for backup in (before, after):
        backup["saves"].sort(key=lambda save: save["uid"])
    assert after == before
    wiped.goto("#/")
    wiped.get_by_role("link", name="Resume Numberlink").click()
    Player(wiped).expect_stats(pairs=1, moves=5)


@pytest.mark.parametrize("left", [False, True], ids=["in its slot", "left for a new board"])
def test_an_older_export_does_not_undo_later_play(page, left):
    player = zip_game(page)
    player.drag(*ZIP_LINE[:3])
    data = export(page)
    player.open("zip/unlimited/easy").drag(*ZIP_LINE[2:8])
    if left:
        player.next_board()
    expect(import_file(page, data)).to_contain_text("played further here:Zipgame · Easy")
    player.open("zip/unlimited/easy")
    if left:
        player.press("Previous board")
    player.expect_stats(filled=8)


def test_a_wrong_or_damaged_file_changes_nothing_and_says_why(page):
    zip_game(page).solve()
    before = export(page)
    good = (SAMPLES / "export-1.json").read_text()

    def changed(change):
        backup = json.loads(good)
        change(backup)
        return json.dumps(backup)

    markup = "<img src=x onerror=alert(1)>"
    for text, reason in [
        ("", "empty"),
        ("1,2\n3,4", "not an Everysquare export"),
        ("[" * 100_000, "not an Everysquare export"),
        (good[: len(good) // 2], "cut short"),
        (changed(lambda backup: backup.update(format=2)), "newer Everysquare"),
        (changed(lambda backup: backup.pop("saves")), "its “saves”"),
        (changed(lambda backup: backup["results"][1].update(ms=-1)), "entry 2 of its “results”"),
        (
            changed(lambda backup: backup["results"][0].update(level=markup)),
            "entry 1 of its “results”",
        ),
        (
            changed(lambda backup: backup["saves"][0].update(lines=[[0, 99]])),
            "entry 1 of its “saves”",
        ),
    ]:
        status = import_file(page, text.encode())
        expect(status).to_contain_text(reason)
        expect(status).to_contain_text("Nothing was changed.")
    assert export(page) == before


def test_an_import_keeps_both_games_when_two_want_one_level(page, new_context):
    player = zip_game(page)
    player.drag(*ZIP_LINE[:5])
    board, data = player.id(), export(page)
    other = zip_game(new_context().new_page())
    other.next_board()
    other.drag((0, 0), (0, 2))
    expect(import_file(other.page, data)).to_have_text("Imported 0 results and 1 saved game.")
    expect(import_file(other.page, data)).to_contain_text("already here")
    other.open(f"board/{board}").expect_stats(filled=5)
    other.open("zip/unlimited/easy").expect_stats(filled=3)


@pytest.mark.parametrize("moved_on", [0, 2])
def test_a14_an_import_never_revives_a_finished_game(page, moved_on):
    player = zip_game(page)
    player.drag(*ZIP_LINE[:5])
    data = json.loads(export(page))
    data["saves"][0]["revision"] += 1000  # As if it had been played on for long elsewhere.
    player.open("zip/unlimited/easy").drag(*ZIP_LINE[4:])
    for _ in range(moved_on):
        player.next_board()
    before = json.loads(export(page))
    expect(import_file(page, json.dumps(data).encode())).to_contain_text("finished here:Zipgame")
    assert json.loads(export(page)) == before


def test_a14_a_game_finished_on_another_device_cannot_replace_its_result(page, new_context):
    player = zip_game(page)
    player.drag(*ZIP_LINE[:5])
    other = Player(new_context().new_page()).without_engine()
    expect(import_file(other.page, export(page))).to_contain_text("1 saved game")
    other.open("zip/unlimited/easy").drag(*ZIP_LINE[4:])
    other.next_board()
    data = export(other.page)
    expect(import_file(page, data)).to_contain_text("1 result")
    player.open("zip/unlimited/easy").drag(*ZIP_LINE[4:])
    expect(page.get_by_label("Result")).to_contain_text("Replay")
    assert json.loads(export(page))["results"] == json.loads(data)["results"]


def test_a14_an_import_leaves_a_dailys_result_alone(new_context):
    files = []
    for time in ["09:00", "12:00"]:
        page = new_context(timezone_id="UTC").new_page()
        at(page, "2026-03-03", time)
        Player(page).without_engine().open("numberlink/daily/easy").solve()
        files.append(export(page))
    expect(import_file(page, files[0])).to_contain_text(
        "a first result is already here:Numberlink · Easy · 3 March"
    )
    assert export(page) == files[1]


def test_an_import_says_when_it_changes_settings(page):
    data = export(page)
    page.get_by_label("Theme").select_option("Dark")
    expect(import_file(page, data)).to_have_text("Your settings were changed to the file’s.")
    expect(page.locator("html")).to_have_attribute("data-theme", "system")


def test_an_import_does_not_claim_a_draft_that_full_storage_refused(page):
    Player(page).store()
    page.evaluate(FILL)
    status = import_file(page, (SAMPLES / "export-1.json").read_bytes())
    expect(status).to_contain_text("draft could not be saved")


def test_an_import_keeps_the_order_of_the_resume_cards(page, new_context):
    player = Player(page).without_engine()
    for level in ["hard", "easy", "expert", "medium"]:
        page.goto("#/")
        player.open(f"numberlink/unlimited/{level}").drag(*player.solution()[0])
    wiped = new_context().new_page()
    expect(import_file(wiped, export(page))).to_contain_text("4 saved games")
    wiped.goto("#/")
    cards = wiped.get_by_role("link", name="Resume")
    expect(cards).to_contain_text(["6×6", "8×8"])


def test_boards_solved_on_another_device_are_not_had_again(page, site):
    *had, last = [
        each["id"] for each in json.loads((site / "data/starters/zip-easy.json").read_text())
    ]
    data = json.loads(export(page))
    data["results"] = [result(str(n), board=board) for n, board in enumerate(had)]
    expect(import_file(page, json.dumps(data).encode())).to_contain_text(f"{len(had)} results")
    assert Player(page).without_engine().open("zip/unlimited/easy").id() == last


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_notepad_has_saved_again_opens(page, encoding):
    text = (SAMPLES / "export-1.json").read_text().replace("\n", "\r\n")
    expect(import_file(page, text.encode(encoding))).to_contain_text("Imported 3 results")
