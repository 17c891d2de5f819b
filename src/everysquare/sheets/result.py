"""A solver's result as a picture, for notebooks."""

from dataclasses import replace

from everysquare.core.board import Board
from everysquare.core.results import Result
from everysquare.sheets.svg import boards_svg


def result_svg(board: Board, result: Result) -> str:
    drawn = result.solutions or [result.routing or ()]
    caption = result.status + (": these lines leave squares empty" if result.routing else "")
    boards = [replace(board, solution=lines) for lines in drawn]
    return boards_svg(boards, answer=True, caption=caption)
