import pytest

from everysquare.core.check import first_fault
from everysquare.solving import solve
from everysquare.solving.impossible import obstacle
from everysquare.solving.layout import Layout
from tests.boards import picture
from tests.solving.brute import all_cases

TOP_LEFT = [((0, 0), (0, 1)), ((0, 0), (1, 0))]
UNDER_TOP_ROW = [((0, 0), (1, 0)), ((0, 1), (1, 1))]


@pytest.mark.parametrize(
    ("rows", "walls", "reason"),
    [
        (".1/.2", TOP_LEFT, "No line can reach the square at row 1, column 1: it is sealed in."),
        ("AB./CA./BC.", [], "No line can reach the dot at row 1, column 1: it is sealed in."),
        (".1/.2", TOP_LEFT[:1], "A line can enter the square at row 1, column 1 but cannot leave"),
        ("1./../2.", UNDER_TOP_ROW, "A line can enter the square at row 1, column 2"),
        ("12/../..", UNDER_TOP_ROW, "No line can pass through the square at row 2, column 1,"),
        ("A.BC.A/..BC..", [], "no way from the dot at row 1, column 1 to the dot at row 1,"),
        ("1./.2", [], "so a line that ends on 1 and 2 must leave some square empty."),
        ("A.A/.../B.B", [], "Parity rules it out"),
        ("A..B/..../..../B..A", [], "The pairs cannot all be joined without crossing"),
        ("1..3/..../..../4..2", [], "The numbers cannot be joined in order"),
        ("..A../..A..", [], "The pairs can be joined, but only by leaving squares empty."),
        ("..1../..2..", [], "The numbers can be joined in order, but only by leaving squares"),
    ],
)
def test_a_board_without_a_solution_gets_its_reason(rows, walls, reason):
    result = solve(picture(rows, walls))
    assert result.status == "none"
    assert reason in result.reason


def test_every_reason_is_true():
    for board, full, routable in all_cases():
        reason = solve(board).reason
        if full:
            assert (reason, obstacle(Layout(board))) == (None, None), board
        elif "only by leaving" in reason:
            assert routable, board
        elif "even if" in reason or "no way from" in reason:
            assert not routable, board


def test_a_board_that_can_be_joined_only_with_empty_squares_gets_such_a_routing():
    for board, full, routable in all_cases():
        routing = solve(board).routing
        assert bool(routing) == (routable and not full), board
        assert not routing or first_fault(board, routing).code == "empty-square", board
