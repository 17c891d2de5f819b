"""The almanac that ships. Nothing here depends on today's date."""

from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest

import everysquare
from everysquare import almanac
from everysquare.almanac.extend import FIRST_DAY, NO_REPEAT
from everysquare.almanac.folder import Folder
from everysquare.almanac.packs import PACKS
from everysquare.almanac.seals import FILE, FILES, digests, sealed
from everysquare.core.errors import BoardError
from everysquare.dealing.repeats import canonical_form
from everysquare.games import GAMES, SHAPED_SIDES, deal_climb
from tests.dealing.samples import (
    LEVELS,
    fits_level,
    levels_of,
    referee_fault,
    regraded,
    rerated,
    symmetric,
)

WEEK = ["medium", "medium", "hard", "hard", "hard", "expert", "expert"]

#: A digest of all dailies to a date that had come, or was too near to change. It would catch the
#: almanac and its seals being deleted and dealt afresh. Add rows; never change one.
ANCHORS = {
    FILE: {date(2026, 12, 25): "e4259b8d3df1cbaf", date(2027, 1, 3): "c2201dfc7ca57787"},
    "seals-waypoints.txt": {date(2027, 1, 3): "ded7e574f8b26ba4"},
}
FIRST_RATED = "2027-01-04"


@pytest.fixture(scope="module")
def dailies():
    return {key: board for name in almanac.months() for key, board in almanac.month(name).items()}


def test_every_games_dailies_are_sealed():
    assert [game for games in FILES.values() for game in games] == list(GAMES)


@pytest.mark.parametrize("file", FILES)
def test_a7_a_daily_whose_date_has_come_never_changes(file):
    held = digests(Folder(), file)
    assert held == sealed(Folder(), file)
    for last, anchor in ANCHORS[file].items():
        text = "".join(digest for day, digest in sorted(held.items()) if day <= last)
        assert sha256(text.encode()).hexdigest()[:16] == anchor


def test_a7_w15_every_day_has_each_games_dailies_at_their_levels(dailies):
    last = date.fromisoformat(max(dailies)[:10])
    assert date(2026, 1, 1) == FIRST_DAY
    assert last >= date(2028, 1, 31)
    expected = {}
    for day in (FIRST_DAY + timedelta(days=nth) for nth in range((last - FIRST_DAY).days + 1)):
        expected[f"{day}/zip"] = ("zip", WEEK[day.weekday()])
        expected[f"{day}/waypoints"] = ("waypoints", "normal")
        for level in levels_of("numberlink"):
            expected[f"{day}/numberlink/{level}"] = ("numberlink", level)
    assert {key: (board.game, board.level) for key, board in dailies.items()} == expected
    assert all(map(fits_level, dailies.values()))


def test_rated_dailies_keep_to_their_levels_band_and_the_zip_week_rises(dailies):
    rated = [board for key, board in sorted(dailies.items()) if key >= FIRST_RATED]
    assert all(b.rating in GAMES[b.game].levels[b.level].band.ratings for b in rated)
    zips = [board.rating for board in rated if board.game == "zip"]
    for monday in range(0, len(zips), 7):
        assert all(a < b for a, b in pairwise(zips[monday : monday + 7]))


def test_every_zip_daily_is_symmetric(dailies):
    assert all(symmetric(board) for board in dailies.values() if board.game == "zip")


def test_no_board_comes_round_again_within_three_years_or_is_a_starter(dailies):
    starters = {canonical_form(board) for boards in almanac.starters().values() for board in boards}
    last_seen = {}
    for key, board in sorted(dailies.items()):
        day, seen = date.fromisoformat(key[:10]), canonical_form(board)
        assert seen not in starters
        assert day - last_seen.get(seen, date.min) > NO_REPEAT
        last_seen[seen] = day


def test_a4_a_sample_of_dailies_and_starters_have_one_solution(dailies):
    starters = [board for boards in almanac.starters().values() for board in boards]
    for board in list(dailies.values())[::61] + starters[::4]:
        assert referee_fault(board) is None
        assert regraded(board) == board.grade
        assert board.rating in (None, rerated(board))


def test_every_level_has_starters():
    starters = almanac.starters()
    assert list(starters) == [f"{game}/{level}" for game, level, *_ in LEVELS]
    for key, boards in starters.items():
        assert len(set(boards)) == (48 if key.endswith("/easy") else 8)
        assert all(fits_level(b) and key == f"{b.game}/{b.level}" for b in boards)


def test_w16_a_climb_adds_a_waypoint_a_board_and_each_is_plain_and_unique():
    stock = almanac.climb_starters()
    assert list(stock) == [f"waypoints/{count}" for count in range(4, 25)]
    sides = [boards[0].width for boards in stock.values()]
    assert sides[0] == 4
    assert sides == sorted(sides)
    for count, boards in enumerate(stock.values(), 4):
        assert len(set(map(canonical_form, boards))) == 12
        assert {(len(board.clues), board.grade) for board in boards} == {(count, "plain")}
        dealt = deal_climb("waypoints", count, seed="test")
        assert len(dealt.clues) == count
        for board in boards[0], dealt:
            assert referee_fault(board) is None
            assert regraded(board) == "plain"
    with pytest.raises(BoardError, match="no climb with a board of 3 waypoints"):
        deal_climb("waypoints", 3, seed="test")


def test_daily_gives_the_board_held_or_none(dailies):
    tuesday = date(2026, 3, 3)
    assert almanac.daily("zip", tuesday) == dailies["2026-03-03/zip"]
    assert almanac.daily("zip", tuesday, "medium") == dailies["2026-03-03/zip"]
    assert almanac.daily("numberlink", tuesday) == dailies["2026-03-03/numberlink/easy"]
    assert almanac.daily("zip", tuesday, "expert") is None
    assert almanac.daily("waypoints", tuesday) == dailies["2026-03-03/waypoints"]
    assert everysquare.deal("waypoints", daily=tuesday) == dailies["2026-03-03/waypoints"]
    assert almanac.daily("zip", date(2025, 12, 31)) is None
    assert almanac.daily("zip", date.max) is None
    assert almanac.month("starters") == {}


def test_a4_every_size_and_shape_with_a_pack_has_starters():
    stock = almanac.sized_starters()
    assert len(stock) == sum(1 if pack.size else len(SHAPED_SIDES) for pack in PACKS)
    for key, boards in stock.items():
        assert len(set(boards)) == 3
        assert all(key.startswith(f"{b.game}/{b.width}x{b.height}") for b in boards)
    for board in [boards[0] for boards in stock.values() if boards[0].width < 10][::3]:
        assert referee_fault(board) is None
