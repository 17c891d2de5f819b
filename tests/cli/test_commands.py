import json
from pathlib import Path

import pytest

import everysquare
from everysquare import native
from everysquare.core.check import first_fault
from everysquare.solving import Result
from tests.boards import picture

UNIQUE, MULTIPLE, NONE = "A.A\nB.B\n\n", "A..\n...\n..A\n\n", "A.A\n...\nB.B\n\n"


def records(outcome):
    return [json.loads(line) for line in outcome.out.splitlines()]


@pytest.mark.parametrize("game", ["zip", "numberlink", "waypoints"])
def test_every_format_of_a_deal_reads_back_as_the_same_boards(run, game):
    deal = ("deal", game, "--level", "easy", "--seed", "autumn", "--count", 2, "--format")
    text, lines, ids = (everysquare.parse(run(*deal, form).out) for form in ("text", "json", "id"))
    assert text == lines == ids
    assert text[0] == everysquare.deal(game, level="easy", seed="autumn") != text[1]
    assert all(board.grade and first_fault(board, board.solution) is None for board in lines)


def test_a7_dailies_run_on_from_day_to_day(run):
    dealt = run("deal", "numberlink", "--daily", "2026-02-28", "--count", 2, "--format", "id")
    days = "2026-02-28", "2026-03-01"
    assert everysquare.parse(dealt.out) == [everysquare.deal("numberlink", daily=d) for d in days]


def test_solve_gives_a_line_for_each_board_and_exits_1_if_any_is_unsolved(run):
    outcome = run("solve", "-", "--format", "json", stdin=NONE + UNIQUE + MULTIPLE)
    found = [(record["status"], len(record["solutions"])) for record in records(outcome)]
    assert found == [("none", 0), ("unique", 1), ("multiple", 2)]
    assert (outcome.code, outcome.err) == (1, "")
    assert run("solve", "-", stdin=UNIQUE + MULTIPLE).code == 0


@pytest.mark.parametrize(("solutions", "code"), [([], 1), ([(((0, 0), (0, 1), (0, 2)),)], 0)])
def test_unknown_exits_1_only_without_a_solution(run, monkeypatch, solutions, code):
    monkeypatch.setattr("everysquare.native.solve", lambda *_: Result("unknown", solutions))
    outcome = run("solve", "-", stdin="1.2")
    assert (outcome.code, "unknown: " in outcome.out) == (code, True)


@pytest.mark.parametrize(("command", "end"), [("solve", "exactly one"), ("explain", "1. ")])
def test_a_large_board_is_drawn_solved_before_its_proof(run, monkeypatch, capsys, command, end):
    rows = "\n".join(f"{dot}{'.' * 9}{dot}" for dot in "ABCDEFGHIJ")
    solve, before_proof = native.solve, []

    def watched(*arguments):
        result = solve(*arguments)
        before_proof.append(capsys.readouterr().out)
        return result

    monkeypatch.setattr(native, "solve", watched)
    outcome = run(command, "-", stdin=rows)
    assert "━" in before_proof[0]
    assert end in outcome.out
    assert "11×10" not in outcome.out
    assert len(records(run(command, "-", "--format", "json", stdin=rows))) == 1
    assert before_proof[1] == ""


def test_two_solutions_are_marked_where_they_differ(run):
    drawing = run("solve", "-", stdin="C.C\n" + MULTIPLE).out.splitlines()
    assert "*" not in drawing[2]
    assert [line.count("*") for line in drawing[4:9:2]] == [2, 6, 2]


def test_no_solution_comes_with_its_reason(run):
    reason = everysquare.solve(picture("1./.2")).reason
    assert reason in " ".join(run("solve", "-", stdin="1.\n.2").out.split())


@pytest.mark.parametrize(("genre", "said"), [("numlin", 1), ("arukone/e", 1), ("arukone", 0)])
@pytest.mark.parametrize("format", ["text", "json"])
def test_a_link_that_allows_empty_squares_says_so(run, genre, said, format):
    outcome = run("solve", f"https://puzz.link/p?{genre}/3/3/1g1i2g2", "--format", format)
    assert " ".join(outcome.out.split()).count("that may be why") == said


def test_count(run):
    assert run("count", "-", stdin=UNIQUE + MULTIPLE + NONE) == (0, "1\n2\n0\n", "")
    huge = "1" + "." * 30 + ("\n" + "." * 31) * 29 + "\n" + "." * 30 + "2"
    assert run("count", "-", "--timeout", 0.05, stdin=huge).out == "unknown\n"


def test_explain(run):
    done, stuck = records(run("explain", "-", "--format", "json", stdin=UNIQUE + MULTIPLE))
    assert (done["complete"], done["grade"]) == (True, "plain")
    assert (stuck["complete"], stuck["grade"]) == (False, None)
    assert {"technique", "text", "links", "blocked"} <= set(done["steps"][0])
    assert done["steps"][0]["text"] in " ".join(run("explain", "-", stdin=UNIQUE).out.split())


def test_input_is_a_file_an_id_or_a_link(run):
    Path("board.csv").write_bytes("1;;\r\n2;;3\r\n".encode("utf-16"))
    for source in "board.csv", "z1-3x2-1b2a3", "https://example.org/#/board/z1-3x2-1b2a3":
        assert run("convert", source, "--format", "id") == (0, "z1-3x2-1b2a3\n", "")
    assert run("convert", "board.csv", "--game", "waypoints", "--format", "id").out[0] == "w"


def test_a_doubtful_reading_is_reported_beside_the_output(run):
    outcome = run("convert", "-", "--format", "id", stdin="1,,2\n,,")
    assert (outcome.out, "blank edge" in outcome.err) == ("z1-3x2-1a2c\n", True)


def test_convert_prints_nothing_unless_every_board_fits(run):
    outcome = run("convert", "-", "--format", "puzzlink", stdin=UNIQUE + "1.\n2.")
    assert (outcome.code, outcome.out, "Board 2: " in outcome.err) == (2, "", True)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve missing.txt", "no file 'missing.txt'"),
        ("solve .", "Cannot read .: is a directory"),
        ("solve -", "holds no board"),
        ("solve ragged.txt", "ragged.txt: Line 2 has 2 squares"),
        ("solve https://example.org/puzzle", "fetches nothing"),
        ("solve z1-3x2-1b2", "everysquare: The id is cut short"),
        ("solve z1-3x2-1b2b --timeout -1", "timeout must be"),
        ("count z1-3x2-1b2b --game chess", "no game called 'chess'"),
        ("convert z1-3x2-1b2b", "--format"),
        ("deal chess", "no game called 'chess'"),
        ("deal zip --size big", "such as 8x6"),
        ("deal zip --size 99x99", "4 to 12"),
        ("deal zip --count 0", "--count"),
        ("deal zip --daily today", "not a date"),
        ("deal zip --daily 9999-12-31 --count 2", "end of the calendar"),
        ("deal zip --daily 2026-03-03 --seed a", "takes no seed"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(run, command, cause):
    Path("ragged.txt").write_text("A.A\n..\nB.B")
    outcome = run(*command.split())
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err


def test_escapes_in_the_input_never_reach_the_terminal(run):
    name = "\x1b[31mred"
    Path(name).write_text("hello \x1b[2J there")
    record = json.loads(run("convert", "z1-3x2-1b2b", "--format", "json").out) | {"level": name}
    assert "\x1b" not in run("solve", name).err + run("solve", "-", stdin=json.dumps(record)).out


def test_a_bug_is_one_line_and_not_a_traceback(run, monkeypatch):
    monkeypatch.setattr("everysquare.native.solve", lambda *_: 1 / 0)
    outcome = run("solve", "z1-3x2-1b2b")
    assert (outcome.code, outcome.err.count("\n")) == (70, 1)


def test_explain_calls_dots_what_the_input_called_them(run):
    outcome = run("explain", "-", stdin="7..7\nr..r")
    assert "join 7 to r" in outcome.out
    assert not {"A", "B", "G"} & {*outcome.out.replace(".", " ").split()}
