"""The ladder's named techniques, and the record of one use of them."""

from typing import NamedTuple

from everysquare.core.board import Grade
from everysquare.core.grid import Node


class Technique(NamedTuple):
    rung: Grade
    #: The work that one use asks of a person, where drawing a forced link is 1.
    effort: int

    def effort_with(self, forced: int, squares: int) -> int:
        """Each forced link must be kept in mind, and a large region is harder to take in."""
        return self.effort + 2 * forced + squares // 6


#: In the order in which to learn them.
TECHNIQUES = {
    "two-ways": Technique("plain", 1),
    "full-square": Technique("plain", 0),
    "no-loop": Technique("plain", 1),
    "no-mixing": Technique("plain", 1),
    "in-order": Technique("plain", 1),
    "not-yet": Technique("plain", 1),
    "no-touching": Technique("plain", 1),
    "side-by-side": Technique("plain", 1),
    "cut-off": Technique("tricky", 5),
    "bottleneck": Technique("tricky", 5),
    "unreachable": Technique("tricky", 6),
    "crossing": Technique("tricky", 8),
    "suppose": Technique("tricky", 5),
    "parity": Technique("tricky", 12),
    "suppose-far": Technique("deep", 9),
    "suppose-not": Technique("deep", 11),
}

#: Those whose crosses need no telling, and which nearly every board uses.
AT_A_GLANCE = ("full-square", "no-mixing")
#: Those that rest on the premise that no line runs alongside itself.
PREMISED = ("no-touching", "side-by-side")
#: Not a technique: a link taken from a solution, where reasoning runs out.
REVEAL = "reveal"

#: The most forced links that a supposition may follow on each rung. No dealt board needs more.
REACH: dict[Grade, int] = {"tricky": 3, "deep": 12}
#: The most that it follows on other people's boards, once all else has failed.
LONGEST_REACH = 40


def taught_by(lesson: str | None) -> list[str]:
    """The techniques known to a player who has come to this lesson, or with none, all of them."""
    names = list(TECHNIQUES)
    return names[: names.index(lesson) + 1] if lesson else names


class Trouble(NamedTuple):
    """Why a position has no solution."""

    #: "dead-end", or the technique whose rule would be broken.
    kind: str
    #: The mask of the nodes at fault.
    nodes: int
    #: The tags of the clues involved, if any.
    tags: tuple[int, ...] = ()
    #: The link that would have to break a plain rule, if one would.
    link: int | None = None


class Supposition(NamedTuple):
    link: int
    #: Whether the link is supposed drawn, or blocked.
    taken: bool
    #: The links that this forces, in order, each with the node that is left with no other choice.
    trail: tuple[tuple[int, Node], ...]
    trouble: Trouble


class Deduction(NamedTuple):
    """One use of a technique above the plain rung. The first field lines up with a plain cause."""

    technique: str
    drawn: tuple[int, ...]
    blocked: tuple[int, ...]
    #: The mask of the nodes to look at.
    nodes: int
    #: The links, decided earlier, that it rests on.
    antecedents: tuple[int, ...]
    supposition: Supposition | None = None

    @property
    def decided(self) -> tuple[int, ...]:
        return self.drawn + self.blocked

    @property
    def effort(self) -> int:
        return TECHNIQUES[self.technique].effort_with(self.length, self.nodes.bit_count())

    @property
    def length(self) -> int:
        """How many forced links it follows."""
        return len(self.supposition.trail) if self.supposition else 0
