"""Links as mail and chat apps leave them. The page is held to the same cases."""

import json
from datetime import date
from urllib.parse import quote

import pytest

import everysquare
from everysquare.almanac import daily
from everysquare.almanac.folder import Folder
from everysquare.core.errors import BoardError
from everysquare.formats import parse
from everysquare.formats.ids import from_id
from tests.boards import CASES

ADDRESSES = json.loads((CASES / "addresses.json").read_text(encoding="utf-8"))
SITE = "https://example.org/play/"
ID = ADDRESSES["opened"][0]["id"]
LINK = f"{SITE}#/board/{ID}"


@pytest.mark.parametrize("case", ADDRESSES["opened"], ids=lambda case: case["hash"])
def test_a_mangled_link_opens_its_board(case):
    assert parse(SITE + case["hash"]) == [from_id(case["id"])]


@pytest.mark.parametrize("case", ADDRESSES["refused"], ids=lambda case: case["hash"])
def test_a_link_that_may_have_lost_walls_is_refused(case):
    with pytest.raises(BoardError, match="stray character"):
        parse(SITE + case["hash"])


@pytest.mark.parametrize(
    "text",
    [
        f"[{LINK}]({LINK})",
        f"[{LINK[:50]}…]({LINK})",
        f"<{LINK}|{LINK}>",
        f'<a href="{LINK}">Try this</a>',
        f"https://mail.example.org/safe?url={quote(LINK, safe='')}&data=05%7C01",
        quote(quote(LINK, safe=""), safe=""),
        f"{SITE}?fbclid=x%23/board/{ID}",
        f"Solved in 0:42!\nBeat that: “{LINK}?t=42”.",
        f"**{ID}**!",
    ],
)
def test_a_link_is_found_once_whatever_is_wrapped_round_it(text):
    assert parse(text) == [from_id(ID)]


@pytest.mark.parametrize("after", ["!", ")&fbclid=x", "%29", "”", "|this>"])
def test_a_puzzlink_link_is_trimmed_too(after):
    assert parse(f"https://puzz.link/p?arukone/3/2/1g12g2{after}") == parse("A.A\nB.B")


def test_a_link_to_a_pack_reads_as_its_boards():
    pack = list(Folder().packs.read("zip-5x5").values())
    assert everysquare.parse(f"{SITE}#/packs/zip-5x5") == pack
    assert everysquare.parse(f"Try ({SITE}#/packs/zip-5x5/3?t=42).".encode()) == [pack[2]]
    assert everysquare.parse("#/packs/course/1") == [Folder().packs.read("course")["two-ways/1"]]


@pytest.mark.parametrize(("game", "level"), [("zip", None), ("numberlink", "hard")])
def test_a_link_to_a_daily_reads_as_that_days_board(game, level):
    route = "/".join(filter(None, [game, "daily", level, "2026-03-03"]))
    assert everysquare.parse(f"{SITE}#/{route}") == [daily(game, date(2026, 3, 3), level)]


@pytest.mark.parametrize(
    ("route", "why"),
    [
        ("packs/chess/1", "no pack called 'chess'"),
        ("packs/zip-5x5/31", "boards 1 to 30, and no board '31'"),
        ("packs/zip-5x5/0", "boards 1 to 30"),
        ("zip/daily/1999-01-01", "no such daily"),
        ("zip/daily/2026-02-30", "no such daily"),
        ("chess/daily/2026-02-03", "no such daily"),
    ],
)
def test_a_link_to_a_board_that_we_lack_says_so(route, why):
    with pytest.raises(BoardError, match=f"Line 2: .*{why}"):
        everysquare.parse(f"{ID}\n{SITE}#/{route}")


def test_without_the_almanac_a_link_to_a_pack_says_why_it_is_not_read():
    with pytest.raises(BoardError, match="does not hold the board itself"):
        parse(f"{SITE}#/packs/zip-5x5/3")
