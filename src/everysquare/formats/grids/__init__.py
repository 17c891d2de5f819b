"""Bare grids. Nothing opens or closes one: formats/grammar.py says how they are read."""

from everysquare.formats.grids.gathering import Gatherer

__all__ = ["Gatherer"]
