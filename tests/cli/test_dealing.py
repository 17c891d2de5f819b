import json

import pytest

import everysquare
from everysquare.dealing.repeats import canonical_form


def test_a_run_repeats_no_board_however_many_processes_deal_it(run):
    args = "deal", "numberlink", "--size", "4x4", "--seed", "s", "--count", 40, "--format", "id"
    seeds = ["s", *(f"s/{nth}" for nth in range(2, 41))]
    unchecked = [everysquare.deal("numberlink", size=(4, 4), seed=seed) for seed in seeds]
    assert len(set(map(canonical_form, unchecked))) < 40
    out = run(*args).out
    assert len(set(map(canonical_form, everysquare.parse(out)))) == 40
    assert run(*args, "--jobs", 2).out == out


def test_a_shape_is_dealt_with_its_rating_as_in_python(run):
    out = run(
        "deal", "numberlink", "--shape", "Bridges", "--size", "6x5", "--seed", 1, "--format", "json"
    ).out
    board = everysquare.deal("numberlink", size=(6, 5), shape="bridges", seed=1)
    assert board.bridges
    assert (everysquare.parse(out), json.loads(out)["rating"]) == ([board], board.rating)
    assert "takes no shape" in run("deal", "zip", "--shape", "holes", "--daily", "2026-03-03").err


def test_a_daily_from_before_ratings_has_one(run):
    board = everysquare.deal("numberlink", "hard", daily="2026-03-03")
    assert board.rating == everysquare.explain(board).rating > 0


def test_deal_many_gives_the_commands_boards_and_no_repeat(run):
    boards = list(everysquare.deal_many("numberlink", 60, level="easy", seed="x"))
    dealt = run(
        "deal", "numberlink", "--level", "easy", "--seed", "x", "--count", 60, "--format", "id"
    )
    assert [board.id for board in boards] == dealt.out.split()
    assert len(set(map(canonical_form, boards))) == 60


def test_deal_many_deals_as_it_is_asked_but_refuses_at_once():
    assert next(everysquare.deal_many("zip", 10**12, seed=7)) == everysquare.deal("zip", seed=7)
    days = [everysquare.deal("zip", daily=day) for day in ("2026-02-28", "2026-03-01")]
    assert list(everysquare.deal_many("zip", 2, daily="2026-02-28")) == days
    for count, level in ((-1, None), (2, "tiny")):
        with pytest.raises(everysquare.BoardError):
            everysquare.deal_many("zip", count, level)


def test_a_run_with_a_technique_has_different_boards_that_each_use_it(run):
    out = run("deal", "zip", "--technique", "No-Loop", "--count", 3, "--seed", "a").out
    boards = everysquare.parse(out)
    assert len({*map(canonical_form, boards)}) == 3
    for board in boards:
        assert "no-loop" in [step.technique for step in everysquare.explain(board).steps]
