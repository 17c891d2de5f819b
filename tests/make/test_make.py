import pytest

from everysquare.core.board import Board, Clue
from everysquare.core.check import first_fault
from everysquare.core.errors import BoardError
from everysquare.core.grid import links_of
from everysquare.core.rng import Rng
from everysquare.games import deal
from everysquare.make import clues_for, make_unique, verdict
from everysquare.reason import grade
from everysquare.solving import find
from tests.boards import picture
from tests.reason.samples import all_solutions, random_answer, random_board

SNAKE = [(0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (2, 0), (2, 1), (2, 2)]


def test_a_verdict_grades_a_unique_board():
    assert verdict(picture("1.2"), 1000) == {
        "status": "unique",
        "solutions": [[[[0, 0], [0, 1], [0, 2]]]],
        "reason": None,
        "grade": "plain",
        "differences": [],
    }


def test_a_verdict_marks_where_two_solutions_differ():
    judged = verdict(picture("A../.../..A"), 1000)
    assert (judged["status"], judged["grade"]) == ("multiple", None)
    assert len(judged["differences"]) == 7
    assert [0, 2] not in judged["differences"]


def test_a_verdict_tells_no_solution_from_not_settled():
    assert verdict(picture("A.A/.../B.B"), 1000)["status"] == "none"
    assert verdict(picture("1..../...../...../...../....2"), 1)["status"] == "unknown"


def test_reasoning_settles_a_board_that_the_search_did_not():
    board = deal("zip", seed="verdict", level="expert")
    assert not find(board, limit=2, steps=1).exhausted
    judged = verdict(board, 1)
    assert (judged["status"], judged["grade"]) == ("unique", board.grade)
    assert judged["solutions"] == [[list(map(list, line)) for line in board.solution]]


def without_each_addition(board, mended):
    for wall in set(mended.walls) - set(board.walls):
        yield Board(board.game, board.width, board.height, mended.clues, {*mended.walls} - {wall})
    stops = [cell for cell, _ in sorted(mended.clues, key=lambda clue: clue.value)]
    for added in set(stops) - set(dict(board.clues)):
        clues = [Clue(at, nth) for nth, at in enumerate((at for at in stops if at != added), 1)]
        yield Board(board.game, board.width, board.height, clues, mended.walls)


def test_make_unique_keeps_the_answer_and_adds_nothing_needless():
    changed = 0
    for seed in range(3000, 3120):
        board = random_board(seed)
        answer = find(board, limit=3).solutions[-1]
        mended = make_unique(board, answer)
        assert all_solutions(mended) == [links_of(answer)]
        assert (mended.solution, mended.grade) == (answer, grade(mended))
        assert {*board.walls} <= {*mended.walls}
        assert dict(board.clues).keys() <= dict(mended.clues).keys()
        for lesser in without_each_addition(board, mended):
            assert len(find(lesser, limit=2).solutions) == 2
        changed += mended != board
    assert changed > 40


@pytest.mark.parametrize("game", ["zip", "numberlink", "waypoints"])
@pytest.mark.parametrize("side", [3, 7])
def test_make_unique_mends_a_board_with_only_its_two_ends(game, side):
    (line,) = random_answer(Rng("ends"), "zip", side, side)
    last = 1 if game == "numberlink" else 2
    mended = make_unique(Board(game, side, side, [Clue(line[0], 1), Clue(line[-1], last)]), [line])
    found = find(mended, limit=2)
    assert [links_of(solution) for solution in found.solutions] == [links_of([line])]
    assert len(mended.clues) + len(mended.walls) <= 2 + side * side // 3


@pytest.mark.parametrize("game", ["zip", "numberlink"])
@pytest.mark.parametrize(("width", "height"), [(2, 1), (4, 6), (15, 15)])
def test_clues_for_gives_a_reasoned_board_with_the_drawn_answer(game, width, height):
    lines = random_answer(Rng("drawn"), game, width, height)
    board = clues_for(game, width, height, lines)
    assert first_fault(board, lines) is None
    assert links_of(board.solution) == links_of(lines)
    assert grade(board) == board.grade is not None
    if game == "zip":
        assert not board.walls
        assert len(board.clues) <= 2 + width * height // 4


def test_clues_for_keeps_the_setters_walls_and_needs_fewer_numbers_with_them():
    wall = ((0, 0), (1, 0))
    board = clues_for("zip", 3, 3, [SNAKE], [wall])
    assert (board.walls, len(board.clues)) == ((wall,), 2)
    assert len(clues_for("zip", 3, 3, [SNAKE]).clues) > 2


@pytest.mark.parametrize(
    ("game", "lines", "walls", "message"),
    [
        ("zip", [], [], "no answer yet"),
        ("zip", [SNAKE[:8]], [], "leaves a square empty, at row 3, column 3"),
        ("zip", [SNAKE[:4], SNAKE[4:]], [], "one line that fills the grid, not 2"),
        ("zip", [SNAKE], [SNAKE[:2]], "crosses a wall, at row 1, column 2"),
        ("zip", [SNAKE[:2] + SNAKE[3:]], [], "skips a square, at row 2, column 3"),
        ("zip", [[*SNAKE, (2, 3)]], [], "off the 3×3 board"),
        ("numberlink", [SNAKE[:8], SNAKE[8:]], [], "row 3, column 3 needs at least two squares"),
        ("numberlink", [SNAKE[:5], SNAKE[4:]], [], "uses a square twice, at row 2, column 2"),
        ("chess", [SNAKE], [], "no game called"),
    ],
)
def test_clues_for_says_what_is_wrong_with_the_lines(game, lines, walls, message):
    with pytest.raises(BoardError, match=message):
        clues_for(game, 3, 3, lines, walls)


def test_make_unique_refuses_a_wrong_answer_or_too_large_a_board():
    with pytest.raises(BoardError, match="does not start on its first clue"):
        make_unique(picture("1../.../..2"), [SNAKE[::-1]])
    with pytest.raises(BoardError, match="up to 15×15, not 16×1"):
        make_unique(picture("1" + "." * 14 + "2"), [[(0, col) for col in range(16)]])
