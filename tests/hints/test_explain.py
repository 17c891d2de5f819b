import json
import re

import pytest

import everysquare
from everysquare.core.board import GRADES, Board, Clue
from everysquare.core.grid import links_of
from everysquare.core.language import Message
from everysquare.formats.board_json import from_json, to_json
from everysquare.games import deal
from everysquare.hints import explain, explaining
from everysquare.hints.narration.lessons import lessons
from everysquare.hints.narration.messages import MESSAGES
from everysquare.reason import TECHNIQUES, assess, grade
from everysquare.solving import Result
from tests.boards import picture, published
from tests.reason.follower import Follower, spelt
from tests.reason.samples import all_solutions, apart, cases

#: It has several solutions, and in one of them no line runs alongside itself.
ASSUMABLE = picture("A.../.BA./...B")


def followed(board, explanation):
    follower = Follower(board)
    for step in explanation.to_json()["steps"]:
        follower.read(step)
    assert explanation.premise or not follower.used_premise
    return follower


def test_no_step_contradicts_any_solution_and_each_follows_from_those_before():
    for board, solutions in cases(250, 60):
        explanation = explain(board)
        for step in explanation.steps:
            assert all(
                links >= {*step.links} and not links & {*step.blocked} for links in solutions
            )
        assert explanation.complete == followed(board, explanation).solved
        assert explanation.complete or explanation.grade is explanation.rating is None
        if assessment := assess(board):
            assert (explanation.grade, explanation.rating) == assessment[:2]
        if explanation.premise:
            assert explanation.premise.proved
            assert [apart(board, links) for links in solutions] == [True]


@pytest.mark.parametrize("game", ["zip", "numberlink"])
@pytest.mark.parametrize("wanted", GRADES)
def test_the_steps_draw_the_solution_and_without_the_premise_the_hardest_gives_the_grade(
    game, wanted
):
    for seed in "abc":
        board = deal(game, seed=seed, size=(7, 7), grade=wanted)
        explanation = explain(board)
        assert followed(board, explanation).solved
        drawn = [link for step in explanation.steps for link in step.links]
        assert sorted(drawn) == sorted(links_of(board.solution))
        assert explanation.grade == grade(board, premise=game != "zip") == wanted
        rungs = [TECHNIQUES[step.technique].rung for step in explanation.steps]
        assert explanation.premise or max(rungs, key=GRADES.index) == wanted
        assert rungs[explanation.to_json()["hardest"]] == max(rungs, key=GRADES.index)


def test_large_published_boards_are_explained_by_the_premise():
    for board, record in published("flow")[3::26]:
        explanation = everysquare.explain(board)
        assert explanation.complete
        assert (
            followed(board, explanation).drawn
            == Follower(board, links_of(spelt(record["solution"]))).drawn
        )


def test_steps_name_squares_as_a_person_would():
    steps = explain(picture("1../2..")).steps
    assert [step.text for step in steps] == [
        "The square at row 1, column 3 (top right corner) can join only two neighbours, "
        "so its line must use both.",
        "This step would close a loop: up from row 2, column 2. "
        "At each step the line has only one place to go: "
        "from row 2, column 3 (bottom right corner) go left, left.",
        "No line can enter a square that is already full. "
        "The line has only one place to go: from row 1, column 1 (number 1) go right.",
    ]


def test_the_premise_is_used_only_when_proved_unless_the_explanation_may_go_on():
    assert sorted(apart(ASSUMABLE, links) for links in all_solutions(ASSUMABLE))[-2:] == [
        False,
        True,
    ]
    assert explain(ASSUMABLE).premise is None
    assumed = explain(ASSUMABLE, go_on=True)
    assert followed(ASSUMABLE, assumed).solved
    assert (assumed.complete, assumed.premise.proved) == (False, False)
    assert "assumes" in assumed.premise.text
    assert "several solutions" in assumed.text


def test_an_unfinished_search_proves_no_premise():
    board = deal("numberlink", seed="a", level="expert")
    unsure = Result("unknown", [board.solution])
    assert explain(board).premise.proved
    assert explain(board, unsure).premise is None


def test_a_stuck_explanation_says_so_and_agrees_with_the_verdict():
    explanation = explain(picture("A../.../..A")).to_json()
    assert (explanation["complete"], explanation["grade"]) == (False, None)
    assert explanation["text"].startswith("Stuck with 4 steps still to draw")
    assert "has several solutions" in explanation["text"]


def test_an_explanation_that_may_go_on_reveals_a_link_and_reasons_again():
    board = picture("1../.../..2")
    explanation = explain(board, go_on=True)
    techniques = [step.technique for step in explanation.steps]
    assert techniques.count("reveal") == 1
    assert techniques[-1] != "reveal"
    assert followed(board, explanation).solved
    assert not explanation.complete
    assert "One step had to be revealed" in explanation.text


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (picture("1.3.2"), ". Any attempt would cut off this area: row 1, column 2"),
        (picture("A..B/..../B..A"), ": any attempt would force the A and B lines to cross"),
        (
            picture("1../2..", [((0, 1), (0, 2))]),
            ": any attempt would leave a dead end at row 1, column 3 (top right corner)",
        ),
    ],
)
def test_a_contradiction_is_named(board, cause):
    explanation = explain(board)
    assert not explanation.complete
    assert explanation.text == f"This board has no solution{cause}."


def test_a_huge_board_stops_when_its_work_is_spent(monkeypatch):
    monkeypatch.setattr(explaining, "WORK", 20_000)
    board = Board("numberlink", 64, 64, [Clue((0, 0), 1), Clue((63, 0), 1)])
    explanation = explain(board, Result("multiple"))
    assert not explanation.complete
    assert "too large" in explanation.text


def test_every_technique_has_a_true_lesson_easiest_first():
    taught = json.loads(json.dumps(lessons(), default=to_json))
    assert [lesson["step"]["technique"] for lesson in taught] == list(TECHNIQUES)
    for lesson in taught:
        board, step = from_json(lesson["board"]), lesson["step"]
        follower = Follower(board, lesson["links"], lesson["blocked"])
        follower.read(step)
        solutions = [
            it for it in all_solutions(board) if apart(board, it) or not follower.used_premise
        ]
        assert solutions
        assert step["links"] or step["blocked"]
        for links in solutions:
            assert links.issuperset(spelt(lesson["links"] + step["links"]))
            assert links.isdisjoint(spelt(lesson["blocked"] + step["blocked"]))


def test_every_message_is_a_whole_sentence_with_named_gaps():
    for entry in MESSAGES.values():
        for wording in filter(None, entry if isinstance(entry, Message) else entry[0] + entry[1]):
            assert re.fullmatch(r"([A-Z]|{count}).*[.?…]", wording)
            assert all(gap.isalpha() for gap in re.findall(r"{(.*?)}", wording))


def test_no_message_has_a_word_that_only_the_engine_knows():
    said = json.dumps([*MESSAGES.values(), *([it["name"], it["text"]] for it in lessons())])
    said = re.sub(r"{.*?}", "", said)
    assert not re.findall(r"\b(?:way|door|room|rung|link|clue|premise|loose end)s?\b", said, re.I)
