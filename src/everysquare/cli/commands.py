"""Runs the command named. Each imports its work only then, to keep start-up quick."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from everysquare import api
from everysquare.cli.errors import REFUSED, UNSOLVED, CommandError, shown


def run(args: Namespace) -> int:
    """Returns the exit code."""
    return _COMMANDS[args.command](args) or 0


def _play(args: Namespace) -> None:
    from everysquare.cli.server import serve
    from everysquare.cli.site import built_site

    serve(built_site(), args.port, open_browser=not args.no_open)


def _site(args: Namespace) -> None:
    from everysquare.cli.site import built_site, copy_site

    written = copy_site(built_site(), Path(args.folder))
    print(f"Wrote {written} files to {shown(args.folder)}", flush=True)


def _deal(args: Namespace) -> None:
    from everysquare.cli.dealing import batch, parse_size, show_deals

    size = None if args.size is None else parse_size(args.size)
    asked = {"shape": args.shape, "grade": args.grade, "technique": args.technique}
    deal = partial(api.deal, args.game, args.level, size=size, **asked)
    with batch(deal, args.seed, args.daily, args.count, args.jobs) as boards:
        show_deals(boards, args.count, args.format)


def _answer(args: Namespace) -> int | None:
    from everysquare.cli import solving
    from everysquare.cli.inputs import fetch, load

    entries, unreadable = load(fetch(args.source, args.game), args.game, args.keep_going)
    solved = True
    match args.command:
        case "solve":
            solved = solving.solve_all(entries, args.timeout, args.format)
        case "count":
            solving.count_all(entries, args.timeout)
        case "convert":
            solving.convert_all(entries, args.format)
        case "explain":
            solving.explain_all(entries, args.format, args.language)
    return REFUSED if unreadable else None if solved else UNSOLVED


def _convert(args: Namespace) -> int | None:
    if args.format != "link":
        if args.site is not None or args.title is not None or args.no_hints or args.no_solutions:
            raise CommandError("--site, --title, --no-hints and --no-solutions need --format link.")
        return _answer(args)
    from everysquare.cli.inputs import fetch, load
    from everysquare.cli.linking import show_link, site_address

    site = site_address(args.site)
    entries, unreadable = load(fetch(args.source, args.game), args.game, args.keep_going)
    show_link(entries, site, args.title, args.no_hints, args.no_solutions)
    return REFUSED if unreadable else None


def _print(args: Namespace) -> int | None:
    from everysquare.cli.printing import print_pack

    unreadable = print_pack(
        args.source,
        args.game,
        Path(args.out),
        per_page=args.per_page,
        paper=args.paper,
        gutter=args.gutter,
        sort=args.sort,
        title=args.title,
        footer=args.footer,
        answers=args.answers or args.small_answers,
        small_answers=args.small_answers,
        name_line=args.name_line,
        example=args.example,
        keep_going=args.keep_going,
    )
    return REFUSED if unreadable else None


_COMMANDS: dict[str, Callable[[Namespace], int | None]] = {
    "play": _play,
    "site": _site,
    "deal": _deal,
    **dict.fromkeys(["solve", "count", "explain"], _answer),
    "convert": _convert,
    "print": _print,
}
