"""Why a picture gives no whole board. Each reason has a code, which outlasts its wording."""

from everysquare.core.errors import BoardError
from everysquare.core.grid import Square, place
from everysquare.core.language import later

REFUSALS = {
    "too-large": later(
        "The picture is past the limit of {millions} million pixels: crop it to the board."
    ),
    "too-long": later(
        "The picture is {width}×{height}, past the limit of {most} pixels a side: "
        "crop it to the board."
    ),
    "damaged": later("The picture is damaged or cut short, and cannot be opened."),
    "heic": later(
        "A HEIC picture cannot be opened. Take a screenshot of it, or save it as a JPEG."
    ),
    "pdf": later("A PDF cannot be read. Open it, and take a screenshot of the board."),
    "bad-box": later(
        "The corners must lie in the picture, with 2 to {most} squares each way between them."
    ),
    "no-grid": later(
        "No whole grid of squares was found in the picture. If the board is at an angle, "
        "as in a photo, mark its corners on the solve page. Hexagons must be drawn in the editor."
    ),
    "no-clues": later(
        "The picture shows a grid, but no numbers, letters or dots were found in it."
    ),
    "other-puzzle": later(
        "The picture shows a grid, but no pairs and no numbers that count up could be made out "
        "in it. It may be another kind of puzzle, or only part of a board."
    ),
    "solved-zip": later(
        "The picture shows a Zip that is already solved, which hides its grid and walls. "
        "Take a screenshot before the line is finished."
    ),
    "cut-top": later("The board in the picture is cut off or covered at the top."),
    "cut-right": later("The board in the picture is cut off or covered at the right."),
    "cut-bottom": later("The board in the picture is cut off or covered at the bottom."),
    "cut-left": later("The board in the picture is cut off or covered at the left."),
    "bridge": later(
        "The picture has a bridge or another mark at {square}. "
        "Bridges are not read from pictures: add them in the editor."
    ),
    "warp": later(
        "The board's edge is open at {square} of the picture, as at a warp. "
        "Warps are not read from pictures: add them in the editor."
    ),
    "no-partner": later(
        "The dot at {square} of the picture has no partner. "
        "Part of the board may be cut off or covered."
    ),
    # Translators: Both shown and missing are numbers on a Zip board.
    "missing-number": later(
        "The picture seems to show {shown} at {square}, but no {missing}. "
        "Part of the board may be cut off or covered."
    ),
    "too-few": later("Only one number or dot was found in the picture, at {square}."),
}


class PictureError(BoardError):
    code: str
    square: Square | None


def refusal(code: str, square: Square | None = None, **numbers: int) -> PictureError:
    error = PictureError(REFUSALS[code](square=square and place(square), **numbers))
    error.code, error.square = code, square
    return error
