"""Why a plain rule blocks a link, as it is told to the player."""

from collections.abc import Iterable, Sequence

from everysquare.core.grid import Link, Square
from everysquare.core.steps import Step
from everysquare.hints.narration.names import Names
from everysquare.hints.narration.words import say
from everysquare.reason.antecedents import antecedents_of, touch_of
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.techniques import AT_A_GLANCE, PREMISED


def plainest_rule(knowledge: Knowledge, link: int) -> str | None:
    """The plainest reason why a link is blocked as things stand, unless it was given so."""
    cause = knowledge.causes[link]
    if knowledge.marks[link] >= 0 or cause is None:
        return None
    a, b = knowledge.layout.ends[link]
    if not (knowledge.need[a] and knowledge.need[b]):
        return "full-square"
    if not knowledge.gap and 0 != knowledge.tag[a] != knowledge.tag[b] != 0:
        return "no-mixing"
    return cause[0]


def crosses_step(
    knowledge: Knowledge, rule: str, links: list[int], names: Names, starts: Sequence[Square] = ()
) -> Step:
    """Links that one rule blocks, each named from its end in `starts` if it has one."""
    layout = knowledge.layout
    blocked = tuple(map(layout.spell, links))
    rests_on = {other for link in links for other in antecedents_of(knowledge, link)}
    known = sorted(layout.spell(link) for link in rests_on if knowledge.marks[link] > 0)
    # A full node keeps the tag that it had as a tip.
    gaps = clue_gaps(knowledge, (knowledge.tag[node] for node in layout.ends[links[0]]), names)
    key, touches = rule, touches_of(knowledge, links) if rule in PREMISED else ()
    # Bars would be hidden under the crosses.
    if rule == "no-touching" and {*touches} <= {*blocked}:
        key, touches = "no-touching-in-twos", ()
    # A step that starts from the two ends draws their link, in place of the bars.
    if rule == "side-by-side" and starts:
        key, touches = "side-by-side-joined", ()
    return Step(
        rule,
        *say(key, count=len(links), moves=names.moves(blocked, starts), **gaps),
        tuple(sorted({square for link in blocked for square in link})),
        blocked=blocked,
        known=() if rule in AT_A_GLANCE else tuple(known),
        touches=touches,
    )


def touches_of(knowledge: Knowledge, links: Iterable[int]) -> tuple[Link, ...]:
    """Where a line would lie alongside itself, for those of the links that the premise blocks."""
    touches = (
        touch_of(knowledge, link, cause[1]).at
        for link in links
        if (cause := knowledge.causes[link]) and len(cause) == 2 and cause[0] in PREMISED
    )
    return tuple(dict.fromkeys(map(knowledge.layout.spell, touches)))


def causes_of(rules: Iterable[str]) -> list[str]:
    """Each rule once. The two that a glance shows are one cause when they come together."""
    causes = dict.fromkeys(rules)
    if causes.keys() >= {*AT_A_GLANCE}:
        return ["taken", *(rule for rule in causes if rule not in AT_A_GLANCE)]
    return list(causes)


def key_to(rules: Iterable[str]) -> str | None:
    """What the small crosses mean. Several causes are told by a step's parts."""
    causes = causes_of(rules)
    return say(f"small-{causes[0] if len(causes) == 1 else 'several'}").caption if causes else None


def clue_gaps(knowledge: Knowledge, tags: Iterable[int], names: Names) -> dict[str, str]:
    values = sorted(knowledge.values[tag] for tag in tags if tag)
    return {"low": names.clue(values[0]), "high": names.clue(values[-1])} if values else {}
