"""What fills the gaps of the messages.

Each is a label with no article, and stands after "at" or a colon, so that no language has to bend
it to fit a sentence.
"""

PHRASES = {
    "clue-numbers": "{square} (number {clue})",
    "clue-pairs": "{square} (dot {clue})",
    "bridge": "{square} (bridge)",
    "line-end-numbers": "{square} (end of your line)",
    "line-end-pairs": "{square} (end of your {clue} line)",
    "region": "{count} squares around {square}",
    "move": "{heading} from {square}",
    "warp": "{heading} through the warp",
    "run": "from {square} go {headings}",
}
CORNERS = (
    "{square} (top left corner)",
    "{square} (top right corner)",
    "{square} (bottom left corner)",
    "{square} (bottom right corner)",
)
#: By the number of a square's sides, clockwise from the top.
HEADINGS = {
    4: ("up", "right", "down", "left"),
    6: ("up", "up-right", "down-right", "down", "down-left", "up-left"),
}
DOOR_NAMES = "YZ"
