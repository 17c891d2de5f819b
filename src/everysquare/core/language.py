"""Sentences in the player's language, by gettext. The English in the code is each one's key.

Write each as one whole literal, with named gaps for numbers, clues' labels and `place`. A comment
that starts with `Translators:`, on the line above, goes into the catalogues in locales/.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, reduce
from typing import TYPE_CHECKING, NamedTuple

from everysquare.core.errors import BoardError

if TYPE_CHECKING:
    from gettext import GNUTranslations

ENGLISH = "en"
LANGUAGES = (ENGLISH, "es", "pt", "fr", "de", "ja", "zh")

_catalogue: "ContextVar[GNUTranslations | None]" = ContextVar("catalogue", default=None)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Sentences made in this block, on this thread, are in `language`. All others are English."""
    if language not in LANGUAGES:
        raise BoardError(f"There is no language {language!r:.40}: choose {', '.join(LANGUAGES)}.")
    token = _catalogue.set(None if language == ENGLISH else _compiled(language))
    try:
        yield
    finally:
        _catalogue.reset(token)


@cache
def _compiled(language: str) -> "GNUTranslations":
    from gettext import GNUTranslations
    from io import BytesIO
    from pkgutil import get_data

    # gettext's own search cannot look inside the page's archive.
    return GNUTranslations(BytesIO(get_data("everysquare", f"locales/{language}.mo") or b""))


def tr(sentence: str, /, **gaps: object) -> str:
    catalogue = _catalogue.get()
    return (catalogue.gettext(sentence) if catalogue else sentence).format(**gaps)


def tr_n(one: str, many: str, /, count: int, **gaps: object) -> str:
    """The form that suits `count`, which also fills the gap of that name."""
    catalogue = _catalogue.get()
    form = catalogue.ngettext(one, many, count) if catalogue else one if count == 1 else many
    return form.format(count=count, **gaps)


class Message(NamedTuple):
    """A sentence kept in a table, and so made before any language is chosen."""

    english: str
    plural: str | None = None

    def __call__(self, count: int = 1, **gaps: object) -> str:
        if self.plural:
            return tr_n(self.english, self.plural, count, **gaps)
        return tr(self.english, count=count, **gaps)


def later(sentence: str) -> Message:
    return Message(sentence)


def later_n(one: str, many: str) -> Message:
    return Message(one, many)


def paragraph(*sentences: str) -> str:
    # Translators: Two whole sentences in a row. Leave out the space if your language has none.
    return _joined(later("{first} {second}"), sentences)


def series(words: Iterable[str]) -> str:
    # Translators: Between the words of a list, as in "up, up, left".
    return _joined(later("{first}, {second}"), words)


def listed(phrases: Iterable[str]) -> str:
    # Translators: Between the items of a list that hold commas, as squares do.
    return _joined(later("{first}; {second}"), phrases)


def _joined(pattern: Message, parts: Iterable[str]) -> str:
    first, *rest = list(parts) or [""]
    return reduce(lambda so_far, part: pattern(first=so_far, second=part), rest, first)
