import tracemalloc
from dataclasses import replace

import pytest

from everysquare.core.errors import BoardError
from everysquare.formats import parse, read, write
from everysquare.formats.entry import MAX_BYTES
from everysquare.sources import decode
from tests.boards import picture, published

LETTERS = "R.G.\n....\nR..G\n"
PAIRS = picture("R.G./..../R..G")
NUMBERS = picture("1..3/..../.2..")
FRAME = """\
+---+---+---+
| 1   .   . |
+   +---+   +
| 2   . | . |
+---+---+---+
"""
WALLED = picture("1../2..", [((0, 1), (1, 1)), ((1, 1), (1, 2))])


@pytest.mark.parametrize(
    "text",
    [
        LETTERS.rstrip(),
        LETTERS.lower(),
        "R.g.\n....\nr..G",
        "R . G .\n. . . .\nR . . G",
        "R-G-\n----\nR--G",
        "R0G0\n0000\nR00G",
        "\ufeff" + LETTERS,
        LETTERS.replace("\n", " \t\n"),
        LETTERS.replace("\n", "\r\r\n"),
        LETTERS.replace("\n", ",,\n"),
        "\n\n  R.G.\n  ....\n\n  R..G\n\n\n",
        "# from the paper...\nR.G.  # top\n#R..G\n....\nR..G",
        f"```text\n{LETTERS}```",
        *(
            f"{top}\n{gap}{LETTERS}"
            for gap in ("", "\n")
            for top in (
                *("Easy", "PUZZLE", "Level 3 - 4 x 3", "[Easy]", "Puzzle #3", "regular_4x3_01"),
                *("2026-03-03", "Головоломка", "Sunday\n------", "https://example.org/paper"),
                "=== 1 ===",
                *("4 3", "3 4", "4x3", "3 × 4", "4,3", "Sunday\n4 3", "4 3\nSunday", "Numberlink"),
            )
        ),
        LETTERS + "Printed on Sunday",
    ],
)
def test_a_letter_grid_as_people_save_it(text):
    assert parse(text) == [PAIRS]


@pytest.mark.parametrize(
    "text",
    [
        "1..3\n....\n.2..",
        "1003\n0000\n0200",
        "01 -- -- 03\n-- -- -- --\n-- 02 -- --",
        "1\xa0.\xa0.\xa03\n. . . .\n. 2 . .",
        '"1","","","3"\n"","","",""\n"","2","",""',
        "1.0,,,3.0\n,,,\n,2.0,,",
        "1\t\t\t3\n\t\t\t\n\t2\t\t",
        "sep=;\nMy board, Monday;;;\n1;;;3\n;;;\n;2;;",
        "4,3,,\n1,,,3\n,,,\n,2,,",
        "Monday,,,\n,,,\n1,.,.,3\n.,.,.,.\n.,2,.,.\n,,,\n,,,",
        "1, ., ., 3,\n., ., ., .,\n., 2, ., .,",
        "+-+-+-+-+\n|1| | |3|\n+-+-+-+-+\n| | | | |\n+-+-+-+-+\n| |2| | |\n+-+-+-+-+",
    ],
)
def test_a_grid_of_numbers_as_people_save_it(text):
    assert parse(text) == [NUMBERS]


def test_empty_rows_at_the_edge_of_a_table_count():
    assert parse("\t\t\n1\t\t2\n\t\t\n") == parse(",,\n1,,2\n,,") == [picture(".../1.2/...")]


def test_a_blank_edge_is_doubted_unless_a_size_confirms_it():
    assert "3×2 board" in read("1,,2\n,,")[0].warnings[0]
    assert read("3x2\n1,,2\n,,")[0].warnings == read("1,,\n,,2")[0].warnings == ()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_usual_encoding(encoding):
    assert parse(decode(f"Déjà vu\n{LETTERS}".encode(encoding))) == [PAIRS]


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\3\4\0\0\0\0sheet"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(BoardError, match="not text"):
        decode(data)


def test_case_parts_labels_when_both_cases_form_pairs():
    [board] = parse("A.A\na.a\nB.b")
    assert [value for _, value in board.clues] == [1, 1, 27, 27, 2, 2]


def test_labels_of_any_kind_stay_apart():
    [board] = parse("1 . 1\nA . A\nЖ . Ж\n12345 . 12345")
    assert len({value for _, value in board.clues}) == 4


@pytest.mark.parametrize("between", ["\n", "\n\n\n", "Second\n", "Board 2\n", "===\n", "\n4 3\n"])
def test_several_boards(between):
    assert parse(LETTERS + between + LETTERS) == [PAIRS, PAIRS]


def test_a_stray_blank_line_among_several_boards():
    assert parse(f"{LETTERS}\nR.G.\n....\n\nR..G\n\n{LETTERS}") == [PAIRS] * 3


def test_sizes_alone_part_boards():
    assert parse(f"4 3\n{LETTERS}" * 3) == [PAIRS] * 3


@pytest.mark.parametrize("ending", ["\n", "\n\n"])
def test_a_long_file_keeps_every_board(ending):
    text = f"{LETTERS}\n1..3\n....\n.2..\n\n".replace("\n", ending)
    assert parse(text * 100) == [PAIRS, NUMBERS] * 100


def test_a_long_spreadsheet_is_parted_at_its_spare_rows():
    table = "1,.,.,3\n.,.,.,.\n.,2,.,.\n,,,\n"
    assert parse(table * 100 + ",,,\n" * 500) == [NUMBERS] * 100


def test_a_first_row_that_looks_like_a_size_is_kept():
    assert parse("1 2\n4 3") == [picture("12/43")]
    assert parse("2 3\n1 .\n. .\n. 2") == [picture("1./../.2")]
    assert parse("3\n1..\n...\n..2") == [picture("1../.../..2")]


def test_game_overrides_the_guess():
    hidden = replace(NUMBERS, game="waypoints")
    assert parse("1..3\n....\n.2..", "waypoints") == [hidden]
    assert parse(write(replace(NUMBERS, level="medium"), "text"), "waypoints") == [hidden]
    with pytest.raises(BoardError, match="label 1 stands only once"):
        parse("1.2", "numberlink")
    with pytest.raises(BoardError, match="not the letter R at row 1, column 1"):
        parse(LETTERS, "zip")


def test_walls_have_a_text_form():
    assert write(WALLED, "text") == "Zipgame 3x2\n" + FRAME.rstrip()
    assert parse(FRAME) == parse(FRAME.replace(".", " ").replace("\n", " \r\n\r\n  ")) == [WALLED]
    assert parse(f"{FRAME}\n{FRAME}") == [WALLED, WALLED]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no board"),
        ("hello there", "line 1, 'hello there', is not a row"),
        ("R.G.\n...\nR..G", "Line 2 has 3 squares, but line 1 has 4"),
        ("RGB\n....\nR.BG", "Line 1 has 3 squares, but line 2 has 4"),
        ("A.A\nB.B\n..", "Line 3 has 2 squares"),
        ("1,,2\n,\n3,,", "Line 2 has 2 squares"),
        ("A.A\n.B.", r"Line 2: the label B stands only once \(row 2, column 2\)"),
        ("A.A\nB.B\n\nA.A\n.A.", "Line 5: the label A stands 3 times"),
        ("1 . 1\n2 . 2\n3 . .", "Line 3: the label 3 stands only once"),
        ("1 . 2\n. . 4", "number 3 is missing, before the 4 at row 2, column 3"),
        ("1 3 2\n. . 2", "number 2 stands at both"),
        ("A.A\n.?.", r"Line 2: '\?' at row 2, column 2"),
        ("1 . 2\n. oops .", "Line 2: 'oops' at row 2, column 2"),
        ("1,,2\nNaN,NaN,NaN", "Line 2: 'NaN' at row 2, column 1"),
        ("NaN,3,3\n1,,1\n2,,2", "Line 1: 'NaN' at row 1, column 1"),
        ("#N/A,3,3\n1,,1\n2,,2", "Line 1: '#N/A' at row 1, column 1"),
        ("...\n...", "Line 1: the grid that starts here has no clues"),
        ("4 4\n" + LETTERS, "Line 1 gives the size as 4×4, but .* is 4 wide and 3 high"),
        ("3x3\n" + LETTERS, "Line 1 gives the size as 3×3"),
        (LETTERS + "Zipgame 6x6", "Line 4 gives a size, but no grid follows"),
        ("999999 999999\n" + LETTERS, "Line 1: .* 1 to 64"),
        ("A" + "." * 63 + "A", "Line 1 has 65 squares, past the limit of 64"),
        ("A.A\n" + "...\n" * 64, "limit of 64 rows"),
        ("Waypoints 3x2\n" + FRAME, "Waypoints has no walls"),
        (FRAME.replace("| 2 ", "| 2"), "Line 4 does not fit the frame"),
        (FRAME.replace(". | .", ". ! ."), "Line 4: '!' stands between columns 2 and 3"),
        (FRAME.replace("+   +---+", "+   +-x-+"), "Line 3: '-x-' stands below column 2"),
        (FRAME[:42], "Line 1: the frame that starts here is not closed"),
    ],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(BoardError, match=message):
        parse(text)


@pytest.mark.parametrize("piece", [".", "...\n", "...\n\n", "[", '{"a":', "[0,", "1,", "No. 1\n"])
def test_what_is_past_a_limit_is_refused_without_memory_for_it(piece):
    text = piece * (8_000_000 // len(piece))
    tracemalloc.start()
    try:
        with pytest.raises(BoardError, match="limit"):
            parse(text)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_utf_16_that_breaks_off_is_refused():
    with pytest.raises(BoardError, match="Line 2"):
        parse(decode("A.A\nB.B".encode("utf-16")[:-1]))


def test_input_may_be_50_megabytes_but_not_past_the_limit():
    assert parse(f"# {'x' * 50 * 2**20}\n{LETTERS}") == [PAIRS]
    with pytest.raises(BoardError, match="limit of 64 MB"):
        decode(bytes(MAX_BYTES + 1))


@pytest.mark.parametrize("name", ["zip", "numberlink"])
def test_published_boards_read_back_as_bare_grids(name):
    pack = [board for board, _ in published(name)]
    assert parse("\n\n".join(write(board, "text").partition("\n")[2] for board in pack)) == pack


@pytest.mark.parametrize("between", [" ", "", ","])
def test_published_holes_and_bridges_read_from_bare_grids(between):
    for board, _ in published("flow"):
        heading, grid = write(board, "text").split("\n", 1)
        assert parse(f"{heading}\n{grid}") == [board]
        if not (board.walls or board.warps or board.hexagonal):
            assert parse(grid.replace(" ", between)) == [board]


@pytest.mark.parametrize("copies", [1, 2, 60])
def test_a_spreadsheets_size_line_above_a_blank_line_is_not_a_board(copies):
    assert parse("3,3,\n\n1,,\n,,\n,,2\n\n" * copies) == [picture("1../.../..2")] * copies


def test_a_blank_line_between_whole_pairs_does_not_cut_a_board_down():
    whole = picture("A..A/B..B/C..C/D..D")
    assert parse("A..A\n\nB..B\nC..C\n\nD..D") == [whole]
    first, second = read("A..A\nB..B\n\nC..C\nD..D\n\nA..A\nB..B")
    assert (first.board, second.board) == (whole, picture("A..A/B..B"))
    assert first.warnings[0].startswith("Line 4: this is read as more of the board above")
    assert "is read as a new board" in read("A.A\nB.B\n\n1.1\n2.2")[1].warnings[0]
    assert len(parse("4 2\nA..A\nB..B\n\nC..C\nD..D")) == 2
    assert len(parse("A..A\nB..B\n\nSecond board\nC..C\nD..D")) == 2


def test_spaces_meant_as_empty_squares_are_doubted():
    assert "2×2 board with none empty" in read("A  A\n    \nB  B")[0].warnings[0]
    assert read("A A\nB B")[0].warnings == ()


@pytest.mark.parametrize(
    "board", ["R.G.Y\n..B.O\n.....\n.G.Y.\n.RBO.\n", "z1-6x6-j2a6b1d4b3a5j-pbgdlcaa"]
)
def test_many_boards_take_memory_in_proportion_to_their_text(board):
    text = f"{board}\n" * 1000
    tracemalloc.start()
    try:
        assert len(read(text)) == 1000
        assert tracemalloc.get_traced_memory()[1] < 20 * len(text)
    finally:
        tracemalloc.stop()
