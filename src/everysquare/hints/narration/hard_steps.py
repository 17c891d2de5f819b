"""The step that shows one deduction above the plain rung, from where it was made."""

from collections.abc import Iterable

from everysquare.core.grid import Link, Node
from everysquare.core.steps import Closed, Door, End, Parity, Step, Upshot
from everysquare.hints.narration.messages.phrases import DOOR_NAMES
from everysquare.hints.narration.names import Names
from everysquare.hints.narration.space import space_between
from everysquare.hints.narration.words import Words, in_turn, say
from everysquare.reason.antecedents import antecedents_of, touch_of
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.layout import members
from everysquare.reason.suppose import Trial
from everysquare.reason.techniques import PREMISED, REVEAL, Deduction, Supposition, Trouble


def harder_step(knowledge: Knowledge, deduction: Deduction, names: Names) -> Step:
    if deduction.supposition:
        return _supposition(knowledge, deduction, deduction.supposition, names)
    if deduction.technique == REVEAL:
        link = knowledge.layout.spell(deduction.drawn[0])
        return Step(REVEAL, *say("reveal", move=names.moves([link])), link, (link,))
    return _doors(knowledge, deduction, names)


def _supposition(
    knowledge: Knowledge, deduction: Deduction, supposition: Supposition, names: Names
) -> Step:
    layout, trouble = knowledge.layout, supposition.trouble
    replay = Trial(knowledge, supposition.link, supposition.taken)
    replay.follows(supposition.trail)
    trial = replay.knowledge
    supposed = layout.spell(supposition.link)
    trail = tuple(layout.spell_from(*forced) for forced in supposition.trail)
    times = [trial.marks[link] for link, _ in supposition.trail]
    # Crosses at every full square would crowd the picture, but they are what makes a dead end.
    hemming = trial.blocked_at(trial.starved) if trouble.kind == "dead-end" else ()
    passing = {
        link: cause[0]
        for link in supposition.closed
        if (cause := trial.causes[link])
        and (cause[0] != "full-square" or link in hemming)
        and link != trouble.link
    }
    closed = tuple(
        Closed(layout.spell(link), sum(time < -trial.marks[link] for time in times), rule)
        for link, rule in passing.items()
    )
    harm = () if trouble.link is None else (*antecedents_of(trial, trouble.link), trouble.link)
    words = in_turn(
        say("suppose" if supposition.taken else "suppose-not", move=names.moves([supposed])),
        *([say("trail", count=len(trail), runs=names.runs(trail))] if trail else []),
        say_trouble("then", trial, trouble, names),
        say("so-blocked" if supposition.taken else "so-drawn"),
    )
    squares = layout.spell_all(trouble.nodes)
    values = tuple(sorted(knowledge.values[tag] for tag in trouble.tags if tag))
    return Step(
        deduction.technique,
        *words,
        squares,
        tuple(map(layout.spell, deduction.drawn)),
        tuple(map(layout.spell, deduction.blocked)),
        touches=touches_of(trial, [*passing, *harm[-1:]]),
        supposed=supposed,
        supposed_taken=supposition.taken,
        trail=trail,
        closed=closed,
        space=space_between(trial, trouble.nodes, names.grid)
        if trouble.kind == "crossing"
        else None,
        ends=_ends(trial, _tips_at_fault(trial, trouble), names),
        trouble=Upshot(trouble.kind, squares, tuple(map(layout.spell, harm)), values),
    )


def touches_of(knowledge: Knowledge, links: Iterable[int]) -> tuple[Link, ...]:
    """Where a line would lie alongside itself, for those of the links that the premise blocks."""
    touches = (
        touch_of(knowledge, link, cause[1]).at
        for link in links
        if (cause := knowledge.causes[link]) and len(cause) == 2 and cause[0] in PREMISED
    )
    return tuple(dict.fromkeys(map(knowledge.layout.spell, touches)))


def key_to(closed: Iterable[Closed]) -> str | None:
    """Why the small crosses are shut: a sentence for each rule."""
    rules = dict.fromkeys(way.technique for way in closed)
    sentences = [say(f"{'also' if at else 'small'}-{rule}") for at, rule in enumerate(rules)]
    return in_turn(*sentences).caption if sentences else None


def _ends(knowledge: Knowledge, tips: Iterable[Node], names: Names) -> tuple[End, ...]:
    squares, values = knowledge.layout.squares, knowledge.values
    tagged = sorted((squares[tip], knowledge.tag[tip]) for tip in tips)
    return tuple(End(square, names.clue(values[tag]) if tag else None) for square, tag in tagged)


def _tips_at_fault(trial: Knowledge, trouble: Trouble) -> list[Node]:
    """The tips that lead into an area shut off, and those of the legs that cannot be joined."""
    area = members(trouble.nodes) if trouble.kind in ("cut-off", "unreachable") else ()
    apart = trouble.tags if trouble.kind in ("unreachable", "crossing") else ()
    ways = (link for node in area for link in trial.open_at(node))
    beside = {node for link in ways for node in trial.layout.ends[link]}
    return [tip for tip in trial.tips() if tip in beside or trial.tag[tip] in apart]


def say_trouble(opening: str, knowledge: Knowledge, trouble: Trouble, names: Names) -> Words:
    """`opening` is that of the message's key: "then" under a supposition, and "none" without."""
    kind, squares = trouble.kind, knowledge.layout.spell_all(trouble.nodes)
    if kind == "dead-end" and not knowledge.ways[next(members(trouble.nodes))]:
        kind = "shut-in"
    elif kind in ("cut-off", "unreachable"):
        kind += f"-{names.rules.name}"
    return say(
        f"{opening}-{kind}",
        count=len(_tips_at_fault(knowledge, trouble)),
        square=names.square(squares[0]),
        region=names.region(squares),
        **clue_gaps(knowledge, trouble.tags, names),
    )


def clue_gaps(knowledge: Knowledge, tags: Iterable[int], names: Names) -> dict[str, str]:
    values = sorted(knowledge.values[tag] for tag in tags if tag)
    return {"low": names.clue(values[0]), "high": names.clue(values[-1])} if values else {}


def _doors(knowledge: Knowledge, deduction: Deduction, names: Names) -> Step:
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
    ends = _ends(knowledge, (node for node in lone if knowledge.need[node] == 1), names)
    gaps = {
        "region": names.region(squares),
        "used": names.moves(door.link for door in used),
        "shut": names.moves(door.link for door in shut),
    }
    if deduction.technique == "parity":
        parity = _parity(knowledge, region)
        if len(used) == 1:
            gaps |= {"door": used[0].name, "other": shut[0].name}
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
