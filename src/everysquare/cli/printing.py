"""The `print` command."""

import os
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import Any

from everysquare import api
from everysquare.cli.errors import CommandError, cause, shown, warn
from everysquare.cli.files import is_read_only, replacing
from everysquare.cli.inputs import fetch, load
from everysquare.cli.linking import doubt_of
from everysquare.cli.screen import Screen
from everysquare.core.board import Board
from everysquare.core.errors import BoardError
from everysquare.formats.entry import Entry
from everysquare.formats.sets import source_set
from everysquare.hints.study import proved_grade
from everysquare.sheets.layout import FOOTER, Pack
from everysquare.sheets.paper import paper_of
from everysquare.sheets.pdf import printable, write_pdf


def print_pack(
    source: str,
    game: str | None,
    out: Path,
    *,
    paper: str,
    gutter: str,
    sort: bool,
    title: str | None,
    footer: str | None,
    answers: bool,
    keep_going: bool,
    **layout: Any,
) -> int:
    """`layout` goes to the `Pack`. Returns how many boards could not be read."""
    # Whatever can be refused is refused before the input is awaited, which may take minutes.
    paper_of(paper, gutter)
    title = title and printable(title, "title")
    footer = FOOTER if footer is None else printable(footer, "footer")
    target = _target(out)
    given = fetch(source, game)
    # Contents are compared, since a pipe does not say which file it comes from.
    if given.data and _holds(target, given.data):
        raise CommandError(f"Cannot write {out}: it is the input.")
    entries, unreadable = load(given, game, keep_going)
    boards = [entry.board for entry in entries]
    doubts: list[str] = []
    title = _set_title(entries, doubts) if title is None else title

    screen = Screen()
    with screen.progress("Preparing", boards, len(boards)) as each:
        boards = [_prepared(board, at, answers, doubts) for at, board in enumerate(each, 1)]
    if sort:
        with screen.progress("Rating", boards, len(boards)) as each:
            ratings = list(map(_rating, each))
        boards = [boards[at] for at in sorted(range(len(boards)), key=ratings.__getitem__)]
    layout |= {"paper": paper, "gutter": gutter, "title": title, "footer": footer}
    pack = Pack(boards, answers=answers, book=True, **layout)
    try:
        with replacing(target) as file, screen.progress("Printing", pack, len(pack)) as pages:
            write_pdf(pages, file, title)
    except OSError as error:
        raise CommandError(f"Cannot write {out}: {cause(error)}.") from None
    for doubt in doubts:
        warn(doubt)
    screen.line(f"Wrote {len(pack)} page{'' if len(pack) == 1 else 's'} to {shown(out)}")
    return unreadable


def _set_title(entries: list[Entry], doubts: list[str]) -> str:
    held = source_set(entries)
    try:
        return printable(held.title, "set's title") if held else ""
    except BoardError as error:
        doubts.append(f"{error} It is left out, and --title gives another.")
        return ""


def _rating(board: Board) -> float:
    """As `explain` gives it. A board that reasoning cannot finish comes last."""
    rating = board.rating or (api.explain(board).rating if board.grade else None)
    return inf if rating is None else rating


def _target(out: Path) -> Path:
    """The file to replace, which for a symbolic link is the one that it points to."""
    target = Path(os.path.realpath(out))
    if str(out) == "-":
        raise CommandError("--out takes the name of a file, not -.")
    if not target.parent.is_dir():
        raise CommandError(f"Cannot write {out}: there is no folder {out.parent}.")
    if target.exists() and not target.is_file():
        raise CommandError(f"Cannot write {out}: it is a folder or a device, not a file.")
    if is_read_only(target):
        raise CommandError(f"Cannot write {out}: it is read-only.")
    return target


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


def _prepared(board: Board, number: int, answers: bool, doubts: list[str]) -> Board:
    """The board with its grade and, if it is wanted, its answer."""
    try:
        board = replace(board, grade=board.grade or proved_grade(board))
    except MemoryError:
        doubts.append(f"Board {number} is ungraded, since memory ran out.")
    # A grade proves that there is one solution. Without one, a setter would want to be told more.
    if board.grade and (board.solution or not answers):
        return board
    result = api.solve(board, api.DEFAULT_TIMEOUT if answers else 1)
    solution = board.solution or next(iter(result.solutions), None)
    if answers and not solution:
        unfound = "none was found in time, or memory ran out"
        why = "it has no solution" if result.status == "none" else unfound
        raise CommandError(f"Board {number} has no answer to print: {why}.")
    if doubt := doubt_of(number, result.status):
        doubts.append(doubt)
    return replace(board, solution=solution)
