"""Why a picture gives no whole board. Each reason has a code, which outlasts its wording."""

from everysquare.core.errors import BoardError
from everysquare.core.grid import Square

REFUSALS = {
    "too-large": "The picture is past the limit of {millions} million pixels: "
    "crop it to the board.",
    "too-long": "The picture is {width}×{height}, past the limit of {most} pixels a side: "
    "crop it to the board.",
    "damaged": "The picture is damaged or cut short, and cannot be opened.",
    "heic": "A HEIC picture cannot be opened. Take a screenshot of it, or save it as a JPEG.",
    "pdf": "A PDF cannot be read. Open it, and take a screenshot of the board.",
    "bad-box": "The outline must lie in the picture, and hold 2 to {most} squares each way.",
    "no-grid": "No whole grid of squares was found in the picture. If the board is at an angle, "
    "as in a photo, mark its corners on the solve page. Hexagons must be drawn in the editor.",
    "no-clues": "The picture shows a grid, but no numbers, letters or dots were found in it.",
    "other-puzzle": "The picture shows a grid, but no pairs and no numbers that count up could be "
    "made out in it. It may be another kind of puzzle, or only part of a board.",
    "solved-zip": "The picture shows a Zip that is already solved, which hides its grid and walls. "
    "Take a screenshot before the line is finished.",
    "cut-top": "The board in the picture is cut off or covered at the top.",
    "cut-right": "The board in the picture is cut off or covered at the right.",
    "cut-bottom": "The board in the picture is cut off or covered at the bottom.",
    "cut-left": "The board in the picture is cut off or covered at the left.",
    "bridge": "The picture has a bridge or another mark at row {row}, column {column}. "
    "Bridges are not read from pictures: add them in the editor.",
    "warp": "The board's edge is open at row {row}, column {column} of the picture, as at a warp. "
    "Warps are not read from pictures: add them in the editor.",
    "no-partner": "The dot at row {row}, column {column} of the picture has no partner. "
    "Part of the board may be cut off or covered.",
    "missing-number": "The picture seems to show {shown} at row {row}, column {column}, but no "
    "{missing}. Part of the board may be cut off or covered.",
    "too-few": "Only one number or dot was found in the picture, at row {row}, column {column}.",
}


def counted_from_one(square: Square) -> dict[str, int]:
    """The gaps of a sentence that names a square."""
    return {"row": square[0] + 1, "column": square[1] + 1}


class PictureError(BoardError):
    code: str
    square: Square | None


def refusal(code: str, square: Square | None = None, **numbers: int) -> PictureError:
    gaps = numbers | (counted_from_one(square) if square else {})
    error = PictureError(REFUSALS[code].format(**gaps))
    error.code, error.square = code, square
    return error
