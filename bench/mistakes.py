"""How many random wrong steps the coach can give a reason for, and how long those reasons are."""

import json
from collections import defaultdict
from collections.abc import Iterator
from statistics import median, quantiles
from time import process_time

import everysquare
from bench.cases import SHARED
from everysquare.core.board import Board
from everysquare.core.check import first_fault
from everysquare.core.grid import NOWHERE, Line, Solution, link, links_of
from everysquare.core.results import Result
from everysquare.core.rng import Rng
from everysquare.formats.board_json import from_json
from everysquare.games import GAMES, deal
from everysquare.hints import hint

#: Wrong steps on each published board, and on each of ours.
PUBLISHED_STEPS, DEALT_STEPS = 4, 20
BOARDS_A_LEVEL = 25
#: For a published board that comes with no solution. One that takes longer is left out.
SOLVER_SECONDS = 1
PUBLISHED_TARGET = 0.95

Solved = tuple[Board, Solution]


def wrong_step(board: Board, solution: Solution, rng: Rng, alone: bool) -> list[Line] | None:
    """Part of a right line and one legal step off it: `alone`, or after some whole lines."""
    grid, right = board.grid, links_of(solution)
    for _ in range(200):
        lines = [line[::-1] if board.kind.paired and rng.chance(50) else line for line in solution]
        rng.shuffle(lines)
        *whole, line = lines[: 1 if alone else 1 + rng.below(len(lines))]
        at = rng.below(len(line) - 1)
        onward = rng.choice(grid.exits[grid.line_nodes(line)[at]])
        if onward != NOWHERE and link(line[at], grid.squares[onward]) not in right:
            drawn = [*whole, (*line[: at + 1], grid.squares[onward])]
            fault = first_fault(board, drawn)
            if fault and fault.code in ("unfinished", "empty-square"):
                return drawn
    return None


def _row(name: str, boards: list[Solved], tries: int, target: float) -> str:
    rng, times, lengths = Rng(name), [], []
    for board, solution in boards:
        verdict = Result("unique", [solution])
        for nth in range(tries):
            if lines := wrong_step(board, solution, rng, alone=nth % 2 == 0):
                start = process_time()
                steps = hint(board, lines, solver=lambda _, known=verdict: known).steps
                times.append(1000 * (process_time() - start))
                lengths += [sum(len(step.trail) for step in steps)] if steps else []
    share = len(lengths) / len(times)
    return (
        f"{name:32}{len(lengths):5} of {len(times):<5}{share:7.1%}"
        f"{median(lengths):8.0f}{quantiles(lengths, n=20)[-1]:5.0f}"
        f"{median(times):11.1f}{max(times):7.0f}"
        f"   target {target:.0%}: {'met' if share >= target else 'MISSED'}"
    )


def _published() -> dict[str, list[Solved]]:
    groups = defaultdict(list)
    for path in sorted(SHARED.glob("*-published.jsonl")):
        for record in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            board = from_json(record)
            if record.get("status") == "unique" and board.solution:
                verdict = Result("unique", [board.solution])
            else:
                verdict = everysquare.solve(board, SOLVER_SECONDS)
            if verdict.status == "unique":
                size = "to 10" if max(board.width, board.height) <= 10 else "over 10"
                name = f"{path.name.partition('-')[0]}, {size}"
                groups[name].append((board, verdict.solutions[0]))
    return groups


def _dealt(game: str, level: str) -> Iterator[Solved]:
    for nth in range(BOARDS_A_LEVEL):
        board = deal(game, level=level, seed=f"bench {nth}")
        assert board.solution
        yield board, board.solution


def run() -> None:
    print(f"{'Wrong steps with a reason':47}forced links  p95  median ms   most")
    for name, boards in sorted(_published().items()):
        print(_row(f"published {name}", boards, PUBLISHED_STEPS, PUBLISHED_TARGET), flush=True)
    for name, game in GAMES.items():
        for level in game.levels if game.sides else ():
            print(_row(f"{name} {level}", list(_dealt(name, level)), DEALT_STEPS, 1), flush=True)
