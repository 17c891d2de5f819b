"""The sentences of a step of reasoning."""

FORCED: dict[str, str | tuple[str, str]] = {
    "end/1": (
        "The marked square needs one link, and has only one way left.",
        "{square} has only one way left: {heading}.",
    ),
    "end": (
        "Each marked square in turn has only one way left to go on.",
        "There is only one way on at each step: {runs}.",
    ),
    "through/1": (
        "The marked square has only two ways left, so a line uses both.",
        "{square} has only two ways left, so a line uses both.",
    ),
    "through": (
        "Each marked square has only two ways left, so a line uses both.",
        "Each of these has only two ways left, so a line uses both: {squares}.",
    ),
    "through-in-turn": (
        "Each marked square in turn is left with two ways, and a line uses both.",
        "Each of these in turn is left with two ways, and a line uses both: {squares}.",
    ),
    "bridge/1": (
        "A line goes straight over a bridge, once each way.",
        "A line goes straight over {square}, once each way.",
    ),
    "bridge": (
        "A line goes straight over a bridge, once each way.",
        "A line goes straight over each of these, once each way: {squares}.",
    ),
}

#: Why some ways are crossed out.
CROSSED: dict[str, str | tuple[str, str]] = {
    "full-square": "No link can enter a full square.",
    "no-loop/1": ("The crossed way would close a loop.", "Going {moves} would close a loop."),
    "no-loop": (
        "Each crossed way would close a loop.",
        "Each of these would close a loop: {moves}.",
    ),
    "no-mixing/1": (
        "The crossed way would join {low} to {high}.",
        "Going {moves} would join {low} to {high}.",
    ),
    "no-mixing": (
        "Each crossed way would join two colours.",
        "Each of these would join two colours: {moves}.",
    ),
    "in-order/1": (
        "The crossed way would join the {low} to the {high}, out of order.",
        "Going {moves} would join the {low} to the {high}, out of order.",
    ),
    "in-order": (
        "Each crossed way would join numbers out of order.",
        "Each of these would join numbers out of order: {moves}.",
    ),
    "not-yet": (
        "A crossed way would finish the last line with squares still empty.",
        "Going {moves} would finish the last line with squares still empty.",
    ),
    "no-touching/1": (
        "The crossed way would lay a line alongside itself, at the red bars.",
        "Going {moves} would lay a line alongside itself.",
    ),
    "no-touching": (
        "Each crossed way would lay a line alongside itself, at the red bars.",
        "Each of these would lay a line alongside itself: {moves}.",
    ),
    "side-by-side": (
        "The two ends of {high} are side by side, so they join: no line lies alongside itself.",
        "The two ends of {high} are side by side, so they join, which rules out going {moves}.",
    ),
}

_NO_WAY_THROUGH = (
    "Then no line can both enter and leave the marked area.",
    "Then no line could both enter and leave {region}.",
)

SUPPOSED: dict[str, str | tuple[str, str]] = {
    "suppose": ("Suppose the ? link is drawn.", "Suppose a line went {move}."),
    "suppose-not": ("Suppose the ? link is not used.", "Suppose no line went {move}."),
    "trail/1": ("That forces link 1.", "That forces a link {runs}."),
    "trail/2": ("That forces links 1 and 2.", "That forces two links: {runs}."),
    "trail": ("That forces links 1 to {count}.", "That forces {count} links: {runs}."),
    "then-dead-end": (
        "Then the marked square is a dead end.",
        "Then {square} would be a dead end.",
    ),
    "then-shut-in": (
        "Then the marked square has no way left.",
        "Then {square} would have no way left.",
    ),
    "then-no-loop": (
        "Then the marked square has to close the loop shown.",
        "Then {square} would have to close a loop.",
    ),
    "then-no-mixing": (
        "Then the marked square has to join {low} to {high}.",
        "Then {square} would have to join {low} to {high}.",
    ),
    "then-in-order": (
        "Then the marked square has to join the {low} to the {high}, out of order.",
        "Then {square} would have to join the {low} to the {high}, out of order.",
    ),
    "then-not-yet": (
        "Then the marked square has to finish the last line too soon.",
        "Then {square} would have to finish the last line with squares still empty.",
    ),
    "then-no-touching": (
        "Then the marked square has to lay a line alongside itself.",
        "Then {square} would have to lay a line alongside itself.",
    ),
    "then-cut-off-pairs/0": _NO_WAY_THROUGH,
    "then-cut-off-pairs/1": _NO_WAY_THROUGH,
    "then-cut-off-numbers/0": _NO_WAY_THROUGH,
    "then-cut-off-numbers/1": _NO_WAY_THROUGH,
    "then-cut-off-pairs": (
        "Then the marked area stays empty: no two ringed ends are a pair.",
        "Then no pair could pass through {region}.",
    ),
    "then-cut-off-numbers": (
        "Then the marked area stays empty: no two ringed numbers may join.",
        "Then no step from a number to the next could pass through {region}.",
    ),
    "then-unreachable-pairs": (
        "Then other colours shut one end of {low} in the marked area, on its own.",
        "Then one end of {low} would be shut in {region}, away from the other.",
    ),
    "then-unreachable-numbers": (
        "Then the {low} cannot reach the {high}: other numbers close the marked area.",
        "Then no route would lead from the {low} to the {high}.",
    ),
    "then-crossing": (
        "Then round the outlined space the ends go {low}, {high}, {low}, {high}, and must cross.",
        "Then the {low} and {high} lines would have to cross.",
    ),
    "so-blocked": ("So the ? link is ruled out.", "So no line goes that way."),
    "so-drawn": ("So the ? link is drawn.", "So a line does go that way."),
    "small-full-square": "A small cross is a way into a full square.",
    "small-no-loop": "A small cross is a way that would close a loop.",
    "small-no-mixing": "A small cross is a way that would join two colours.",
    "small-in-order": "A small cross is a way that would break the order.",
    "small-not-yet": "A small cross is a way that would finish too soon.",
    "small-no-touching": "A small cross would lay a line alongside itself, at red bars.",
    "small-side-by-side": "A small cross is shut as two ends meet at the red bars, and must join.",
    "also-full-square": "Another leads into a full square.",
    "also-no-loop": "Another would close a loop.",
    "also-no-mixing": "Another would join two colours.",
    "also-in-order": "Another would break the order.",
    "also-not-yet": "Another would finish too soon.",
    "also-no-touching": "Another would lay a line alongside itself, at red bars.",
    "also-side-by-side": "Another is shut as two ends meet at the red bars, and must join.",
}

DOORS: dict[str, str | tuple[str, str]] = {
    "two-doors": (
        "The marked area has only two doors, Y and Z, and no line can end in it. So both are used.",
        "{region} have only two doors, and no line can end there. So both are used: {used}.",
    ),
    "odd-door/1": (
        "The marked area holds one loose end, which must leave by its only door, Y.",
        "The one loose end in {region} must leave by their only door: {used}.",
    ),
    "odd-door": (
        "The marked area holds {count} loose ends, ringed. Ends join in twos, so the odd one out "
        "must leave by the only door, Y.",
        "{region} hold {count} loose ends, so one leaves by their only door: {used}.",
    ),
    "even-door": (
        "The marked area holds {count} loose ends, ringed. Ends join in twos, so a line through "
        "the only door, Y, would leave one over. So Y is shut.",
        "{region} hold {count} loose ends, which pair up, so their only door is shut: {shut}.",
    ),
    "shades": (
        "The dark squares need {dark} links and the light {light}. Links inside serve one of each.",
        "As on a chessboard, of {region} the dark need {dark} links and the light {light}.",
    ),
    "shades-both": (
        "So doors Y and Z bring the extra two.",
        "So their two doors bring the extra two: {used}.",
    ),
    "shades-one": (
        "So door {door} brings the extra one, and {other} is shut.",
        "So the extra one comes by the door {used}, and the door {shut} is shut.",
    ),
    "shades-neither": (
        "So doors Y and Z, on one shade, are shut.",
        "So their two doors, which are on one shade, are shut: {shut}.",
    ),
    "shades-key": "Each small digit counts the links its square still needs.",
}
