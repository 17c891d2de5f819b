"""Write the boards and lessons that the page shows without waiting for Python."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from everysquare import almanac
from everysquare.core.board import Board
from everysquare.formats.board_json import to_json
from everysquare.reason import lessons


def write(out: str) -> None:
    _write_json(Path(out, "almanac", "months.json"), almanac.months())
    for name in almanac.months():
        month = {key: _unsolved(board) for key, board in almanac.month(name).items()}
        _write_json(Path(out, "almanac", f"{name}.json"), month)
    for key, boards in almanac.starters().items():
        path = Path(out, "starters", f"{key.replace('/', '-')}.json")
        _write_json(path, [_unsolved(board) for board in boards])
    taught = [{**lesson, "board": to_json(lesson["board"])} for lesson in lessons()]
    _write_json(Path(out, "lessons.json"), taught)


def _unsolved(board: Board) -> dict[str, Any]:
    return to_json(replace(board, solution=None))


def _write_json(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    path.write_text(text, encoding="utf-8")
