"""Tracing a decided link back to its *antecedents*: the links that it rests on."""

from collections.abc import Iterable
from typing import NamedTuple

from everysquare.core.grid import Node
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.techniques import PREMISED, Deduction


def follow(
    knowledge: Knowledge, tip: Node, before: int | None = None, clues: int = 1
) -> tuple[list[int], list[Node]]:
    """Walk a chain from its tip, as it stood before that time, to its end or its `clues`th clue.

    Gives the links walked, and the nodes from the tip on.
    """
    marks, exits = knowledge.marks, knowledge.layout.exits
    links, nodes, before = [-1], [tip], before or knowledge.clock + 1
    while clues := clues - bool(knowledge.clues[nodes[-1]]):
        for link, other in exits[nodes[-1]]:
            if link != links[-1] and 0 < marks[link] < before:
                links.append(link)
                nodes.append(other)
                break
        else:
            break
    return links[1:], nodes


def chain(knowledge: Knowledge, tip: Node, before: int | None = None) -> list[int]:
    """Every link of a tip's chain, as it stood before that time."""
    return follow(knowledge, tip, before, clues=-1)[0]


def antecedents_of(knowledge: Knowledge, link: int) -> Iterable[int]:
    cause, marks = knowledge.causes[link], knowledge.marks
    if cause is None:
        return ()
    if isinstance(cause, Deduction):
        return cause.antecedents
    technique, node = cause
    time = abs(marks[link])
    if technique == "two-ways":
        return [other for other, _ in knowledge.layout.exits[node] if -time < marks[other] < 0]
    if technique == "full-square":
        return knowledge.drawn_at(node)
    if technique == "no-loop":
        return chain(knowledge, node, time)
    if technique == "not-yet":
        return _links_with_clues(knowledge, time)
    if technique in PREMISED:
        return touch_of(knowledge, link, node).links
    ends = knowledge.layout.ends[link]
    return [other for tip in ends for other in follow(knowledge, tip, time)[0]]


class Touch(NamedTuple):
    """Where a line would lie alongside itself, if it took a link that the premise blocks."""

    #: The unused link between the two neighbours.
    at: int
    #: The drawn links that would put both on one line.
    links: list[int]


def touch_of(knowledge: Knowledge, link: int, tip: Node) -> Touch:
    """The nearest touch, for a link that was blocked as seen from `tip`."""
    layout, time = knowledge.layout, -knowledge.marks[link]
    own_links, own = follow(knowledge, tip, time)
    other_links, others = follow(knowledge, sum(layout.ends[link]) - tip, time)
    if meetings := [it for it in _meetings(knowledge, own, others) if it[2] != link]:
        near, far, at = min(meetings, key=lambda meeting: meeting[0] + meeting[1])
        return Touch(at, own_links[:near] + other_links[:far])
    # The line would come alongside the chain of its other dot, and fail to join it there.
    partner_links, partners = follow(knowledge, knowledge.partners[own[-1]], time, clues=-1)
    line = own[::-1] + others
    near, far, at = _meetings(knowledge, line, partners)[0]
    # One node further shows that the line does not end at the touch.
    reached = max(0, near - len(own) + 1)
    return Touch(at, own_links + other_links[:reached] + partner_links[: far + 1])


def _meetings(
    knowledge: Knowledge, one: list[Node], other: list[Node]
) -> list[tuple[int, int, int]]:
    """Each link between two lists of nodes, after its place in each."""
    places, exits = {node: at for at, node in enumerate(other)}, knowledge.layout.exits
    return [
        (at, places[beside], link)
        for at, node in enumerate(one)
        for link, beside in exits[node]
        if beside in places
    ]


def tags_meeting(knowledge: Knowledge, link: int) -> tuple[int, ...]:
    """The clue nearest to each end of a blocked link when it was blocked, rising; 0 for none."""
    time, ends = -knowledge.marks[link], knowledge.layout.ends[link]
    return tuple(sorted(knowledge.clues[follow(knowledge, tip, time)[1][-1]] for tip in ends))


def _links_with_clues(knowledge: Knowledge, before: int) -> list[int]:
    """The links of every chain that holds a clue."""
    marks, exits = knowledge.marks, knowledge.layout.exits
    links: dict[int, None] = {}
    nodes = [node for node, tag in enumerate(knowledge.clues) if tag]
    for node in nodes:
        for link, other in exits[node]:
            if 0 < marks[link] < before and link not in links:
                links[link] = None
                nodes.append(other)
    return list(links)


def trace(
    knowledge: Knowledge, links: Iterable[int], since: int = 0
) -> tuple[list[int], list[int]]:
    """All that `links` rest on, themselves included, in the order that it was decided.

    Gives those decided after the time `since`, then the older ones at which the tracing stopped.
    """
    marks = knowledge.marks
    seen = set(links)
    waiting = list(seen)
    while waiting:
        link = waiting.pop()
        if abs(marks[link]) > since:
            for other in antecedents_of(knowledge, link):
                if other not in seen:
                    seen.add(other)
                    waiting.append(other)
    ordered = sorted(seen, key=lambda link: abs(marks[link]))
    older = sum(abs(marks[link]) <= since for link in ordered)
    return ordered[older:], ordered[:older]


def deductions_among(knowledge: Knowledge, links: Iterable[int]) -> list[Deduction]:
    """The harder deductions that decided these links, each once."""
    causes = (knowledge.causes[link] for link in links)
    return list(dict.fromkeys(cause for cause in causes if isinstance(cause, Deduction)))
