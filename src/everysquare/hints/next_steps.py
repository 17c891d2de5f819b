"""Choosing the reasons of one hint: a run of obvious steps, or one harder idea."""

from collections.abc import Sequence
from copy import copy
from itertools import islice

from everysquare.core.grid import Node
from everysquare.core.steps import Step
from everysquare.hints.narration.narrator import Narrator
from everysquare.reason.techniques import Deduction

MOST_REASONS = 4
#: A hint takes up no new reason once it has drawn a sixth of the board, or this many links.
_ENOUGH_LINKS = 16
#: With fewer links than this, it goes on to forced squares that its own steps did not lead to.
_TOO_FEW_LINKS = 4
#: How many squares that are forced in the same way one reason may start from.
_TOGETHER = 4


def obvious_run(narrator: Narrator, heads: Sequence[Node], most: int = MOST_REASONS) -> list[Step]:
    """Forced steps: at the player's `heads` first, and then wherever those lead."""
    steps: list[Step] = []
    earlier = set(narrator.forced())
    grid = narrator.knowledge.layout.grid
    enough = min(_ENOUGH_LINKS, len(grid.nodes) // 6 + 1)
    last: Node | None = None

    def ease(node: Node) -> tuple[int, ...]:
        head = heads.index(node) if node in heads else len(heads)
        return node != last, head, len(narrator.rules_at(node))

    def distance(node: Node) -> int:
        return sum(abs(a - b) for a, b in zip(grid.squares[node], grid.squares[first], strict=True))

    while len(steps) < most and (forced := _within_lesson(narrator)):
        links = sum(len(step.links) for step in steps)
        onward = [node for node in forced[::-1] if node not in earlier or node == last]
        if links >= enough or not (onward or links < _TOO_FEW_LINKS):
            break
        last = first = min(onward or forced, key=ease)
        others = sorted((node for node in onward or forced if node != first), key=distance)
        steps.append(narrator.tell_forced(first, others, _TOGETHER))
    return steps


def _within_lesson(narrator: Narrator) -> list[Node]:
    """Forced nodes that show the lesson's technique, lead to it, or need no later one."""
    forced, lesson = narrator.forced(), narrator.lesson
    if not lesson:
        return forced
    taught = [node for node in forced if {*narrator.rules_at(node)}.issubset(narrator.taught)]
    showing = [node for node in taught if lesson in narrator.rules_at(node)]
    leading = (
        node for then in (0, -1) for node in taught if _leads_to_lesson(narrator, node, then)
    )
    return showing or list(islice(leading, 1)) or taught or forced


def _leads_to_lesson(narrator: Narrator, node: Node, then: int) -> bool:
    """Whether the technique turns up after this node, `then` always the oldest or newest."""
    ahead = copy(narrator)
    ahead.knowledge, ahead.told = narrator.knowledge.copy(), set(narrator.told)
    ahead.tell_forced(node)
    while forced := ahead.forced():
        if any(narrator.lesson in ahead.rules_at(at) for at in forced):
            return True
        ahead.tell_forced(forced[then])
    return False


def harder_idea(narrator: Narrator, deduction: Deduction, heads: Sequence[Node]) -> list[Step]:
    """The crosses that it rests on, itself, and one step that follows, as far as there is room."""
    steps = narrator.prepare(deduction)
    if len(steps) < MOST_REASONS:
        steps.append(narrator.conclude(deduction))
    # A link that is proved is an end in itself, but a cross is only of use for what it forces.
    if len(steps) < MOST_REASONS and not deduction.drawn:
        steps += obvious_run(narrator, heads, most=1)
    return steps
