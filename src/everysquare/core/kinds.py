"""What sets the games' boards apart, so that no other shared code need test a game's name."""

from dataclasses import dataclass

from everysquare.core.errors import BoardError
from everysquare.core.rules import NUMBERS, PAIRS, Rules


@dataclass(frozen=True)
class Kind:
    game: str
    title: str
    #: Opens the game's board ids.
    letter: str
    rules: Rules = NUMBERS
    #: The numbers are hidden in play, so the board has no walls and its level is part of it.
    from_memory: bool = False
    #: The levels that such a board may name.
    levels: tuple[str, ...] = ()

    @property
    def paired(self) -> bool:
        """Whether the clues are pairs of dots, for what exists only in such a game."""
        return self.rules is PAIRS


ZIP = Kind("zip", "Zipgame", "z")
NUMBERLINK = Kind("numberlink", "Numberlink", "n", PAIRS)
WAYPOINTS = Kind("waypoints", "Waypoints", "w", from_memory=True, levels=("easy", "normal", "hard"))
KINDS = {kind.game: kind for kind in (ZIP, NUMBERLINK, WAYPOINTS)}
#: Players know a game by its title, so that names it too.
KINDS_BY_NAME = KINDS | {kind.title.lower(): kind for kind in KINDS.values()}


def folded(name: str) -> str:
    """The name of a game, level, grade or format as we spell it, from any case."""
    if not isinstance(name, str):
        raise TypeError(f"A game, level, grade or the like is named in text, not {name!r:.40}.")
    return name.strip().lower()


def kind_of(game: str) -> Kind:
    kind = KINDS.get(game) or KINDS_BY_NAME.get(folded(game))
    if kind is None:
        raise BoardError(f"There is no game called {game[:40]!r}: choose {', '.join(KINDS)}.")
    return kind
