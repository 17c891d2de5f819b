from itertools import pairwise

from everysquare.native.loops import loops_of, splice
from everysquare.solving.layout import Layout
from tests.boards import picture

LINE = [0, 1]
LINKS = [(0, 1), *pairwise([2, 3, 5, 4, 2]), *pairwise([6, 7, 9, 8, 6])]


def test_a3_loops_are_spliced_into_a_line_one_after_another():
    layout = Layout(picture("AA/../../../.."))
    assert splice(layout, [LINE], loops_of(LINKS, [LINE])) == [[0, 2, 4, 6, 8, 9, 7, 5, 3, 1]]


def test_a3_a_loop_behind_a_wall_is_dropped():
    layout = Layout(picture("AA/../../../..", [((2, 1), (3, 1))]))
    assert splice(layout, [LINE], loops_of(LINKS, [LINE])) == [[0, 2, 4, 5, 3, 1]]
