"""Files as people save them, turned into plain text."""

import codecs
import re

from everysquare.core.errors import BoardError
from everysquare.formats.entry import MAX_BYTES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise BoardError(f"The input is larger than the limit of {MAX_BYTES // 2**20} MB.")


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32, and failing those the Windows code page of old editors."""
    check_length(len(data))
    wide = _wide_encoding(data)
    try:
        text = data.decode(wide or "utf-8-sig")
    except UnicodeDecodeError as error:
        if wide:
            raise BoardError(
                f"The input is not text: it starts as {wide.upper()} "
                f"and breaks off at byte {error.start + 1}."
            ) from None
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise BoardError(
            f"The input is not text (line {line} holds a control character): "
            "save the board as plain text or CSV."
        )
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    # With no mark, UTF-16 shows itself by a zero beside nearly every character.
    head = data[:4096]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def tidy(text: str) -> str:
    """One kind of line ending and of space, and none of the characters that cannot be seen."""
    for ending in ("\r\n", "\r", "\f"):
        text = text.replace(ending, "\n")
    for space in "\xa0\u2007\u2009\u202f\u3000":
        text = text.replace(space, " ")
    for unseen in "\ufeff\u200b\u200e\u200f\x1a":
        text = text.replace(unseen, "")
    return text
