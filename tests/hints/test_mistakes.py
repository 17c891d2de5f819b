"""C1: why a mistake is one. tests/hints/test_hints.py checks the same of scribbled lines."""

from collections import Counter

import pytest

import everysquare
from bench.mistakes import wrong_step
from everysquare import almanac
from everysquare.core.grid import link, links_of
from everysquare.core.rng import Rng
from everysquare.hints import hint, mistakes
from everysquare.reason.techniques import TECHNIQUES
from everysquare.solving import Result, find
from tests.boards import picture, published
from tests.hints.test_hints import check_captions, check_why, scribble
from tests.reason.samples import apart, cases


def why(board, lines=(), notes=None, **options):
    advice = hint(board, lines, notes, **options)
    assert advice.kind == "mistake"
    check_why(board, advice)
    check_captions(advice)
    return advice


def wrong_marks(board, solution, rng):
    """Two wrong steps, a wrong pencil line and a wrong cross."""
    right = sorted(links_of(solution))
    spare = sorted({link(*board.grid.line_squares(it)) for it in board.grid.links} - {*right})
    for alone in True, False:
        if lines := wrong_step(board, solution, rng, alone):
            yield lines, None
    yield (), {"links": [rng.choice(spare)]}
    yield (), {"crosses": [rng.choice(right)]}


def test_c1_each_reason_holds_in_every_solution_that_agrees_with_the_given_marks():
    explained = Counter()
    for seed, (board, solutions) in enumerate(cases(250, 60)):
        grid, rng = board.grid, Rng(f"why {seed}")
        note = [link(*grid.line_squares(rng.choice(grid.links)))]
        marks = (scribble(board, rng), None), ((), {"links": note}), ((), {"crosses": note})
        advice = hint(board, *marks[seed % 3])
        if advice.kind != "mistake":
            continue
        check_why(board, advice)
        lines, notes = advice.given.lines, advice.given.notes
        agreeing = [
            links
            for links in solutions
            if links >= {*links_of(lines), *notes["links"]} and links.isdisjoint(notes["crosses"])
            if not advice.premise or apart(board, links)
        ]
        assert agreeing
        for step in advice.steps:
            assert all(it >= {*step.links} and it.isdisjoint(step.blocked) for it in agreeing)
        explained[advice.wrong.mark] += bool(advice.steps)
    assert min(explained[mark] for mark in ("line", "link", "cross")) > 15


@pytest.mark.parametrize("game", ["zip", "numberlink"])
@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_c1_every_wrong_step_on_our_levels_gets_a_reason(game, level):
    rng = Rng(level)
    for board in almanac.starters()[f"{game}/{level}"][:4]:
        for lines, notes in wrong_marks(board, find(board, limit=1).solutions[0], rng):
            advice = why(board, lines, notes)
            assert advice.steps or notes
            assert advice.technique in TECHNIQUES or not advice.steps


def test_c1_mistakes_on_large_published_boards_of_every_shape_get_reasons():
    rng, told = Rng("published"), []
    for board, _ in published("flow")[5::24]:
        known = Result("unique", [board.solution])
        for marks in wrong_marks(board, board.solution, rng):
            told.append(why(board, *marks, solver=lambda _, known=known: known).steps)
    assert sum(map(bool, told)) > 0.85 * len(told)
    assert any(step.parts for steps in told for step in steps)


def test_a_picture_of_ends_that_must_join_shows_where_and_names_no_one_pair():
    parts = [
        part
        for board in almanac.starters()["numberlink/expert"][:5]
        for marks in wrong_marks(board, find(board, limit=1).solutions[0], Rng("ends"))
        for step in why(board, *marks).steps
        for part in step.parts
        if part.technique == "side-by-side"
    ]
    assert parts
    assert all(it.touches and "one colour meet at the red bars" in it.caption for it in parts)


def test_the_reason_starts_from_the_right_marks_and_names_what_was_overlooked():
    board = picture("1../2..")
    advice = everysquare.hint(board, [[(0, 0), (0, 1), (1, 1), (1, 0)]])
    assert advice.given.lines == advice.lines == (((0, 0), (0, 1)),)
    [step] = advice.steps
    assert (step.supposed, step.trouble.kind) == (((0, 1), (1, 1)), "dead-end")
    assert (step.squares, advice.technique) == (((0, 2),), "two-ways")


@pytest.mark.parametrize(
    ("lines", "notes", "kind"),
    [
        ((), {"links": [[(0, 1), (1, 1)]]}, "wall"),
        ([[(0, 0), (0, 1)]], {"crosses": [[(0, 0), (0, 1)]]}, "drawn"),
        ([[(0, 0), (0, 1)]], {"links": [[(0, 0), (1, 0)]]}, "full-square"),
        ((), {"links": [[(0, 0), (1, 0)]]}, "not-yet"),
    ],
)
def test_a_note_that_breaks_a_rule_by_itself_is_told_so(lines, notes, kind):
    [step] = why(picture("1../2..", [((0, 1), (1, 1))]), lines, notes).steps
    assert (step.trouble.kind, step.trail) == (kind, ())


def test_a_harder_step_comes_first_where_it_must_and_with_no_reason_the_hint_says_so(monkeypatch):
    rng = Rng("harder")
    tries = (
        (board, wrong_step(board, find(board, limit=1).solutions[0], rng, alone=True))
        for board in 5 * almanac.starters()["zip/expert"]
    )
    board, lines = next(it for it in tries if len(why(*it).steps) > 1)
    monkeypatch.setattr(mistakes, "_WORK", 0)
    monkeypatch.setattr(mistakes, "refutation", lambda *_: None)
    advice = why(board, lines)
    assert (advice.steps, advice.technique, advice.square) == ((), None, lines[-1][-1])
