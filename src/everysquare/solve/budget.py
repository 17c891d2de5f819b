"""Bounds on a search, in steps or seconds."""

from math import inf
from time import monotonic


class Budget:
    def __init__(self, steps: int | None = None, timeout: float | None = None) -> None:
        self.steps = inf if steps is None else steps
        self.deadline = inf if timeout is None else monotonic() + timeout

    def spend(self, steps: int = 1) -> bool:
        """Take `steps`, and say whether the search may go on."""
        self.steps -= steps
        return self.steps >= 0 and monotonic() < self.deadline
