"""The grammar of bare grids, and what it can tell from one line alone.

    file    = { comment | title | heading | grid | gap | closing }
    heading = game [size] [level] | size | size count | count size
    size    = "7x5" | "7 5" | "7"
    count   = the number of pairs
    grid    = [axis] row { row | comment | gap }
    row     = mark { [delimiter] mark } [comment]
    mark    = number | letter | empty | hole | bridge
    title   = words | decor | address | one word
    comment = ("#" | "//") anything
    gap     = blank line | ",,," | "---"
    closing = "0 0"

It is ambiguous in four places, and one module settles each:

    `# . 1`, `ABC`, `7 5` or `0 0` may be a row     grids/neighbours.py
    a gap may part two grids, or stray into one     grids/parting.py
    a `#` in a row may be a hole or a comment       grids/single.py
    a first row that counts may be an axis          axes.py

A row taken for anything else would silently shrink the board, so a line in doubt counts as a row.
"""

import re
from functools import lru_cache

from everysquare.core.board import check_size
from everysquare.core.kinds import KINDS_BY_NAME
from everysquare.formats.entry import located
from everysquare.formats.marks import HOLE, Heading, is_mark

#: What spreadsheets and editors leave at the ends of a line.
PADDING = ' ";,\t'

_LETTER = r"[^\W\d_]"
_ROUTE = r"/(?:board|make|print|set|packs|\w+/daily)/"
_SPREADSHEET_ERROR = r'N/A\b|[A-Z/0]+[!?]"?[,;\t]'
_SIZE = r"(?P<a>[0-9]{1,9}) ?[x×*] ?(?P<b>[0-9]{1,9})"
_NUMBER = r'"?([1-9][0-9]{0,8})"?'

COMMENT = re.compile(rf'[ \t]*"?(?:#(?!{_ROUTE}|{_SPREADSHEET_ERROR})|//).*\n?')
ONE_NUMBER = re.compile(r"\s*([1-9][0-9]?) *")
COUNT = re.compile(r" *[1-9][0-9]? *")
SIZE_AND_COUNT = re.compile(r" *([1-9][0-9]?[ x×]+[1-9][0-9]?) +([1-9][0-9]?) *")
#: Programming contests close a file of boards with a size of nothing.
CLOSING = re.compile(r"\s*0(?:[ ,;\t]+0)?\s*")

_HEADING = re.compile(
    rf"(?P<game>{'|'.join(KINDS_BY_NAME)})(?: {_SIZE})?(?: (?P<level>[a-z]+))?(?: \([a-z]+\))?"
)
_SIZE_LINE = re.compile(rf"(?:size:? ?)?{_SIZE}")
_TWO_NUMBERS = re.compile(rf'\s*{_NUMBER}[ \t,;] *{_NUMBER}[\s,;"]*')
_TOKEN = re.compile(r'[^\s,;"]+')
_WORD = re.compile(rf"""(?!.*\.\.)[("'\[*]*({_LETTER})(?!\1+(?:\W|$)){_LETTER}+""")
_THREE_LETTERS = re.compile(rf"{_LETTER}{{3}}")
#: Dates, numbering such as `3)`, rules such as `====`, and the fences of Markdown.
_DECOR = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\(?\d+[):]|[=*~`]{3,}\w*|sep=.?")
#: A word starts with no doubled letter, and soon has a vowel.
_SOUNDS = re.compile(r"(?!(.)\1)[^aeiou]{0,2}[aeiou]")
_COMMENT_START = re.compile(r"(?<=\s)#")
_DELIMITER = re.compile(r"[,;\t]")
_ONE_CELL = re.compile(r" +\w[^,;\t]*")


def without_comment(text: str) -> str:
    """Cut the line at a # that starts a comment. Among squares, that is the last before a word."""
    if "#" not in text:
        return text
    before, _, last = text.rpartition(HOLE)
    # In a table, a square with a hole in it holds nothing else.
    if _DELIMITER.search(before) and before[-1].isspace() and _ONE_CELL.fullmatch(last):
        text = before
    starts: list[int] = []
    for token in _TOKEN.finditer(text):
        if _COMMENT_START.match(text, token.start()) and text[: token.start()].strip():
            starts.append(token.start())
        if not is_mark(token[0]):
            later = _COMMENT_START.search(text, token.end())
            return text[: starts[-1] if starts else later and later.start()]
    return text


def words_of(text: str) -> list[str]:
    return _TOKEN.findall(text)


def heading_of(text: str, line: int) -> Heading | None:
    """Read a line such as `Waypoints 6x6 hard` or `6x6`."""
    said = " ".join(words_of(text)).lower()
    if match := _SIZE_LINE.fullmatch(said):
        # `1 x 1` is a row of three squares.
        return None if said == "1 x 1" else sized(int(match["a"]), int(match["b"]), line)
    if match := _HEADING.fullmatch(said):
        kind, level = KINDS_BY_NAME[match["game"]], match["level"]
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
    match = _TWO_NUMBERS.fullmatch(text)
    return (int(match[1]), int(match[2])) if match else None


@lru_cache(maxsize=1024)
def is_title(text: str) -> bool:
    """Whether the line is prose, whatever stands round it."""
    tokens = words_of(text)
    if len(tokens) < 2:
        return bool(tokens and _DECOR.fullmatch(tokens[0]))
    if tokens[0].startswith("==="):
        return True
    words = list(filter(_WORD.match, tokens))
    if not words or _is_spoilt_row(text, tokens, words):
        return False
    return 2 * len(words) >= len(tokens) or any(map(_THREE_LETTERS.search, words))


def _is_spoilt_row(text: str, tokens: list[str], words: list[str]) -> bool:
    """Whether a line with words in it is a row all the same, such as `1 . oops .` or `NaN,,3`."""
    if len(words) > 1 and len(set(words)) == 1:
        return True
    marks = [token for token in tokens if is_mark(token)]
    cells = [cell.strip(' "') for cell in _DELIMITER.split(text)]
    if len(cells) > 2 and marks and all(len(words_of(cell)) < 2 for cell in cells):
        return is_mark(cells[0]) or len(tokens) == len(marks) + 1
    starts_as_row = marks[:3] == tokens[:3] and "x" not in marks
    return len(marks) > len(words) and (starts_as_row or not {".", "_", "0"}.isdisjoint(marks))


def is_one_word(text: str) -> bool:
    """Whether only its neighbours can tell the line from a row of letters."""
    word = text.strip(PADDING)
    return bool(_THREE_LETTERS.search(word)) and len(words_of(word)) < 2 and ".." not in f".{word}."


def reads_as_word(text: str) -> bool:
    """Whether it could be said aloud or is a name such as `pack_2`, unlike `DDEFG` or `RGYR`."""
    word = text.strip(PADDING + HOLE)
    if not (word.isascii() and word.isalpha()) or word.istitle():
        return True
    letters = word.lower()
    return _SOUNDS.match(letters) is not None and list(letters) != sorted(letters)
