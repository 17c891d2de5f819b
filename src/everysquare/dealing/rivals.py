"""Rivals: other paths with the same two ends as the answer, which the numbers must rule out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from everysquare.core.grid import Grid
from everysquare.dealing.paths import Path

#: Bits for one rival: a place on a path of up to 256 squares, and one bit above it.
_FIELD = 9


class Rivals:
    """The rivals known so far. Squares are named by their *place* along the answer.

    Numbers rule out a rival that meets them in another order. To ask that of all rivals at once,
    each square keeps one int with a field for each rival, holding when that rival gets there.
    """

    def __init__(self, answer: Path) -> None:
        self.place = {node: place for place, node in enumerate(answer)}
        self.count = 0
        self._arrivals = [0] * len(answer)
        self._tops = 0

    def add(self, rival: Path) -> None:
        shift = self.count * _FIELD
        for arrival, node in enumerate(rival):
            self._arrivals[self.place[node]] |= arrival << shift
        self._tops |= 1 << (shift + _FIELD - 1)
        self.count += 1

    def ruled_out(self, places: Sequence[int]) -> int:
        """One bit for each rival that does not meet these places in rising order."""
        arrivals, tops, out = self._arrivals, self._tops, 0
        for first, second in pairwise(places):
            # A field keeps its top bit unless the subtraction borrows it.
            out |= (arrivals[first] | tops) - arrivals[second]
        return out & tops

    def left(self, places: Sequence[int]) -> int:
        return self.count - self.ruled_out(places).bit_count()


def near_rivals(path: Path, grid: Grid) -> Iterator[Path]:
    """The rivals that need no search: they swap the links of one or two 2×2 blocks.

    Where the path runs past itself the opposite way, a swap pinches off a loop, and a second swap
    splices it in elsewhere. Where it runs the same way, one swap reverses the stretch between.
    """
    place = {node: at for at, node in enumerate(path)}
    last, neighbours = len(path) - 1, grid.neighbours
    opposite: list[tuple[int, int]] = []
    for i in range(last):
        beside_next = neighbours[path[i + 1]]
        for j in (place[node] for node in neighbours[path[i]]):
            if j <= i + 1:
                continue
            if path[j - 1] in beside_next:
                opposite.append((i, j - 1))
            if j < last and path[j + 1] in beside_next:
                yield path[: i + 1] + path[j:i:-1] + path[j + 1 :]
    for i, j in opposite:
        for k, m in opposite:
            if i < k < j < m:
                first, second, third = path[i + 1 : k + 1], path[k + 1 : j + 1], path[j + 1 : m + 1]
                yield path[: i + 1] + third + second + first + path[m + 1 :]
