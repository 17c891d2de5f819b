"""The packs and the course's boards that ship, and the command that adds to them."""

import shutil
from hashlib import sha256

import pytest

from everysquare.almanac import packs
from everysquare.almanac.__main__ import main
from everysquare.almanac.course import COURSE
from everysquare.almanac.folder import PACKAGED, Folder
from everysquare.almanac.packs import PACKS, Pack
from everysquare.dealing.repeats import canonical_form
from everysquare.formats.ids import to_id
from everysquare.reason import TECHNIQUES, needs
from tests.dealing.samples import referee_fault, regraded, rerated, shapes_of, symmetric

SHIPPED = Folder().packs

#: Players' ticks and stars name these boards by number. Add rows; never change one.
SEALS = {
    "course": "e9639463a4337df7",
    "zip-5x5": "cfe1dcb60be0b5be",
    "zip-6x6": "0a1104a53532dc2e",
    "zip-7x7": "07c286305c139b25",
    "zip-8x8": "7a0ab3db78aa6919",
    "zip-9x9": "3a0385125ad70a10",
    "zip-10x10": "0edddd2b3f948a1e",
    "zip-holes": "fbdac0e9f55ed5de",
    "numberlink-5x5": "4b6795ef4e8a9c1f",
    "numberlink-6x6": "07a9ddb4f0b99116",
    "numberlink-7x7": "a15396c7d2a7208f",
    "numberlink-8x8": "3749dedb8c299cb8",
    "numberlink-9x9": "69961e0d51c69529",
    "numberlink-10x10": "63ac791d43506029",
    "numberlink-11x11": "59ba52536a7a1d2d",
    "numberlink-12x12": "ed211a0e5d73e3e4",
    "numberlink-13x13": "1c90e580c78cc8ad",
    "numberlink-14x14": "24807dea85619126",
    "numberlink-15x15": "f56c641ef3b18c6f",
    "numberlink-holes": "232ed859c117966e",
    "numberlink-bridges": "269f1158b46bea8d",
    "numberlink-warps": "447982180c6648e0",
    "numberlink-hex": "776614345707ff7e",
}


def seal(name):
    text = "".join(f"{key} {to_id(board)}\n" for key, board in SHIPPED.read(name).items())
    return sha256(text.encode()).hexdigest()[:16]


def test_k1_no_board_of_a_pack_ever_changes():
    assert {name: seal(name) for name in SHIPPED.names()} == SEALS
    assert {COURSE, *(pack.name for pack in PACKS)} == SEALS.keys()


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.name)
def test_a_pack_has_thirty_boards_of_its_kind_in_rising_rating(pack):
    held = SHIPPED.read(pack.name)
    boards = list(held.values())
    assert list(held) == [str(number) for number in range(1, 31)]
    ratings = [board.rating for board in boards]
    assert ratings == sorted(ratings)
    assert len(set(ratings)) >= 15
    for board in boards:
        assert (board.game, shapes_of(board)) == (pack.game, [pack.shape] if pack.shape else [])
        assert pack.size in (None, (board.width, board.height))
        assert board.kind.paired or symmetric(board)
    first = boards[0]
    assert (regraded(first), rerated(first)) == (first.grade, first.rating)
    if first.width <= 10:
        assert referee_fault(first) is None


def test_the_course_has_three_small_boards_that_need_each_technique_in_learning_order():
    course = SHIPPED.read(COURSE)
    assert list(course) == [f"{technique}/{nth}" for technique in TECHNIQUES for nth in (1, 2, 3)]
    for key, board in course.items():
        assert board.width == board.height <= 7
        assert needs(board, key.partition("/")[0])
        assert referee_fault(board) is None


def test_no_board_of_a_pack_is_met_anywhere_else():
    undated = list(map(canonical_form, Folder().undated()))
    assert len(set(undated)) == len(undated)
    assert set(undated).isdisjoint(canonical_form(board) for *_, board in Folder().dailies())


def test_the_command_deals_only_the_packs_that_are_missing(tmp_path, monkeypatch):
    folder = Folder(tmp_path).packs
    kept = {"1": SHIPPED.read("zip-6x6")["1"]}
    for name in COURSE, "zip-6x6":
        folder.write(name, kept)
    monkeypatch.setattr(packs, "PACKS", [Pack("zip", (6, 6)), Pack("numberlink", (5, 5))])
    monkeypatch.setattr(packs, "_MOST_DEALS", 40)
    shutil.copytree(PACKAGED / "drills", tmp_path / "drills")
    assert main(["--folder", str(tmp_path), "--packs"]) == 0
    assert folder.read("zip-6x6") == kept
    added = list(folder.read("numberlink-5x5").values())
    assert len(set(added)) == 30
    starters = Folder(tmp_path).read("sized-starters")
    assert {board.width for board in starters.values()} == {5, 6}
    assert set(added).isdisjoint(starters.values())
    assert [board.rating for board in added] == sorted(map(rerated, added))
