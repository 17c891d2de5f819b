"""Play, solve and make puzzles in which lines must fill every square of a grid."""
