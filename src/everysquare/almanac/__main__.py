"""`python -m everysquare.almanac`: extend the almanac in a checkout, before a release."""

import argparse
import sys
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import chain
from pathlib import Path

from everysquare.almanac.custom_sizes import add_sized_starters
from everysquare.almanac.drills import add_drills
from everysquare.almanac.extend import extend
from everysquare.almanac.folder import PACKAGED, Folder
from everysquare.almanac.packs import add_packs
from everysquare.almanac.seals import latest_date
from everysquare.core.errors import BoardError

_YEAR = timedelta(days=366)
_MOST_YEARS = 20


def _today() -> date:
    return latest_date(datetime.now(UTC))


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2028-06-30") from None


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m everysquare.almanac",
        description="Deal the dailies and starters that the almanac lacks.",
    )
    parser.add_argument(
        "--until",
        type=_date,
        default=_today() + _YEAR,
        metavar="DATE",
        help="deal to the end of this date's month (default: a year from today)",
    )
    parser.add_argument(
        "--redeal-from",
        type=_date,
        metavar="DATE",
        help="deal anew from this date on; it must not have come anywhere on Earth",
    )
    parser.add_argument(
        "--packs",
        action="store_true",
        help="deal any missing packs, starters of their sizes and drills, not dailies",
    )
    parser.add_argument(
        "--folder", type=Path, default=PACKAGED, help="where the files are (default: the package's)"
    )
    options = parser.parse_args(arguments)
    if options.until > _today() + _MOST_YEARS * _YEAR:
        parser.error(f"--until {options.until} is more than {_MOST_YEARS} years ahead")

    folder = Folder(options.folder)
    dailies = extend(folder, options.until, _today, options.redeal_from)
    packs = chain(add_packs(folder), add_sized_starters(folder), add_drills(folder))
    try:
        for name in packs if options.packs else dailies:
            print(f"Dealt {name}.", flush=True)
    except (BoardError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Stopped. The files dealt so far are kept.", file=sys.stderr)
        return 130
    print(f"The almanac holds {len(folder.months())} months.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
