"""The editor's engine: judging a board, and finding the clues that leave it one solution."""

from everysquare.make.mending import clues_for, make_unique
from everysquare.make.verdicts import verdict

__all__ = ["clues_for", "make_unique", "verdict"]
