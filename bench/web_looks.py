"""Boards as small web games and solvers show them: HTML in a random style."""

from colorsys import hls_to_rgb
from random import Random

from everysquare import Board
from everysquare.core.board import dot_label

#: Paper, gridline and ink.
THEMES = (
    ("#fff", "#000", "#000"),
    ("#fff", "#ccc", "#222"),
    ("#eee", "#999", "#036"),
    ("#fdf6e3", "#b9a988", "#432"),
    ("#000", "#666", "#fff"),
    ("#1e293b", "#475569", "#e2e8f0"),
)
FONTS = ("sans-serif", "bold sans-serif", "serif", "monospace", "bold monospace")
#: What a clue stands on. A dot has no writing, and "ink" is bare writing in its pair's colour.
HOLDERS = ("bare", "ink", "disc", "ring", "fill", "dot")


def _colour(value: int, count: int) -> str:
    channels = hls_to_rgb(value / count, 0.42 + 0.18 * (value % 2), 0.85)
    return f"rgb({' '.join(str(round(255 * level)) for level in channels)})"


def styled(board: Board, rng: Random) -> tuple[str, str]:
    """The name of a look, and a page that shows the board in it."""
    paired, clues = board.kind.paired, dict(board.clues)
    (paper, line, ink), square = rng.choice(THEMES), rng.randint(30, 640 // board.width)
    grid = rng.choice(("solid", "solid", "dashed", "tiles"))
    holder = rng.choice(HOLDERS if paired else HOLDERS[:-1])
    first, letters = rng.choice((0, 1, 1)) if paired else 1, paired and rng.random() < 0.3
    *weight, family = rng.choice(FONTS).split()
    share = rng.uniform(0.35, 0.45 if holder in ("disc", "ring") else 0.6)
    disc, rim, thickness = rng.uniform(0.65, 0.85), rng.choice((0, 3)), rng.choice((1, 1, 2))

    gap = rng.randint(2, square // 7)

    def cell(value: int | None) -> str:
        if value is None:
            return "<td>"
        text = dot_label(value) if letters else str(value + first - 1)
        colour = _colour(value, max(clues.values()))
        return {
            "bare": f"<td>{text}",
            "ink": f"<td style='color: {colour}'>{text}",
            "fill": f"<td style='background: {colour}; color: #000'>{text}",
            "disc": f"<td><p style='background: {colour}; color: #fff'>{text}",
            "ring": f"<td><p style='outline: 2px solid; outline-offset: -2px'>{text}",
            "dot": f"<td><p style='background: {colour}'>",
        }[holder]

    if grid == "tiles":
        tile = f"background: color-mix(in srgb, {paper}, {line} 30%); border-radius: {rim * 2}px"
        rules = f"table {{ border-spacing: {gap}px }} td {{ {tile} }}"
    else:
        rules = f"""table {{ border-collapse: collapse; border: {rim}px solid {ink} }}
            td {{ border: {thickness}px {grid} {line} }}"""
    rows = "".join(
        "<tr>" + "".join(cell(clues.get((row, col))) for col in range(board.width))
        for row in range(board.height)
    )
    page = f"""<!doctype html><style>{rules}
        body {{ background: {paper}; color: {ink}; margin: 20px 40px; width: max-content }}
        td {{ width: {square}px; height: {square}px; padding: 0; text-align: center;
            font: {" ".join(weight)} {share * square}px {family} }}
        p {{ width: {disc * square}px; height: {disc * square}px; margin: auto;
            border-radius: 50%; display: grid; place-content: center }}
        </style><h2>Level 12</h2><table>{rows}</table><br><button>Solve</button> Moves: 0"""
    return f"{grid} {holder} {family} {square}px on {paper}", page
