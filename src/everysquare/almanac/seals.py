"""Seals: a record, only ever added to, that shows whether a daily has changed.

Each line holds a date, a digest of that date's boards, and the day on which the line was added.
A date may be sealed anew only before it has come. So a game whose dailies began later has a
file of its own, and gaining its past dates changed no seal of the others.
"""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256

from everysquare.almanac.folder import Folder
from everysquare.core.errors import BoardError
from everysquare.formats.ids import to_id

FILE = "seals.txt"
#: The games whose dailies each file seals.
FILES = {FILE: ("zip", "numberlink"), "seals-waypoints.txt": ("waypoints",)}


def latest_date(now: datetime) -> date:
    """The last date that has come anywhere on Earth, which is the one at UTC+14."""
    return (now.astimezone(UTC) + timedelta(hours=14)).date()


def digests(folder: Folder, file: str = FILE) -> dict[date, str]:
    """A digest for each date held. Grades are left out, since they are not part of a board."""
    spelled: dict[date, str] = {}
    for day, key, board in folder.dailies():
        if board.game in FILES[file]:
            spelled[day] = spelled.get(day, "") + f"{key} {to_id(board)}\n"
    return {day: sha256(text.encode()).hexdigest()[:16] for day, text in spelled.items()}


def sealed(folder: Folder, file: str = FILE) -> dict[date, str]:
    """The digest that stands for each date. Refuses a seal that was replaced too late."""
    standing: dict[date, str] = {}
    for day, digest, added in _lines(folder, file):
        if day in standing and day <= added:
            raise BoardError(f"The dailies of {day} were sealed anew on {added}, once it had come.")
        standing[day] = digest
    return standing


def seal(folder: Folder, today: date) -> None:
    """Add a line for each date that is new or dealt anew. Refuses if one that has come changed."""
    for file in FILES:
        _seal(folder, file, today)


def _seal(folder: Folder, file: str, today: date) -> None:
    standing, held = sealed(folder, file), digests(folder, file)
    for day, digest in standing.items():
        if day <= today and held.get(day) != digest:
            raise BoardError(
                f"The dailies of {day} are changed or missing, and that date has come: "
                f"restore {folder.path} from git."
            )
    new = [f"{day} {digest} {today}" for day, digest in held.items() if standing.get(day) != digest]
    if new:
        old = [" ".join(map(str, line)) for line in _lines(folder, file)]
        folder.replace(file, "\n".join(old + new))


def _lines(folder: Folder, file: str) -> Iterator[tuple[date, str, date]]:
    path = folder.path / file
    text = path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
    for number, line in enumerate(text.splitlines(), 1):
        try:
            day, digest, added = line.split()
            entry = date.fromisoformat(day), digest, date.fromisoformat(added)
        except ValueError:
            raise BoardError(f"Line {number} of {path} is not a date, digest and date.") from None
        yield entry
