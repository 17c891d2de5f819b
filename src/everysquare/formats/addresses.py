"""Links without what mail and chat apps do to them. The page's play/address.ts does the same."""

import re

#: A link that was passed on twice is escaped twice.
_ESCAPES = re.compile(r"(?:%(?:25)*[0-9a-fA-F]{2})+")
#: Markdown's backslashes, and the hints at where a long line may break.
_UNSEEN = re.compile(r"[\\\xad\u200b\u2060]")
#: The sentence round a link starts again here. Not at `…`, which says that some is missing.
_AFTER = re.compile(r"""(?<=[^/])(?:[\s"#'()<>\[\]`{|}]|[^ -~…])|[?&]""")
_PUNCTUATION = "!\"')*,./:;=>]_`~"


def unescaped(link: str) -> str:
    def character(escapes: re.Match[str]) -> str:
        codes = "".join(code[-2:] for code in escapes[0].split("%"))
        return bytes.fromhex(codes).decode(errors="replace")

    return _UNSEEN.sub("", _ESCAPES.sub(character, link))


def trimmed(path: str) -> str:
    """`path` up to its query, or to the words that follow it."""
    return _AFTER.split(path, maxsplit=1)[0].rstrip(_PUNCTUATION)
