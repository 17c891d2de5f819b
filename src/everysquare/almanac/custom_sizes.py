"""A few boards of each size and shape that has a pack, so that Unlimited starts on them at once."""

from collections.abc import Iterator
from functools import partial

from everysquare.almanac import packs
from everysquare.almanac.folder import SIZED_STARTERS, Folder
from everysquare.core.board import Board
from everysquare.dealing.repeats import Dealt
from everysquare.games import SHAPED_SIDES, deal

STARTERS_A_SIZE = 3


def add_sized_starters(folder: Folder) -> Iterator[str]:
    """Deal them if they are missing, and yield the file's name."""
    if not folder.read(SIZED_STARTERS):
        dealt = Dealt([*folder.undated(), *(board for _, _, board in folder.dailies())])
        folder.write(SIZED_STARTERS, dict(_boards(dealt)))
        yield SIZED_STARTERS


def _boards(dealt: Dealt) -> Iterator[tuple[str, Board]]:
    """Keyed as the page names a custom level: "zip/9x9/1" or "zip/9x9-holes/1"."""
    for game, size, shape in packs.PACKS:
        for width, height in [size] if size else [(side, side) for side in SHAPED_SIDES]:
            level = f"{width}x{height}-{shape}" if shape else f"{width}x{height}"
            dealer = partial(deal, game, size=(width, height), shape=shape)
            for nth in range(1, STARTERS_A_SIZE + 1):
                yield f"{game}/{level}/{nth}", dealt.fresh(dealer, f"starter/{nth}")
