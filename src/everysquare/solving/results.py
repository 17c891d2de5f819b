"""What a search reports."""

from typing import NamedTuple

from everysquare.core.grid import Solution
from everysquare.core.results import Result


class Listing(NamedTuple):
    solutions: list[Solution]
    #: It is proved that there are no others.
    exhausted: bool


def verdict(listing: Listing) -> Result:
    if len(listing.solutions) > 1:
        return Result("multiple", listing.solutions[:2])
    if not listing.exhausted:
        return Result("unknown", listing.solutions)
    return Result("unique" if listing.solutions else "none", listing.solutions)
