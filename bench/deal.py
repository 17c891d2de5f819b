"""How long dealing takes, as a multiple of the time that the referee takes to check the boards."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from statistics import median, quantiles
from time import process_time
from typing import NamedTuple, TypeVar

from bench import referee
from everysquare.core.board import Board
from everysquare.formats.board_json import to_json
from everysquare.formats.ids import to_id
from everysquare.games import GAMES, deal

T = TypeVar("T")

DEALS = 50
CUSTOM_DEALS = 9
#: Game, side and shape.
CUSTOM = [
    ("zip", 12, None),
    *(("numberlink", side, None) for side in (12, 15)),
    *((name, side, shape) for name in GAMES for shape in GAMES[name].shapes for side in (9, 12)),
]
#: The most that a median deal may take, in checks by the referee.
TARGET = 40
TARGETS = {("waypoints", "hard"): 100}
#: The 95th percentile may take this many times the target.
TAIL = 5


class Sample(NamedTuple):
    boards: tuple[Board, ...]
    milliseconds: tuple[float, ...]


def _timed(work: Callable[[], T]) -> tuple[T, float]:
    start = process_time()
    return work(), 1000 * (process_time() - start)


def _sample(dealer: Callable[..., Board], count: int) -> Sample:
    timed = [_timed(partial(dealer, seed=f"bench {nth}")) for nth in range(count)]
    return Sample(*zip(*timed, strict=True))


@cache
def level_sample(game: str, level: str) -> Sample:
    return _sample(partial(deal, game, level=level), DEALS)


@cache
def custom_sample(game: str, side: int, shape: str | None) -> Sample:
    return _sample(partial(deal, game, size=(side, side), shape=shape), CUSTOM_DEALS)


def insist_on_fair(board: Board) -> None:
    if fault := referee.fault(to_json(board)):
        raise SystemExit(f"The referee refuses {to_id(board)}: {fault}.")


def p95(times: Iterable[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def _level_row(game: str, level: str) -> str:
    boards, dealing = level_sample(game, level)
    check = median(_timed(partial(insist_on_fair, board))[1] for board in boards)
    middle, tail = median(dealing), p95(dealing)
    target = TARGETS.get((game, level), TARGET)
    met = middle <= target * check and tail <= TAIL * target * check
    return (
        f"{game + ' ' + level:20}{middle:10.1f}{tail:9.1f}{check:12.1f}"
        f"{middle / check:9.1f}×{tail / check:7.1f}×"
        f"   {target}×, {TAIL * target}×: {verdict(met)}"
    )


def _custom_row(game: str, side: int, shape: str | None) -> str:
    times = custom_sample(game, side, shape).milliseconds
    label = f"{game} {side}×{side} {shape or ''}"
    return f"{label:28}median {median(times) / 1000:.2f} s, slowest {max(times) / 1000:.2f} s"


def run() -> None:
    print(f"Dealing, {DEALS} boards a level")
    print(
        f"{'':20}{'median ms':>10}{'p95 ms':>9}{'referee ms':>12}{'median':>10}{'p95':>8}   target"
    )
    for name, game in GAMES.items():
        for level in game.levels:
            print(_level_row(name, level), flush=True)
    print(f"\nDealing custom sizes, {CUSTOM_DEALS} boards each")
    for custom in CUSTOM:
        print(_custom_row(*custom), flush=True)


if __name__ == "__main__":
    run()
