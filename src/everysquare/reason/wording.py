"""One plain sentence for each deduction, short enough for three lines on a phone."""

from collections.abc import Sequence

from everysquare.reason.layout import members
from everysquare.reason.names import Names, capital, counted
from everysquare.reason.techniques import Deduction, Trouble, effort


def sentence(deduction: Deduction, names: Names) -> str:
    technique, square = deduction.technique, next(members(deduction.squares))
    if technique == "two-ways":
        text = _two_ways(deduction, square, names)
    elif technique == "full-square":
        text = f"{names.square(square)} has all its links, so its other ways are closed"
    elif technique == "bottleneck":
        text = _bottleneck(deduction, names)
    elif technique == "parity":
        text = _parity(deduction, names)
    else:
        text = _ruled_out(deduction, names)
    return capital(text) + "."


def joint_sentence(technique: str, count: int, names: Names) -> str:
    """For several uses of one plain technique, shown at once."""
    if technique == "two-ways":
        return f"These {count} squares have no way to spare, so each uses all that it has left."
    general = {"in-order": "join numbers out of order", "no-mixing": "join different colours"}
    outcome = general.get(technique) or _outcome(Trouble(technique, 0), names)
    return f"Each of these {count} links would {outcome}, so none is used."


def _ruled_out(deduction: Deduction, names: Names) -> str:
    trouble = deduction.trouble or Trouble(deduction.technique, 0, deduction.values)
    link = deduction.blocked[0]
    start = names.start_of(link, avoiding=trouble.squares)
    move = f"going {names.move(link, start)}"
    if start in names.loose:
        move = f"taking {names.loose[start]} {names.heading(link, start)}"
    forced = ""
    if deduction.trail:
        forced = f"force {counted(len(deduction.trail), 'link')}, then "
    elif deduction.technique == "suppose" and trouble.kind != "dead-end":
        forced = f"force {names.line} to "
    return f"{move} would {forced}{_outcome(trouble, names)}"


def _two_ways(deduction: Deduction, square: int, names: Names) -> str:
    name = names.square(square)
    if len(deduction.drawn) == 2:
        return f"{name} has only two ways left, so {names.line} uses both"
    heading = names.heading(deduction.drawn[0], square)
    if square in names.loose:
        return f"{names.loose[square]} has only one way to go: {heading}"
    if deduction.values:
        return f"{name} has only one way left: {heading}"
    return f"the line at {name} has only one way to go: {heading}"


def _bottleneck(deduction: Deduction, names: Names) -> str:
    region = names.region(deduction.squares)
    if len(deduction.drawn) == 2:
        return f"{region} have only two doors, so {names.line} goes in by one and out by the other"
    if deduction.blocked:
        return f"the line ends in {region} pair up, so their only door stays shut"
    if deduction.values == (1,):
        return f"the one line end in {region} must leave by their only door"
    return f"{region} hold an odd number of line ends, so one leaves by the only door"


def _parity(deduction: Deduction, names: Names) -> str:
    if len(deduction.drawn) == 1:
        door = deduction.drawn[0]
        move = names.move(door, names.start_of(door))
        return f"as on a chessboard, dark and light balance only if {names.line} goes {move}"
    doors = "both their doors are" if deduction.drawn else "neither of their doors is"
    return f"as on a chessboard, {names.region(deduction.squares)} balance only if {doors} used"


def _outcome(trouble: Trouble, names: Names) -> str:
    """What goes wrong, to follow "would"."""
    if trouble.kind == "dead-end":
        square = names.square(next(members(trouble.squares)))
        return f"shut {square} in" if any(trouble.values) else f"make {square} a dead end"
    if trouble.kind == "cut-off":
        return f"cut off {names.region(trouble.squares)}"
    if trouble.kind == "no-loop":
        return "close a loop"
    if trouble.kind == "not-yet":
        return f"finish {'the last pair' if names.paired else 'the line'} with squares still empty"
    low, high = map(names.clue, trouble.values)
    if trouble.kind == "no-mixing":
        return f"join {low} to {high}"
    if trouble.kind == "in-order":
        first, last = trouble.values
        fault = f"skipping the {first + 1}" if last - first == 2 else "out of order"
        return f"join {low} to {high}, {fault}"
    if trouble.kind == "crossing":
        return f"force the {low} and {high} lines to cross"
    if names.paired:
        return f"keep the two {low} dots apart"
    return f"leave no way from {low} to {high}"


def hopeless(trouble: Trouble, names: Names) -> str:
    """Why a board has no solution, for a trouble that came of no supposition."""
    return f"This board has no solution: any attempt would {_outcome(trouble, names)}."


_QUESTIONS = {
    "no-loop": "Could a step there close a loop?",
    "no-mixing": "Which colours must be kept apart?",
    "in-order": "Which numbers may follow one another?",
    "not-yet": "Is it time to finish yet?",
    "cut-off": "Could a step there leave some squares out of reach?",
    "bottleneck": "How many doors lead in and out?",
    "crossing": "Could a step there force two pairs to cross?",
    "parity": "Picture a chessboard, and count dark against light.",
    "suppose": "Try each way from there. Does one soon go wrong?",
    "suppose-far": "Try each way from there, and follow what it forces.",
}


def invitation(deductions: Sequence[Deduction], names: Names) -> tuple[int, str]:
    """The mask of where to look for the hardest deduction, and a prompt that gives nothing away."""
    deduction = max(deductions, key=effort)
    technique, where = deduction.technique, deduction.squares
    if technique not in ("two-ways", "bottleneck", "parity"):
        avoiding = deduction.trouble.squares if deduction.trouble else 0
        where = 1 << names.start_of(deduction.blocked[0], avoiding)
    if technique == "unreachable":
        question = f"Can every {'pair still be joined' if names.paired else 'number be reached'}?"
    else:
        question = _QUESTIONS.get(technique, "How many ways does it have left?")
    lead = "Look first at" if deduction is deductions[0] else "The key is at"
    return where, f"{lead if len(deductions) > 1 else 'Look at'} {names.region(where)}. {question}"
