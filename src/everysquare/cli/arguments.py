"""The commands' names, arguments and help."""

from argparse import ArgumentParser, ArgumentTypeError
from typing import Any, NoReturn

from everysquare import __version__
from everysquare.api import DEFAULT_TIMEOUT
from everysquare.cli.errors import shown
from everysquare.core.language import ENGLISH, LANGUAGES

#: Saved games belong to an origin, so this must never change.
DEFAULT_PORT = 8364


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Some of argparse's messages hold an argument just as it was given."""
        super().error(shown(message))


def build_parser() -> ArgumentParser:
    parser = _Parser(
        prog="everysquare",
        description="Play, solve and make puzzles in which lines must fill every square of a grid.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for name, summary, add_arguments in (
        ("play", "Serve the games on this machine and open the browser.", _play),
        ("site", "Write the static site, for any path of any static host.", _site),
        ("deal", "Deal boards that have one solution and need no guess.", _deal),
        ("solve", "Solve boards, and say whether each answer is the only one.", _solve),
        ("count", "Count each board's solutions exactly.", _count),
        ("convert", "Write the same boards in another format.", _convert),
        ("explain", "Work boards out step by step, as a person would.", _explain),
        ("print", "Make printable sheets as a PDF.", _print),
    ):
        # A shortened option would stop working on the day that another came to share its start.
        add_arguments(
            commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        )
    return parser


def _play(command: ArgumentParser) -> None:
    add = command.add_argument
    add(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="each port has its own saved games (default: %(default)s)",
    )
    add("--no-open", action="store_true", help="do not open the browser")


def _site(command: ArgumentParser) -> None:
    command.add_argument("folder", metavar="DIR", help="made if it is missing")


def _deal(command: ArgumentParser) -> None:
    add = command.add_argument
    add("game", metavar="GAME", help="zip, numberlink or waypoints")
    add("--level", metavar="L", help="easy, medium, hard, expert; Waypoints: easy, normal, hard")
    add("--size", metavar="WxH", help="from 4x4 to 12x12; Numberlink to 15x15")
    add("--shape", metavar="S", help="holes, bridges, warps or hex, from 5x5 to 12x12; Zip: holes")
    add("--grade", metavar="G", help="plain, tricky or deep")
    add("--technique", metavar="T", help="one that each board must use, such as parity")
    add("--seed", metavar="TEXT", help="the same seed deals the same boards")
    add("--daily", metavar="YYYY-MM-DD", help="that day's daily, then the next days'")
    add("--count", type=_positive, default=1, metavar="N", help="how many boards")
    add("--jobs", type=_positive, default=1, metavar="N", help="how many processes")
    _format(command, ["text", "json", "id"], default="text", help="json has the solution")


def _solve(command: ArgumentParser) -> None:
    command.epilog = "Exits 1 if any board is left without a solution."
    _count(command)
    _report_format(command)


def _count(command: ArgumentParser) -> None:
    _input(command)
    command.add_argument(
        "--timeout",
        type=float,
        default=DEFAULT_TIMEOUT,
        metavar="S",
        help="seconds for each board (default: %(default)g)",
    )


def _convert(command: ArgumentParser) -> None:
    _input(command)
    _format(
        command,
        ["text", "json", "id", "puzzlink", "svg", "link"],
        required=True,
        help="puzzlink holds plain Numberlink; svg is one picture, and link one set, of all boards",
    )
    add = command.add_argument_group("with --format link").add_argument
    add("--site", metavar="URL", help="where the site is hosted")
    add("--title", metavar="TEXT", help="the set's title")
    add("--no-hints", action="store_true", help="switch off hints")
    add("--no-solutions", action="store_true", help="switch off Show solution")


def _explain(command: ArgumentParser) -> None:
    _input(command)
    _report_format(command)
    command.add_argument(
        "--language", choices=LANGUAGES, default=ENGLISH, help="of the steps (default: en)"
    )


def _print(command: ArgumentParser) -> None:
    _input(command)
    add = command.add_argument
    add("--out", required=True, metavar="FILE.pdf", help="replaced only by a complete file")
    add("--per-page", type=int, choices=[1, 2, 4, 6], default=1, help="boards a page (default: 1)")
    add("--paper", default="a4", help="a4 (default), a5, letter, or such as 6x9in or 150x210mm")
    add("--gutter", default="0", metavar="LENGTH", help="more margin at the binding, such as 0.5in")
    add("--sort", action="store_true", help="order the boards by rating, easiest first")
    add("--title", metavar="TEXT", help="heads every page, and gives a long run a title page")
    add("--footer", metavar="TEXT", help="replaces our name at the foot of every page")
    add("--answers", action="store_true", help="add pages of answers at the end")
    add("--small-answers", action="store_true", help="add them small, up to 12 a page")
    add("--name-line", action="store_true", help="leave room for a name on each page")
    add("--example", action="store_true", help="head the first page with a worked example")


def _input(command: ArgumentParser) -> None:
    add = command.add_argument
    add("source", metavar="INPUT", help="a file, - for standard input, a board id or a link")
    add("--game", help="read grids as zip, numberlink or waypoints")
    add("--keep-going", action="store_true", help="report unreadable boards, do the rest, exit 2")


def _report_format(command: ArgumentParser) -> None:
    _format(command, ["text", "json"], default="text", help="json is one line a board")


def _format(command: ArgumentParser, choices: list[str], **options: Any) -> None:
    command.add_argument("--format", type=str.lower, choices=choices, **options)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
