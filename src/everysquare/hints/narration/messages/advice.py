"""The sentences round the steps: nudges, mistakes, reveals and endings."""

#: A nudge says where to look, and gives nothing away.
NUDGES: dict[str, str | tuple[str, str]] = {
    "look/1": ("Look at the marked square.", "Look at the square at {region}."),
    "look": ("Look at the marked squares.", "Look at this area: {region}."),
    "ask-two-ways": "Which neighbours can a line still use there?",
    "ask-full-square": "Which neighbours can a line still use there?",
    "ask-no-loop": "Could a step there close a loop?",
    "ask-no-mixing": "Which colours must be kept apart?",
    "ask-in-order": "Which numbers may follow one another?",
    "ask-not-yet": "Is it time to finish yet?",
    "ask-no-touching": "Would a step there make a line run alongside itself?",
    "ask-side-by-side": "Is the other end of its pair close by?",
    "ask-cut-off": "Could a step there leave some squares out of reach?",
    "ask-bottleneck": "How many openings lead in and out?",
    "ask-unreachable": "Could a step there block a route that another part of the board needs?",
    "ask-crossing": "Could a step there force two pairs to cross?",
    "ask-parity": "Picture a chessboard, and count dark against light.",
    "ask-suppose": "Try each step from there. Does one soon go wrong?",
    "ask-suppose-far": "Try each step from there, and follow what it forces.",
    "ask-suppose-not": "Suppose it skips one of its neighbours, and follow what that forces.",
}

HINTS: dict[str, str | tuple[str, str]] = {
    "premise-proved": (
        "On this board no line runs alongside itself, as in a tight U-turn. That has been checked."
    ),
    "premise-assumed": (
        "This assumes that no line runs alongside itself, as in a tight U-turn. One solution "
        "keeps to that, but there may be others."
    ),
    "runs-out": "No short reason leads on from here, but the most useful step can be revealed.",
    "runs-out-several": "Several solutions fit here, so a step can be revealed from one of them.",
    "no-reveal": "No short reason leads on from here, and a search found no step to reveal.",
    "reveal": (
        "This step is taken from a solution, not worked out.",
        "This step is taken from a solution, not worked out: {move}.",
    ),
    "reveal-pair": (
        "This {clue} line is taken from a solution, not worked out.",
        "This {clue} line is taken from a solution, not worked out: {runs}.",
    ),
    "offer-pair": "The whole {clue} line can be revealed.",
    "follow-notes": (
        "Your notes are right, so the line can follow them from the marked square.",
        "Your notes are right, so the line can follow them from {square}.",
    ),
    "wrong-line-numbers": (
        "Your line first goes wrong at the marked square.",
        "Your line first goes wrong at this step: {move}.",
    ),
    "wrong-line-pairs": (
        "Your {clue} line first goes wrong at the marked square.",
        "Your {clue} line first goes wrong at this step: {move}.",
    ),
    "wrong-link": (
        "Your pencil line between the marked squares is wrong.",
        "This pencil line is wrong: {move}.",
    ),
    "wrong-cross": (
        "Your cross between the marked squares is wrong: a line goes there.",
        "This cross is wrong, since a line goes there: {move}.",
    ),
    "no-short-reason": "No short reason was found for that: it takes a long search to show.",
    "already-solved": "This board is already solved.",
    "no-solution": "This board has no solution.",
    "lost": "The board cannot be finished from here, but no one wrong square was found.",
    "checking": "Checking the board’s solutions…",
    "seeking": "Looking for the easiest step…",
}

#: How a worked solution ends.
ENDINGS: dict[str, str | tuple[str, str]] = {
    "solved/1": "Solved in one step.",
    "solved": "Solved in {count} steps.",
    "graded": "The grade is {grade}, and the rating {rating}.",
    "revealed/1": "One step had to be revealed.",
    "revealed": "{count} steps had to be revealed.",
    "stuck/1": "Stuck with one step still to draw: no technique applies.",
    "stuck": "Stuck with {count} steps still to draw: no technique applies.",
    "stopped": "Stopped with {count} steps still to draw: the board is too large to finish.",
    "is-unique": "The board has exactly one solution, but needs a longer look ahead.",
    "is-multiple": "The board has several solutions, so reasoning alone cannot choose one.",
    "is-none": "A search shows that the board has no solution.",
    "is-unknown": "The search did not settle how many solutions the board has.",
    "none-dead-end": "This board has no solution: any attempt would leave a dead end at {square}.",
    "none-shut-in": "This board has no solution: any attempt would shut in the square at {square}.",
    "none-no-loop": "This board has no solution: any attempt would close a loop.",
    "none-no-mixing": "This board has no solution: any attempt would join {low} to {high}.",
    "none-in-order": (
        "This board has no solution: any attempt would join the {low} to the {high}, out of order."
    ),
    "none-not-yet": "This board has no solution: any attempt would leave squares empty.",
    "none-cut-off-pairs": (
        "This board has no solution. Any attempt would cut off this area: {region}."
    ),
    "none-cut-off-numbers": (
        "This board has no solution. Any attempt would cut off this area: {region}."
    ),
    "none-unreachable-pairs": "This board has no solution: the two {low} dots cannot be joined.",
    "none-unreachable-numbers": (
        "This board has no solution: no route leads from the {low} to the {high}."
    ),
    "none-crossing": (
        "This board has no solution: any attempt would force the {low} and {high} lines to cross."
    ),
}
