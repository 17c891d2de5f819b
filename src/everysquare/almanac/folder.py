"""The almanac's files: JSON with a format version, and an entry for each board.

An entry is an id, a level, a grade and, but for the oldest dailies, a rating.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from pathlib import Path

from everysquare.core.board import GRADES, Board
from everysquare.core.errors import BoardError
from everysquare.formats.ids import from_id, to_id

FORMAT = 1
PACKAGED = Path(__file__).parent / "data"
STARTERS = "starters"
SIZED_STARTERS = "sized-starters"
CLIMB = "climb"
_NO_LEVEL = "-"


def month_of(day: date) -> str:
    return f"{day.year:04}-{day.month:02}"


class Folder:
    """A folder with a file for each month and each stock of boards, or for each pack."""

    def __init__(self, path: Path = PACKAGED) -> None:
        self.path = path

    def months(self) -> list[str]:
        return sorted(path.stem for path in self.path.glob("????-??.json"))

    def names(self) -> list[str]:
        return sorted(path.stem for path in self.path.glob("*.json"))

    @property
    def packs(self) -> "Folder":
        return Folder(self.path / "packs")

    def undated(self) -> Iterator[Board]:
        """The starters and the packs' boards, which a player may meet on any day."""
        yield from self.read(STARTERS).values()
        yield from self.read(SIZED_STARTERS).values()
        for name in self.packs.names():
            yield from self.packs.read(name).values()

    def read(self, name: str) -> dict[str, Board]:
        """The boards of one file by key, or none if there is no such file."""
        path = self.path / f"{name}.json"
        if not path.exists():
            return {}
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] != FORMAT:
                raise BoardError(f"it is of format {stored['format']!r}, and not {FORMAT}")
            return {key: _board(key, entry) for key, entry in stored["boards"].items()}
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise BoardError(f"The almanac's file {path} cannot be read: {error}") from error

    def dailies(self) -> Iterator[tuple[date, str, Board]]:
        """Every daily with its date and key, in the order of the keys."""
        for name in self.months():
            for key, board in sorted(self.read(name).items()):
                try:
                    day = date.fromisoformat(key[:10])
                except ValueError:
                    raise BoardError(f"The key {key[:40]!r} in {name}.json has no date.") from None
                yield day, key, board

    def write(self, name: str, boards: Mapping[str, Board]) -> None:
        entries = {key: _entry(board) for key, board in boards.items()}
        self.replace(f"{name}.json", json.dumps({"format": FORMAT, "boards": entries}, indent=0))

    def replace(self, file: str, text: str) -> None:
        """Replace a file once the new one is complete, so that an interruption loses nothing."""
        self.path.mkdir(parents=True, exist_ok=True)
        draft = self.path / f"{file}.draft"
        draft.write_text(text + "\n", encoding="utf-8", newline="\n")
        draft.replace(self.path / file)


def _entry(board: Board) -> str:
    entry = f"{to_id(board)} {board.level or _NO_LEVEL} {board.grade}"
    return entry if board.rating is None else f"{entry} {board.rating}"


def _board(key: str, entry: object) -> Board:
    if not isinstance(entry, str) or len(entry.split()) not in (3, 4):
        raise BoardError(f"{key[:40]!r} does not hold an id, a level and a grade")
    spelled, level, grade, *rating = entry.split()
    if grade not in GRADES:
        raise BoardError(f"there is no grade called {grade[:40]!r}")
    return replace(
        from_id(spelled),
        level=None if level == _NO_LEVEL else level,
        grade=grade,
        rating=int(rating[0]) if rating else None,
    )
