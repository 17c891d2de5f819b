"""JSON in, JSON out: all that the page's worker can ask of the engine.

A request is `{"op": name, ...arguments}`, and its response is `{"value": ...}` or, for bad input,
`{"error": sentence}`. Any request may name the `language` of its sentences. Each op imports its own
modules, so a worker loads only what it is asked for.
"""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from everysquare.core.board import Board
from everysquare.core.errors import BoardError
from everysquare.core.grid import Solution
from everysquare.core.language import ENGLISH, later, speaking, tr
from everysquare.formats.board_json import from_json, grid_parts, to_json

Request = dict[str, Any]
#: A slow op tells `request["progress"]` the share that is done, from 0 to 1, and a sentence.
#: A search adds its first solution, as JSON.
Progress = Callable[..., None]

# The bound on a search when the page sets none: a few seconds in the worker.
SOLVE_STEPS = 100_000


def handle(request_json: str, progress: Progress = lambda *report: None) -> str:
    request = json.loads(request_json) | {"progress": progress}
    try:
        with speaking(request.get("language") or ENGLISH):
            return json.dumps({"value": OPS[request["op"]](request)})
    except BoardError as error:
        return json.dumps({"error": str(error)})


def _lines(value: Any) -> Solution:
    return tuple(tuple((row, col) for row, col in line) for line in value)


def _deal(request: Request) -> object:
    from everysquare.dealing.repeats import dealt_like
    from everysquare.games import deal

    def report(tries: int) -> None:
        # No try says how many more it will take, so the share only ever nears the whole.
        request["progress"](tries / (tries + 5), tr("Looking for a board with one solution…"))

    size, seed = request.get("size"), request["seed"]
    dealer = partial(
        deal,
        request["game"],
        level=request.get("level"),
        size=size and (size[0], size[1]),
        shape=request.get("shape"),
        grade=request.get("grade"),
        on_try=report if size else None,
    )
    board = dealer(seed=seed)
    return to_json(dealt_like(board, request.get("avoid", ())).fresh(dealer, seed, board))


def _daily(request: Request) -> object:
    from datetime import date

    from everysquare.games import deal_daily

    try:
        day = date.fromisoformat(request["date"])
    except ValueError:
        raise BoardError(f"{request['date'][:40]!r} is not a date such as 2026-03-03.") from None
    return to_json(deal_daily(request["game"], day, request.get("level")))


def _climb(request: Request) -> object:
    from everysquare.games import deal_climb

    return to_json(deal_climb(request["game"], request["count"], seed=request["seed"]))


def _parse(request: Request) -> object:
    from everysquare.formats.reading import read

    errors: list[BoardError] = []
    entries = read(request["text"], request.get("game"), errors.append)
    if not entries:
        raise errors[0]
    boards = []
    for board, labels, allows_empty, warnings, _ in entries:
        said = {"labels": labels, "allowsEmpty": allows_empty, "warnings": warnings}
        boards.append(to_json(board) | {key: value for key, value in said.items() if value})
    return {"boards": boards, "unread": [str(error) for error in errors]}


def _picture_size(request: Request) -> object:
    from everysquare.screenshot.pixels import size_to_read

    return size_to_read(request["width"], request["height"])


def _read_picture(request: Request) -> object:
    from binascii import a2b_base64

    from everysquare.screenshot.pixels import Pixels
    from everysquare.screenshot.reading import read_pixels

    pixels = Pixels(request["width"], request["height"], a2b_base64(request["rgb"]))
    seen = read_pixels(pixels, request.get("box"), request.get("size"))._asdict()
    draft, problem = seen.pop("draft"), seen.pop("problem")
    if problem:
        return seen | {"board": draft.to_json(), "problem": str(problem), "code": problem.code}
    return seen | {"board": to_json(draft.board())}


def _on_first(request: Request) -> Callable[[Solution], object]:
    doing = tr("It has a solution. Checking for others…")
    return lambda solution: request["progress"](0.5, doing, json.dumps(solution))


def _solve(request: Request) -> object:
    from everysquare.solving import solve

    steps = request.get("steps") or SOLVE_STEPS
    result = solve(from_json(request["board"]), steps=steps, on_first=_on_first(request))
    answer = {"status": result.status, "solutions": result.solutions, "reason": result.reason}
    return answer | ({"routing": result.routing} if result.routing else {})


def _hint(request: Request) -> object:
    from everysquare.hints import hint
    from everysquare.reason import TECHNIQUES

    # A board of the course names the technique that it is for.
    lesson = request["board"].get("technique")
    return hint(
        from_json(request["board"]),
        request["lines"],
        request.get("notes"),
        labels=_labels(request),
        pair=request.get("pair"),
        lesson=lesson if lesson in TECHNIQUES else None,
        progress=request["progress"],
    ).to_json()


def _prepare_hints(request: Request) -> object:
    from everysquare.hints.study import bounded_solver, study_of

    study_of(from_json(request["board"]), bounded_solver)
    return None


def _labels(request: Request) -> dict[int, str]:
    return {int(value): label for value, label in request["board"].get("labels", {}).items()}


def _explain(request: Request) -> object:
    from everysquare.hints import explain
    from everysquare.solving import Result

    known = request.get("verdict")
    return explain(
        from_json(request["board"]),
        known and Result(known["status"], list(map(_lines, known["solutions"]))),
        labels=_labels(request),
        go_on=True,
        progress=request["progress"],
    ).to_json()


def _drill(request: Request) -> object:
    from everysquare.hints.drills import Drill

    answer, *links = ((a, b) for a, b in _lines([request["answer"], *request["links"]]))
    drill = Drill(from_json(request["board"]), request["technique"], links)
    return [step.to_json() for step in drill.reason(answer)]


def _verdict(request: Request) -> object:
    from everysquare.make import verdict

    return verdict(from_json(request["board"]), request["steps"], _on_first(request))


def _make_unique(request: Request) -> object:
    from everysquare.make import make_unique

    return to_json(make_unique(from_json(request["board"]), _lines(request["answer"])))


def _clues_for(request: Request) -> object:
    from everysquare.make import clues_for

    game, width, height = request["game"], request["width"], request["height"]
    return to_json(clues_for(game, width, height, _lines(request["lines"]), **grid_parts(request)))


def _write(request: Request) -> object:
    from everysquare.formats import write

    board = from_json(request["board"])
    if request["format"] != "svg":
        return write(board, request["format"])

    from everysquare.sheets import board_svg

    answer = request.get("answer", False)
    return board_svg(_solved(board) if answer else board, answer=answer)


def _sheets(request: Request) -> object:
    from everysquare.hints.study import proved_grade
    from everysquare.sheets import svg_pages

    boards = [from_json(board) for board in request["boards"]]
    boards = [replace(board, grade=board.grade or proved_grade(board)) for board in boards]
    answers = request.get("answers", False)
    return svg_pages(
        [_solved(board) for board in boards] if answers else boards,
        per_page=request["perPage"],
        paper=request["paper"],
        title=request.get("title") or "",
        answers=answers,
        small_answers=True,
        name_line=request.get("nameLine", False),
        example=request.get("example", False),
    )


def _solved(board: Board) -> Board:
    from everysquare.solving import find

    if board.solution:
        return board
    found = find(board, limit=1, steps=SOLVE_STEPS)
    if not found.solutions:
        fault = (
            later("The {width}×{height} board has no answer to print: it has no solution.")
            if found.exhausted
            else later("The {width}×{height} board has no answer to print: none was found in time.")
        )
        raise BoardError(fault(width=board.width, height=board.height))
    return replace(board, solution=found.solutions[0])


OPS: dict[str, Callable[[Request], object]] = {
    "deal": _deal,
    "daily": _daily,
    "climb": _climb,
    "parse": _parse,
    "picture_size": _picture_size,
    "read_picture": _read_picture,
    "solve": _solve,
    "prepare_hints": _prepare_hints,
    "hint": _hint,
    "explain": _explain,
    "drill": _drill,
    "verdict": _verdict,
    "make_unique": _make_unique,
    "clues_for": _clues_for,
    "write": _write,
    "sheets": _sheets,
}
