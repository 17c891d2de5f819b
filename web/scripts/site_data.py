"""Write the facts, boards and lessons that the page has without waiting for Python."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from everysquare import almanac
from everysquare.almanac.course import COURSE
from everysquare.almanac.drills import stock
from everysquare.almanac.folder import Folder
from everysquare.almanac.packs import PACKS
from everysquare.core.board import MAX_SIDE, MAX_VALUE, Board
from everysquare.core.language import ENGLISH, LANGUAGES, speaking
from everysquare.formats.board_json import to_json
from everysquare.games import GAMES, SHAPED_SIDES, Game
from everysquare.hints.narration.lessons import lessons


def write(out: str) -> None:
    _write_json(Path(out, "almanac", "months.json"), almanac.months())
    for name in almanac.months():
        month = {key: _unsolved(board) for key, board in almanac.month(name).items()}
        _write_json(Path(out, "almanac", f"{name}.json"), month)
    for key, boards in almanac.starters().items():
        path = Path(out, "starters", f"{key.replace('/', '-')}.json")
        _write_json(path, [_unsolved(board) for board in boards])
    sized = {key: list(map(_unsolved, boards)) for key, boards in almanac.sized_starters().items()}
    _write_json(Path(out, "starters", "sized.json"), sized)
    climbs = {key: [b.id for b in boards] for key, boards in almanac.climb_starters().items()}
    _write_json(Path(out, "starters", "climb.json"), climbs)
    for language in LANGUAGES:
        taught = [{**lesson, "board": to_json(lesson["board"])} for lesson in _lessons(language)]
        name = "lessons.json" if language == ENGLISH else f"lessons.{language}.json"
        _write_json(Path(out, name), taught)
    _write_json(Path(out, "drills.json"), stock(Folder()))
    _write_packs(Path(out, "packs"))


@cache
def _lessons(language: str) -> list[dict[str, Any]]:
    with speaking(language):
        return lessons()


def _write_packs(out: Path) -> None:
    folder, index = Folder().packs, []
    for pack in PACKS:
        boards = [_unsolved(board) for board in folder.read(pack.name).values()]
        _write_json(out / f"{pack.name}.json", boards)
        index.append({"name": pack.name, **pack._asdict(), "count": len(boards)})
    _write_json(out / "index.json", index)
    course = folder.read(COURSE)
    _write_json(
        out / "course.json",
        [_unsolved(board) | {"technique": key.partition("/")[0]} for key, board in course.items()],
    )


def write_facts(out: str) -> None:
    """What web/src/play/facts.ts describes. The bundle holds it, so that routes need no fetch."""
    games = {name: _facts(game) for name, game in GAMES.items()}
    limits = {"maxSide": MAX_SIDE, "maxValue": MAX_VALUE}
    names = {
        it: {lesson["technique"]: lesson["name"] for lesson in _lessons(it)} for it in LANGUAGES
    }
    first = f"{almanac.months()[0]}-01"
    facts = {"games": games, "firstDaily": first, "techniques": names.pop(ENGLISH)}
    _write_json(Path(out, "facts.json"), facts | limits)
    _write_json(Path(out, "techniques.json"), names)


def _facts(game: Game) -> dict[str, Any]:
    kind = game.kind
    day = date.fromisoformat(f"{almanac.months()[0]}-01")
    return {
        "name": kind.game,
        "title": kind.title,
        "letter": kind.letter,
        "paired": kind.paired,
        "fromMemory": kind.from_memory,
        "levels": [
            {"name": name, "side": level.size[0], "clues": level.count}
            for name, level in game.levels.items()
        ],
        "defaultLevel": game.default_level,
        "dailies": [None] if game.week else game.daily_levels(day),
        "sides": _bounds(game.sides) if game.sides else None,
        "climb": _bounds(list(game.climb)) if game.climb else None,
        "shapes": game.shapes,
        "shapedSides": _bounds(SHAPED_SIDES) if game.shapes else None,
    }


def _bounds(sides: Sequence[int]) -> dict[str, int]:
    return {"least": sides[0], "most": sides[-1]}


def _unsolved(board: Board) -> dict[str, Any]:
    return to_json(replace(board, solution=None))


def _write_json(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    path.write_text(text, encoding="utf-8")
