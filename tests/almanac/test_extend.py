"""The command that deals the almanac, on an almanac of its own with quick levels."""

import json
import shutil
from datetime import UTC, date, datetime

import pytest

from everysquare.almanac import extend as extending
from everysquare.almanac.__main__ import main
from everysquare.almanac.extend import extend
from everysquare.almanac.folder import STARTERS, Folder
from everysquare.almanac.seals import FILE, digests, latest_date, sealed
from everysquare.core.errors import BoardError
from everysquare.dealing.repeats import canonical_form
from everysquare.games import GAMES, deal

JANUARY, FEBRUARY = date(2026, 1, 31), date(2026, 2, 1)


def today():
    return date(2026, 1, 29)


def use_dealer(monkeypatch, name):
    """Deal quick boards, the same one on each first try, so that repeats must be passed over."""

    def quick(game, day, level, redeal):
        return deal(game, level="easy", seed=f"{name} {redeal and (day, level)} {redeal}")

    monkeypatch.setattr(extending, "deal_daily", quick)
    monkeypatch.setattr(extending, "FIRST_DAY", date(2026, 1, 28))
    monkeypatch.setattr(extending, "GAMES", {"numberlink": GAMES["numberlink"]})
    monkeypatch.setattr(extending, "STARTERS_A_LEVEL", 0)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    use_dealer(monkeypatch, "old")
    folder = Folder(tmp_path / "almanac")
    assert list(extend(folder, JANUARY, today)) == ["2026-01", STARTERS]
    use_dealer(monkeypatch, "new")
    return folder


def files(folder):
    return {path.name: path.read_bytes() for path in folder.path.iterdir()}


def swap_boards(folder, first, second):
    boards = folder.read("2026-01")
    boards[first], boards[second] = boards[second], boards[first]
    folder.write("2026-01", boards)


def test_a_better_dealer_only_adds_dates_and_repeats_no_board(folder):
    before = files(folder)
    assert "2026-02" in list(extend(folder, FEBRUARY, today))
    after = files(folder)
    assert after["2026-01.json"] == before["2026-01.json"]
    assert after[FILE].startswith(before[FILE])
    boards = [*folder.read("2026-01").values(), *folder.read("2026-02").values()]
    assert len(set(map(canonical_form, boards))) == (4 + 28) * 4
    assert sealed(folder) == digests(folder)


def test_a_run_stopped_before_sealing_goes_on_to_the_same_almanac(folder):
    whole = files(folder)
    (folder.path / FILE).unlink()
    list(extend(folder, JANUARY, today))
    assert files(folder) == whole


def test_only_dates_still_to_come_are_dealt_anew(folder):
    before = digests(folder)
    with pytest.raises(BoardError, match="first date that may be dealt anew is 2026-01-30"):
        list(extend(folder, JANUARY, today, redeal_from=today()))
    assert digests(folder) == before
    list(extend(folder, JANUARY, today, redeal_from=date(2026, 1, 30)))
    assert [day.day for day in before if digests(folder)[day] != before[day]] == [30, 31]
    assert sealed(folder) == digests(folder)


def test_a7_a_changed_daily_that_has_come_is_never_sealed_again(folder):
    swap_boards(folder, "2026-01-29/numberlink/easy", "2026-01-31/numberlink/easy")
    before = files(folder)
    with pytest.raises(BoardError, match="2026-01-29 are changed or missing"):
        list(extend(folder, FEBRUARY, today))
    assert files(folder) == before
    assert sealed(folder) != digests(folder)


def test_a7_a_lost_month_that_has_come_is_not_dealt_again(folder):
    (folder.path / "2026-01.json").unlink()
    with pytest.raises(BoardError, match="2026-01-28 are changed or missing"):
        list(extend(folder, JANUARY, today))


def test_a7_a_seal_replaced_on_its_own_date_is_refused(folder):
    with (folder.path / FILE).open("a") as seals:
        seals.write("2026-01-30 0123456789abcdef 2026-01-30\n")
    with pytest.raises(BoardError, match="2026-01-30 were sealed anew"):
        sealed(folder)


def test_a_date_has_come_once_it_is_midnight_at_utc_plus_14():
    assert latest_date(datetime(2026, 3, 3, 9, 59, tzinfo=UTC)) == date(2026, 3, 3)
    assert latest_date(datetime(2026, 3, 3, 10, 0, tzinfo=UTC)) == date(2026, 3, 4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps({"format": 2, "boards": {}}), "format 2"),
        (json.dumps({"format": 1, "boards": {"key": "z1-2x1-1_2 easy wild"}}), "grade"),
        (json.dumps({"format": 1, "boards": {"key": None}}), "'key' does not hold an id"),
        (json.dumps({"format": 1, "boards": {"key": "z1-2x1-1_2 easy plain"}}), "has no date"),
        ('{"format": 1, "boa', "2026-01.json cannot be read"),
    ],
)
def test_the_command_names_a_damaged_file_and_leaves_it(folder, capsys, text, message):
    (folder.path / "2026-01.json").write_text(text)
    before = files(folder)
    assert main(["--folder", str(folder.path)]) == 2
    assert message in capsys.readouterr().err
    assert files(folder) == before


def test_the_command_keeps_the_almanac_a_year_ahead(folder, monkeypatch):
    shutil.rmtree(folder.path)
    monkeypatch.setattr("everysquare.almanac.__main__._today", lambda: date(2025, 1, 30))
    assert main(["--folder", str(folder.path)]) == 0
    assert max(digests(folder)) == date(2026, 1, 31)
