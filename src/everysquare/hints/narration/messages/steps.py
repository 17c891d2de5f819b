"""The sentences of a step of reasoning."""

FORCED: dict[str, str | tuple[str, str]] = {
    "end/1": (
        "From the marked square, the line has only one place left to go.",
        "The line has only one place to go: {runs}.",
    ),
    "end": (
        "From each marked square in turn, the line has only one place left to go.",
        "At each step the line has only one place to go: {runs}.",
    ),
    "through/1": (
        "The marked square can join only two neighbours, so its line must use both.",
        "The square at {square} can join only two neighbours, so its line must use both.",
    ),
    "through": (
        "Each marked square can join only two neighbours, so its line must use both.",
        "Each of these squares can join only two neighbours, so its line must use both: {squares}.",
    ),
    "through-in-turn": (
        "Each marked square in turn can join only two neighbours, and must use both.",
        "Each of these squares in turn can join only two neighbours, and must use both: {squares}.",
    ),
    "bridge/1": (
        "Lines go straight over a bridge: once across, and once up or down.",
        "Lines go straight over the square at {square}: once across, and once up or down.",
    ),
    "bridge": (
        "Lines go straight over a bridge: once across, and once up or down.",
        "Lines go straight over each of these, once across and once up or down: {squares}.",
    ),
}

#: Why some links are crossed out.
CROSSED: dict[str, str | tuple[str, str]] = {
    "full-square/1": (
        "The red cross is beside a square that is already full.",
        "No line can enter a square that is already full.",
    ),
    "full-square": (
        "Each red cross is beside a square that is already full.",
        "No line can enter a square that is already full.",
    ),
    "no-loop/1": (
        "A line through the red cross would close a loop.",
        "This step would close a loop: {moves}.",
    ),
    "no-loop": (
        "A line through any red cross would close a loop.",
        "Each of these steps would close a loop: {moves}.",
    ),
    "no-mixing/1": (
        "A line through the red cross would join {low} to {high}.",
        "This step would join {low} to {high}: {moves}.",
    ),
    "no-mixing": (
        "A line through any red cross would join two colours.",
        "Each of these steps would join two colours: {moves}.",
    ),
    "in-order/1": (
        "A line through the red cross would join the {low} to the {high}, out of order.",
        "This step would join the {low} to the {high}, out of order: {moves}.",
    ),
    "in-order": (
        "A line through any red cross would join numbers out of order.",
        "Each of these steps would join numbers out of order: {moves}.",
    ),
    "not-yet": (
        "A line through a red cross would finish too soon, with squares still empty.",
        "Going here would finish too soon, with squares still empty: {moves}.",
    ),
    "no-touching/1": (
        "A line through the red cross would run alongside itself, at the red bars.",
        "This step would make a line run alongside itself: {moves}.",
    ),
    "no-touching": (
        "A line through any red cross would run alongside itself, at the red bars.",
        "Each of these steps would make a line run alongside itself: {moves}.",
    ),
    "no-touching-in-twos": (
        "A line through any red cross would run alongside itself, at the cross beside it.",
        "Each of these steps would make a line run alongside itself: {moves}.",
    ),
    "side-by-side": (
        "Two ends of {high} are side by side. They join, or {high} would run alongside itself.",
        "Two ends of {high} are side by side, so they join. That rules out going here: {moves}.",
    ),
}

_NO_WAY_THROUGH = (
    "Then no line can both enter and leave the marked area.",
    "Then no line could both enter and leave this area: {region}.",
)

SUPPOSED: dict[str, str | tuple[str, str]] = {
    "suppose": ("Suppose a line goes through the “?”.", "Suppose a line went here: {move}."),
    "suppose-not": ("Suppose no line goes through the “?”.", "Suppose no line went here: {move}."),
    "trail/1": ("Now step {first} is forced.", "Now this step is forced: {runs}."),
    "trail/2": ("Now steps {first} and {last} are forced.", "Now two steps are forced: {runs}."),
    "trail": ("Now steps {first} to {last} are forced.", "Now {count} steps are forced: {runs}."),
    "trail-key": "A forced step points away from a square that has no other choice.",
    "then-dead-end": (
        "Then a line can enter the marked square but not leave it.",
        "Then the square at {square} would be a dead end.",
    ),
    "then-shut-in": (
        "Then the marked square has no neighbour left to join.",
        "Then the square at {square} would have no neighbour left to join.",
    ),
    "then-no-loop": (
        "Then the marked square must close the red loop.",
        "Then the square at {square} would have to close a loop.",
    ),
    "then-no-mixing": (
        "Then the marked square must join {low} to {high}, by the red path.",
        "Then the square at {square} would have to join {low} to {high}.",
    ),
    "then-in-order": (
        "Then the marked square must join the {low} to the {high}, out of order.",
        "Then the square at {square} would have to join the {low} to the {high}, out of order.",
    ),
    "then-not-yet": (
        "Then the marked square must end the line with squares empty.",
        "Then the square at {square} would have to end the last line with squares empty.",
    ),
    "then-no-touching": (
        "Then the marked square’s line must run alongside itself, at the red bars.",
        "Then the line through {square} would have to run alongside itself.",
    ),
    "then-cut-off-pairs/0": _NO_WAY_THROUGH,
    "then-cut-off-pairs/1": _NO_WAY_THROUGH,
    "then-cut-off-numbers/0": _NO_WAY_THROUGH,
    "then-cut-off-numbers/1": _NO_WAY_THROUGH,
    "then-cut-off-pairs": (
        "Then the marked area stays empty: only the ringed ends reach it, and no two are a pair.",
        "Then no pair could pass through this area: {region}.",
    ),
    "then-cut-off-numbers": (
        "Then the marked area stays empty: only the ringed numbers reach it, and no two may join.",
        "Then no line from a number to the next could pass through this area: {region}.",
    ),
    "then-unreachable-pairs": (
        "Then lines or other colours shut one end of {low} in the marked area, away from the other.",
        "Then one end of {low} would be shut in this area, away from the other: {region}.",
    ),
    "then-unreachable-numbers": (
        "Then the {low} cannot reach the {high}: lines or other numbers shut one in the marked area.",
        "Then no route would lead from the {low} to the {high}.",
    ),
    "then-crossing": (
        "Then round the red outline the ends go {low}, {high}, {low}, {high}, so their lines "
        "must cross.",
        "Then the {low} and {high} lines would have to cross.",
    ),
    "so-blocked": ("So the “?” is wrong.", "So no line goes there."),
    "so-drawn": ("So the “?” needs a line.", "So a line does go there."),
    "small-full-square": "A small cross is beside a square that is full.",
    "small-no-mixing": "A line through a small cross would join two colours.",
    "small-taken": "A small cross is beside a full square, or between two colours.",
    "small-no-loop": "A line through a small cross would close a loop.",
    "small-in-order": "A line through a small cross would join numbers out of order.",
    "small-not-yet": "A line through a small cross would finish too soon.",
    "small-no-touching": "A line through a small cross would run alongside itself, at red bars.",
    "small-side-by-side": "Two ends meet at the red bars and must join, hence the small crosses.",
    "small-several": "A line through a small cross would break a rule.",
}

#: Where a player's step or note breaks a rule by itself.
AT_ONCE: dict[str, str | tuple[str, str]] = {
    "at-once-wall": "It would go through a wall.",
    "at-once-drawn": "But you have joined those two squares, and you were right to.",
    "at-once-full-square": (
        "It would branch at the marked square, which is already full.",
        "It would branch at {square}, where the square is already full.",
    ),
    "at-once-no-loop": ("It would close the red loop.", "It would close a loop."),
    "at-once-no-mixing": "It would join {low} to {high}.",
    "at-once-in-order": "It would join the {low} to the {high}, out of order.",
    "at-once-not-yet": "It would finish the last line with squares still empty.",
    "at-once-no-touching": (
        "It would run alongside itself, at the red bars.",
        "It would run alongside itself.",
    ),
    "at-once-side-by-side": (
        "It would run alongside itself at the red bars, where the two ends of {high} should join.",
        "It would run alongside itself, where the two ends of {high} should join.",
    ),
}

DOORS: dict[str, str | tuple[str, str]] = {
    "two-doors": (
        "The marked area has only two openings, Y and Z, and no line can end inside it. "
        "So a line goes in by one and out by the other.",
        "Look at this area: {region}. It has only two openings, and no line can end inside it. "
        "So both are used: {used}.",
    ),
    "odd-door/1": (
        "The marked area holds one line end, ringed. It must leave by the only opening, Y.",
        "Look at this area: {region}. Its one line end must leave by its only opening: {used}.",
    ),
    "odd-door": (
        "The marked area holds {count} line ends, ringed. Ends join in twos, so the odd one out "
        "must leave by the only opening, Y.",
        "Look at this area: {region}. It holds {count} line ends, so one must leave by its only "
        "opening: {used}.",
    ),
    "even-door/0": (
        "A line that came into the marked area by its only opening, Y, could never leave. "
        "So Y is shut.",
        "Look at this area: {region}. A line that came in could never leave, so its only opening "
        "is shut: {shut}.",
    ),
    "even-door": (
        "The marked area holds {count} line ends, ringed. Ends join in twos, so a line through "
        "the only opening, Y, would leave one over. So Y is shut.",
        "Look at this area: {region}. Its {count} line ends join in twos, so its only opening is "
        "shut: {shut}.",
    ),
    "shades": (
        "The digits total {dark} on dark squares and {light} on light. "
        "A step inside uses one of each.",
        "Shade this area like a chessboard: {region}. The dark squares must still join {dark} "
        "neighbours in all, and the light {light}.",
    ),
    "shades-both": (
        "So openings Y and Z bring the extra two.",
        "So its two openings bring the extra two: {used}.",
    ),
    "shades-one": (
        "So opening {door} brings the extra one, and {other} is shut.",
        "So this opening brings the extra one: {used}. The other is shut: {shut}.",
    ),
    "shades-neither": (
        "So openings Y and Z, on one shade, are shut.",
        "So its two openings, which are on one shade, are shut: {shut}.",
    ),
    "shades-key": "A small digit is how many neighbours its square must still join.",
}
