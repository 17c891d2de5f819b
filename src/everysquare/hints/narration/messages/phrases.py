"""What fills the gaps of the messages."""

PHRASES = {
    "number": "the {clue}",
    "upper-dot": "the upper {clue}",
    "lower-dot": "the lower {clue}",
    "left-dot": "the left {clue}",
    "right-dot": "the right {clue}",
    "bridge": "the bridge at {square}",
    "line-end-numbers": "the end of your line",
    "line-end-pairs": "the end of your {clue} line",
    "region": "the {count} squares around {square}",
    "move": "{heading} from {square}",
    "warp": "{heading} through the warp",
    "run": "from {square} {headings}",
}
CORNERS = (
    "the top left corner",
    "the top right corner",
    "the bottom left corner",
    "the bottom right corner",
)
#: By the number of a square's sides, clockwise from the top.
HEADINGS = {
    4: ("up", "right", "down", "left"),
    6: ("up", "up-right", "down-right", "down", "down-left", "up-left"),
}
DOOR_NAMES = "YZ"
