"""Boards and their rules. Imports nothing else from the package."""
