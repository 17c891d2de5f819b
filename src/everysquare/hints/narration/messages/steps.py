"""The sentences of a step of reasoning."""

from everysquare.core.language import Message, later, later_n

FORCED: dict[str, Message | tuple[Message, Message]] = {
    "end/1": (
        later("From the marked square, the line has only one place left to go."),
        later("The line has only one place to go: {runs}."),
    ),
    "end": (
        later("From each marked square in turn, the line has only one place left to go."),
        later("At each step the line has only one place to go: {runs}."),
    ),
    "through/1": (
        later("The marked square can join only two neighbours, so its line must use both."),
        later("The square at {square} can join only two neighbours, so its line must use both."),
    ),
    "through": (
        later("Each marked square can join only two neighbours, so its line must use both."),
        later(
            "Each of these squares can join only two neighbours, so its line must use both: "
            "{squares}."
        ),
    ),
    "through-in-turn": (
        later("Each marked square in turn can join only two neighbours, and must use both."),
        later(
            "Each of these squares in turn can join only two neighbours, and must use both: "
            "{squares}."
        ),
    ),
    "bridge/1": (
        later("Lines go straight over a bridge: once across, and once up or down."),
        later("Lines go straight over the square at {square}: once across, and once up or down."),
    ),
    "bridge": (
        later("Lines go straight over a bridge: once across, and once up or down."),
        later("Lines go straight over each of these, once across and once up or down: {squares}."),
    ),
}

#: Why some links are crossed out.
CROSSED: dict[str, Message | tuple[Message, Message]] = {
    "full-square/1": (
        later("The red cross is beside a square that is already full."),
        later("No line can enter a square that is already full."),
    ),
    "full-square": (
        later("Each red cross is beside a square that is already full."),
        later("No line can enter a square that is already full."),
    ),
    "no-loop/1": (
        later("A line through the red cross would close a loop."),
        later("This step would close a loop: {moves}."),
    ),
    "no-loop": (
        later("A line through any red cross would close a loop."),
        later("Each of these steps would close a loop: {moves}."),
    ),
    "no-mixing/1": (
        later("A line through the red cross would join {low} to {high}."),
        later("This step would join {low} to {high}: {moves}."),
    ),
    "no-mixing": (
        later("A line through any red cross would join two colours."),
        later("Each of these steps would join two colours: {moves}."),
    ),
    "in-order/1": (
        later("A line through the red cross would join the {low} to the {high}, out of order."),
        later("This step would join the {low} to the {high}, out of order: {moves}."),
    ),
    "in-order": (
        later("A line through any red cross would join numbers out of order."),
        later("Each of these steps would join numbers out of order: {moves}."),
    ),
    "not-yet": (
        later("A line through a red cross would finish too soon, with squares still empty."),
        later("Going here would finish too soon, with squares still empty: {moves}."),
    ),
    "no-touching/1": (
        later("A line through the red cross would run alongside itself, at the red bars."),
        later("This step would make a line run alongside itself: {moves}."),
    ),
    "no-touching": (
        later("A line through any red cross would run alongside itself, at the red bars."),
        later("Each of these steps would make a line run alongside itself: {moves}."),
    ),
    "no-touching-in-twos": (
        later("A line through any red cross would run alongside itself, at the next cross."),
        later("Each of these steps would make a line run alongside itself: {moves}."),
    ),
    "side-by-side": (
        later(
            "Ends of one colour meet at the red bars and must join, so no line takes a red cross."
        ),
        later("Ends of one colour that meet must join. That rules out going here: {moves}."),
    ),
    "side-by-side-joined": (
        later(
            "Two ends of {high} are side by side. They join, or {high} would run alongside itself."
        ),
        later(
            "Two ends of {high} are side by side, so they join. That rules out going here: {moves}."
        ),
    ),
}

_FORCED_IN_TURN = later_n(
    "Now this step is forced: {runs}.", "Now {count} steps are forced: {runs}."
)
_NO_WAY_THROUGH = (
    later("Then no line can both enter and leave the marked area."),
    later("Then no line could both enter and leave this area: {region}."),
)

SUPPOSED: dict[str, Message | tuple[Message, Message]] = {
    "suppose": (
        # Translators: The “?” is a mark between two squares, on the step that is being tried.
        later("Suppose a line goes through the “?”."),
        later("Suppose a line went here: {move}."),
    ),
    "suppose-not": (
        later("Suppose no line goes through the “?”."),
        later("Suppose no line went here: {move}."),
    ),
    # Translators: {first} and {last} are the small numbers on the steps in the picture.
    "trail/1": (later("Now step {first} is forced."), _FORCED_IN_TURN),
    "trail/2": (later("Now steps {first} and {last} are forced."), _FORCED_IN_TURN),
    "trail": (later("Now steps {first} to {last} are forced."), _FORCED_IN_TURN),
    "trail-key": later("A forced step points away from a square that has no other choice."),
    "then-dead-end": (
        later("Then a line can enter the marked square but not leave it."),
        later("Then the square at {square} would be a dead end."),
    ),
    "then-shut-in": (
        later("Then the marked square has no neighbour left to join."),
        later("Then the square at {square} would have no neighbour left to join."),
    ),
    "then-no-loop": (
        later("Then the marked square must close the red loop."),
        later("Then the square at {square} would have to close a loop."),
    ),
    "then-no-mixing": (
        later("Then the marked square must join {low} to {high}, by the red path."),
        later("Then the square at {square} would have to join {low} to {high}."),
    ),
    "then-in-order": (
        later("Then the marked square must join the {low} to the {high} out of order."),
        later(
            "Then the square at {square} would have to join the {low} to the {high}, out of order."
        ),
    ),
    "then-not-yet": (
        later("Then the marked square must end the line with squares empty."),
        later("Then the square at {square} would have to end the last line with squares empty."),
    ),
    "then-no-touching": (
        later("Then the marked square’s line must run alongside itself, at the red bars."),
        later("Then the line through {square} would have to run alongside itself."),
    ),
    "then-cut-off-pairs/0": _NO_WAY_THROUGH,
    "then-cut-off-pairs/1": _NO_WAY_THROUGH,
    "then-cut-off-numbers/0": _NO_WAY_THROUGH,
    "then-cut-off-numbers/1": _NO_WAY_THROUGH,
    "then-cut-off-pairs": (
        later(
            "Then the marked area stays empty: only the ringed ends reach it, and no two are a "
            "pair."
        ),
        later("Then no pair could pass through this area: {region}."),
    ),
    "then-cut-off-numbers": (
        later(
            "Then the marked area stays empty: only the ringed numbers reach it, and no two may "
            "join."
        ),
        later("Then no line from a number to the next could pass through this area: {region}."),
    ),
    "then-unreachable-pairs": (
        later(
            "Then lines or other colours shut one end of {low} in the marked area, away from the "
            "other."
        ),
        later("Then one end of {low} would be shut in this area, away from the other: {region}."),
    ),
    "then-unreachable-numbers": (
        later(
            "Then the {low} cannot reach the {high}: one of them is shut in the marked area by "
            "lines or numbers."
        ),
        later("Then no route would lead from the {low} to the {high}."),
    ),
    "then-crossing": (
        later(
            "Then round the red outline the ends go {low}, {high}, {low}, {high}, so their lines "
            "must cross."
        ),
        later("Then the {low} and {high} lines would have to cross."),
    ),
    "so-blocked": (later("So the “?” is wrong."), later("So no line goes there.")),
    "so-drawn": (later("So the “?” needs a line."), later("So a line does go there.")),
    "small-full-square": later("A small cross is beside a square that is full."),
    "small-no-mixing": later("A line through a small cross would join two colours."),
    "small-taken": later("A small cross is beside a full square, or between two colours."),
    "small-no-loop": later("A line through a small cross would close a loop."),
    "small-in-order": later("A line through a small cross would join numbers out of order."),
    "small-not-yet": later("A line through a small cross would finish too soon."),
    "small-no-touching": later(
        "A line through a small cross would run alongside itself, at red bars."
    ),
    "small-side-by-side": later(
        "Two ends meet at the red bars and must join, hence the small crosses."
    ),
    "small-several": later("A line through a small cross would break a rule."),
}

#: Where a player's step or note breaks a rule by itself.
AT_ONCE: dict[str, Message | tuple[Message, Message]] = {
    # Translators: "It" is the line that has just been supposed.
    "at-once-wall": later("It would go through a wall."),
    "at-once-drawn": later("But you have joined those two squares, and you were right to."),
    "at-once-full-square": (
        later("It would branch at the marked square, which is already full."),
        later("It would branch at {square}, where the square is already full."),
    ),
    "at-once-no-loop": (later("It would close the red loop."), later("It would close a loop.")),
    "at-once-no-mixing": later("It would join {low} to {high}."),
    "at-once-in-order": later("It would join the {low} to the {high}, out of order."),
    "at-once-not-yet": later("It would finish the last line with squares still empty."),
    "at-once-no-touching": (
        later("It would run alongside itself, at the red bars."),
        later("It would run alongside itself."),
    ),
    "at-once-side-by-side": (
        later(
            "It would run alongside itself at the red bars, where the two ends of {high} should "
            "join."
        ),
        later("It would run alongside itself, where the two ends of {high} should join."),
    ),
}

DOORS: dict[str, Message | tuple[Message, Message]] = {
    "two-doors": (
        later(
            "The marked area has only two openings, Y and Z, and no line can end inside it. So a "
            "line goes in by one and out by the other."
        ),
        later(
            "Look at this area: {region}. It has only two openings, and no line can end inside "
            "it. So both are used: {used}."
        ),
    ),
    "odd-door": (
        later_n(
            "The marked area holds one line end, ringed. It must leave by the only opening, Y.",
            "The marked area holds {count} line ends, ringed. Ends join in twos, so the odd one "
            "out must leave by the only opening, Y.",
        ),
        later_n(
            "Look at this area: {region}. Its one line end must leave by its only opening: {used}.",
            "Look at this area: {region}. It holds {count} line ends, so one must leave by its "
            "only opening: {used}.",
        ),
    ),
    "even-door/0": (
        later(
            "A line that came into the marked area by its only opening, Y, could never leave. So "
            "Y is shut."
        ),
        later(
            "Look at this area: {region}. A line that came in could never leave, so its only "
            "opening is shut: {shut}."
        ),
    ),
    "even-door": (
        later(
            "The marked area holds an even number of line ends, ringed. Ends join in twos, so a "
            "line through the only opening, Y, would leave one over. So Y is shut."
        ),
        later(
            "Look at this area: {region}. It holds an even number of line ends, which join in "
            "twos, so its only opening is shut: {shut}."
        ),
    ),
    "shades": (
        # Translators: {dark} and {light} are sums. A step uses one from each of the two.
        later(
            "The small digits total {dark} on dark squares and {light} on light. Each step inside "
            "uses one of each."
        ),
        later(
            "Shade this area like a chessboard: {region}. Count the neighbours that each square "
            "must still join: the total is {dark} on dark squares, and {light} on light."
        ),
    ),
    "shades-both": (
        later("So openings Y and Z bring the extra two."),
        later("So its two openings bring the extra two: {used}."),
    ),
    "shades-one": (
        # Translators: {door} and {letter} are the letters Y and Z, which mark the openings.
        later("So opening {door} brings the extra one, and {letter} is shut."),
        later("So this opening brings the extra one: {used}. The other is shut: {shut}."),
    ),
    "shades-neither": (
        later("So openings Y and Z, on one shade, are shut."),
        later("So its two openings, which are on one shade, are shut: {shut}."),
    ),
    "shades-key": later("A small digit is how many neighbours its square must still join."),
}
