"""Solving as a person does: named techniques, grades and ratings.

Nothing here consults the solver. `hints.narration` puts the reasoning into words.
"""

from everysquare.reason.ladder import grade, open_links
from everysquare.reason.premise import keeps_premise
from everysquare.reason.route import Assessment, assess, needs
from everysquare.reason.techniques import TECHNIQUES

__all__ = ["TECHNIQUES", "Assessment", "assess", "grade", "keeps_premise", "needs", "open_links"]
