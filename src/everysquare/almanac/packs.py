"""Packs: numbered boards in rising rating. Once dealt, a pack stays as it is for good."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from everysquare.almanac.course import COURSE, deal_course
from everysquare.almanac.folder import Folder
from everysquare.core.board import Board
from everysquare.dealing.repeats import Dealt
from everysquare.games import GAMES, SHAPED_SIDES, deal

BOARDS_A_PACK = 30
#: A pack is picked from boards of this many ratings, or of as many as `_MOST_DEALS` give.
_RATINGS, _MOST_DEALS = 36, 200


class Pack(NamedTuple):
    """Boards of one size, or boards of one shape that grow in size."""

    game: str
    size: tuple[int, int] | None = None
    shape: str | None = None

    @property
    def name(self) -> str:
        return f"{self.game}-{'x'.join(map(str, self.size)) if self.size else self.shape}"


PACKS = [
    pack
    for name, game in GAMES.items()
    for pack in (
        *(Pack(name, size=(side, side)) for side in game.pack_sides),
        *(Pack(name, shape=shape) for shape in game.shapes),
    )
]


def add_packs(folder: Folder) -> Iterator[str]:
    """Deal the packs and the course where they are missing, yielding each file's name."""
    packs = folder.packs
    dealt = Dealt([*folder.undated(), *(board for _, _, board in folder.dailies())])
    dealers: dict[str, Callable[[Dealt], dict[str, Board]]] = {COURSE: deal_course}
    dealers |= {pack.name: partial(deal_pack, pack) for pack in PACKS}
    for name, dealer in dealers.items():
        if name not in packs.names():
            packs.write(name, dealer(dealt))
            yield name


def deal_pack(pack: Pack, dealt: Dealt) -> dict[str, Board]:
    """Boards by number, evenly spread from the easiest that turned up to the hardest."""
    by_rating: dict[int | None, list[Board]] = {}
    for nth in range(_MOST_DEALS):
        board = dealt.fresh(_dealer(pack, nth), f"pack/{nth}")
        by_rating.setdefault(board.rating, []).append(board)
        if len(by_rating) == _RATINGS:
            break
    # A rating is used twice only when every one has been used.
    boards: list[Board] = []
    for layer in zip_longest(*by_rating.values()):
        boards += _spread(list(filter(None, layer)), BOARDS_A_PACK - len(boards))
    return {str(number): board for number, board in enumerate(_rising(boards), 1)}


def _dealer(pack: Pack, nth: int) -> Callable[..., Board]:
    if pack.size:
        # Few small boards come out hard by chance, and a pack should end on some.
        hard = "deep" if min(pack.size) > 5 else "tricky"
        return partial(deal, pack.game, size=pack.size, grade=None if nth % 3 else hard)
    side = SHAPED_SIDES[nth % len(SHAPED_SIDES)]
    return partial(deal, pack.game, size=(side, side), shape=pack.shape)


def _rising(boards: list[Board]) -> list[Board]:
    return sorted(boards, key=lambda board: board.rating or 0)


def _spread(boards: list[Board], count: int) -> list[Board]:
    """At most that many, at even steps from the lowest rating to the highest."""
    count, boards = min(count, len(boards)), _rising(boards)
    return [boards[nth * (len(boards) - 1) // max(1, count - 1)] for nth in range(count)]
