"""`python -m bench [PART ...] [FILE ...]` runs the benchmarks."""

import argparse
from importlib import import_module
from pathlib import Path

from everysquare import BoardError

PARTS = (
    "solve",
    "release",
    "deal",
    "techniques",
    "boards",
    "fairness",
    "reason",
    "mistakes",
    "screenshots",
    "page",
    "drag",
    "waits",
)


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m bench",
        description="Time Everysquare beside the referee. Exits 1 if an answer is wrong.",
    )
    parser.add_argument(
        "words",
        nargs="*",
        metavar="PART|FILE",
        help=f"parts to run ({', '.join(PARTS)}), and files of boards for solve and release; "
        "files alone run solve, and no words run every part",
    )
    words = parser.parse_args().words
    files = [Path(word) for word in words if word not in PARTS]
    parts = [part for part in PARTS if part in words] or (["solve"] if files else list(PARTS))

    right = True
    for part in parts:
        if part in ("solve", "release"):
            try:
                right &= import_module(f"bench.{part}").run(files)
            except (BoardError, OSError) as error:
                parser.error(str(error))
        else:
            right &= import_module(f"bench.{part}").run() is not False
        print()
    return 0 if right else 1


if __name__ == "__main__":
    raise SystemExit(main())
