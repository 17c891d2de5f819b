"""Reasoning put into words and marks that a player can follow."""
