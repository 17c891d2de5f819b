"""The boards to time: from files, or dealt."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import everysquare
from everysquare import Board, BoardError
from everysquare.sources import decode

SHARED = Path(__file__).parents[2] / "shared" / "boards"
#: The far end of the path on a board of side `n`, by its key in a file of path counts.
PATH_ENDS = {
    "top_left_to_bottom_right": lambda n: (n - 1, n - 1),
    "top_left_to_bottom_left": lambda n: (n - 1, 0),
}


class Case(NamedTuple):
    name: str
    board: Board
    #: The number of solutions, where the file gives it.
    count: int | None = None
    #: The file says that counting failed, which marks the board as one of the hardest.
    uncounted: bool = False


def load(files: list[Path]) -> tuple[list[Case], list[Case]]:
    """The boards to solve, and those to count."""
    files = files or sorted(SHARED.glob("*.json*"))
    if not files:
        return list(_dealt()), []
    boards, counts = [], []
    for path in files:
        try:
            text = decode(path.read_bytes())
            records = _records(text)
            if records and records[0].keys() & PATH_ENDS:
                counts += _path_counts(records[0])
            else:
                boards += _boards(path.name, everysquare.parse(text), records)
        except BoardError as error:
            raise BoardError(f"{path}: {error}") from None
    return boards, counts


def _records(text: str) -> list[dict[str, Any]]:
    """The objects of a JSON or JSON Lines file, for the keys that `parse` passes over."""
    lines = [line for line in text.splitlines() if line.strip()[:1] not in ("", "#", "`")]
    for pieces in ["\n".join(lines)], lines:
        try:
            values = [json.loads(piece) for piece in pieces]
        except (ValueError, RecursionError):
            continue
        values = [item for v in values for item in (v if isinstance(v, list) else [v])]
        return values if all(isinstance(value, dict) for value in values) else []
    return []


def _boards(file: str, boards: list[Board], records: list[dict[str, Any]]) -> Iterator[Case]:
    if len(records) != len(boards):
        records = [{}] * len(boards)
    for number, (board, record) in enumerate(zip(boards, records, strict=True), 1):
        name = repr(record["source"]) if "source" in record else f"{file}, board {number}"
        count = record.get("solution_count")
        if not isinstance(count, int | None):
            raise BoardError(f"The solution_count of board {number} is not a whole number.")
        if record.get("status") == "unique":
            count = 1
        uncounted = count is None and bool(record.keys() & {"solution_count", "status"})
        yield Case(name, board, count, uncounted)


def _path_counts(record: dict[str, Any]) -> Iterator[Case]:
    for key, end in PATH_ENDS.items():
        counts = record.get(key, {})
        if not isinstance(counts, dict):
            raise BoardError(f"{key} is not an object of counts by side.")
        for side, count in counts.items():
            if not (side.isdecimal() and isinstance(count, int)):
                raise BoardError(f"{key} has {side!r}, which is not a side with a whole count.")
            n = int(side)
            board = Board("numberlink", n, n, (((0, 0), 1), (end(n), 1)))
            yield Case(f"{key} {n}×{n}", board, count)


def _dealt() -> Iterator[Case]:
    for game in "zip", "numberlink":
        for side, number in (6, 10), (7, 10), (8, 10), (10, 3), (12, 2):
            for nth in range(number):
                board = everysquare.deal(game, size=(side, side), seed=f"bench {nth}")
                yield Case(f"dealt {game} {side}×{side}, board {nth + 1}", board, 1)
