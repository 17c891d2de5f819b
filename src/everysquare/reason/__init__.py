"""Solving as a person does: named techniques, grades, worked solutions and hints."""

from everysquare.reason.ladder import grade, open_links

__all__ = ["grade", "open_links"]
