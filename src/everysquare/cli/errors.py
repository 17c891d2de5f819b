"""How a command refuses."""


class CommandError(Exception):
    """A request that cannot be met, for a cause other than a board. The command exits 2."""


def cause(error: OSError) -> str:
    """The system's own words, to end a sentence with."""
    words = error.strerror or str(error)
    return words[:1].lower() + words[1:]
