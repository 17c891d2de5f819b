"""The sentences round the steps: nudges, mistakes, reveals and endings."""

#: A nudge says where to look, and gives nothing away.
NUDGES: dict[str, str | tuple[str, str]] = {
    "look/1": ("Look at the marked square.", "Look at {region}."),
    "look": ("Look at the marked squares.", "Look at {region}."),
    "ask-two-ways": "How many ways are left there?",
    "ask-full-square": "How many ways are left there?",
    "ask-no-loop": "Could a step there close a loop?",
    "ask-no-mixing": "Which colours must be kept apart?",
    "ask-in-order": "Which numbers may follow one another?",
    "ask-not-yet": "Is it time to finish yet?",
    "ask-no-touching": "Would a step there lay a line alongside itself?",
    "ask-side-by-side": "Is the other end of its pair close by?",
    "ask-cut-off": "Could a step there leave some squares out of reach?",
    "ask-bottleneck": "How many doors lead in and out?",
    "ask-unreachable": "Could a step there keep two clues apart?",
    "ask-crossing": "Could a step there force two pairs to cross?",
    "ask-parity": "Picture a chessboard, and count dark against light.",
    "ask-suppose": "Try each way from there. Does one soon go wrong?",
    "ask-suppose-far": "Try each way from there, and follow what it forces.",
    "ask-suppose-not": "Try leaving out one of its ways, and follow what that forces.",
}

HINTS: dict[str, str | tuple[str, str]] = {
    "premise-proved": "On this board no line runs alongside itself. The solver has checked that.",
    "premise-assumed": (
        "This assumes that no line runs alongside itself. One solution keeps to that, but there "
        "may be others."
    ),
    "runs-out": "Reasoning runs out here, but the link that unlocks most can be revealed.",
    "runs-out-several": "Several solutions fit here, so one link can be revealed from one of them.",
    "no-reveal": "Reasoning runs out here, and a search found no link to reveal.",
    "reveal": (
        "This link is revealed from a solution, not reasoned.",
        "Revealed, not reasoned: a solution goes {move}.",
    ),
    "reveal-pair": (
        "Revealed, not reasoned: this is the {clue} line of a solution.",
        "Revealed, not reasoned: in a solution the {clue} line goes {runs}.",
    ),
    "offer-pair": "The whole {clue} line can be revealed.",
    "follow-notes": (
        "Your notes are right, and show the way on from the marked square.",
        "Your notes are right, and show the way on from {square}.",
    ),
    "wrong-line-numbers": (
        "Your line first goes wrong at the marked square.",
        "Your line first goes wrong where it steps {move}.",
    ),
    "wrong-line-pairs": (
        "Your {clue} line first goes wrong at the marked square.",
        "Your {clue} line first goes wrong where it steps {move}.",
    ),
    "wrong-link": (
        "The link that you pencilled between the marked squares is wrong.",
        "The link that you pencilled {move} is wrong.",
    ),
    "wrong-cross": (
        "Your cross between the marked squares is wrong: a line goes that way.",
        "Your cross {move} is wrong: a line goes that way.",
    ),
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
    "revealed/1": "One link had to be revealed.",
    "revealed": "{count} links had to be revealed.",
    "stuck/1": "Stuck with one link still to draw: no technique applies.",
    "stuck": "Stuck with {count} links still to draw: no technique applies.",
    "stopped": "Stopped with {count} links still to draw: the board is too large to finish.",
    "is-unique": "The board has exactly one solution, but needs a longer look ahead.",
    "is-multiple": "The board has several solutions, so reasoning alone cannot choose one.",
    "is-none": "A search shows that the board has no solution.",
    "is-unknown": "The search did not settle how many solutions the board has.",
    "none-dead-end": "This board has no solution: any attempt would make {square} a dead end.",
    "none-shut-in": "This board has no solution: any attempt would leave {square} no way.",
    "none-no-loop": "This board has no solution: any attempt would close a loop.",
    "none-no-mixing": "This board has no solution: any attempt would join {low} to {high}.",
    "none-in-order": (
        "This board has no solution: any attempt would join the {low} to the {high}, out of order."
    ),
    "none-not-yet": "This board has no solution: any attempt would leave squares empty.",
    "none-cut-off-pairs": "This board has no solution: any attempt would cut off {region}.",
    "none-cut-off-numbers": "This board has no solution: any attempt would cut off {region}.",
    "none-unreachable-pairs": "This board has no solution: the two {low} dots cannot be joined.",
    "none-unreachable-numbers": (
        "This board has no solution: no way leads from the {low} to the {high}."
    ),
    "none-crossing": (
        "This board has no solution: any attempt would force the {low} and {high} lines to cross."
    ),
}
