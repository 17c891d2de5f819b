"""Every sentence that the coach says. Each is whole, with named gaps, so that it can be translated.

A *caption* stands beside the marks on the board, and points at them. A *text* is for those who
cannot see the marks, and names the squares. A message with one wording uses it for both. A key
that ends in `/1` is another sentence, for when `count` is exactly 1, and so on.
"""

from everysquare.hints.narration.messages import advice, steps

MESSAGES = {
    **steps.FORCED,
    **steps.CROSSED,
    **steps.SUPPOSED,
    **steps.AT_ONCE,
    **steps.DOORS,
    **advice.NUDGES,
    **advice.HINTS,
    **advice.ENDINGS,
}
