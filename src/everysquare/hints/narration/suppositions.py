"""The step that shows a supposition: whole, and if it is long, in parts with one cause each."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field, replace

from everysquare.core.grid import Link, Node
from everysquare.core.steps import Closed, End, Step, Upshot
from everysquare.hints.narration.crosses import (
    causes_of,
    clue_gaps,
    crosses_step,
    key_to,
    plainest_rule,
    touches_of,
)
from everysquare.hints.narration.names import Names
from everysquare.hints.narration.space import space_between
from everysquare.hints.narration.words import Words, in_turn, say
from everysquare.reason.antecedents import antecedents_of
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.layout import members
from everysquare.reason.suppose import Trial, trouble_in
from everysquare.reason.techniques import AT_A_GLANCE, PREMISED, Deduction, Supposition, Trouble

#: The most forced links that one picture brings in.
_FORCED_A_PART = 5
#: The troubles that take so much to see, and to say, that they get a picture after the trail's.
SHOWN_APART = ("cut-off", "unreachable", "crossing", "no-touching")


@dataclass
class _Part:
    """Crosses with one cause, if any, and then the trail's links from `start` to before `end`."""

    start: int
    end: int
    cause: Step | None = None
    #: Those that a glance shows.
    small: list[Closed] = field(default_factory=list)


class _Replay:
    """Follows a trail, and notes each cross when it is first needed."""

    def __init__(
        self, knowledge: Knowledge, trial: Knowledge, names: Names, told: Container[int]
    ) -> None:
        self._before, self._trial, self._names, self._told = knowledge, trial, names, told
        self.closed: dict[int, Closed] = {}
        self.parts = [_Part(0, 0)]

    def force(self, link: int, node: Node) -> None:
        if self.parts[-1].end - self.parts[-1].start == _FORCED_A_PART:
            self._begin_part()
        self.note(self._trial.blocked_at(node))
        self._trial.draw(link, ("two-ways", node))
        self.parts[-1].end += 1

    def note(self, links: Iterable[int], hemmed: bool = False) -> None:
        """Crosses at every full square would crowd the picture. But they are what makes a square
        `hemmed` in, and a clue that has just been filled does not look full."""
        trial, layout, by_rule = self._trial, self._trial.layout, dict[str, list[int]]()
        for link in dict.fromkeys(links):
            rule = plainest_rule(trial, link)
            newly = all(self._before.need[node] for node in layout.ends[link])
            at_clue = any(trial.clues[node] and not trial.need[node] for node in layout.ends[link])
            wanted = rule != "full-square" or (newly and (hemmed or at_clue))
            if rule and wanted and link not in self._told and link not in self.closed:
                by_rule.setdefault(rule, []).append(link)
                self.closed[link] = Closed(layout.spell(link), self.parts[-1].end, rule)
        for rule in sorted(by_rule, key=AT_A_GLANCE.__contains__):
            if rule in AT_A_GLANCE:
                self.parts[-1].small += map(self.closed.__getitem__, by_rule[rule])
                continue
            if self.parts[-1].cause or self.parts[-1].end > self.parts[-1].start:
                self._begin_part()
            self.parts[-1].cause = crosses_step(trial, rule, by_rule[rule], self._names)

    def _begin_part(self) -> None:
        self.parts.append(_Part(self.parts[-1].end, self.parts[-1].end))


def supposition_step(
    knowledge: Knowledge, deduction: Deduction, names: Names, told: Container[int]
) -> Step:
    """For a reader who has the crosses that were given or `told`, and no others."""
    assert deduction.supposition
    link, taken, _, _ = deduction.supposition
    forced = _in_reading_order(knowledge, deduction.supposition)
    layout, trial = knowledge.layout, Trial(knowledge, link, taken).knowledge
    replay = _Replay(knowledge, trial, names, told)
    for move in forced:
        replay.force(*move)
    finding = trouble_in(trial)
    assert finding
    trouble, grounds = finding
    earlier = len(replay.closed)
    replay.note((it for it in grounds if it != trouble.link), hemmed=trial.broken)
    final = [*replay.closed.values()][earlier:]

    supposed, trail = layout.spell(link), tuple(layout.spell_from(*move) for move in forced)
    opening = say("suppose" if taken else "suppose-not", move=names.moves([supposed]))
    ending = in_turn(
        say_trouble("then", trial, trouble, names), say("so-blocked" if taken else "so-drawn")
    )
    harm = () if trouble.link is None else (*antecedents_of(trial, trouble.link), trouble.link)
    squares = layout.spell_all(trouble.nodes)
    values = tuple(sorted(knowledge.values[tag] for tag in trouble.tags if tag))
    crossing = trouble.kind == "crossing"
    bare = Step(
        deduction.technique,
        *ending,
        squares,
        tuple(map(layout.spell, deduction.drawn)),
        tuple(map(layout.spell, deduction.blocked)),
        touches=touches_of(trial, harm[-1:]),
        supposed=supposed,
        supposed_taken=taken,
        trail=trail,
        space=space_between(trial, trouble.nodes, names.grid) if crossing else None,
        ends=ends_at(trial, _tips_at_fault(trial, trouble), names),
        trouble=Upshot(trouble.kind, squares, tuple(map(layout.spell, harm)), values),
    )
    rules = [it.technique for it in replay.closed.values()]
    touching = (link for link, it in replay.closed.items() if it.technique in PREMISED)
    apart = bool(trail) and trouble.kind in SHOWN_APART
    long = apart or len(replay.parts) > 1 or len(causes_of(rules)) > 1
    return replace(
        bare,
        **in_turn(opening, *_forcing(trail, 0, names), ending)._asdict(),
        touches=tuple(dict.fromkeys((*touches_of(trial, touching), *bare.touches))),
        closed=tuple(replay.closed.values()),
        aside=key_to(rules) or _trail_key(trail),
        parts=_pictures(bare, opening, replay.parts, final, apart, names) if long else (),
    )


def _in_reading_order(knowledge: Knowledge, supposition: Supposition) -> Sequence[tuple[int, Node]]:
    """The trail, with each link as near the last as can be. It was found in waves, which jump."""
    link, taken, trail, trouble = supposition
    layout, trial = knowledge.layout, Trial(knowledge, link, taken).knowledge
    waiting, ordered = list(trail), list[tuple[int, Node]]()

    def distance(move: tuple[int, Node]) -> int:
        row, col = layout.squares[move[1]]
        last = layout.spell(ordered[-1][0] if ordered else link)
        return min(abs(row - at[0]) + abs(col - at[1]) for at in last)

    while waiting and not trial.broken:
        ready = [(at, node) for at, node in waiting if trial.ways[node] == trial.need[node]]
        move = min(ready, key=distance, default=None)
        if move is None or trial.marks[move[0]]:
            return trail
        trial.draw(move[0], ("two-ways", move[1]))
        waiting.remove(move)
        ordered.append(move)
    # In another order the same links can run into other trouble first.
    found = trouble_in(trial)
    return ordered if found and found[0] == trouble and not waiting else trail


def _trail_key(trail: Sequence[Link]) -> str | None:
    return say("trail-key").caption if trail else None


def _pictures(
    ending: Step, opening: Words, parts: list[_Part], final: list[Closed], apart: bool, names: Names
) -> tuple[Step, ...]:
    """The `final` crosses serve only the trouble, so they wait for its picture."""
    pictures: list[Step] = []
    for part in parts:
        cause, trail = part.cause, ending.trail[: part.end]
        small = tuple(it for it in part.small if it not in final)
        words = in_turn(
            *([] if pictures else [opening]),
            *([Words(cause.caption, cause.text)] if cause else []),
            *_forcing(trail, part.start, names),
        )
        picture = replace(cause, squares=()) if cause else Step("two-ways", *words, ())
        pictures.append(
            replace(
                picture,
                **words._asdict(),
                supposed=ending.supposed,
                supposed_taken=ending.supposed_taken,
                trail=trail,
                closed=small,
                aside=key_to(it.technique for it in small)
                or (None if pictures else _trail_key(trail)),
            )
        )
    last = pictures[-1]
    # Neither bars nor a cross can be read on top of the other.
    small = tuple(it for it in parts[-1].small if it.link not in ending.touches)
    ending = replace(ending, closed=small, aside=key_to(it.technique for it in small))
    if apart or parts[-1].cause:
        return (*pictures, ending)
    words = in_turn(Words(last.caption, last.text), Words(ending.caption, ending.text))
    return (*pictures[:-1], replace(ending, **words._asdict()))


def _forcing(trail: tuple[Link, ...], start: int, names: Names) -> list[Words]:
    """The sentence for the trail's links from `start` on, if there are any."""
    gaps = {"first": start + 1, "last": len(trail), "runs": names.runs(trail[start:])}
    return [say("trail", count=len(trail) - start, **gaps)] if trail[start:] else []


def ends_at(knowledge: Knowledge, tips: Iterable[Node], names: Names) -> tuple[End, ...]:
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
