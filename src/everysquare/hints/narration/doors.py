"""The step that shows a bottleneck or a parity: a region, and the doors that lead into it."""

from everysquare.core.steps import Door, Parity, Step
from everysquare.hints.narration.messages.phrases import DOOR_NAMES
from everysquare.hints.narration.names import Names
from everysquare.hints.narration.suppositions import ends_at
from everysquare.hints.narration.words import in_turn, say
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.layout import members
from everysquare.reason.techniques import Deduction


def doors_step(knowledge: Knowledge, deduction: Deduction, names: Names) -> Step:
    layout, region = knowledge.layout, deduction.nodes
    ways = sorted(
        (layout.spell_from(link, node), link in deduction.drawn)
        for link in deduction.decided
        for node in layout.ends[link]
        if region >> node & 1
    )
    doors = tuple(Door(name, *way) for name, way in zip(DOOR_NAMES, ways, strict=False))
    used, shut = ([door for door in doors if door.used == wanted] for wanted in (True, False))
    squares, parity = layout.spell_all(region), None
    lone = members(region) if len(doors) == 1 else ()
    ends = ends_at(knowledge, (node for node in lone if knowledge.need[node] == 1), names)
    gaps = {
        "region": names.region(squares),
        "used": names.moves(door.link for door in used),
        "shut": names.moves(door.link for door in shut),
    }
    if deduction.technique == "parity":
        parity = _parity(knowledge, region)
        if len(used) == 1:
            gaps |= {"door": used[0].name, "letter": shut[0].name}
        words = in_turn(
            say("shades", dark=parity.dark_count, light=parity.light_count, **gaps),
            say(("shades-neither", "shades-one", "shades-both")[len(used)], **gaps),
        )
    else:
        key = "two-doors" if len(doors) == 2 else "odd-door" if used else "even-door"
        words = say(key, count=len(ends), **gaps)
    return Step(
        deduction.technique,
        *words,
        squares,
        tuple(map(layout.spell, deduction.drawn)),
        tuple(map(layout.spell, deduction.blocked)),
        aside=say("shades-key").caption if parity else None,
        ends=ends,
        doors=doors,
        parity=parity,
    )


def _parity(knowledge: Knowledge, region: int) -> Parity:
    layout, colours = knowledge.layout, knowledge.layout.grid.colours or ()
    needs = {layout.squares[node]: knowledge.need[node] for node in members(region)}
    shades = (
        tuple(sorted(layout.squares[node] for node in members(region) if colours[node] == colour))
        for colour in (0, 1)
    )
    dark, light = shades
    counts = (sum(needs[square] for square in shade) for shade in (dark, light))
    return Parity(dark, light, tuple(sorted(needs.items())), *counts)
