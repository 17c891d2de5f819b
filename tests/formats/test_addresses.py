"""Links as mail and chat apps leave them. The page is held to the same cases."""

import json
from urllib.parse import quote

import pytest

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
