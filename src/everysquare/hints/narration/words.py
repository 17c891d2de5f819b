"""Filling the gaps of a message."""

from typing import NamedTuple

from everysquare.hints.narration.messages import MESSAGES


class Words(NamedTuple):
    caption: str
    text: str


def say(key: str, **gaps: object) -> Words:
    message = MESSAGES.get(f"{key}/{gaps.get('count')}") or MESSAGES[key]
    wordings = (message, message) if isinstance(message, str) else message
    return Words(*(wording.format(**gaps) for wording in wordings))


def in_turn(*sentences: Words) -> Words:
    return Words(*map(" ".join, zip(*sentences, strict=True)))
