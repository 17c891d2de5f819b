"""Boards drawn in characters, for the text format and the terminal alike."""
