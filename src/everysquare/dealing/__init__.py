"""The dealers. Each draws an answer first, then finds clues that allow no other."""
