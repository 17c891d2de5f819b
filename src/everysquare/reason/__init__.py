"""Solving as a person does: named techniques, grades, worked solutions and hints."""

from everysquare.reason.hints import hint
from everysquare.reason.ladder import grade, open_links
from everysquare.reason.steps import Step
from everysquare.reason.teaching import lessons
from everysquare.reason.worked import Explanation, explain

__all__ = ["Explanation", "Step", "explain", "grade", "hint", "lessons", "open_links"]
