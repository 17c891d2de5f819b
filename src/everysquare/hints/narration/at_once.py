"""The supposition for a step or note that breaks a plain rule by itself."""

from dataclasses import replace

from everysquare.core.grid import Link
from everysquare.core.steps import Step, Upshot
from everysquare.hints.narration.crosses import clue_gaps, touches_of
from everysquare.hints.narration.names import Names
from everysquare.hints.narration.words import in_turn, say
from everysquare.reason.antecedents import antecedents_of, tags_meeting
from everysquare.reason.knowledge import Knowledge


def at_once(knowledge: Knowledge, number: int, names: Names) -> Step:
    """Supposes the opposite of what is known of a link that no harder deduction decided."""
    layout, cause = knowledge.layout, knowledge.causes[number]
    link = layout.spell(number)
    if knowledge.marks[number] > 0:
        return _step(link, False, Upshot("drawn", (), (), ()), names)
    assert cause
    if full := [layout.squares[at] for at in layout.ends[number] if not knowledge.need[at]]:
        trouble = Upshot("full-square", (full[0],), (), ())
        return _step(link, True, trouble, names, square=names.square(full[0]))
    tags = tags_meeting(knowledge, number)
    harm = tuple(map(layout.spell, (*antecedents_of(knowledge, number), number)))
    values = tuple(sorted(knowledge.values[tag] for tag in tags if tag))
    trouble = Upshot(cause[0], (), harm, values)
    step = _step(link, True, trouble, names, **clue_gaps(knowledge, tags, names))
    return replace(step, touches=touches_of(knowledge, [number]))


def through_wall(link: Link, names: Names) -> Step:
    return _step(link, True, Upshot("wall", (), (link,), ()), names)


def _step(link: Link, taken: bool, trouble: Upshot, names: Names, **gaps: str) -> Step:
    words = in_turn(
        say("suppose" if taken else "suppose-not", move=names.moves([link])),
        say(f"at-once-{trouble.kind}", **gaps),
        say("so-blocked" if taken else "so-drawn"),
    )
    return Step(
        "suppose" if taken else "suppose-not",
        *words,
        trouble.squares,
        links=() if taken else (link,),
        blocked=(link,) if taken else (),
        supposed=link,
        supposed_taken=taken,
        trouble=trouble,
    )
