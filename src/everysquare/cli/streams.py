"""Standard output and error, whatever they are joined to."""

import codecs
import io
import os
import sys

_STAND_INS = {"×": "x", "·": "-", "–": "-", "—": "-", "−": "-", "’": "'", "…": "...", "→": "->"}


def prepare_streams() -> None:
    """Make writing safe where a stream is closed, or its encoding lacks a character."""
    codecs.register_error("everysquare", _stand_in)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="everysquare")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(sign, ascii(sign)[1:-1]) for sign in lacking), error.end


def can_show(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True
