"""Filling the gaps of a message."""

from typing import NamedTuple

from everysquare.hints.narration.messages import MESSAGES


class Words(NamedTuple):
    caption: str
    text: str


def say(key: str, **gaps: object) -> Words:
    message = MESSAGES.get(f"{key}/{gaps.get('count')}") or MESSAGES[key]
    wordings = (message, message) if isinstance(message, str) else message
    caption, text = (wording.format(**gaps) for wording in wordings)
    return Words(caption[0].upper() + caption[1:], text[0].upper() + text[1:])


def in_turn(*sentences: Words) -> Words:
    return Words(*map(" ".join, zip(*sentences, strict=True)))
