"""What the dealers' boards are like: ratings, turns, pairs and repeats."""

from datetime import date, timedelta
from itertools import pairwise, product
from statistics import median

from bench.deal import CUSTOM_DEALS, DEALS, custom_sample, level_sample, verdict
from everysquare import almanac
from everysquare.core.board import Board
from everysquare.dealing.looks import turns
from everysquare.dealing.repeats import canonical_form
from everysquare.games import GAMES
from everysquare.reason import assess

#: The most pairs at the median, by side.
PAIRS = {10: 9, 12: 11, 14: 14, 15: 16}
FIRST_RISING_WEEK, WEEKS = date(2027, 1, 4), 51


def _hard_steps(board: Board) -> int:
    assessment = assess(board, premise=board.kind.paired)
    return assessment.hard_steps if assessment else 0


def _turning(board: Board) -> float:
    lines = board.solution or ()
    return sum(turns(line, board.grid) for line in lines) / sum(map(len, lines))


def _levels(game: str) -> None:
    ratings, steps = {}, {}
    for level in GAMES[game].levels:
        boards = level_sample(game, level).boards
        ratings[level] = [board.rating or 0 for board in boards]
        steps[level] = list(map(_hard_steps, boards))
        print(
            f"{game + ' ' + level:20}{min(ratings[level]):>6} to{max(ratings[level]):4}"
            f"{median(steps[level]):12.0f}{median(len(board.clues) for board in boards):7.0f}"
            f"{median(map(_turning, boards)):7.0%}{sum(bool(b.walls) for b in boards):7}"
            f"{len(set(map(canonical_form, boards))):11}",
            flush=True,
        )
    if "expert" in ratings:
        apart = all(max(easier) < min(harder) for easier, harder in pairwise(ratings.values()))
        more = sum(a < b for a, b in product(steps["hard"], steps["expert"])) / DEALS**2
        print(f"  bands apart: {verdict(apart)}; expert has more hard steps in {more:.0%} of pairs")


def _weeks() -> None:
    rising = 0
    for week in range(WEEKS):
        days = (FIRST_RISING_WEEK + timedelta(weeks=week, days=nth) for nth in range(7))
        ratings = [
            (board.rating or 0) if (board := almanac.daily("zip", day)) else 0 for day in days
        ]
        rising += all(a < b for a, b in pairwise(ratings))
    print(f"Zip weeks from {FIRST_RISING_WEEK} that rise every day: {rising} of {WEEKS}")


def _large(side: int, most: int) -> None:
    boards = custom_sample("numberlink", side, None).boards
    pairs = median(len(board.clues) // 2 for board in boards)
    lengths = [len(line) for board in boards for line in board.solution or ()]
    short = sum(length <= 4 for length in lengths) / len(lengths)
    print(
        f"{side}×{side}: median {pairs:g} pairs, {short:.0%} of lines short; "
        f"target {most}, 15%: {verdict(pairs <= most and short <= 0.15)}",
        flush=True,
    )


def run() -> None:
    print(f"Boards, {DEALS} a level, with medians")
    print(
        f"{'':20}{'ratings':>13}{'hard steps':>12}{'clues':>7}"
        f"{'turns':>7}{'walled':>7}{'different':>11}"
    )
    for name in GAMES:
        _levels(name)
    _weeks()
    print(f"\nCustom Numberlink, {CUSTOM_DEALS} boards a size")
    for side, most in PAIRS.items():
        _large(side, most)


if __name__ == "__main__":
    run()
