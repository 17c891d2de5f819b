"""Files in the forms that people bring, and others of each one's kind."""

import re
from datetime import date, timedelta
from pathlib import Path

import pytest

import everysquare
from everysquare import almanac
from everysquare.core.board import dot_label
from everysquare.core.errors import BoardError
from everysquare.formats import parse, read, write
from tests.boards import picture

INPUTS = Path(__file__).parent / "inputs"
EXPECTED = dict(line.split("\t") for line in (INPUTS / "expected.tsv").read_text().splitlines())
HOLED = {"hash-column.txt": picture("1..#/...#/..2#"), "hash-row.txt": picture("#../1../..2")}
ZIP = picture("1../.../..2")
PAIRS = picture("A.A/.../B.B")


@pytest.mark.parametrize(("name", "outcome"), EXPECTED.items())
def test_each_sample(name, outcome):
    faults = []
    entries = read((INPUTS / name).read_text(), on_error=faults.append)
    warned = any(entry.warnings for entry in entries)
    if outcome == "refuse":
        assert (entries, len(faults)) == ([], 1)
    elif outcome == "warn or refuse":
        assert warned
    else:
        boards = [HOLED[name]] if name in HOLED else parse(outcome.rpartition(":")[2])
        assert [entry.board for entry in entries] == boards
        assert (warned, len(faults)) == (False, outcome.count("--keep-going"))


@pytest.mark.parametrize(
    ("text", "board", "labels"),
    [
        ("0.0\n...\n1.1", PAIRS, ["0", "1"]),
        ("0,,0\n,,\n1,,1", PAIRS, ["0", "1"]),
        ("0 -1 0\n-1 -1 -1\n1 -1 1", PAIRS, ["0", "1"]),
        ("[[0, None, 0], [None, None, None], [1, None, 1]]", PAIRS, ["0", "1"]),
        ("0.0\n...\n...", picture("A.A/.../..."), ["0"]),
        ("0,0\n,\n1,1", picture("AA/../BB"), ["0", "1"]),
        ("0.0\n...\nb.b", PAIRS, ["0", "b"]),
    ],
)
def test_pairs_may_be_numbered_from_0(text, board, labels):
    [entry] = read(text)
    assert (entry.board, sorted(entry.labels.values()), entry.warnings) == (board, labels, ())


@pytest.mark.parametrize("empty", ".-_0")
@pytest.mark.parametrize("ending", ["\n", "\n\n"])
def test_dailies_read_with_a_capital_and_a_small_letter_a_pair(empty, ending):
    for day in range(60):
        level = ("easy", "medium", "hard", "expert")[day % 4]
        board = almanac.daily("numberlink", date(2026, 1, 1) + timedelta(day), level)
        rows, seen = [[empty] * board.width for _ in range(board.height)], set()
        for (row, col), value in board.clues:
            rows[row][col] = dot_label(value + 26 * (value in seen))
            seen.add(value)
        [entry] = read(ending.join(map("".join, rows)))
        assert (entry.board, entry.warnings) == (board, ())


@pytest.mark.parametrize("row", ["DDEFG", "RGYRO", "DEFGH", "XYZWV", "ddefg"])
@pytest.mark.parametrize("at", range(4))
def test_a_row_with_several_slips_is_not_taken_for_a_title(row, at):
    rows = ["A...A", "B...B", "C...C"]
    with pytest.raises(BoardError, match=f"Line {at + 1}: the label . stands only once"):
        parse("\n".join([*rows[:at], row, *rows[at:]]))


@pytest.mark.parametrize(
    ("text", "boards", "warning"),
    [
        ("END\nA.A\n...\nB.B", [PAIRS], "Line 1 is as wide as the grid"),
        ("A.A\n...\nB.B\nEnd", [PAIRS], "Line 4 is as wide as the grid"),
        ("left,middle,right\n1,,\n,,\n,,2", [ZIP], "Line 1 is as wide as the grid"),
        ("#12\nA.A\n...\nB.B", [PAIRS], "Line 1: # is read as starting a comment"),
        ("A . A # 1\n. . . # 2\nB . B # 3", [PAIRS], "Line 1: # is read as starting a comment"),
        ("A.A\n#.\n...\nB.B", [PAIRS], "Line 2 is read as a comment"),
        ("###\nA.A\nB.B", [picture("###/A.A/B.B")], "a row of holes"),
        ("###\nA.A\n...\nB.B", [PAIRS], "Line 1: # is read as starting a comment"),
        ("###\nA.A\n...\nB.B\n###", [PAIRS], "Line 1: # is read as starting a comment"),
        ("4x2\n####\nA..A\nB..B", [picture("A..A/B..B")], "Line 2: # is read as starting a"),
        ("1,,\n,,\n#,2,\n,,2", [ZIP], "Line 3: # is read as starting a comment"),
        ("#,,\n1,,\n,,\n,,2", [ZIP], "Line 1: # is read as starting a comment"),
        ("#,,,\n1,,,\n,,,2", [picture("#.../1.../...2")], "Line 1: # is read as a hole"),
        ("#?.\nA.A\n...\nB.B", [PAIRS], "Line 1 is read as a comment"),
        ("A.A\n...\nB.B\n#....#", [PAIRS], "Line 4 is read as a comment"),
        ("0,1,0\n1,0,0\n2,0,2", [picture(".A./A../B.B")], "may only number the rows"),
        ("| | | |\n|-|-|-|\n|1| | |\n| | |2|", [picture(".../1../..2")], "the blank header"),
        ("# type: hex\n1.#\n..2", [picture("1.#/..2")], "another kind of board"),
        ("# walls: (0,0)-(0,1)\n1..\n...\n..2", [ZIP], "another kind of board"),
        ("# game: hidato\n1..\n...\n..2", [ZIP], "another kind of board"),
        ("1.. # wraps round\n...\n..2", [ZIP], "another kind of board"),
        ("1..\n...\n..2\n\n# diagonal steps allowed", [ZIP], "another kind of board"),
        ("0 1 2\n1 . .\n. . .\n. . 2", [ZIP], "Line 1 is read as the columns' names"),
        ("1,2,3\n1,0,0\n0,0,0\n0,0,2", [ZIP], "Line 1 is read as the columns' names"),
        ("[[0, 1, 2], [1, 0, 0], [0, 0, 0], [0, 0, 2]]", [ZIP], "read as the columns' names"),
        (
            "+-+-+\n|0|1|\n+-+-+\n|1|0|\n+-+-+\n|0|2|\n+-+-+",
            [picture("1./.2")],
            "Line 2 is read as the columns' names",
        ),
        ("A,B,C\n1,,\n,,\n,,2", [ZIP], "Line 1 is read as the columns' names"),
        (",0,1,2\n0,1,0,0\n1,0,0,0\n2,0,0,2", [ZIP], "read as axes"),
        ("  0 1 2\n0 A . A\n1 . . .\n2 B . B", [PAIRS], "read as axes"),
        ("1 2 3\n. . .\n1 2 3", [picture("ABC/.../ABC")], "may only number the columns"),
        ("| | | |\n|-|-|-|\n|1| | |\n| | | |\n| | |2|", [ZIP], "read as the table's header"),
        ("0..\n...\n..1", [ZIP], "the numbers start at 0"),
        ("1 0 0\n0 -1 0\n0 0 2", [ZIP], "Line 2: -1 is read as an empty square"),
        ("1\t\t\n\n\t\t2", [picture("1../..2")], "Line 3: the blank line above is passed over"),
        ("1,,\n,,\n,,2\n,,\n1,,\n,,\n,,2", [ZIP, ZIP], "Line 5 is read as the start of a new"),
        ("A,,A\n,,\nB,,B\n,,\n,,\n" * 2 + "1,,\n,,\n,,2", [PAIRS, PAIRS, ZIP], "a new board"),
        ("1,,\n,,2\n,,\n1,,\n,,2", [picture("A../..B/.../A../..B")], "not as a gap between two"),
        ("# Topology = torus\nA.A\n...\nB.B", [PAIRS], "another kind of board"),
        ("// a hex board\nA.A\n...\nB.B", [PAIRS], "another kind of board"),
        ("Flow Warps, level 3\nA.A\n...\nB.B", [PAIRS], "another kind of board"),
    ],
)
def test_a_doubtful_reading_is_warned_of(text, boards, warning):
    entries = read(text)
    assert [entry.board for entry in entries] == boards
    assert [said for entry in entries for said in entry.warnings if warning in said]
    with pytest.warns(UserWarning, match=re.escape(warning)):
        assert everysquare.parse(text) == boards


@pytest.mark.parametrize(
    "text",
    [
        "1\t\t\n\t\t # nothing here\n\t\t2",
        "1\t\t\n\t\t\t# nothing here\n\t\t2",
        "1,,\n,, # nothing here\n,,2",
        "\t# indented\n1 . .\n\t\t# indented\n. . .\n. . 2",
        "# type: square\nMonday,,\n1,,\n,,\n,,2",
        "```\n1..\n...\n..2\n```",
        "1,,\n\n,,\n\n,,2\n\n",
        "1 -1 -1\n-1 -1 -1\n-1 -1 2\n0 0",
        "3\n1..\n...\n..2\n0\n",
        "3 3\n1 0 0\n0 0 0\n0 0 2\n\n0 0\n\n",
    ],
)
def test_a_plain_reading_is_not(text):
    [entry] = read(text)
    assert (entry.board, entry.warnings) == (ZIP, ())


@pytest.mark.parametrize(
    "text",
    ["#,,\n1,,\n,,2", "3x4\n###\nA.A\n...\nB.B", "# Bridges, level 1\n.A.\nB+B\n.A."],
)
def test_nor_is_a_shape_that_fits(text):
    [entry] = read(text)
    assert (entry.board.grid.shaped, entry.warnings) == (True, ())


def test_a_slip_beside_a_hole_is_not_taken_for_a_comment():
    with pytest.raises(BoardError, match="the label C stands only once"):
        parse("#,C,\nA,,A\n,,\nB,,B")


@pytest.mark.parametrize("top", ["# type: circle", "END"])
def test_a_warning_goes_with_its_own_board(top):
    entries = read(f"A.A\n...\nB.B\n\n{top}\n1..\n...\n..2\n\n1..\n...\n..2")
    assert [len(entry.warnings) for entry in entries] == [0, 1, 0]


def test_a_last_row_of_zeros_is_not_taken_for_the_end():
    assert parse("1 2\n0 0") == parse("2x2\n1 2\n0 0\n0 0") == [picture("12/..")]


@pytest.mark.parametrize(
    "bad",
    [
        "A.A\n.B.",
        "4x4\nA.A",
        "z1-3x2-1b2",
        '{"game": "zip", "width": 3,',
        '{\n  "game": "zip",\n  "width": oops,\n  "clues": []\n}',
        '[{"game": "chess"}]',
        "[[1, 0],\n [0, 7]]",
        "[[1, 0],\n [0, [2]],\n [0, 0]]",
        "+---+---+\n| 1   ? |\n+   +   +\n| 2   . |\n+---+---+",
        "| A | B |\n|---|---|",
        "5,0,1,2;0,1,2",
        "SIZE 3X3\nLINE_NUM 2\nLINE#1 (0,0)-(2,0)",
        "SIZE 3X3\nLINE#1 (0,0)-(2,0)\nLINE 2 (0,2)-(2,2)",
        "[[1,,0], [0,,2]]",
        "pzprv3\nsudoku\n2\n2\n. .\n. .",
        "..A\n" * 200,
        "x" * 70_000,
    ],
    ids=range(17),
)
@pytest.mark.parametrize("format", ["text", "json", "id"])
def test_reading_can_go_on_past_a_bad_board(bad, format):
    text, faults = f"{write(ZIP, format)}\n\n{bad}\n\n{write(PAIRS, format)}", []
    assert [entry.board for entry in read(text, on_error=faults.append)] == [ZIP, PAIRS]
    assert len(faults) == 1
    with pytest.raises(BoardError, match=re.escape(str(faults[0]))):
        parse(text)


@pytest.mark.parametrize("bad", ["A.A\n...", "A.A\n...\nB.", "A.A\n...\nB.B\n..."])
def test_a_bad_board_does_not_take_the_next_with_it_where_only_sizes_part_them(bad):
    faults = []
    [entry] = read(f"3 3\n{bad}\n3 3\n1..\n...\n..2\n0 0", on_error=faults.append)
    assert (entry.board, len(faults)) == (ZIP, 1)


@pytest.mark.parametrize(
    "top", ["4 4\n2", "2\n4 4", "4\n2", "2\n4", "4x4\n2", "2\n4x4", "4 4 2", "Numberlink 4x4\n2"]
)
@pytest.mark.parametrize("between", ["", "\n"])
def test_the_number_of_pairs_may_stand_beside_the_size(top, between):
    text = f"{top}\n1 0 0 1\n0 0 0 0\n0 0 0 0\n2 0 0 2\n{between}"
    expected = picture("A..A/..../..../B..B"), ()
    assert [(entry.board, entry.warnings) for entry in read(text * 2)] == [expected] * 2
    [[warning]] = [entry.warnings for entry in read(text.replace("2", "3", 1))]
    assert "the 3 beside the size" in warning


def test_a_contest_line_may_have_a_space_and_a_comment():
    assert parse("SIZE 3X3\nLINE#1 (0,0)-(2,0) # top\nLINE #2 (0,2)-(2,2)") == [PAIRS]


def test_there_is_a_limit_on_boards(monkeypatch):
    monkeypatch.setattr("everysquare.formats.reading.MAX_BOARDS", 3)
    assert len(parse("z1-2x1-1_2\n" * 3)) == 3
    with pytest.raises(BoardError, match="limit of 3 boards"):
        read("A.A\nB.B\n\n" * 4, on_error=print)


@pytest.mark.parametrize(
    "one",
    [
        f"{ZIP.id}\n",
        f'"{ZIP.id}",',
        f"{ZIP.id} # like {PAIRS.id}\r",
        f"[#/board/{ZIP.id}](https://example.org/#/board/{ZIP.id})\n",
        "https://puzz.link/p?arukone/3/2/1g12g2\n",
    ],
)
def test_too_many_ids_are_refused_before_any_is_read(one, monkeypatch):
    monkeypatch.setattr("everysquare.formats.reading.MAX_BOARDS", 3)
    assert len(parse(one * 3)) == 3
    monkeypatch.setattr("everysquare.formats.readers.links.read", None)
    with pytest.raises(BoardError, match="limit of 3 boards"):
        parse(one * 4)
