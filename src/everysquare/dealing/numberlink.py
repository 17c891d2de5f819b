"""The dealer of Numberlink: a cover first, then dots on the ends of its lines (N11)."""

from collections.abc import Callable, Iterator, Sequence
from math import isqrt

from everysquare.core.board import Board, Clue
from everysquare.core.grid import Grid, Line, Link, link, links_of
from everysquare.core.rng import Rng
from everysquare.dealing.covers import SHORTEST, Cover
from everysquare.dealing.looks import mostly_straight
from everysquare.dealing.request import SEARCH_STEPS, Request, graded, proved
from everysquare.dealing.shapes import draw_grid
from everysquare.dealing.shortcuts import Shortcuts
from everysquare.reason import grade, open_links
from everysquare.solving.solver import tautly_unique
from everysquare.solving.sweep import SIDES, crowding

_ROUNDS = 8
_CUTS_TRIED = 10
#: How often a tricky cover is nudged, and the moves in one nudge.
_NUDGES, _NUDGE = 30, 12
#: Past the largest level, at most this percentage of lines may have four squares or fewer.
_SHORT_PERCENT = 15
#: Past this many squares the proof is most of the work, so only covers that suit it are tried.
_LARGE = 144
#: How thickly such a cover's dots must lie along one side, as a multiple of the average.
_CROWDING = 1.3


def deal_numberlink(request: Request, rng: Rng) -> Iterator[Board | None]:
    while True:
        grid = draw_grid(request.rectangle, request.shape, rng)
        cover = _try_cover(request, grid, rng) if grid else None
        if cover is None:
            yield None
            continue
        if request.count is None and "deep" not in request.grades:
            _ease(request, cover, rng)
        yield _finished(request, cover)
        if request.only_deep:
            yield from _deepened(request, cover, rng)


def _pairs(request: Request, grid: Grid, rng: Rng) -> int:
    """About as many as published boards have: 9 on 100 squares, 11 on 144 and 16 on 225.

    Warps and hexagons open more routes, which take more lines to close.
    """
    area = len(grid.nodes)
    more = area // 40 if grid.hexagonal else len(grid.warps) // 3
    return request.count or max(4, isqrt(area) - 1, area // 14) + more - rng.chance(40)


def _try_cover(request: Request, grid: Grid, rng: Rng) -> Cover | None:
    cover, pairs = Cover(grid), _pairs(request, grid, rng)
    for _ in range(_ROUNDS):
        # The last round starts with the right count, so that the lines settle into new shapes.
        ready = len(cover.lines) == pairs
        cover.stir(pairs, 12 * len(grid.nodes), rng)
        if ready:
            break
    if min(map(len, cover.lines)) < SHORTEST or request.count not in (None, len(cover.lines)):
        return None
    return cover if _mend(cover, rng) else None


def _mend(cover: Cover, rng: Rng) -> bool:
    """Nudge the cover, keeping each nudge that adds no flaw, and say whether all are gone."""
    shortcuts, pairs = Shortcuts(cover.grid), len(cover.lines)

    def flaws() -> tuple[int, int]:
        plain = 2 * shortcuts.count(cover.lines, 2) + _blemishes(cover)
        return plain, 0 if plain else shortcuts.count(cover.lines, 3)

    if not _crowd(cover, rng):
        return False
    fewest = flaws()
    for _ in range(len(cover.grid.nodes) // 2):
        if not any(fewest):
            break
        before = [line[:] for line in cover.lines]
        cover.stir(pairs, 4 * pairs, rng)
        if _crowded(cover) and (now := flaws()) <= fewest:
            fewest = now
        else:
            cover.lay(before)
    return not any(fewest)


def _crowd(cover: Cover, rng: Rng) -> bool:
    """Stir until the cover is crowded, and say whether it came to that."""
    for _ in cover.grid.nodes:
        if _crowded(cover):
            return True
        cover.stir(len(cover.lines), len(cover.grid.nodes), rng)
    return False


def _crowded(cover: Cover) -> bool:
    """Whether the proof is likely to be short."""
    if not _large(cover.grid):
        return True
    dots = [line[end] for line in cover.lines for end in (0, -1)]
    return any(crowding(cover.grid, dots, side) >= _CROWDING for side in SIDES)


def _large(grid: Grid) -> bool:
    return len(grid.nodes) > _LARGE and grid.planar and grid.has_blocks


def _blemishes(cover: Cover) -> int:
    """Short lines beyond those allowed, and warps unused beyond half of them."""
    grid, lines = cover.grid, cover.lines
    short = sum(len(line) <= 4 for line in lines) - len(lines) * _SHORT_PERCENT // 100
    unused = len(set(grid.warps) - links_of(_lines(cover))) if grid.warps else 0
    return max(0, short) * (len(grid.nodes) > 64) + max(0, unused - len(grid.warps) // 2)


def _lines(cover: Cover) -> list[Line]:
    return list(map(cover.grid.line_squares, cover.lines))


def _deepened(request: Request, cover: Cover, rng: Rng) -> Iterator[Board | None]:
    """Nudge a tricky cover for as long as it stays tricky, since deep ones lie close to those."""
    kept = _dotted(request, cover.grid, _lines(cover))
    if grade(kept, "tricky") != "tricky":
        return
    for _ in range(_NUDGES):
        before = [line[:] for line in cover.lines]
        cover.stir(len(before), _NUDGE, rng)
        board = _dotted(request, cover.grid, _lines(cover))
        needed = "plain" if board == kept or _blemishes(cover) else grade(board, "tricky")
        yield None if needed else _finished(request, cover)
        if needed == "tricky":
            kept = board
        else:
            cover.lay(before)


def nudged(
    request: Request, board: Board, suits: Callable[[Board], bool], rng: Rng
) -> Board | None:
    """Nudge a board's lines at random, keeping each nudge that suits and leaves one solution."""
    grid, lines = board.grid, board.solution or ()
    cover, shortcuts = Cover(grid), Shortcuts(grid)
    for _ in range(2 * _NUDGES):
        cover.lay(map(grid.line_nodes, lines))
        cover.stir(len(lines), _NUDGE, rng)
        other = _dotted(request, grid, _lines(cover))
        if (
            other != board
            and not shortcuts.count(cover.lines, 2)
            and suits(other)
            and proved(other)
        ):
            board, lines = other, other.solution or ()
    cover.lay(map(grid.line_nodes, lines))
    return _finished(request, cover)


def _ease(request: Request, cover: Cover, rng: Rng) -> None:
    """Few large covers yield to the lower rungs as they are, so cut lines where those stick."""
    grid, up_to = cover.grid, request.grades[-1]
    while len(cover.lines) < len(grid.nodes) // (5 if up_to == "plain" else 7):
        lines = _lines(cover)
        stuck = set(open_links(_dotted(request, grid, lines), up_to))
        cuts = [
            [*lines[:which], line[:at], line[at:], *lines[which + 1 :]]
            for which, line in enumerate(lines)
            for at in range(SHORTEST, len(line) - SHORTEST + 1)
            if (cut := link(line[at - 1], line[at])) in stuck and _may_cut(cut, grid)
        ]
        if not cuts:
            return
        rng.shuffle(cuts)
        best = min(
            cuts[:_CUTS_TRIED],
            key=lambda lines: len(open_links(_dotted(request, grid, lines), "plain")),
        )
        cover.lay(map(grid.line_nodes, best))


def _may_cut(cut: Link, grid: Grid) -> bool:
    return cut not in grid.warps and not any(square in grid.bridges for square in cut)


def _finished(request: Request, cover: Cover) -> Board | None:
    lines = _lines(cover)
    board = _dotted(request, cover.grid, lines)
    if mostly_straight(lines, cover.grid):
        return None
    if not (tautly_unique(board, SEARCH_STEPS) if _large(cover.grid) else proved(board)):
        return None
    # No line of a cover runs alongside itself, and the search has shown that there is no other.
    return graded(board, request, premise=True)


def _dotted(request: Request, grid: Grid, lines: Sequence[Line]) -> Board:
    """Pairs are numbered in the reading order of their first dots."""
    solution = tuple(sorted(min(line, line[::-1]) for line in lines))
    clues = [Clue(line[end], value) for value, line in enumerate(solution, 1) for end in (0, -1)]
    return request.board(grid, clues, solution)
