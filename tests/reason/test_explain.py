import json

import pytest

from everysquare.core.board import GRADES, Board, Clue
from everysquare.core.grid import links_of
from everysquare.formats.board_json import from_json, to_json
from everysquare.games import deal
from everysquare.reason import explain, grade, lessons, worked
from everysquare.reason.ladder import Climb
from everysquare.reason.techniques import RUNGS
from tests.boards import picture
from tests.reason.follower import Follower, spelt
from tests.reason.samples import all_solutions, random_board


def test_no_step_contradicts_any_solution_and_each_follows_from_those_before():
    for seed in range(1000, 1150):
        board = random_board(seed)
        explanation, follower = explain(board), Follower(board)
        solutions = all_solutions(board)
        for step in explanation.steps:
            follower.read(step.to_json())
            assert all(
                links >= {*step.links} and not links & {*step.blocked} for links in solutions
            )
        assert explanation.complete == follower.position.solved
        assert explanation.grade == grade(board)


@pytest.mark.parametrize("game", ["zip", "numberlink"])
@pytest.mark.parametrize("wanted", GRADES)
def test_the_steps_draw_the_solution_and_the_hardest_gives_the_grade(game, wanted):
    for seed in "abc":
        board = deal(game, seed=seed, size=(7, 7), grade=wanted)
        explanation, follower = explain(board), Follower(board)
        for step in explanation.steps:
            follower.read(step.to_json())
        drawn = [link for step in explanation.steps for link in step.links]
        assert sorted(drawn) == sorted(links_of(board.solution))
        rungs = [RUNGS[step.technique] for step in explanation.steps]
        assert max(rungs, key=GRADES.index) == explanation.grade == wanted


def test_steps_name_squares_as_a_person_would():
    assert [step.text for step in explain(picture("1../2..")).steps] == [
        "Going down from the 1 would finish the line with squares still empty.",
        "The top right corner has only two ways left, so the line uses both.",
        "The line at the bottom right corner has only one way to go: left.",
        "The 1 has only one way left: right.",
        "The 2 has only one way left: right.",
    ]


def test_a_stuck_explanation_says_so():
    explanation = explain(picture("A../.../..A")).to_json()
    assert (explanation["complete"], explanation["grade"]) == (False, None)
    assert explanation["text"].startswith("Stuck with 4 links still to draw")
    assert len(explanation["steps"]) == 2


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (picture("1.3.2"), "cut off row 1, column 2"),
        (picture("A..B/..../B..A"), "force the A and B lines to cross"),
        (picture("1../2..", [((0, 1), (0, 2))]), "make the top right corner a dead end"),
    ],
)
def test_a_contradiction_is_named(board, cause):
    explanation = explain(board)
    assert not explanation.complete
    assert explanation.text == f"This board has no solution: any attempt would {cause}."


def test_a_huge_board_stops_when_its_work_is_spent(monkeypatch):
    monkeypatch.setattr(worked, "Climb", lambda position: Climb(position, work=20_000))
    clues = [Clue((0, 0), 1), Clue((63, 0), 1)]
    explanation = explain(Board("numberlink", 64, 64, clues))
    assert not explanation.complete
    assert "too large" in explanation.text


def test_every_technique_has_a_true_lesson_easiest_first():
    taught = json.loads(json.dumps(lessons(), default=to_json))
    assert [lesson["step"]["technique"] for lesson in taught] == list(RUNGS)
    for lesson in taught:
        step, solutions = lesson["step"], all_solutions(from_json(lesson["board"]))
        assert solutions
        assert step["links"] or step["blocked"]
        for links in solutions:
            assert links.issuperset(spelt(lesson["links"] + step["links"]))
            assert links.isdisjoint(spelt(lesson["blocked"] + step["blocked"]))
