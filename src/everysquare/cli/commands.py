"""The commands and their options. Each imports its work when it runs, to keep start-up quick."""

import sys
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from everysquare import api
from everysquare.cli.errors import UNSOLVED, guarded, shown

#: Saved games belong to an origin, so this must never change.
DEFAULT_PORT = 8364

Report = StrEnum("Report", ["text", "json"])
DealFormat = StrEnum("DealFormat", ["text", "json", "id"])
BoardFormat = StrEnum("BoardFormat", ["text", "json", "id", "puzzlink"])
Paper = StrEnum("Paper", ["a4", "letter"])

Input = Annotated[
    str, Argument(metavar="INPUT", help="A file, - for standard input, a board id or a link.")
]
Game = Annotated[
    str | None,
    Option("--game", metavar="GAME", help="Read grids as zip, numberlink or waypoints."),
]
Timeout = Annotated[float, Option(metavar="S", help="Seconds for each board.")]
ReportFormat = Annotated[Report, Option(help="json is one line a board.")]

# Each command has a guard of its own, to act before Typer's handling of Ctrl-C and closed pipes.
app = Typer(
    help="Play, solve and make puzzles in which lines must fill every square of a grid.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.command()
@guarded()
def play(
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="Each port has its own saved games.")
    ] = DEFAULT_PORT,
    no_open: Annotated[bool, Option("--no-open", help="Do not open the browser.")] = False,
) -> None:
    """Serve the games on this machine and open the browser."""
    from everysquare.cli.server import serve
    from everysquare.cli.site import built_site

    serve(built_site(), port, open_browser=not no_open)


@app.command()
@guarded()
def site(folder: Annotated[Path, Argument(metavar="DIR", help="Made if it is missing.")]) -> None:
    """Write the static site, for any path of any static host."""
    from everysquare.cli.site import built_site, copy_site

    print(f"Wrote {copy_site(built_site(), folder)} files to {shown(folder)}", flush=True)


@app.command()
@guarded()
def deal(
    game: Annotated[str, Argument(metavar="GAME", help="zip, numberlink or waypoints.")],
    level: Annotated[
        str | None,
        Option(
            metavar="L", help="easy, medium, hard or expert; in Waypoints easy, normal or hard."
        ),
    ] = None,
    size: Annotated[str | None, Option(metavar="WxH", help="From 4x4 to 12x12.")] = None,
    grade: Annotated[str | None, Option(metavar="G", help="plain, tricky or deep.")] = None,
    seed: Annotated[
        str | None, Option(metavar="TEXT", help="The same seed deals the same boards.")
    ] = None,
    daily: Annotated[
        str | None, Option(metavar="YYYY-MM-DD", help="That day's daily, then the next days'.")
    ] = None,
    count: Annotated[int, Option(min=1, metavar="N", help="How many boards.")] = 1,
    jobs: Annotated[
        int, Option(min=1, metavar="N", help="How many processes. The output is the same.")
    ] = 1,
    format: Annotated[DealFormat, Option(help="json includes the solution.")] = DealFormat.text,
) -> None:
    """Deal boards that have one solution and need no guess."""
    from everysquare.cli.dealing import batch, parse_size, show_deals

    sides = None if size is None else parse_size(size)
    one = partial(api.deal, game, level, size=sides, grade=grade)
    show_deals(batch(one, seed, daily, count), count, jobs, format)


@app.command()
@guarded()
def solve(
    source: Input,
    timeout: Timeout = api.DEFAULT_TIMEOUT,
    format: ReportFormat = Report.text,
    game: Game = None,
) -> None:
    """Solve boards, and say if each answer is the only one.

    Exits 1 if any board is left without a solution.
    """
    from everysquare.cli.inputs import load
    from everysquare.cli.solving import solve_all

    if not solve_all(load(source, game), timeout, format):
        sys.exit(UNSOLVED)


@app.command()
@guarded()
def count(source: Input, timeout: Timeout = api.DEFAULT_TIMEOUT, game: Game = None) -> None:
    """Count each board's solutions exactly."""
    from everysquare.cli.inputs import load
    from everysquare.cli.solving import count_all

    count_all(load(source, game), timeout)


@app.command()
@guarded()
def convert(
    source: Input,
    format: Annotated[BoardFormat, Option(help="puzzlink takes Numberlink without walls.")],
    game: Game = None,
) -> None:
    """Write the same boards in another format."""
    from everysquare.cli.inputs import load
    from everysquare.cli.solving import convert_all

    convert_all(load(source, game), format)


@app.command()
@guarded()
def explain(source: Input, format: ReportFormat = Report.text, game: Game = None) -> None:
    """Work boards out step by step, as a person would."""
    from everysquare.cli.inputs import load
    from everysquare.cli.solving import explain_all

    explain_all(load(source, game), format)


@app.command("print")
@guarded()
def print_sheets(
    source: Input,
    out: Annotated[Path, Option(metavar="FILE.pdf", help="Replaced only by a complete file.")],
    per_page: Annotated[int, Option(metavar="1|2|4|6", help="Boards on a page.")] = 1,
    paper: Annotated[Paper, Option(case_sensitive=False, help="The size of a page.")] = Paper.a4,
    title: Annotated[str, Option(metavar="TEXT", help="Heads every page.")] = "",
    answers: Annotated[bool, Option("--answers", help="Add pages of answers.")] = False,
    game: Game = None,
) -> None:
    """Make printable sheets as a PDF."""
    from everysquare.cli.printing import print_pack

    print_pack(source, game, out, per_page=per_page, paper=paper, title=title, answers=answers)
