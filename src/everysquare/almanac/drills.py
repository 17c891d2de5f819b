"""The stock of drills, which the page turns and mirrors, so that it never waits for a dealer.

An entry is a board's id and then four lists of links: those drawn, the crosses, the rest of the
solution, and the answers, easiest first. A link is two hexadecimal digits: twice the place of its
upper or left square in reading order, and one more if it leads down.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count, islice
from zlib import crc32

from everysquare.almanac.folder import Folder
from everysquare.core.board import Board
from everysquare.core.grid import Link, link, links_of
from everysquare.core.rng import Rng
from everysquare.core.symmetry import images, moved
from everysquare.dealing.repeats import Dealt
from everysquare.dealing.request import Request
from everysquare.dealing.techniques import route_techniques
from everysquare.formats.ids import from_id, to_id
from everysquare.games import GAMES, deal
from everysquare.hints.drills import Drill, drills_on
from everysquare.reason import TECHNIQUES

#: Each is on a board of its own, so that none comes again within 50, even turned.
DRILLS_A_TECHNIQUE = 52
#: Of those, how many are on Numberlink if the technique is far commoner in Zip.
_FEW = 4
#: How many ways through a board are tried.
_WALKS = 4
_PLAIN = [name for name, technique in TECHNIQUES.items() if technique.rung == "plain"]
_RARE_PAIRS = ["cut-off", "bottleneck", "unreachable", "parity", "suppose-far", "suppose-not"]


def _sparse_zip(seed: str) -> Board:
    """Few numbers and no design to keep, which makes deep steps common on a small board."""
    request = Request("zip", 5, 5, ("tricky", "deep"), count=5)
    return next(filter(None, GAMES["waypoints"].dealer(request, Rng(seed))))


def _sized(game: str, side: int, grade: str | None = None) -> Callable[..., Board]:
    return partial(deal, game, size=(side, side), grade=grade)


#: Each game, what deals its boards, and the techniques whose drills are sought on those.
_SOURCES: list[tuple[str, Callable[..., Board], list[str]]] = [
    ("zip", _sized("zip", 5), _PLAIN),
    ("numberlink", _sized("numberlink", 6), _PLAIN),
    ("zip", _sized("zip", 6, "plain"), ["not-yet"]),
    ("zip", _sized("zip", 6, "tricky"), ["suppose", *_RARE_PAIRS[:4]]),
    ("zip", _sparse_zip, _RARE_PAIRS[4:]),
    ("numberlink", _sized("numberlink", 6), ["suppose", "crossing"]),
    ("numberlink", _sized("numberlink", 7), ["suppose", "crossing"]),
    *(("numberlink", partial(deal, "numberlink", technique=it), [it]) for it in _RARE_PAIRS),
]


def stock(folder: Folder) -> dict[str, list[str]]:
    """Each technique's entries."""
    files = {technique: folder.path / "drills" / f"{technique}.json" for technique in TECHNIQUES}
    return {
        it: json.loads(path.read_bytes()) if path.exists() else [] for it, path in files.items()
    }


def share(game: str, technique: str) -> int:
    """How many of a technique's drills are on this game."""
    games = [name for name, it in GAMES.items() if it.sides and technique in it.techniques]
    if game not in games:
        return 0
    if technique in _RARE_PAIRS:
        return _FEW if GAMES[game].kind.paired else DRILLS_A_TECHNIQUE - _FEW
    return DRILLS_A_TECHNIQUE // len(games)


def add_drills(folder: Folder) -> Iterator[str]:
    """Deal the drills that the stock lacks, saving and naming each as it is found."""
    held = stock(folder)
    boards = {it: [read_entry(entry)[0] for entry in entries] for it, entries in held.items()}
    # A run that was stopped goes on with other boards.
    seeds = (f"drills/{sum(map(len, held.values()))}/{nth}" for nth in count())

    def lacking(game: str, techniques: list[str]) -> list[str]:
        return [
            it for it in techniques if sum(b.game == game for b in boards[it]) < share(game, it)
        ]

    while sources := [source for source in _SOURCES if lacking(source[0], source[2])]:
        for game, dealer, techniques in sources:
            for drill in _drills(dealer(seed=next(seeds)), lacking(game, techniques)):
                name = drill.technique
                if Dealt(boards[name]).add(drill.board):
                    boards[name].append(drill.board)
                    # Any order will do that mixes the games.
                    held[name] = sorted([*held[name], entry_of(drill)], key=_scrambled)
                    text = json.dumps(held[name], indent=0)
                    Folder(folder.path / "drills").replace(f"{name}.json", text)
                    yield f"drill {len(held[name])} on {name}"


def _scrambled(entry: str) -> int:
    return crc32(entry.encode())


def _drills(board: Board, techniques: list[str]) -> Iterator[Drill]:
    """At most one for each of the techniques."""
    rng, likely = Rng(to_id(board)), route_techniques(board)
    for technique in filter(likely.__contains__, techniques):
        found = (drill for _ in range(_WALKS) for drill in drills_on(board, technique, rng))
        yield from islice(filter(holds_turned, found), 1)


def holds_turned(drill: Drill) -> bool:
    """Whether each turn and mirror of it is a drill too, with the same crosses and answers."""
    for image in images(drill.board.grid):
        links, crosses, answers = (
            {link(image.move[a], image.move[b]) for a, b in part}
            for part in (drill.links, drill.crosses, drill.answers)
        )
        turned = Drill(moved(drill.board, image), drill.technique, links)
        if not turned.is_sound() or (crosses, answers) != ({*turned.crosses}, {*turned.answers}):
            return False
    return True


def entry_of(drill: Drill) -> str:
    board = drill.board
    rest = sorted(links_of(board.solution or ()).difference(drill.links))
    parts = drill.links, drill.crosses, rest, drill.answers
    return " ".join([to_id(board), *(_spelt(board, part) for part in parts)])


def _spelt(board: Board, links: Iterable[Link]) -> str:
    return bytes(2 * (a[0] * board.width + a[1]) + b[0] - a[0] for a, b in links).hex()


def read_entry(entry: str) -> tuple[Board, list[list[Link]]]:
    """The board, and its four lists of links."""
    spelt, *parts = entry.split(" ")
    board = from_id(spelt)

    def link_at(slot: int) -> Link:
        row, col = divmod(slot // 2, board.width)
        return (row, col), (row + slot % 2, col + 1 - slot % 2)

    return board, [list(map(link_at, bytes.fromhex(part))) for part in parts]
