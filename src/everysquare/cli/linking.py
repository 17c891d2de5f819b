"""`convert --format link`: all the boards as one link to a set."""

import re
from dataclasses import replace

from everysquare import api
from everysquare.cli.errors import CommandError, warn
from everysquare.cli.screen import Screen
from everysquare.formats.entry import Entry, quoted
from everysquare.formats.sets import BoardSet, source_set, spell_set

#: Seconds for each board. Nearly every board with none or several shows that at once.
_CHECK = 1
_DOUBTS = {"none": "no", "multiple": "more than one"}


def site_address(site: str | None) -> str:
    """The address without any route, so that a link to one of the site's pages will do."""
    if site is None:
        raise CommandError("--format link needs --site, the address at which the site is hosted.")
    match = re.fullmatch(r"(https?://[^\s/#?]+)([^\s#?]*)([^\s#]*)(?:#\S*)?", site.strip(), re.I)
    if not match or not site.isprintable():
        raise CommandError(
            f"--site takes an address such as https://example.org/games/, not {quoted(site)}."
        )
    host, path, query = match.groups()
    return host + path + "/" * (not path.endswith(("/", ".html"))) + query


def show_link(
    entries: list[Entry], site: str, title: str | None, no_hints: bool, no_solutions: bool
) -> None:
    """The title and switches of a set that was the input carry over."""
    given = source_set(entries) or BoardSet(())
    held = replace(
        given,
        boards=tuple(entry.board for entry in entries),
        title=given.title if title is None else title,
        hints=given.hints and not no_hints,
        solutions=given.solutions and not no_solutions,
    )
    link, screen = f"{site}#/set/{spell_set(held)}", Screen()
    with screen.progress("Checking", held.boards, len(held.boards)) as each:
        statuses = [api.solve(board, _CHECK).status for board in each]
    for number, status in enumerate(statuses, 1):
        if doubt := doubt_of(number, status):
            warn(doubt)
    if entries:
        screen.line(link)


def doubt_of(number: int, status: str) -> str | None:
    """What a setter would want to be told of a board before handing it out."""
    return f"Board {number} has {_DOUBTS[status]} solution." if status in _DOUBTS else None
