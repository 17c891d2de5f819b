"""The sentences round the steps: nudges, mistakes, reveals and endings."""

from everysquare.core.language import Message, later, later_n

#: A nudge says where to look, and gives nothing away.
NUDGES: dict[str, Message | tuple[Message, Message]] = {
    "look/1": (later("Look at the marked square."), later("Look at the square at {region}.")),
    "look": (later("Look at the marked squares."), later("Look at this area: {region}.")),
    "ask-two-ways": later("Which neighbours can a line still use there?"),
    "ask-full-square": later("Which neighbours can a line still use there?"),
    "ask-no-loop": later("Could a step there close a loop?"),
    "ask-no-mixing": later("Which colours must be kept apart?"),
    "ask-in-order": later("Which numbers may follow one another?"),
    "ask-not-yet": later("Is it time to finish yet?"),
    "ask-no-touching": later("Would a step there make a line run alongside itself?"),
    "ask-side-by-side": later("Is the other end of its pair close by?"),
    "ask-cut-off": later("Could a step there leave some squares out of reach?"),
    "ask-bottleneck": later("How many openings lead in and out?"),
    "ask-unreachable": later(
        "Could a step there block a route that another part of the board needs?"
    ),
    "ask-crossing": later("Could a step there force two pairs to cross?"),
    "ask-parity": later("Picture a chessboard, and count dark against light."),
    "ask-suppose": later("Try each step from there. Does one soon go wrong?"),
    "ask-suppose-far": later("Try each step from there, and follow what it forces."),
    "ask-suppose-not": later(
        "Suppose it skips one of its neighbours, and follow what that forces."
    ),
}

HINTS: dict[str, Message | tuple[Message, Message]] = {
    "premise-proved": (
        later(
            "On this board no line runs alongside itself, as in a tight U-turn. That has been "
            "checked."
        )
    ),
    "premise-assumed": (
        later(
            "This assumes that no line runs alongside itself, as in a tight U-turn. One solution "
            "keeps to that, but there may be others."
        )
    ),
    "runs-out": later(
        "No short reason leads on from here, but the most useful step can be revealed."
    ),
    "runs-out-several": later(
        "Several solutions fit here, so a step can be revealed from one of them."
    ),
    "no-reveal": later("No short reason leads on from here, and a search found no step to reveal."),
    "reveal": (
        later("This step is taken from a solution, not worked out."),
        later("This step is taken from a solution, not worked out: {move}."),
    ),
    "reveal-pair": (
        later("This {clue} line is taken from a solution, not worked out."),
        later("This {clue} line is taken from a solution, not worked out: {runs}."),
    ),
    "offer-pair": later("The whole {clue} line can be revealed."),
    "follow-notes": (
        later("Your notes are right, so the line can follow them from the marked square."),
        later("Your notes are right, so the line can follow them from {square}."),
    ),
    "wrong-line-numbers": (
        later("Your line first goes wrong at the marked square."),
        later("Your line first goes wrong at this step: {move}."),
    ),
    "wrong-line-pairs": (
        later("Your {clue} line first goes wrong at the marked square."),
        later("Your {clue} line first goes wrong at this step: {move}."),
    ),
    "wrong-link": (
        later("Your pencil line between the marked squares is wrong."),
        later("This pencil line is wrong: {move}."),
    ),
    "wrong-cross": (
        later("Your cross between the marked squares is wrong: a line goes there."),
        later("This cross is wrong, since a line goes there: {move}."),
    ),
    "no-short-reason": later("No short reason was found for that: it takes a long search to show."),
    "already-solved": later("This board is already solved."),
    "no-solution": later("This board has no solution."),
    "lost": later("The board cannot be finished from here, but no one wrong square was found."),
    "checking": later("Checking the board’s solutions…"),
    "seeking": later("Looking for the easiest step…"),
}

#: How a worked solution ends.
ENDINGS: dict[str, Message | tuple[Message, Message]] = {
    "solved": later_n("Solved in one step.", "Solved in {count} steps."),
    # Translators: Plain, tricky and deep are the three grades of reasoning, easiest first.
    "graded-plain": later("The grade is plain, and the rating {rating}."),
    "graded-tricky": later("The grade is tricky, and the rating {rating}."),
    "graded-deep": later("The grade is deep, and the rating {rating}."),
    "revealed": later_n("One step had to be revealed.", "{count} steps had to be revealed."),
    "stuck": later_n(
        "Stuck with one step still to draw: no technique applies.",
        "Stuck with {count} steps still to draw: no technique applies.",
    ),
    "stopped": later_n(
        "Stopped with one step still to draw: the board is too large to finish.",
        "Stopped with {count} steps still to draw: the board is too large to finish.",
    ),
    "is-unique": later("The board has exactly one solution, but needs a longer look ahead."),
    "is-multiple": later("The board has several solutions, so reasoning alone cannot choose one."),
    "is-none": later("A search shows that the board has no solution."),
    "is-unknown": later("The search did not settle how many solutions the board has."),
    "none-dead-end": later(
        "This board has no solution: any attempt would leave a dead end at {square}."
    ),
    "none-shut-in": later(
        "This board has no solution: any attempt would shut in the square at {square}."
    ),
    "none-no-loop": later("This board has no solution: any attempt would close a loop."),
    "none-no-mixing": later("This board has no solution: any attempt would join {low} to {high}."),
    "none-in-order": (
        later(
            "This board has no solution: any attempt would join the {low} to the {high}, out of "
            "order."
        )
    ),
    "none-not-yet": later("This board has no solution: any attempt would leave squares empty."),
    "none-cut-off-pairs": (
        later("This board has no solution. Any attempt would cut off this area: {region}.")
    ),
    "none-cut-off-numbers": (
        later("This board has no solution. Any attempt would cut off this area: {region}.")
    ),
    "none-unreachable-pairs": later(
        "This board has no solution: the two {low} dots cannot be joined."
    ),
    "none-unreachable-numbers": (
        later("This board has no solution: no route leads from the {low} to the {high}.")
    ),
    "none-crossing": (
        later(
            "This board has no solution: any attempt would force the {low} and {high} lines to "
            "cross."
        )
    ),
}
