from dataclasses import replace
from itertools import product
from math import cos, dist, pi, sin

import pytest
from PIL import Image, ImageColor

from everysquare import BoardError
from everysquare.core.board import squares_by_value
from everysquare.formats.ids import from_id
from everysquare.screenshot.files import decode
from everysquare.screenshot.pixels import Pixels
from everysquare.screenshot.reading import read_pixels
from everysquare.solving import solve
from tests.boards import picture
from tests.screenshot.camera import photographed
from tests.screenshot.painter import (
    BRIGHT,
    FLOW,
    PRINT,
    SHEET,
    ZIP_DARK,
    ZIP_LIGHT,
    Painting,
    saved,
)

ZIP = replace(
    from_id("z1-7x7-h10a11a5c12a7d9a8d3a4c6a2a1h"),
    walls=(((0, 1), (1, 1)), ((3, 0), (3, 1))),
)
OPEN_ZIP = replace(ZIP, walls=())
ZIP_LINE = solve(OPEN_ZIP).solutions[0][0]
PAIRS = picture("A....A/B..C../....../.D..../.EEDCB/......")
PAIR_LINES = (
    tuple((0, col) for col in range(6)),
    ((1, 3), (1, 4), (2, 4), (3, 4), (4, 4)),
    ((3, 1), (3, 2), (3, 3)),
)


def read(image, format="PNG", **options):
    reading = read_pixels(decode(saved(image, format, **options)))
    if reading.problem:
        raise reading.problem
    return reading


def sixteen_pairs():
    rows = [["."] * 15 for _ in range(15)]
    for n in range(32):
        row, col = divmod(n * 7, 15)
        rows[row][col] = chr(ord("A") + n % 16)
    return picture("/".join(map("".join, rows)))


@pytest.mark.parametrize("look", [ZIP_LIGHT, ZIP_DARK], ids=["light", "dark"])
@pytest.mark.parametrize(
    "screen",
    [{}, {"size": (1280, 720), "corner": (470, 130), "pitch": 44.6}],
    ids=["phone", "desktop"],
)
def test_zip_is_read_with_its_walls(look, screen):
    painting = Painting(ZIP, look, **screen)
    reading = read(painting.image())
    assert (reading.draft.board(), reading.lines, reading.warnings) == (ZIP, (), ())
    side = 7 * painting.pitch
    assert reading.box == pytest.approx((*painting.corner, side, side), abs=1.5)


@pytest.mark.parametrize("look", [ZIP_LIGHT, ZIP_DARK], ids=["light", "dark"])
@pytest.mark.parametrize("length", [2, 20, 47])
def test_a_part_drawn_zip_is_read_through_its_line(look, length):
    line = ZIP_LINE[:length]
    sides = [((row, col), (row, col + 1)) for row in range(7) for col in (1, 4)]
    walls = [(a, b) for a, b in sides if abs(ZIP_LINE.index(a) - ZIP_LINE.index(b)) > 1]
    board = replace(ZIP, walls=walls)
    reading = read(Painting(board, look, [line]).image(), "JPEG", quality=75)
    assert (reading.draft.board(), reading.lines, reading.warnings) == (board, (line,), ())


def test_a_line_is_cut_before_a_number_met_out_of_turn():
    board = picture("1.3./..../..../2..4")
    reading = read(Painting(board, ZIP_LIGHT, [((0, 0), (0, 1), (0, 2), (0, 3))]).image())
    assert reading.lines == (((0, 0), (0, 1)),)
    assert "breaks a rule" in reading.warnings[-1]


def test_numberlink_is_read_with_its_colours_lines_and_walls():
    board = replace(PAIRS, walls=(((0, 1), (1, 1)), ((4, 3), (4, 4))))
    reading = read(Painting(board, FLOW, PAIR_LINES, corner=(0, 150)).image())
    assert (reading.draft.board(), reading.lines, reading.warnings) == (board, PAIR_LINES, ())
    assert reading.colours == {n: ImageColor.getrgb(BRIGHT[n - 1]) for n in range(1, 6)}


@pytest.mark.parametrize("letters", [False, True])
@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
def test_sixteen_pairs_on_fifteen_by_fifteen(format, letters):
    board = sixteen_pairs()
    image = Painting(board, replace(FLOW, letters=letters), size=(720, 1280)).image()
    reading = read(image, format)
    assert reading.draft.board() == board
    assert all(dist(reading.colours[n + 1], ImageColor.getrgb(BRIGHT[n])) < 30 for n in range(16))


@pytest.mark.parametrize(
    ("look", "labels"),
    [
        (replace(PRINT, dashes=4), "12345"),
        (replace(PRINT, holder="fill", first=0), "01234"),
        (SHEET, "ABCDE"),
    ],
    ids=["dashed", "filled", "ringed"],
)
def test_written_pairs_keep_their_labels(look, labels):
    reading = read(Painting(PAIRS, look).image())
    assert (reading.draft.board(), reading.warnings) == (PAIRS, ())
    assert reading.labels == dict(enumerate(labels, 1))


def test_tiles_with_wide_gaps_and_no_rim_are_read():
    painting = Painting(PAIRS, replace(FLOW, grid_shows=False))
    for square in product(range(6), repeat=2):
        painting.stroke(square, square, 0.87, "#282828")
    for square, value in PAIRS.clues:
        painting.disc(square, 0.6, BRIGHT[value - 1])
    reading = read(painting.image())
    assert (reading.draft.board(), reading.warnings) == (PAIRS, ())


@pytest.mark.parametrize("board", [ZIP, PAIRS], ids=["zip", "pairs"])
def test_a_simulated_photo_is_read_from_its_corners(board):
    painting, size = Painting(board, SHEET, size=(840, 1100)), (board.width, board.height)
    box = (*painting.corner, *(side * painting.pitch for side in size))
    photo, marked = photographed(painting.image(), box, size, seed=1)
    assert read_pixels(Pixels(*photo.size, photo.tobytes()), marked, size).draft.board() == board


def test_a_dark_phone_screen_on_a_light_desktop():
    desktop = Image.new("RGB", (1280, 800), "#f3f2ee")
    desktop.paste(Painting(PAIRS, FLOW, PAIR_LINES, corner=(2, 150)).image(), (300, 20))
    reading = read(desktop)
    assert (reading.draft.board(), reading.lines, reading.warnings) == (PAIRS, PAIR_LINES, ())


def test_a_board_cropped_to_its_rim_is_whole():
    reading = read(Painting(PAIRS, FLOW, size=(300, 300), corner=(0, 0)).image())
    assert (reading.draft.board(), reading.warnings) == (PAIRS, ())


def test_dots_that_could_be_paired_another_way_are_doubtful():
    painting = Painting(PAIRS, FLOW)
    for square in squares_by_value(PAIRS)[2]:
        painting.disc(square, FLOW.clue, "#fc0202")
    reading = read(painting.image())
    assert reading.doubtful == ((0, 0), (0, 5), (1, 0), (4, 5))
    assert reading.warnings[0].startswith("4 squares were hard to read")


def test_a_number_that_cannot_be_read_is_doubtful():
    painting = Painting(ZIP, ZIP_LIGHT)
    painting.disc((1, 5), ZIP_LIGHT.clue, ZIP_LIGHT.ink)
    painting.stroke((1, 4.85), (1, 5.15), 0.05, "white")
    reading = read(painting.image())
    assert reading.draft.board() == ZIP
    assert (1, 5) in reading.doubtful


def test_a_crop_along_a_gridline_is_warned_of():
    image = Painting(ZIP, ZIP_LIGHT).image().crop((0, 0, 420, 150 + 6 * 56))
    assert "read as 7×6" in read(image).warnings[0]


def test_a_covered_last_row_is_warned_of():
    image = Painting(PAIRS, FLOW, pitch=60).image()
    image.paste(FLOW.paper, (0, 150 + 5 * 60 + 1, *image.size))
    assert "read as 6×5" in read(image).warnings[0]


def test_a_board_with_no_solution_is_warned_of():
    [warning] = read(Painting(picture("A...B/...../...../...../B...A"), FLOW).image()).warnings
    assert "has no solution" in warning


@pytest.mark.parametrize(
    ("box", "edge"),
    [
        ((0, 180, 420, 760), "top"),
        ((0, 0, 380, 760), "right"),
        ((0, 0, 420, 510), "bottom"),
        ((40, 0, 420, 760), "left"),
    ],
)
@pytest.mark.parametrize(("board", "look"), [(ZIP, ZIP_LIGHT), (PAIRS, FLOW)], ids=["zip", "flow"])
def test_a_board_cut_off_is_refused(board, look, box, edge):
    with pytest.raises(BoardError, match=f"cut off or covered at the {edge}"):
        read(Painting(board, look).image().crop(box))


@pytest.mark.parametrize(
    ("board", "look", "square", "sentence"),
    [
        (ZIP, ZIP_LIGHT, (1, 5), "show 12 at row 3, column 3, but no 5"),
        (PAIRS, FLOW, (1, 3), "dot at row 5, column 5 of the picture has no partner"),
    ],
)
def test_a_hidden_clue_is_refused(board, look, square, sentence):
    painting = Painting(board, look)
    painting.disc(square, 0.8, look.paper)
    with pytest.raises(BoardError, match=sentence):
        read(painting.image())


@pytest.mark.parametrize("look", [ZIP_LIGHT, ZIP_DARK], ids=["light", "dark"])
def test_a_solved_zip_is_refused_as_solved(look):
    with pytest.raises(BoardError, match="already solved"):
        read(Painting(OPEN_ZIP, replace(look, grid_shows=False), [ZIP_LINE]).image())


def empty_grid():
    painting = Painting(PAIRS, FLOW)
    for square, _ in PAIRS.clues:
        painting.disc(square, 0.8, FLOW.paper)
    return painting


def draughts():
    painting = empty_grid()
    for n in range(12):
        painting.disc(divmod(3 * n, 6), 0.7, BRIGHT[n % 2])
    return painting.image()


def hexagons():
    painting = Painting(PAIRS, replace(FLOW, grid_shows=False, clue=0))
    for row in range(6):
        for col in range(7):
            y, x = row - col % 2 / 2 + 0.5, col * 0.866
            corners = [(y + sin(n * pi / 3) / 1.732, x + cos(n * pi / 3) / 1.732) for n in range(6)]
            painting.pen.polygon([painting.at(*c) for c in corners], outline=FLOW.grid, width=3)
            if value := dict(PAIRS.clues).get((row, col)):
                painting.disc((y, x), 0.7, BRIGHT[value])
    return painting.image()


NO_BOARD = {
    "one pixel": lambda: Image.new("RGB", (1, 1)),
    "a sliver": lambda: Image.new("RGB", (3000, 2), "red"),
    "a fractal": lambda: Image.effect_mandelbrot((400, 400), (-2, -1.5, 1, 1.5), 50),
    "an empty grid": lambda: empty_grid().image(),
    "draughts": draughts,
    "hexagons": hexagons,
}
REASONS = {"an empty grid": "no numbers, letters or dots", "draughts": "another kind of puzzle"}


@pytest.mark.parametrize("name", NO_BOARD)
def test_a_picture_with_no_board_is_refused(name):
    with pytest.raises(BoardError, match=REASONS.get(name, "No whole grid")):
        read(NO_BOARD[name]())


def walled_hole(painting):
    for other in (1, 1), (2, 2), (3, 1), (2, 0):
        painting.side((2, 1), other, FLOW.wall, FLOW.ink)


def missing_corner(painting):
    painting.stroke((5.1, -0.1), (5.1, -0.1), 1.14, FLOW.paper)


def jutting_square(painting):
    for other in (6, 1), (7, 2), (6, 3):
        painting.side((6, 2), other, 0.03, FLOW.grid)


def bridge(painting):
    for rail in (1.8, 2.2):
        painting.stroke((rail, 0.55), (rail, 1.45), 0.05, FLOW.ink)


def crossed_lines(painting):
    painting.line([(1, 2), (3, 2)], BRIGHT[0])
    painting.line([(2, 1), (2, 3)], BRIGHT[1])


def thinned_rim(painting):
    for row in (0, 1, 3, 4, 5):
        for inside, outside in (0, -1), (5, 6):
            painting.side((row, inside), (row, outside), FLOW.wall, FLOW.ink)


def warp(painting):
    for col in (-0.5, 5.5):
        painting.stroke((1.7, col), (2.3, col), 0.1, FLOW.paper)


@pytest.mark.parametrize(
    ("shape", "place"),
    [
        (bridge, "a bridge or another mark at row 3, column 2"),
        (crossed_lines, "a bridge or another mark at row 3, column 3"),
        (thinned_rim, "open at row 3, column 1"),
        (warp, "open at row 3, column 1"),
    ],
)
def test_a_shaped_board_is_never_taken_for_a_plain_one(shape, place):
    painting = Painting(PAIRS, FLOW)
    shape(painting)
    reading = read_pixels(decode(saved(painting.image())))
    assert place in str(reading.problem)
    assert reading.draft.clues == PAIRS.clues


@pytest.mark.parametrize(
    ("shape", "holes"),
    [
        (walled_hole, [(2, 1)]),
        (missing_corner, [(5, 0)]),
        (jutting_square, [(6, col) for col in (0, 1, 3, 4, 5)]),
    ],
)
def test_holes_are_read(shape, holes):
    painting = Painting(PAIRS, FLOW)
    shape(painting)
    assert read(painting.image()).draft.holes == tuple(holes)
