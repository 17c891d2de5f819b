import os
from pathlib import Path

import pytest
from pypdf import PdfReader

import everysquare
from everysquare.formats.ids import from_id
from everysquare.formats.sets import set_code

PACK = "A.A\nB.B\n\n1..\n2..\n\n1..\n...\n..2\n"
BOARD = "z1-3x2-1b2b"


def texts(name="out.pdf"):
    return [page.extract_text() for page in PdfReader(name).pages]


def test_a_pack_has_rules_grades_and_answers_on_pages_of_their_own(run):
    options = "--out", "out.pdf", "--per-page", 2, "--paper", "letter", "--answers"
    outcome = run("print", "-", *options, stdin=PACK)
    assert outcome == (
        0,
        "Wrote 4 pages to out.pdf\n",
        "everysquare: Board 3 has more than one solution.\n",
    )
    pages = texts()
    assert ["Answers" in page for page in pages] == [False, False, True, True]
    assert ("Join each pair" in pages[0], pages[0].count("plain")) == (True, 2)
    assert "ungraded" in pages[1]


def test_pages_are_vectors_with_embedded_fonts(run):
    run("print", BOARD, "--out", "out.pdf")
    [page] = PdfReader("out.pdf").pages
    assert [round(side) for side in page.mediabox.upper_right] == [595, 842]
    assert "/XObject" not in page["/Resources"]
    fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
    assert ["/FontFile2" in font["/FontDescriptor"] for font in fonts] == [True, True]


def test_a_title_stays_text_in_three_alphabets(run):
    run("print", BOARD, "--out", "out.pdf", "--title", "Zoe\u0308 Łódź ệ Λύση Ёжик <b>[i] (\\) &")
    assert "Zoë Łódź ệ Λύση Ёжик <b>[i] (\\) &" in texts()[0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--title", "数"], "U+6570 CJK UNIFIED IDEOGRAPH-6570"),
        (["--title", "\x1b[2J"], "U+001B"),
        (["--title", "x" * 121], "limit of 120"),
        (["--per-page", 3], "--per-page"),
        (["--footer", "数"], "The footer holds"),
        (["--paper", "6x9"], "such as 6x9in"),
        (["--answers"], "Board 1 has no answer to print"),
        (["--out", "missing/out.pdf"], "no folder missing"),
        (["--out", "."], "not a file"),
        (["--out", "in.txt"], "it is the input"),
    ],
)
def test_a_refusal_leaves_every_file_as_it_was(run, options, cause):
    before = {"in.txt": "1.\n.2", "out.pdf": "old"}
    for name, text in before.items():
        Path(name).write_text(text)
    outcome = run("print", "in.txt", "--out", "out.pdf", *options)
    assert (outcome.code, cause in outcome.err) == (2, True)
    assert {name: Path(name).read_text() for name in os.listdir()} == before


@pytest.mark.parametrize(("failure", "code"), [(KeyboardInterrupt, 130), (OSError(28, "Full"), 2)])
def test_the_old_file_outlives_a_failure_half_way(run, monkeypatch, failure, code):
    def fail(pages, file, title):
        file.write(b"%PDF")
        raise failure

    Path("out.pdf").write_text("old")
    monkeypatch.setattr("everysquare.cli.printing.write_pdf", fail)
    assert run("print", BOARD, "--out", "out.pdf").code == code
    assert (os.listdir(), Path("out.pdf").read_text()) == (["out.pdf"], "old")


def test_the_input_is_not_replaced_when_it_comes_through_standard_input(run):
    Path("in.txt").write_text(PACK)
    outcome = run("print", "-", "--out", "in.txt", stdin=PACK)
    assert (outcome.code, "it is the input" in outcome.err) == (2, True)
    assert Path("in.txt").read_text() == PACK


def test_a_read_only_file_is_not_replaced(run):
    Path("out.pdf").touch(0o444)
    outcome = run("print", BOARD, "--out", "out.pdf")
    assert (outcome.code, "read-only" in outcome.err) == (2, True)
    assert Path("out.pdf").read_bytes() == b""


def test_replacing_keeps_a_link_and_the_permissions(run):
    Path("real.pdf").touch(0o600)
    Path("out.pdf").symlink_to("real.pdf")
    run("print", BOARD, "--out", "out.pdf")
    assert (len(texts("real.pdf")), Path("real.pdf").stat().st_mode & 0o777) == (1, 0o600)


def test_a_sheet_for_a_class(run):
    options = "--name-line", "--example", "--small-answers"
    run("print", "-", "--out", "out.pdf", *options, stdin=f"{BOARD}\n" * 3)
    marks = [[word in page for word in ("Name", "Example", "Answers")] for page in texts()]
    assert marks == [[True, True, False], *[[True, False, False]] * 2, [False, False, True]]


def test_a_book_is_sorted_by_rating_under_its_own_name(run):
    boards = [everysquare.deal("zip", daily=f"2026-03-{day:02}") for day in (4, 2, 3)]
    ids = ["z1-3x3-1g2", *(board.id for board in boards), *[BOARD] * 8]
    options = "--paper", "6x9in", "--gutter", "0.5in", "--title", "Lines", "--footer", "Oak Press"
    run("print", "-", "--out", "out.pdf", "--sort", *options, stdin="\n".join(ids))
    pages = texts()
    assert list(PdfReader("out.pdf").pages[0].mediabox.upper_right) == [432, 648]
    assert pages[0].splitlines() == ["Lines", "12 puzzles", "Zipgame", "Oak Press"]
    assert all("Oak Press" in page and "Everysquare" not in page for page in pages)
    rising = [BOARD] * 8 + [board.id for board in sorted(boards, key=lambda board: board.rating)]
    assert f"Set {set_code(map(from_id, [*rising, ids[0]]))}" in pages[1]
