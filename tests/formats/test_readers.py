"""The formats that have a reader of their own."""

import pytest

from everysquare.core.errors import BoardError
from everysquare.formats import parse, read, write
from tests.boards import picture

ZIP = picture("1../.../..2")
PAIRS = picture("A.A/B.B")
NUMLIN = "pzprv3\nnumlin\n2\n3\n1 . 1 \n2 . 2 \n1 0 \n0 -1 \n0 0 0 \n"
HISTORY = '\nhistory:{\n "type": "pzpr",\n "datas": [\n  [\n   "BL,2,1,0,1"\n  ]\n ]\n}\n'
TRIALS = "".join(f"TrialData({n})\n1 . 1 \n2 . 2 \n1 0 \n0 0 \n0 0 0 \n" for n in (2, 1))
FRAME = "+---+---+---+\n| A   .   A |\n+   +   +   +\n| B   .   B |\n+---+---+---+\n"

AS_PAIRS = [
    '["A.A", "B.B"]',
    "board = [\n  'A A',  # top\n  'B.B',\n]",
    '["1 0 1", "2 0 2"]',
    "[['A', '', 'A'], ['B', ' ', 'B']]",
    "((1, 0, 1), (2, 0, 2))",
    "[1, 0, 1]\n[2, 0, 2]",
    "| A | . | A |\n| :-: | --- | --: |\n| **B** | . | `B` |",
    "A |   | A\n--|---|--\nB |   | B",
    "| A |   | A |\n\n|---|---|---|\n\n| B |   | B |",
    "|A| |A|\n|B| |B|",
    FRAME.translate(str.maketrans("+-|", "┼─│")).replace("┼───┼───┼───┼", "┌───┬───┬───┐", 1),
    "    A   B   C\n  +---+---+---+\n1 | A   .   A | 1\n  +   +   +   +\n2 | B   .   B | 2\n"
    "  +---+---+---+\n    A   B   C",
    "3:2,0,1,2;0,1,2;5,4,3",
    "3:2+B,0,1,2,,;0,1,2;3,4,5;",
    "3:2+B:I,0,1,2;0,1,2;3,4,5",
    "3:2+B+I,0,1,2;0,1,2;3,4,5",
    "SIZE 3X2\nLINE_NUM 2\n\n# pairs\nLINE#1 (0,0)-(2,0)\nLINE#2 (0,1)-(2,1)",
    "SIZE 3X2X1\nLINE_NUM 2\nLINE#1 (0,0,1) (2,0,1)\nLINE#2 (0,1,1) (2,1,1)",
    NUMLIN,
    NUMLIN + HISTORY,
    NUMLIN + TRIALS,
    NUMLIN + TRIALS + HISTORY,
    "pzprv3.1\narukone\n2\n3\npassallcell\nA . A\nB . B\n0 0\n0 0\n0 0 0\n"
    "TrialData(1)\npassallcell\nA . A\nB . B\n0 0\n0 0\n0 0 0",
    NUMLIN + 'info:{\n "metadata": {\n  "author": "A"\n }\n}' + HISTORY,
    "pzprv3.1\narukone\n2\n3\npassallcell\nA . A \nB . B \n0 0 \n0 0 \n0 0 0 ",
    "https://puzz.link/p?" + NUMLIN.replace("\n", "/").replace(" ", "_"),
    "https://puzz.link/p?" + NUMLIN.replace("\n", "/").replace(" ", "%20"),
    "http://pzv.jp/p.html?" + NUMLIN.replace("\n", "/"),
    "https://example.org/#/make/n1-3x2-1a1_2a2",
    "#/print/n1-3x2-1a1_2a2?answers",
]


@pytest.mark.parametrize("text", AS_PAIRS)
def test_one_board_in_every_form(text):
    [entry] = read(text)
    assert (entry.board, entry.warnings) == (PAIRS, ())
    assert parse(f"Monday\n{text}\n\n{text}\n\n1..\n...\n..2") == [PAIRS, PAIRS, ZIP]
    assert parse(text.replace("\n", " \r\n")) == [PAIRS]


@pytest.mark.parametrize(
    "text",
    [
        "[[1,0,0],[0,0,0],[0,0,2]]",
        "const grid = [[1, null, null], [null, null, null], [null, null, 2]];",
        "grid: list[list[int]] = np.array([[1, -1, -1], [-1, -1, -1], [-1, -1, 2]], dtype=int)",
        "[[1. 0. 0.]\n [0. 0. 0.]\n [0. 0. 2.]]",
        "| 1 | | |\n|---|---|---|\n| | | |\n| | | 2 |",
        "| 1 | - | - |\n| - | - | - |\n| - | - | 2 |",
    ],
)
def test_numbers_in_lists_and_tables(text):
    assert parse(text) == [ZIP]


def test_a_list_of_grids_is_several_boards():
    assert parse("[[[1,0,0],[0,0,0],[0,0,2]],\n [[1,0,1],[2,0,2]]]") == [ZIP, PAIRS]
    assert parse('[["1..", "...", "..2"], ["A.A", "B.B"]]') == [ZIP, PAIRS]


def test_a_table_of_prose_is_not_a_board():
    assert parse("| Setter | Date |\n1..\n...\n..2") == [ZIP]


@pytest.mark.parametrize(
    ("text", "allows_empty"),
    [
        (NUMLIN, True),
        ("pzprv3\narukone\n2\n3\nallowempty\nA . A\nB . B", True),
        ("pzprv3\narukone\n2\n3\npassallcell\nA . A\nB . B", False),
        ("SIZE 3X1\nLINE_NUM 1\nLINE#1 (0,0)-(2,0)", True),
        ("# fill: false\nA.A", True),
    ],
)
def test_a_source_may_let_squares_stay_empty(text, allows_empty):
    assert read(text)[0].allows_empty is allows_empty


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("3,0,1,2,,4;0,1,2;3,6,7,8,5", picture("A.A/B#B/...")),
        ("3+B,0,1,2,,4_0B,0|3;0,1,2;3,6,7,8,5", picture("A.A/B#B/...", [((0, 0), (1, 0))])),
        ("3,0,1,2,4;0,1,4,7,8;6,3,4,5,2", picture("A.B/.+./B.A")),
        (
            "W_3,0,1,2,,8_0,0|6:1|7:0|2;0,1,2;7,6,3,5,4",
            picture("A.A/.B./.B#", warps=[((1, 0), (1, 2))]),
        ),
        ("X_2,0,1,1;1,0,3,2", picture(".A/A.", hexagonal=True)),
    ],
)
def test_flow_free_levels_keep_their_shapes_and_answers(text, board):
    [entry] = read(text)
    assert (entry.board, entry.warnings) == (board, ())
    assert entry.board.solution


def test_a_level_that_its_own_lines_do_not_solve_is_warned_of():
    assert "do not solve it" in read("3,0,1,1;0,1,2")[0].warnings[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[[1, 0],\n [0, 2, 0]]", "Line 2 has 3 squares"),
        ("[[1, 0], [oops, 2]]", "'oops' at row 2, column 1"),
        ("[[1, 0], [0, 2]", "not closed"),
        ("| A | A |\n|---|---|\n| B |", "Line 3 has 1 square"),
        ("3,0,1,2;0,1,2", "has 2 lines, not 1"),
        ("3,0,1,1;0,1,x", "'x' where the number of a square"),
        ("3,0,1,1;0,1,99", "row 34, column 1 is off the 3×3 board"),
        ("Q_3,0,1,1;0,1,2", "neither X_ nor W_"),
        ("3,0,1,1,0;1,4,7", "bridge at row 1, column 1"),
        ("SIZE 3X3X2\nLINE_NUM 1\nLINE#1 (0,0,1) (2,0,2)", "2 layers"),
        ("SIZE 3X3\nLINE_NUM 1\nLINE#1 (0,0)", "Line 3: .* is not like"),
        ("SIZE 3X3\nLINE_NUM 1\nLINE#1 (0,0)-(3,0)", "row 1, column 4 is off"),
        (NUMLIN.replace("numlin", "slither"), "'slither' puzzle"),
        (NUMLIN.replace("2 . 2", "2 - 2"), r"'\?' clue at row 2, column 2"),
        (NUMLIN[:24], "0 squares in row 2"),
        (FRAME.replace("| A", "~ A"), "Line 2: the warp in row 1 needs .* both ends"),
        ("A+A\n...", "bridge at row 1, column 2"),
    ],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(BoardError, match=message):
        parse(text)


def test_warps_and_hexagons_have_text_forms():
    warped = picture("A.A/.../B#B", warps=[((0, 0), (2, 0)), ((1, 0), (1, 2))])
    assert write(warped, "text").splitlines()[1:5] == [
        "+~~~+---+---+",
        "| A   .   A |",
        "+   +   +   +",
        "~ .   .   . ~",
    ]
    hexagons = picture("A.A/B#B", [((0, 0), (1, 0))], hexagonal=True)
    assert write(hexagons, "text").splitlines()[1:] == [
        "     ___",
        r" ___/ . \___",
        "/ A       A \\",
        r"\___  #     /",
        "/ B  ___  B \\",
        r"\___/   \___/",
    ]
    with pytest.raises(BoardError, match="Line 5: the hexagon at row 1, column 1 needs ___ or"):
        parse(write(hexagons, "text").replace("\\___ ", "\\_x_ "))
    for board in (warped, hexagons):
        assert parse(write(board, "text")) == [board]
        with pytest.raises(BoardError, match="cannot hold holes, bridges, warps or hexagons"):
            write(picture("A.A/B#B"), "puzzlink")
