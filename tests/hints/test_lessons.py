"""Hints on the course's boards."""

import pytest

from everysquare.almanac.course import COURSE
from everysquare.almanac.folder import Folder
from everysquare.hints import hint
from everysquare.reason.techniques import TECHNIQUES, taught_by

BOARDS = Folder().packs.read(COURSE)


@pytest.mark.parametrize("lesson", TECHNIQUES)
def test_hints_name_the_technique_of_the_lesson_and_none_that_comes_later(lesson):
    for nth in 1, 2, 3:
        board, lines, notes, named = BOARDS[f"{lesson}/{nth}"], (), None, set()
        while (given := hint(board, lines, notes, lesson=lesson)).kind == "step":
            named.update(step.technique for step in given.steps)
            lines, notes = given.lines, given.notes
        assert given.text == "This board is already solved."
        assert lesson in named
        assert named.issubset(taught_by(lesson))
