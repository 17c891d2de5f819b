"""The errors that bad input raises. Each message is one sentence that names the cause."""


class BoardError(ValueError):
    """A board, or a request for one, that makes no sense."""


class DealError(BoardError):
    """No board of the kind asked for turned up within the dealer's steps."""
