"""JSON in running text: one object, JSON Lines or an array, read a board at a time."""

import json
import re
from typing import Any

from everysquare.core.errors import BoardError
from everysquare.formats.board_json import from_json
from everysquare.formats.entry import MAX_BOARD_CHARS, Entry, located

MAX_DEPTH = 32

START = re.compile(r'[ \t]*(?:\{(?:\s*["\'}]|\s*\w+\s*:|\s*\Z)|\[(?:\s*[\[\]{]|\s*\Z))')
_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\\n]++|\\.)*+"?)*+([\[\]{}])')
_GAP = re.compile(r"(?:\s++|#[^\n]*+)*+")


class JsonReader:
    """Reads from `text` at `position`, which it moves on, keeping count of lines."""

    def __init__(self, text: str, position: int, line: int) -> None:
        self.text, self.position, self.line = text, position, line

    def entries(self) -> list[Entry]:
        """The board or the array of boards that starts here."""
        self._skip_gap()
        if not self._take("["):
            return [self._entry()]
        entries: list[Entry] = []
        self._skip_gap()
        while not self._take("]"):
            if entries and not self._take(","):
                raise BoardError(
                    f"Line {self.line}: the JSON array needs a comma or its closing ]."
                )
            self._skip_gap()
            entries.append(self._entry(f", board {len(entries) + 1}"))
            self._skip_gap()
        return entries

    def _entry(self, which: str = "") -> Entry:
        where = f"Line {self.line}{which}"
        with located(where):
            end = self._end_of_value()
        value = self._value(end)
        with located(where):
            return Entry(from_json(value))

    def _end_of_value(self) -> int:
        """Match brackets first: the parser recurses, and would take any amount of memory."""
        depth, at = 0, self.position
        stop = at + MAX_BOARD_CHARS
        while bracket := _BRACKET.match(self.text, at, stop):
            depth += 1 if bracket[1] in "[{" else -1
            at = bracket.end()
            if depth > MAX_DEPTH:
                raise BoardError(f"The JSON is nested deeper than the limit of {MAX_DEPTH}.")
            if depth <= 0:
                return at
        if stop < len(self.text):
            raise BoardError(
                f"The JSON of one board runs past the limit of {MAX_BOARD_CHARS // 2**20} MB."
            )
        return len(self.text)

    def _value(self, end: int) -> Any:
        try:
            value, length = json.JSONDecoder().raw_decode(self.text[self.position : end].rstrip())
        except json.JSONDecodeError as error:
            self._move_to(self.position + error.pos)
            column = self.position - self.text.rfind("\n", 0, self.position)
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            cause = "it is cut short" if error.pos >= len(error.doc) else cause.lower()
            raise BoardError(
                f"Line {self.line}, column {column}: the JSON is broken ({cause})."
            ) from None
        except ValueError:
            raise BoardError(f"Line {self.line}: the JSON holds too long a number.") from None
        self._move_to(self.position + length)
        return value

    def _take(self, mark: str) -> bool:
        found = self.text.startswith(mark, self.position)
        self.position += found
        return found

    def _skip_gap(self) -> None:
        if gap := _GAP.match(self.text, self.position):
            self._move_to(gap.end())

    def _move_to(self, position: int) -> None:
        self.line += self.text.count("\n", self.position, position)
        self.position = position
