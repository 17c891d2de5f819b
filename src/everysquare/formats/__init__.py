"""Boards as ids, JSON, text and puzz.link links."""

from everysquare.formats.reading import parse, read
from everysquare.formats.writing import write

__all__ = ["parse", "read", "write"]
