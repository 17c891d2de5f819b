"""What fills the gaps of the messages.

Each is a label with no article, and stands after "at" or a colon, so that no language has to bend
it to fit a sentence.
"""

from everysquare.core.language import later, later_n

PHRASES = {
    "clue-numbers": later("{square} (number {clue})"),
    "clue-pairs": later("{square} (dot {clue})"),
    "bridge": later("{square} (bridge)"),
    "line-end-numbers": later("{square} (end of your line)"),
    "line-end-pairs": later("{square} (end of your {clue} line)"),
    "region": later_n("one square around {square}", "{count} squares around {square}"),
    # Translators: {heading} is a direction, such as up or down-left.
    "move": later("{heading} from {square}"),
    # Translators: A warp leads off one edge of the board and back in at the opposite one.
    "warp": later("{heading} through the warp"),
    # Translators: {headings} is a list of directions, such as "up, up, left".
    "run": later("from {square} go {headings}"),
}
CORNERS = (
    later("{square} (top left corner)"),
    later("{square} (top right corner)"),
    later("{square} (bottom left corner)"),
    later("{square} (bottom right corner)"),
)
# Translators: This and the next seven are directions in which a line moves.
_UP = later("up")
_DOWN = later("down")
#: By the number of a square's sides, clockwise from the top.
HEADINGS = {
    4: (_UP, later("right"), _DOWN, later("left")),
    6: (_UP, later("up-right"), later("down-right"), _DOWN, later("down-left"), later("up-left")),
}
DOOR_NAMES = "YZ"
