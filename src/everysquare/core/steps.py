"""One reason, with all that is needed to draw it. docs/reasoning.md describes the JSON."""

from dataclasses import dataclass, fields, is_dataclass
from typing import Any

from everysquare.core.grid import Link, Square

#: On the way round a space: a side of one of its squares or, with no side, an end that is passed.
EdgeStop = tuple[Square, int | None]


class Record:
    """A dataclass that the page and the command line get as JSON."""

    def to_json(self) -> dict[str, Any]:
        assert is_dataclass(self)
        return {_camel(it.name): as_json(getattr(self, it.name)) for it in fields(self)}


def as_json(value: object) -> Any:
    if isinstance(value, Record):
        return value.to_json()
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    return list(map(as_json, value)) if isinstance(value, tuple | list) else value


def _camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.title, rest))


@dataclass(frozen=True)
class Closed(Record):
    """A way that a plain rule shuts in passing, once `after` of the step's links are drawn."""

    link: Link
    after: int
    technique: str


@dataclass(frozen=True)
class Upshot(Record):
    """What goes wrong under a supposition."""

    kind: str
    squares: tuple[Square, ...]
    #: The loop or stretch of line that would break a rule. The last link does the harm.
    links: tuple[Link, ...]
    values: tuple[int, ...]


@dataclass(frozen=True)
class Space(Record):
    """The only area through which two pairs can be joined."""

    squares: tuple[Square, ...]
    edge: tuple[EdgeStop, ...]


@dataclass(frozen=True)
class End(Record):
    """A loose end that the words count or name, with the clue that it carries, if any."""

    square: Square
    label: str | None


@dataclass(frozen=True)
class Door(Record):
    name: str
    #: From inside the region.
    link: Link
    used: bool


@dataclass(frozen=True)
class Parity(Record):
    dark: tuple[Square, ...]
    light: tuple[Square, ...]
    #: How many more links each square needs. The counts are the sums of these.
    needs: tuple[tuple[Square, int], ...]
    dark_count: int
    light_count: int


@dataclass(frozen=True)
class Step(Record):
    technique: str
    #: For beside the marks on the board, and for those who cannot see them.
    caption: str
    text: str
    #: Where to look.
    squares: tuple[Square, ...]
    #: The links that it shows to be drawn, in order, and to be blocked.
    links: tuple[Link, ...] = ()
    blocked: tuple[Link, ...] = ()
    #: The links drawn earlier that its crosses rest on.
    known: tuple[Link, ...] = ()
    #: Where a line would lie alongside itself.
    touches: tuple[Link, ...] = ()
    #: The link tried, if any, and the links that this forces, each from the square with no choice.
    supposed: Link | None = None
    supposed_taken: bool = True
    trail: tuple[Link, ...] = ()
    closed: tuple[Closed, ...] = ()
    #: A key to the closed ways, or to the digits of a parity.
    aside: str | None = None
    trouble: Upshot | None = None
    space: Space | None = None
    ends: tuple[End, ...] = ()
    doors: tuple[Door, ...] = ()
    parity: Parity | None = None
    #: Of a long supposition: pictures to show in turn, each with one cause for its crosses.
    parts: tuple["Step", ...] = ()


@dataclass(frozen=True)
class Premise(Record):
    """That no line runs alongside itself, as it is stated to the player."""

    proved: bool
    text: str
