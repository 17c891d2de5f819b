"""A set of boards as the text after `#/set/`: `1<head>-<board>-<board>-…-<check>`.

The head and each board are one number in base 62, made of digits that each have the radix that
they need. A board then takes about half the length of its id, in characters that no chat app
alters. The page's play/sets.ts is the same, and tests/cases/sets.json holds the two together.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from everysquare.core.board import MAX_SIDE, MAX_VALUE, Board, Clue, squares_by_value
from everysquare.core.errors import BoardError
from everysquare.core.kinds import NUMBERLINK, WAYPOINTS, ZIP
from everysquare.core.language import tr
from everysquare.formats.entry import Entry, located
from everysquare.formats.ids import SHAPED_VERSION, from_id, to_id

VERSION = "1"
MAX_BOARDS = 200
MAX_TITLE = 120
#: With a site's address before it, the link still fits on a line that can be read.
MAX_LENGTH = 60_000

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
#: Without 0, 1 and L, which are misread, or vowels, which would spell words.
_CODE_DIGITS = "23456789BCDFGHJKMNPQRSTVWXYZ"
#: The largest prime below 28 ** 5.
_CODES = 17_210_353
_KINDS = (ZIP, NUMBERLINK, WAYPOINTS)
#: What an id holds after its clues: walls, a shape or a level.
_TAIL = b"-abcdefghijklmnopqrstuvwxyz"
_BYTES = bytes(range(256))

#: A digit and its radix.
_Digit = tuple[int, int]


@dataclass(frozen=True)
class BoardSet:
    boards: tuple[Board, ...]
    title: str = ""
    #: Whether players may ask for hints, and for Show solution.
    hints: bool = True
    solutions: bool = True


def set_code(boards: Iterable[Board]) -> str:
    """Five characters for the boards in their order, by which a sheet is matched to its answers."""
    return _digest(" ".join(map(to_id, boards)))


def source_set(entries: Sequence[Entry]) -> BoardSet | None:
    """The set that all the entries came from, if there is one."""
    first = entries[0].in_set if entries else None
    return first if all(entry.in_set is first for entry in entries) else None


def checked_title(title: str, name: str = "title") -> str:
    """The title on one line. Raises BoardError for one that no page can hold."""
    title = " ".join(title.split())
    if len(title) > MAX_TITLE:
        raise BoardError(f"The {name} has {len(title)} characters, past the limit of {MAX_TITLE}.")
    for code in map(ord, title):
        if code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000 or code >> 1 == 0x7FFF:
            raise BoardError(f"The {name} holds U+{code:04X}, which is not a printable character.")
    return title


def spell_set(held: BoardSet) -> str:
    _check_count(len(held.boards))
    title = checked_title(held.title).encode()
    head = _spell([(not held.hints, 2), (not held.solutions, 2)], title, _BYTES)
    body = "-".join([VERSION + head, *map(_spell_board, held.boards)])
    _check_length(body)
    return f"{body}-{_digest(body)}"


def read_set(text: str) -> BoardSet:
    body, _, check = text.rpartition("-")
    _check_length(body)
    if check != _digest(body) or not (body.isascii() and body.replace("-", "").isalnum()):
        raise BoardError(
            tr("The set's link is cut short or has been altered. Ask for the whole link.")
        )
    if not body.startswith(VERSION):
        raise BoardError(tr("The set's link was made by a later version of Everysquare."))
    first, *parts = body[1:].split("-")
    _check_count(len(parts))
    head = _Number(first)
    hints, solutions = not head.take(2), not head.take(2)
    title = checked_title(head.rest(_BYTES).decode(errors="replace"))
    boards = []
    for number, part in enumerate(parts, 1):
        with located(f"Board {number} of the set"):
            boards.append(_read_board(_Number(part)))
    return BoardSet(tuple(boards), title, hints, solutions)


def _check_count(count: int) -> None:
    if count > MAX_BOARDS:
        raise BoardError(f"A set holds up to {MAX_BOARDS} boards, not {count:,}.")


def _check_length(body: str) -> None:
    if len(body) > MAX_LENGTH:
        raise BoardError(f"The set's link is past the limit of {MAX_LENGTH:,} characters.")


def _digest(text: str) -> str:
    number = 0
    for character in text + "#" * 4:
        number = (number * 4093 + ord(character)) % _CODES
    return "".join(_CODE_DIGITS[number // 28**place % 28] for place in range(5))


def _spell_board(board: Board) -> str:
    tail = "".join(f"-{part}" for part in to_id(board).split("-")[3:])
    return _spell(list(_board_digits(board)), tail[1:].encode(), _TAIL)


def _board_digits(board: Board) -> Iterator[_Digit]:
    """Values are left out where they run from 1, as they nearly always do."""
    size, squares = board.width * board.height, squares_by_value(board)
    skips = max(squares) > len(squares)
    yield _KINDS.index(board.kind), len(_KINDS)
    yield from ((board.width - 1, MAX_SIDE), (board.height - 1, MAX_SIDE))
    yield from ((skips, 2), (len(squares) - 1, size))
    for value, cells in squares.items():
        yield from [(value - 1, MAX_VALUE)] * skips
        yield from ((row * board.width + col, size) for row, col in cells)


def _read_board(number: "_Number") -> Board:
    kind = _KINDS[number.take(len(_KINDS))]
    width, height = number.take(MAX_SIDE) + 1, number.take(MAX_SIDE) + 1
    size, skips, clues = width * height, number.take(2), []
    for rank in range(number.take(size) + 1):
        value = (number.take(MAX_VALUE) if skips else rank) + 1
        clues += [Clue(divmod(number.take(size), width), value) for _ in range(1 + kind.paired)]
    start, rest = to_id(Board(kind.game, width, height, tuple(clues))).split("-", 1)
    tail = number.rest(_TAIL).decode()
    start = f"{kind.letter}{SHAPED_VERSION}" if "-" in tail else start
    return from_id("-".join(filter(None, [start, rest, tail])))


def _spell(digits: list[_Digit], rest: bytes, alphabet: bytes) -> str:
    """`rest` counts from 1, so that it needs no length: it ends where the number does."""
    number = 0
    for byte in reversed(rest):
        number = number * len(alphabet) + alphabet.index(byte) + 1
    for digit, radix in reversed(digits):
        number = number * radix + digit
    text = ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        text += _DIGITS[digit]
    return text


class _Number:
    """Gives back the digits that `_spell` was given."""

    def __init__(self, text: str) -> None:
        self._left = 0
        for character in reversed(text):
            self._left = self._left * len(_DIGITS) + _DIGITS.index(character)

    def take(self, radix: int) -> int:
        self._left, digit = divmod(self._left, radix)
        return digit

    def rest(self, alphabet: bytes) -> bytes:
        found = bytearray()
        while self._left:
            self._left -= 1
            found.append(alphabet[self.take(len(alphabet))])
        return bytes(found)
