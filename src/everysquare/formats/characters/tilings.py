"""Where squares and hexagons stand among characters, and how their walls and links are drawn."""

from itertools import product

from everysquare.core.grid import DOWN, LEFT, RIGHT, UP, Grid, Link, Square, link
from everysquare.formats.characters.canvas import Canvas, Pens, Place, level, upright
from everysquare.formats.honeycomb import mark_place, strokes
from everysquare.formats.marks import BRIDGE, WARP


class Squares:
    """Squares in a rim that follows the holes and is open at each warp."""

    def __init__(self, grid: Grid, pitch: int, pens: Pens) -> None:
        self.grid, self.pitch = grid, pitch
        self.canvas = Canvas(2 * grid.height + 1, pitch * grid.width + 1, pens)

    def centre(self, square: Square) -> Place:
        return 2 * square[0] + 1, self.pitch * square[1] + self.pitch // 2

    def draw_grid(self) -> None:
        grid, canvas, pens = self.grid, self.canvas, self.canvas.pens
        squares = [square for square in grid.squares if self._in_rim(square)]
        for square in squares:
            bridged = square in grid.bridges
            canvas.put(self.centre(square), *((BRIDGE, "bold") if bridged else (pens.empty, "dim")))
        for a, b in grid.walls:
            canvas.stroke(*self._edge(a, grid.adjacent(a).index(b)), pens.wall, "bold")
        for square in squares:
            for side, beyond in enumerate(grid.adjacent(square)):
                if not self._in_rim(beyond):
                    canvas.stroke(*self._edge(square, side), pens.frame, "dim")
        for warp in grid.warps:
            for _, gap in self._openings(warp):
                canvas.put(gap, WARP, "bold")

    def draw_link(self, link: Link, style: str) -> None:
        canvas, (a, b) = self.canvas, link
        straight = (level if a[0] == b[0] else upright)(canvas.pens.line)
        if link in self.grid.warps:
            for square, gap in self._openings(link):
                canvas.stroke(self.centre(square), gap, canvas.pens.line, style)
                canvas.put(gap, straight, style)
        else:
            canvas.stroke(self.centre(a), self.centre(b), canvas.pens.line, style)
        # Links down are drawn first, so the line across lies on top.
        for bridge in set(link).intersection(self.grid.bridges):
            canvas.put(self.centre(bridge), straight, style)

    def _in_rim(self, square: Square) -> bool:
        return self.grid.holds(square)

    def _edge(self, square: Square, side: int) -> tuple[Place, Place]:
        top, left = 2 * square[0], self.pitch * square[1]
        bottom, right = top + 2, left + self.pitch
        corners = (top, left), (top, right), (bottom, right), (bottom, left), (top, left)
        return corners[side], corners[side + 1]

    def _openings(self, warp: Link) -> list[tuple[Square, Place]]:
        """Each end of a warp, with the place in the rim beside it."""
        across = warp[0][0] == warp[1][0]
        openings = []
        for square, side in zip(warp, (LEFT, RIGHT) if across else (UP, DOWN), strict=True):
            last = square
            while self._in_rim(beyond := self.grid.adjacent(last)[side]):
                last = beyond
            (y, x), (edge_y, edge_x) = self.centre(square), self._edge(last, side)[0]
            openings.append((square, (y, edge_x) if across else (edge_y, x)))
        return openings


class Frame(Squares):
    """Squares that read back: the rim goes round any holes, and a `+` marks every corner."""

    def draw_grid(self) -> None:
        super().draw_grid()
        grid, canvas, pitch = self.grid, self.canvas, self.pitch
        for row, col in product(range(grid.height + 1), range(grid.width + 1)):
            canvas.put((2 * row, pitch * col), "+")
        for warp in grid.warps:
            if warp[0][1] == warp[1][1]:
                for (_, col), (y, _) in self._openings(warp):
                    canvas.put((y, pitch * col + 1), WARP * (pitch - 1))

    def _in_rim(self, square: Square) -> bool:
        return self.grid.spans(square)


class Honeycomb:
    """Hexagons that read back, with their rim and walls. They leave no room for links."""

    def __init__(self, grid: Grid, pitch: int, pens: Pens) -> None:
        self.grid, self.pitch = grid, pitch
        self.canvas = Canvas(2 * grid.height + 2, pitch * grid.width + 1, pens)

    def centre(self, square: Square) -> Place:
        y, start = mark_place(square, self.pitch - 1)
        return y, start - 1 + self.pitch // 2

    def draw_grid(self) -> None:
        walls = set(self.grid.walls)
        for square, beyond, (y, x, stroke) in strokes(self.grid, self.pitch - 1):
            if not self.grid.spans(beyond) or link(square, beyond) in walls:
                self.canvas.put((y, x), stroke)


class Hexagons:
    """Hexagons as their centres alone, far enough apart for a slanting link or a wall between."""

    def __init__(self, grid: Grid, pitch: int, pens: Pens) -> None:
        self.grid, self.pitch = grid, pitch
        self.canvas = Canvas(4 * grid.height - 1, pitch * grid.width + 1, pens)

    def centre(self, square: Square) -> Place:
        row, col = square
        return 4 * row + 2 * (1 - col % 2), self.pitch * col + self.pitch // 2

    def draw_grid(self) -> None:
        canvas, pens = self.canvas, self.canvas.pens
        for square in filter(self.grid.holds, self.grid.squares):
            canvas.put(self.centre(square), pens.empty, "dim")
        for a, b in self.grid.walls:
            y, x = self._between(a, b)
            if a[1] == b[1]:
                canvas.put((y, x - 1), 3 * level(pens.wall), "bold")
            else:
                canvas.put((y, x), upright(pens.wall), "bold")

    def draw_link(self, link: Link, style: str) -> None:
        canvas, (rising, falling, joint) = self.canvas, self.canvas.pens.slants
        upper, lower = sorted(map(self.centre, link))
        if upper[1] == lower[1]:
            canvas.stroke(upper, lower, canvas.pens.line, style)
        else:
            canvas.put(self._between(*link), falling if upper[1] < lower[1] else rising, style)
        for end in (upper, lower):
            canvas.put(end, joint, style)

    def _between(self, a: Square, b: Square) -> Place:
        (y, x), (other_y, other_x) = self.centre(a), self.centre(b)
        return (y + other_y) // 2, (x + other_x) // 2
