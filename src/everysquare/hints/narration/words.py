"""Filling the gaps of a message."""

from typing import Any, NamedTuple

from everysquare.core.language import Message, paragraph
from everysquare.hints.narration.messages import MESSAGES


class Words(NamedTuple):
    caption: str
    text: str


def say(key: str, **gaps: Any) -> Words:
    message = MESSAGES.get(f"{key}/{gaps.get('count')}") or MESSAGES[key]
    wordings = (message, message) if isinstance(message, Message) else message
    return Words(*(wording(**gaps) for wording in wordings))


def in_turn(*sentences: Words) -> Words:
    return Words(*map(paragraph, *sentences))
