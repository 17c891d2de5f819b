"""The games by name, and dealing by seed or by date."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from itertools import islice

from everysquare.core.board import Board
from everysquare.core.errors import BoardError, DealError
from everysquare.core.kinds import kind_of
from everysquare.core.rng import Rng
from everysquare.dealing.request import Request
from everysquare.formats.ids import from_id
from everysquare.games.game import SHAPED_SIDES, Game, Level
from everysquare.games.numberlink import NUMBERLINK
from everysquare.games.requests import request_for, request_using
from everysquare.games.waypoints import WAYPOINTS
from everysquare.games.zip import ZIP

__all__ = [
    "GAMES",
    "SHAPED_SIDES",
    "Game",
    "Level",
    "deal",
    "deal_climb",
    "deal_daily",
    "game_named",
]

GAMES = {game.kind.game: game for game in (ZIP, NUMBERLINK, WAYPOINTS)}

#: Dealing gives up after this many tries, each of a bounded number of steps.
TRIES = 5000
#: Divided by the square of the area, the most boards looked through for one that uses a technique.
_SIFTING = 1_500_000


def game_named(name: str) -> Game:
    return GAMES[kind_of(name).game]


def deal(
    game: str,
    *,
    seed: str,
    level: str | None = None,
    size: tuple[int, int] | None = None,
    shape: str | None = None,
    grade: str | None = None,
    technique: str | None = None,
    on_try: Callable[[int], None] | None = None,
) -> Board:
    """Deal a board with one solution that the reasoner finishes, with its grade and rating.

    With `size` or `shape`, a level lends only its grades, and the board has no level. With none of
    the three, the level is the game's default, or the first that deals `grade` if that does not.
    With `technique`, it is wherever that turns up soonest, and `explain` uses it on the board.
    `on_try` is told how many tries have failed, after each.
    """
    rules = game_named(game)
    if technique is None:
        return _dealt(request_for(rules, level, size, shape, grade), seed, on_try)
    return _using(request_using(rules, technique, level, size, shape, grade), technique, seed)


def _using(request: Request, technique: str, seed: str) -> Board:
    # This loads the hints, which no other deal should wait for.
    from everysquare.dealing.techniques import uses, varied

    rules, rng = GAMES[request.game], Rng(f"{technique}/{seed}")
    source, most = rules.techniques[technique], _SIFTING // request.area**2
    asked = request.level, (request.width, request.height), request.shape
    for nth in range(most):
        if source.starts and asked == (source.level, source.size, None):
            board = varied(request, from_id(rng.choice(source.starts)), technique, rng)
        else:
            board = _dealt(request, f"{seed}/{technique}/{nth}")
        if board and uses(board, technique):
            return board
    raise DealError(
        f"None of {most:,} {rules.kind.title} boards of {request.width}×{request.height} used "
        f"{technique}: ask for it with no level, size or shape, or try another seed."
    )


def deal_daily(game: str, day: date, level: str | None = None, *, redeal: int = 0) -> Board:
    """Deal from the date alone (A7). The almanac counts up `redeal` to pass over a repeat."""
    rules = game_named(game)
    level = rules.daily_level(day) if level is None else level
    request = replace(request_for(rules, level), band=rules.daily_band(day, level))
    return _dealt(request, f"daily/{day.year}-{day.month}-{day.day}/{redeal}")


def deal_climb(game: str, count: int, *, seed: str) -> Board:
    """Deal a climb's board of `count` waypoints. It is plain, since the test is memory (W16)."""
    rules = game_named(game)
    if count not in rules.climb:
        raise BoardError(f"{rules.kind.title} has no climb with a board of {count} waypoints.")
    side = rules.climb[count]
    return _dealt(Request(game, side, side, ["plain"], count), f"climb/{count}/{seed}")


def _dealt(request: Request, seed: str, on_try: Callable[[int], None] | None = None) -> Board:
    rules = GAMES[request.game]
    rng = Rng(f"{request.game}/{request.width}x{request.height}/{seed}")
    for tries, board in enumerate(islice(rules.dealer(request, rng), TRIES), 1):
        if board is not None:
            return replace(board, level=request.level)
        if on_try:
            on_try(tries)
    raise DealError(
        f"No {' or '.join(request.grades)} {rules.kind.title} board of "
        f"{request.width}×{request.height} turned up in {TRIES:,} tries: "
        "ask for another grade, size or seed."
    )
