import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from statistics import median

import pytest

import everysquare
from everysquare import almanac
from everysquare.core.check import first_fault
from everysquare.core.errors import BoardError
from everysquare.core.grid import link, links_of
from everysquare.core.rng import Rng
from everysquare.formats.ids import from_id
from everysquare.games import deal
from everysquare.hints import coach, hint
from everysquare.hints.narration.messages import MESSAGES
from everysquare.hints.narration.suppositions import SHOWN_APART
from everysquare.solving import Result
from tests.boards import picture, published
from tests.hints.test_explain import ASSUMABLE
from tests.reason.follower import Follower
from tests.reason.samples import all_solutions, cases

#: About four lines on a small phone.
LONGEST_CAPTION = 155
CROSSING = from_id("n1-8x8-a1_2_3c4a5d3e6n4_7a7b5d2b8a6e1e8")
SHUT_IN = from_id("z1-8x8-d3b9a2i1e4l10e8i7a5b6d-ykbbahhdddebaagp")
WALLED = from_id("z1-7x7-i2a3p6a1a8a7a5c4h-ojdjhbjbaaba")


def play_out(board, lines=(), notes=None, **options):
    """Follow hints until there are none, checking each from its marks alone. Gives the hints."""
    given, notes = [], notes or {"links": [], "crosses": []}
    while (advice := hint(board, lines, notes, **options)).kind != "none":
        assert (advice.lines, advice.notes) != (lines, notes)
        if advice.kind == "mistake":
            check_why(board, advice)
        else:
            check_reasoning(board, links_of(lines) | {*notes["links"]}, notes["crosses"], advice)
        check_captions(advice)
        given.append(advice)
        lines, notes = advice.lines, advice.notes
    assert first_fault(board, lines) is None
    return given


def check_captions(advice):
    for shown in advice, *(part for step in advice.steps for part in step.parts or [step]):
        assert len(shown.caption) <= LONGEST_CAPTION
        assert not re.search(r"row \d|[{}]", shown.caption)


def check_why(board, advice):
    """From the marks that it takes as given, a mistake's steps prove the opposite of the mark."""
    lines, notes = advice.given.lines, advice.given.notes
    follower = Follower(board, [*links_of(lines), *notes["links"]], notes["crosses"])
    assert len(advice.steps) <= 4
    for step in advice.to_json()["steps"]:
        follower.read(step)
    assert advice.premise or not follower.used_premise
    assert bool(advice.steps) != ("No short reason" in advice.caption)
    for last in advice.steps[-1:]:
        proved = last.links if advice.wrong.mark == "cross" else last.blocked
        assert link(*advice.wrong.link) in proved


def check_reasoning(board, links, crosses, advice):
    follower = Follower(board, links, crosses)
    assert len(advice.steps) <= 4
    for step in advice.to_json()["steps"]:
        follower.read(step)
    assert (
        follower.drawn == Follower(board, [*links_of(advice.lines), *advice.notes["links"]]).drawn
    )
    assert follower.crossed.issuperset(map(follower.way, advice.notes["crosses"]))
    assert advice.premise or not follower.used_premise
    assert advice.look or advice.kind == "stuck"


def scribble(board, rng):
    """Legal lines, drawn at random."""
    values = dict(board.clues)
    starts = [cell for cell, value in board.clues if board.kind.paired or value == 1]
    rng.shuffle(starts)
    lines = []
    for start in list({values[cell]: cell for cell in starts}.values())[:2]:
        line = [start]
        for _ in range(25):
            square = rng.choice(board.grid.adjacent(line[-1]))
            fault = first_fault(board, [*lines, [*line, square]])
            if fault is None or fault.code in ("unfinished", "empty-square"):
                line.append(square)
        lines.append(tuple(line))
    return lines


@pytest.mark.parametrize("game", ["zip", "numberlink"])
@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_p4_few_reasoned_hints_finish_a_dealt_board_each_starting_from_the_last(game, level):
    plays = [play_out(board) for board in almanac.starters()[f"{game}/{level}"][:5]]
    assert {advice.kind for play in plays for advice in play} == {"step"}
    assert median(map(len, plays)) <= 30


def test_hints_finish_large_published_boards_of_every_shape():
    for board, _ in published("flow")[7::36]:
        given = play_out(replace(board, solution=None))
        assert {advice.kind for advice in given} == {"step"}


def test_a_mistake_is_the_first_step_that_no_solution_holds_and_hints_recover():
    kinds = []
    for seed, (board, solutions) in enumerate(cases(250, 60)[::2]):
        lines, wrong = scribble(board, Rng(str(seed))), None
        for before, square in (step for line in lines for step in pairwise(line)):
            solutions = [links for links in solutions if link(before, square) in links]
            if not solutions:
                wrong = square
                break
        assert hint(board, lines).square == wrong
        kinds += [advice.kind for advice in play_out(board, lines)]
    assert min(map(kinds.count, ("mistake", "step", "stuck"))) > 30


def test_p4_a_note_is_wrong_only_if_no_solution_agrees_with_it():
    wrong = []
    for seed, (board, solutions) in enumerate(cases(250, 60)[1::4]):
        grid, rng = board.grid, Rng(str(seed))
        pencilled, crossed = (link(*grid.line_squares(rng.choice(grid.links))) for _ in "ab")
        notes = {"links": [pencilled], "crosses": [crossed]}
        holding = [links for links in solutions if pencilled in links]
        expected = (pencilled, "link")
        if holding:
            expected = (crossed, "cross") if all(crossed in it for it in holding) else None
        advice = play_out(board, (), notes)[0]
        assert (advice.wrong and (advice.wrong.link, advice.wrong.mark)) == expected
        wrong.append(expected and expected[1])
    assert min(map(wrong.count, (None, "link", "cross"))) > 10


def test_a_mistake_cuts_back_only_its_own_line():
    board = picture("A..A/B..B/C..C")
    fine, wrong = [[2, 3], [2, 2]], [[0, 0], [0, 1], [1, 1], [1, 2]]
    advice = hint(board, [fine, wrong], labels={1: "R"}).to_json()
    assert advice["text"] == "Your R line first goes wrong at this step: down from row 1, column 2."
    assert advice["caption"] == "Your R line first goes wrong at the marked square."
    assert (advice["square"], advice["lines"]) == ([1, 1], [fine, wrong[:2]])


def test_a_run_of_obvious_steps_is_one_hint():
    advice = hint(picture("1....2"))
    assert len(advice.steps) == 1
    assert advice.lines == (tuple((0, col) for col in range(6)),)


def test_a_hint_may_end_in_notes_and_the_next_does_not_prove_them_again():
    board = picture("..../.1../.2../....")
    first = hint(board)
    assert not first.lines
    assert len(first.notes["links"]) == 8
    proved = {link for step in hint(board, (), first.notes).steps for link in step.links}
    assert proved.isdisjoint(first.notes["links"])


def test_a_hint_draws_the_line_along_right_notes():
    advice = hint(picture("1../2.."), notes={"links": [[(0, 1), (0, 0)], [(0, 1), (0, 2)]]})
    assert (advice.kind, advice.steps, advice.notes["links"]) == ("step", (), [])
    assert advice.lines == (((0, 0), (0, 1), (0, 2)),)


def test_a_hint_carries_on_the_latest_line_first():
    board = picture("A..A/B..B/C..C")
    advice = hint(board, [[(0, 0), (0, 1)], [(1, 0), (1, 1)], [(2, 3), (2, 2), (2, 1)]])
    assert advice.steps[0].links[0] == ((2, 0), (2, 1))


def test_a_supposition_shows_its_forced_links_and_the_loop():
    steps = [
        step
        for advice in play_out(from_id("z1-7x7-a8_9d7d5a4c6k11c10a12d3d1_2a"))
        for step in advice.steps
    ]
    loop = next(it.trouble.links for it in steps if it.trail and it.trouble.kind == "no-loop")
    squares = [square for link in loop for square in link]
    assert {squares.count(square) for square in squares} == {2}


def reasons_with(kind, board):
    steps = (step for advice in play_out(board) for step in advice.steps)
    found = [step for step in steps if step.trouble and step.trouble.kind == kind]
    assert found
    return found


def test_a_crossing_outlines_its_space_and_passes_each_end_once():
    for step in reasons_with("crossing", CROSSING):
        passed = [square for square, side in step.space.edge if side is None]
        labels = [{end.square: end.label for end in step.ends}[square] for square in passed]
        assert labels == 2 * labels[:2]
        assert labels[0] != labels[1]


def test_a_clue_out_of_reach_is_shown_with_the_numbers_that_shut_it_in():
    for step in reasons_with("unreachable", SHUT_IN):
        assert {int(end.label) for end in step.ends} > {*step.trouble.values}


def test_a_dead_end_crosses_the_ways_that_the_supposition_fills():
    step, *_ = reasons_with("dead-end", WALLED)
    filled = [way.link for way in step.closed if way.technique == "full-square"]
    assert filled
    assert all(step.squares[0] in way for way in filled)
    assert "full" in step.aside


def test_the_longest_supposition_fits_a_small_phone():
    gaps = defaultdict(lambda: "10", first=1, last=2, low=9)
    for key in (key for key in MESSAGES if key.startswith("then-")):
        apart = key.removeprefix("then-").startswith(SHOWN_APART)
        keys = "suppose-not", *([] if apart else ["trail/2"]), key, "so-drawn"
        caption = " ".join(MESSAGES[it][0].english for it in keys).format_map(gaps)
        assert len(caption) <= LONGEST_CAPTION, key


def test_parity_gives_both_counts_and_names_its_doors():
    boards = almanac.starters()["zip/expert"] + almanac.starters()["zip/hard"]
    plays = (play_out(board) for board in [from_id("z1-7x7-h10a11a5c12a7d9a8d3a4c6a2a1h"), *boards])
    step = next(it for play in plays for advice in play for it in advice.steps if it.parity)
    dark, light = step.parity.dark_count, step.parity.light_count
    assert f"{dark} on dark squares and {light} on light" in step.caption
    assert all(door.name in step.caption for door in step.doors)


def test_the_link_that_unlocks_most_is_revealed_only_where_reasoning_runs_out(monkeypatch):
    assert [it.kind for it in play_out(picture("1../.../..2"))].count("stuck") == 1
    assert "stuck" not in [it.kind for it in play_out(picture("1../.../..2"), [[(0, 0), (0, 1)]])]
    monkeypatch.setattr(coach, "_WORK", 0)
    kinds = [it.kind for it in play_out(deal("zip", seed="deep", level="hard", grade="deep"))]
    assert 0 < kinds.count("stuck") <= 5


def test_a_whole_pair_can_be_revealed():
    board = deal("numberlink", seed="a", level="hard")
    offered = hint(board).pair
    advice = hint(board, pair=offered.value)
    line = next(it for it in board.solution if dict(board.clues)[it[0]] == offered.value)
    assert (advice.kind, links_of(advice.lines)) == ("pair", links_of([line]))
    with pytest.raises(BoardError, match="no pair"):
        hint(board, pair=99)


def test_the_page_may_assume_the_premise_and_says_so_but_the_library_does_not():
    stated = {advice.premise for advice in play_out(ASSUMABLE)} - {None}
    assert [premise.proved for premise in stated] == [False]
    assert not any(advice.premise for advice in play_out(ASSUMABLE, assume=False))


def test_a_line_that_breaks_an_assumed_premise_is_no_mistake():
    solutions = everysquare.solve(ASSUMABLE).solutions
    assert all(hint(ASSUMABLE, [line]).kind != "mistake" for it in solutions for line in it)


def test_the_noted_solution_serves_when_the_search_finds_none():
    board = picture("1..../...../...../...../....2")
    snake = tuple((r, 4 - c if r % 2 else c) for r in range(5) for c in range(5))
    assert play_out(replace(board, solution=(snake,)), solver=lambda _: Result("unknown"))
    assert len(all_solutions(board)) > 1


def test_a_slow_hint_reports_its_progress():
    told = []
    hint(picture("1../2.."), progress=lambda done, doing: told.append(done))
    assert len(told) > 1
    assert told == sorted(told)


def test_there_is_no_hint_for_a_solved_or_hopeless_board():
    assert "already solved" in hint(picture("1.2"), [[(0, 0), (0, 1), (0, 2)]]).text
    advice = everysquare.hint(picture("A.A/.../B.B"))
    assert (advice.kind, advice.text) == ("none", "This board has no solution.")


@pytest.mark.parametrize(
    ("lines", "notes", "cause"),
    [
        ([[(0, 0), (0, 2)]], None, r"not-beside.* row 1, column 3"),
        ([(0, 0), (0, 1)], None, "Lines must be lists of squares"),
        ((), [[(0, 0), (0, 1)]], "Notes must be"),
        ((), {"links": [[(0, 0), (1, 1)]]}, "note at row 1, column 1"),
        ((), {"crosses": [[(0, 2), (0, 3)]]}, "note at row 1, column 3"),
    ],
)
def test_lines_and_notes_that_cannot_be_are_refused(lines, notes, cause):
    with pytest.raises(BoardError, match=cause):
        everysquare.hint(picture("1../2.."), lines, notes)


def test_check_gives_the_first_fault_or_none():
    board = picture("1.2")
    assert everysquare.check(board, [[[0, 0], [0, 1], [0, 2]]]) is None
    fault = everysquare.check(board, [[[0, 0], [0, 2]]])
    assert (fault.code, fault.square) == ("not-beside", (0, 2))
    assert "row 1, column 3" in fault.text
