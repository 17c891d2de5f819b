"""How long it takes to deal a board that uses a technique, for each one in each game."""

from statistics import median
from time import process_time

from bench.deal import insist_on_fair, verdict
from everysquare import deal, explain
from everysquare.games import GAMES

DEALS = 7
#: The most seconds that the median deal may take.
TARGET = 5


def measure(game: str, technique: str) -> bool:
    """Print one row, and say whether `explain` used the technique on every board."""
    seconds, used = [], 0
    for nth in range(DEALS):
        start = process_time()
        board = deal(game, technique=technique, seed=f"bench {nth}")
        seconds.append(process_time() - start)
        insist_on_fair(board)
        used += any(step.technique == technique for step in explain(board).steps)
    middle = median(seconds)
    print(
        f"{game + ' ' + technique:26}median {middle:5.2f} s, slowest {max(seconds):5.2f} s, "
        f"used on {used}   {TARGET} s: {verdict(middle <= TARGET)}",
        flush=True,
    )
    return used == DEALS


def run() -> bool:
    print(f"Dealing for a technique, {DEALS} boards each")
    rows = [measure(name, technique) for name in GAMES for technique in GAMES[name].techniques]
    return all(rows)
