import re
from collections import Counter

import pytest

from everysquare.core.check import first_fault
from everysquare.solving import solve
from everysquare.solving.impossible import obstacle
from everysquare.solving.layout import Layout
from tests.boards import picture
from tests.shaped import routings, stops_on
from tests.solving.brute import all_cases

TOP_LEFT = [((0, 0), (0, 1)), ((0, 0), (1, 0))]
UNDER_TOP_ROW = [((0, 0), (1, 0)), ((0, 1), (1, 1))]


@pytest.mark.parametrize(
    ("rows", "walls", "reason"),
    [
        (".1/.2", TOP_LEFT, "No line can reach the square at row 1, column 1: it is sealed in."),
        ("AB./CA./BC.", [], "No line can reach the square at row 1, column 1: it is sealed in."),
        (".1/.2", TOP_LEFT[:1], "A line can enter the square at row 1, column 1 but cannot leave"),
        ("1./../2.", UNDER_TOP_ROW, "A line can enter the square at row 1, column 2"),
        ("12/../..", UNDER_TOP_ROW, "No line can pass through the square at row 2, column 1,"),
        ("A.BC.A/..BC..", [], "No route leads from row 1, column 1 to row 1, column 6."),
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


def uses(board, square):
    """Whether any routing visits the square as often as a solution must."""
    times = 1 + (square in board.bridges)
    return any(sum(line.count(square) for line in it) == times for it in routings(board))


def has_few_neighbours(most):
    def holds(board, routable, square):
        stops, values = stops_on(board), dict(board.clues)

        def may_join(other):
            both = square in values and other in values
            return not both or abs(values[square] - values[other]) == board.rules.gap

        counts = [sum(may_join(to) for to, _ in stops[at]) for at in stops if at[0] == square]
        return min(counts) <= most and not uses(board, square)

    return holds


def no_route(board, routable, start, end):
    stops, values = stops_on(board), dict(board.clues)
    reached = [(start, ".")]
    for at in reached:
        if at[0] == start or at[0] not in values:
            reached += [to for to in stops[at] if to not in reached]
    return values[end] - values[start] == board.rules.gap and (end, ".") not in reached


def unbalanced(board, routable):
    """Each link joins two shades, so both must need as many. Parted areas may be shaded apart."""
    stops, shades = stops_on(board), {}
    values = dict(board.clues)
    ends = [at for at in values if board.kind.paired or values[at] in (1, len(values))]
    excesses = []
    for first in (stop for stop in stops if stop not in shades):
        shades[first], area = 1, [first]
        for at in area:
            area += [to for to in stops[at] if to not in shades]
            assert all(shades.setdefault(to, -shades[at]) == -shades[at] for to in stops[at])
        excesses.append(sum(shades[at] * (2 - (at[0] in ends)) for at in set(area)))
    return any(excesses)


#: The words of each reason, and what must then be so of the board and of the squares it names.
CLAIMS = {
    "it is sealed in": has_few_neighbours(0),
    "cannot leave it": has_few_neighbours(1),
    "No route leads": no_route,
    "would stay empty": lambda board, routable, square: not uses(board, square),
    "Parity rules it out": unbalanced,
    "only by leaving": lambda board, routable: routable,
    "even if squares stay empty": lambda board, routable: not routable,
}


def test_every_reason_is_true():
    checked = Counter()
    for board, full, routable in all_cases():
        reason = solve(board).reason
        if full:
            assert (reason, obstacle(Layout(board))) == (None, None), board
            continue
        [claim] = [words for words in CLAIMS if words in reason]
        places = re.findall(r"row (\d+), column (\d+)", reason)
        squares = [(int(row) - 1, int(col) - 1) for row, col in places]
        assert CLAIMS[claim](board, routable, *squares), (reason, board)
        checked[claim] += 1
    assert checked.keys() == CLAIMS.keys()


def test_a_board_that_can_be_joined_only_with_empty_squares_gets_such_a_routing():
    for board, full, routable in all_cases():
        routing = solve(board).routing
        assert bool(routing) == (routable and not full), board
        assert not routing or first_fault(board, routing).code == "empty-square", board
