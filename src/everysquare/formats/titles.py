"""Tells the lines round a grid (comments, titles, headings and sizes) from its rows.

A row taken for a title would silently shrink the board, so a line in doubt counts as a row.
"""

import re

from everysquare.core.board import check_size
from everysquare.core.kinds import KINDS
from everysquare.formats.entry import located
from everysquare.formats.marks import Heading, is_mark

#: A line that starts with #, unless it looks like a row whose first square is blocked out.
COMMENT = re.compile(r'[ \t]*"?(?:#(?![ \t,;#]*(?:\w[ \t,;#]*){0,64}\.[ \t,;]*[.#])|//).*\n?')

_KINDS = {name.lower(): kind for kind in KINDS.values() for name in (kind.game, kind.title)}
_SIZE = r"(?P<a>[0-9]{1,9}) ?[x×*] ?(?P<b>[0-9]{1,9})"
_HEADING = re.compile(
    rf"(?P<game>{'|'.join(_KINDS)})(?: {_SIZE})?(?: (?P<level>[a-z]+))?(?: \([a-z]+\))?"
)
_SIZE_LINE = re.compile(rf"(?:size:? ?)?{_SIZE}")
_NUMBERS = re.compile(r'\s*"?([1-9][0-9]{0,8})"?[ \t,;] *"?([1-9][0-9]{0,8})"?[\s,;"]*')
_WORD = re.compile(r"""[("'\[*]*([^\W\d_])(?!\1+(?:\W|$))[^\W\d_]+""")
_THREE_LETTERS = re.compile(r"[^\W\d_]{3}")
_NAME = re.compile(r"(?:[A-Z][a-z]{2}|[A-Za-z]{3}.*[1-9])[^.]*")
#: Dates, numbering such as `3)`, rules such as `====`, and the fences of Markdown.
_DECOR = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\(?\d+[):]|[=*~`]{3,}\w*|sep=.?")


def without_comment(text: str) -> str:
    return re.split(r"(?<=\s)#", text, maxsplit=1)[0] if "#" in text else text


def words_of(text: str) -> list[str]:
    return [word for word in re.split(r'[\s,;"]+', text) if word]


def heading_of(text: str, line: int) -> Heading | None:
    """Read a line such as `Waypoints 6x6 hard` or `6x6`."""
    said = " ".join(words_of(text)).lower()
    if match := _SIZE_LINE.fullmatch(said):
        # `1 x 1` is a row of three squares.
        return None if said == "1 x 1" else sized(int(match["a"]), int(match["b"]), line)
    if match := _HEADING.fullmatch(said):
        kind, level = _KINDS[match["game"]], match["level"]
        if match["a"]:
            return sized(int(match["a"]), int(match["b"]), line)._replace(kind=kind, level=level)
        return Heading(kind, level if level in kind.levels else None, line=line)
    return None


def sized(a: int, b: int, line: int) -> Heading:
    with located(f"Line {line}"):
        check_size(a, b)
    return Heading(size=(a, b), line=line)


def two_numbers(text: str) -> tuple[int, int] | None:
    """A line such as `7 5`, which may be a size or may be a row."""
    match = _NUMBERS.fullmatch(text)
    return (int(match[1]), int(match[2])) if match else None


def is_title(text: str) -> bool:
    """Whether the line is prose, whatever stands round it."""
    tokens = words_of(text)
    if len(tokens) < 2:
        return bool(tokens and _DECOR.fullmatch(tokens[0]))
    words = [token for token in tokens if _WORD.match(token) and ".." not in token]
    first_cell, *other_cells = re.split(r"[,;\t]", text.lstrip(" "))
    if not words or (len(words) > 1 and len(set(words)) == 1):
        return False
    if other_cells and is_mark(first_cell.strip(' "')) and len(words) < len(tokens):
        return False
    return 2 * len(words) >= len(tokens) or any(map(_THREE_LETTERS.search, words))


def may_be_title(text: str) -> bool:
    """Whether the line is one word, which only its neighbours can tell from a row of letters."""
    word = text.strip(' \t,;"')
    if not _THREE_LETTERS.search(word) or len(words_of(word)) > 1:
        return False
    return ".." not in word and "." not in (word[0], word[-1])


def is_stranger(text: str, neighbours: list[str]) -> bool:
    """Whether a word has letters with no partner in it or near it, as no row would have."""
    rows = [
        line
        for line in (without_comment(line).strip(' \t,;"') for line in neighbours)
        if not (_NAME.fullmatch(line) or is_title(line))
    ]
    near = "".join(rows)
    lone = {sign for sign in text if sign.isalpha() and text.count(sign) % 2 and sign not in near}
    return len(lone) > 1
