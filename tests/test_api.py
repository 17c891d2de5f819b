import datetime
import pkgutil
import re
import subprocess
import sys
import typing
from pathlib import Path
from xml.etree import ElementTree

import pytest

import everysquare
from everysquare import almanac, games
from everysquare.core.check import first_fault
from tests.boards import picture


def fresh_python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_the_public_names():
    assert set(everysquare.__all__) == {
        *("Board", "BoardError", "Clue", "Explanation", "Fault", "Hint", "Result", "Step"),
        *("check", "convert", "count", "deal", "deal_many", "explain", "hint", "parse", "solve"),
    }
    assert all(callable(getattr(everysquare, name)) for name in everysquare.__all__)
    assert issubclass(everysquare.BoardError, ValueError)


def test_importing_loads_only_the_core_and_the_standard_library():
    loaded = fresh_python(
        "import sys; before = set(sys.modules)\n"
        "import everysquare; print(*set(sys.modules) - before)"
    )
    others = {name for name in loaded if name.partition(".")[0] not in sys.stdlib_module_names}
    assert {name for name in others if not name.startswith("everysquare.core")} == {
        "everysquare",
        "everysquare.api",
    }


def test_it_is_an_ordinary_package():
    import everysquare.solving.solver as solver

    assert type(everysquare) is type(solver)
    assert not {"solve", "deal"} & {it.name for it in pkgutil.iter_modules(everysquare.__path__)}


@pytest.mark.parametrize("name", sorted(set(everysquare.__all__) - {"BoardError"}))
def test_every_public_name_has_type_hints_that_resolve(name):
    assert typing.get_type_hints(getattr(everysquare, name))


def test_calls_answer_with_the_exported_types():
    [board] = everysquare.parse("1..\n...\n..2")
    told, hint = everysquare.explain(board), everysquare.hint(board)
    answers = told, hint, hint.steps[0], everysquare.check(board, [])
    kinds = everysquare.Explanation, everysquare.Hint, everysquare.Step, everysquare.Fault
    assert tuple(map(type, answers)) == kinds


def test_the_command_prints_the_version():
    command = [sys.executable, "-m", "everysquare", "--version"]
    assert subprocess.check_output(command, text=True) == f"{everysquare.__version__}\n"


def test_a_path_is_read_and_an_id_reads_back(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text("A.A\nB.B", encoding="utf-16")
    [board] = everysquare.parse(path)
    assert board.id == everysquare.convert(board, "id")
    assert everysquare.parse(board.id) == [board] == [picture("A.A/B.B")]
    with pytest.raises(FileNotFoundError):
        everysquare.parse(tmp_path / "missing.txt")


@pytest.mark.parametrize("missing", [True, False])
def test_everything_works_without_python_sat(missing):
    # This board outlasts the first share of steps, after which SAT joins in if it is there.
    said = fresh_python(
        f"import sys; {missing} and sys.modules.update(pysat=None)\n"
        "import everysquare as es, everysquare.cli.commands\n"
        "[board] = es.parse('n1-11x11-a1e2j3a1b2_4b5v3g6_7e7a5b8g9q6g9_4_8n')\n"
        "print(es.solve(board).status, es.count(board), es.explain(board).complete)\n"
        "print(es.hint(board).kind, es.solve(es.parse('A.\\n.A')[0]).status)\n"
        "print(es.deal('zip').game, 'pysat.solvers' in sys.modules)"
    )
    assert said == ["unique", "1", "True", "step", "none", "zip", str(not missing)]


@pytest.mark.parametrize(
    ("rows", "status", "count"),
    [("A.A/B.B", "unique", 1), ("A../.../..A", "multiple", 2), ("A.A/.../B.B", "none", 0)],
)
def test_parse_solve_and_count(rows, status, count):
    [board] = everysquare.parse(rows.replace("/", "\n").encode("utf-16"))
    result = everysquare.solve(board, timeout=30)
    assert isinstance(result, everysquare.Result)
    assert (result.status, len(result.solutions), everysquare.count(board)) == (
        status,
        count,
        count,
    )


def test_a_seed_sets_the_board_and_no_seed_does_not():
    board = everysquare.deal("numberlink", level="hard", seed="autumn")
    assert board == everysquare.deal("numberlink", level="hard", seed="autumn")
    assert first_fault(board, board.solution) is None
    assert everysquare.explain(board).grade == board.grade
    assert len({everysquare.deal("numberlink") for _ in range(4)}) > 1


def test_size_and_grade():
    board = everysquare.deal("zip", size=(5, 4), grade="plain", seed=7)
    assert (board.width, board.height, board.grade) == (5, 4, "plain")


def test_a7_a_daily_comes_from_the_almanac_first_and_gets_its_solution(monkeypatch):
    held = picture("A.A/B.B")
    monkeypatch.setattr(almanac, "daily", lambda *request: held)
    board = everysquare.deal("numberlink", daily="2026-03-03")
    assert board == held
    assert first_fault(board, board.solution) is None


def test_a7_a_daily_beyond_the_almanac_is_dealt_live():
    noon = datetime.datetime(2099, 1, 1, 12)
    assert everysquare.deal("numberlink", daily=noon) == games.deal_daily("numberlink", noon.date())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"daily": "2026-02-30"}, "not a date"),
        ({"daily": "2026-03-03", "seed": ""}, "takes no seed"),
        ({"daily": "2026-03-03", "size": (5, 5)}, "takes no size"),
        ({"size": "55"}, r"\(width, height\)"),
        ({"level": "normal"}, "no level 'normal'"),
    ],
)
def test_a_bad_deal_is_refused(options, cause):
    with pytest.raises(everysquare.BoardError, match=cause):
        everysquare.deal("zip", **options)


def test_common_slips_are_named():
    boards = everysquare.parse("1.2")
    with pytest.raises(TypeError, match="one Board"):
        everysquare.solve(boards)
    with pytest.raises(everysquare.BoardError, match="timeout"):
        everysquare.solve(boards[0], timeout=float("nan"))
    with pytest.raises(everysquare.BoardError, match="no format 'pdf'"):
        everysquare.convert(boards[0], "pdf")
    with pytest.raises(TypeError, match="in text, not 3"):
        everysquare.deal("zip", level=3)


def test_a_solution_may_be_given_in_lists():
    board = everysquare.Board("zip", 2, 1, [([0, 0], 1), ([0, 1], 2)], solution=[[[0, 0], [0, 1]]])
    assert everysquare.explain(board).complete
    assert everysquare.hint(board).lines == board.solution


def test_a_board_and_a_result_show_themselves():
    [board] = everysquare.parse("A..\n...\n..A")
    assert str(board) == "Numberlink 3x3\nA . .\n. . .\n. . A"
    assert board._repr_svg_() == everysquare.convert(board, "svg")
    for text, caption, boards in [
        ("A.A", "unique", 1),
        ("A..\n...\n..A", "multiple", 2),
        ("A.\n.A", "none: these lines leave squares empty", 1),
        ("AB\nBA", "none", 1),
    ]:
        picture = everysquare.solve(*everysquare.parse(text))._repr_svg_()
        words = [word for word in ElementTree.fromstring(picture).itertext() if word.strip()]
        assert (words[-1], words.count("A")) == (caption, 2 * boards)
    assert everysquare.Result("none")._repr_svg_() is None


def test_no_package_has_a_function_and_a_module_of_one_name():
    for init in Path(everysquare.__file__).parent.rglob("__init__.py"):
        functions = re.findall(r"^def (\w+)", init.read_text(), re.MULTILINE)
        assert not {path.stem for path in init.parent.iterdir()} & {*functions}
