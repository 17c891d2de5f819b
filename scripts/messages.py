"""Bring the engine's PO files into line with its code, and compile them.

With --check, change nothing, and fail if a message is missing or stale or has different gaps.
"""

import argparse
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from everysquare.core.language import ENGLISH, LANGUAGES

PACKAGE = Path(__file__).parents[1] / "src/everysquare"
KEYWORDS = {"tr": None, "later": None, "tr_n": (1, 2), "later_n": (1, 2)}
#: Where a code alone would give the wrong plurals or script.
LOCALES = {"pt": "pt_BR", "zh": "zh_Hans"}
#: A header that held the time would change on every run.
CREATED = datetime(2026, 1, 1, tzinfo=UTC)

HEADER = """\
# Everysquare's engine: hints, lessons, verdicts, refusals and printed sheets.
# Keep every {gap}. A sentence that points at marks ("the marked square") stands
# beside the board on a phone, so keep it short. Its twin with {square}, {move}
# or the like is for screen readers. A "step" is a line's move to a neighbour."""

#: Told to translators wherever the gap stands.
GAPS = {
    "square": "is like 'row 2, column 3'",
    "other": "is a second square",
    "game": "is a game's title, which is not translated",
    "squares": "is a list of squares like 'row 2, column 3'",
    "region": "is like '6 squares around row 2, column 3'",
    **dict.fromkeys(["move", "moves", "used", "shut"], "is like 'up from row 2, column 3'"),
    "runs": "is like 'from row 2, column 3 go up, left'",
    **dict.fromkeys(["clue", "low", "high"], "is what a dot or number shows, like B or 7"),
}


def extract(package: Path) -> Catalog:
    template = Catalog(creation_date=CREATED)
    for path in sorted(package.rglob("*.py")):
        found = extract_from_file("python", path, KEYWORDS, ["Translators:"], None, True)
        for _, english, comments, _ in found:
            names = {name for form in _forms(english) for name, _ in _gaps(form)}
            comments += [f"{{{name}}} {text}." for name, text in GAPS.items() if name in names]
            where = path.relative_to(package).as_posix()
            template.add(english, locations=[(where, 0)], auto_comments=comments)
    return template


def read(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(LOCALES.get(path.stem, path.stem), header_comment=HEADER)
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def update(path: Path, template: Catalog) -> None:
    """A reworded message keeps its old translation, marked fuzzy and unused until it is checked."""
    catalogue = read(path)
    catalogue.update(template)
    catalogue.fuzzy, catalogue.revision_date = False, CREATED
    catalogue.project = catalogue.msgid_bugs_address = "Everysquare"
    catalogue.version, catalogue.last_translator, catalogue.language_team = "engine", "-", "-"
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True)
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    held, wanted = ({_forms(it.id): it for it in both if it.id} for both in (catalogue, template))
    yield from (f"stale: {english[0]}" for english in held if english not in wanted)
    for english in wanted:
        if fault := _fault(held.get(english), catalogue.num_plurals):
            yield f"{fault}: {english[0]}"


def _fault(message: Message | None, plurals: int) -> str | None:
    forms = _forms(message.string or "") if message else ("",)
    if message is None or not all(forms):
        return "missing"
    if message.fuzzy:
        return "stale (marked fuzzy)"
    english = _gaps(_forms(message.id)[-1])
    # A gap may drop its format, such as the comma in 1,000.
    allowed = english | {(name, "") for name, _ in english}
    for nth, form in enumerate(forms):
        # The singular may spell its number out.
        spelt = {"count"} if message.pluralizable and nth == 0 and plurals > 1 else set()
        try:
            gaps = _gaps(form)
        except ValueError:
            return "different gaps"
        if gaps - allowed or {*dict(english)} - {*dict(gaps)} - spelt:
            return "different gaps"
    return None


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _gaps(form: str) -> set[tuple[str, str]]:
    """Each gap's name and format."""
    parts = Formatter().parse(form)
    return {(name, (how or "") + (spec or "")) for _, name, spec, how in parts if name is not None}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.messages", description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("languages", nargs="*", metavar="CODE", help="all, unless some are named")
    args, translated = parser.parse_args(), [it for it in LANGUAGES if it != ENGLISH]
    if not {*args.languages} <= {*translated}:
        parser.error(f"the languages are {', '.join(translated)}")
    template, failed = extract(PACKAGE), False
    for language in args.languages or translated:
        path = PACKAGE / "locales" / f"{language}.po"
        if not args.check:
            update(path, template)
        found = list(faults(read(path), template))
        for fault in found if args.check else ():
            print(f"{path.name}: {fault}")
            failed = True
        print(f"{path.name}: {len(template)} messages, {len(found)} to mend")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
