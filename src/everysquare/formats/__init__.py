"""Boards as ids, JSON, text and puzz.link links."""
