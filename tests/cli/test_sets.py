"""Links to sets, made and read by the commands."""

import pytest
from pypdf import PdfReader

from everysquare.formats.sets import read_set

IDS = "z1-3x2-1b2b-d\nn1-5x5-f1a2_3b2a1d3e\n"
SITE = "https://example.org/games/"


def link(run, *options, source="-", stdin=IDS, site=SITE):
    return run("convert", source, "--format", "link", "--site", site, *options, stdin=stdin)


def test_k3_one_link_reads_back_as_all_the_boards(run):
    code, out, err = link(run, "--title", "Class 4B")
    assert (code, err, out.count("\n"), out.startswith(f"{SITE}#/set/")) == (0, "", 1, True)
    assert run("convert", out.strip(), "--format", "id").out == IDS
    assert run("count", f"({out.strip()}).").out == "1\n1\n"
    cut = run("count", out[:-8])
    assert (cut.code, cut.out, "cut short" in cut.err) == (2, "", True)


def test_a_set_keeps_its_title_and_switches_at_another_site(run):
    first = link(run, "--title", "Über <b>", "--no-hints").out.strip()
    moved = link(run, "--no-solutions", source=first, site="http://example.com/#/packs").out
    site, _, text = moved.strip().partition("#/set/")
    held = read_set(text)
    assert (site, held.title) == ("http://example.com/", "Über <b>")
    assert (held.hints, held.solutions) == (False, False)


def test_the_maker_is_told_of_a_board_with_no_solution_or_several(run):
    outcome = link(run, stdin="AB\nBA\n\n1..\n...\n..2\n")
    assert (outcome.code, outcome.err.splitlines()) == (
        0,
        [
            "everysquare: Board 1 has no solution.",
            "everysquare: Board 2 has more than one solution.",
        ],
    )


@pytest.mark.parametrize(
    ("options", "stdin", "cause"),
    [
        (["--format", "link"], IDS, "needs --site"),
        (["--format", "link", "--site", "example.org"], IDS, "such as https://"),
        (["--format", "id", "--title", "A"], IDS, "need --format link"),
        (["--format", "link", "--site", SITE], IDS * 101, "up to 200 boards, not 202"),
    ],
    ids=range(4),
)
def test_a_link_that_cannot_be_made_is_refused(run, options, stdin, cause):
    outcome = run("convert", "-", *options, stdin=stdin)
    assert (outcome.code, outcome.out, cause in outcome.err) == (2, "", True)


@pytest.mark.parametrize(("title", "printed"), [("Class 4B", "Class 4B"), ("数", "Zipgame")])
def test_a_set_prints_under_its_title_if_the_font_has_it(run, title, printed):
    outcome = run("print", link(run, "--title", title).out.strip(), "--out", "out.pdf")
    assert PdfReader("out.pdf").pages[0].extract_text().startswith(printed)
    assert (outcome.code, "left out" in outcome.err) == (0, title != printed)
