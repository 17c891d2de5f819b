"""Large proofs and deals, as multiples of the speed of an earlier release in the same run."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from shutil import unpack_archive
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from bench.cases import SHARED, Case, load
from bench.deal import p95, verdict

ROOT = Path(__file__).parents[1]
RELEASE = "6a7e4b9"
DEALS = 100
REPEATS = 3
FLOW = SHARED / "flow-published.jsonl"

#: Makes a call of bench/timed.py, and gives its answer and its seconds.
Engine = Callable[..., tuple[Any, float]]


@contextmanager
def _engine(source: Path) -> Iterator[Engine]:
    with subprocess.Popen(
        [sys.executable, "-P", ROOT / "bench" / "timed.py"],
        env=os.environ | {"PYTHONPATH": str(source)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as child:

        def call(**arguments: object) -> tuple[Any, float]:
            print(json.dumps(arguments), file=child.stdin, flush=True)
            answer, seconds = json.loads(child.stdout.readline())
            return answer, seconds

        yield call


def _proofs(ours: Engine, theirs: Engine, cases: list[Case]) -> bool:
    """Print the figures, and say whether the two agree on every board."""
    print(f"Proving {len(cases)} plain boards from 9×9 to 15×15, the best of {REPEATS} runs each")
    right, totals = True, []
    for side, group in groupby(sorted(cases, key=_side), _side):
        new = old = 0.0
        for case in group:
            runs = [[who(solve=case.board.id) for _ in range(REPEATS)] for who in (ours, theirs)]
            if len({status for status, _ in runs[0] + runs[1]}) > 1:
                print(f"  The verdicts differ on {case.name}")
                right = False
            new += min(seconds for _, seconds in runs[0])
            old += min(seconds for _, seconds in runs[1])
        totals.append((new, old))
        print(f"  {side}×{side}: {_ratio(new, old, 1)}", flush=True)
    print(f"  In total: {_ratio(*map(sum, zip(*totals, strict=True)), 2)}")
    return right


def _deals(ours: Engine, theirs: Engine) -> None:
    print(f"Dealing {DEALS} Numberlinks of 15×15")
    runs = [
        [engine(deal=(15, 15), seed=f"bench {nth}") for engine in (ours, theirs)]
        for nth in range(DEALS)
    ]
    (new_pairs, new), (old_pairs, old) = (zip(*own, strict=True) for own in zip(*runs, strict=True))
    print(f"  Median: {_ratio(median(new), median(old), 3)}")
    print(f"  95th percentile: {_ratio(p95(new), p95(old), 3)}")
    print(f"  Pairs: {sum(new_pairs) / DEALS:.1f} a board against {sum(old_pairs) / DEALS:.1f}")


def _side(case: Case) -> int:
    return max(case.board.width, case.board.height)


def _ratio(new: float, old: float, target: int) -> str:
    met = verdict(old >= target * new)
    return f"{old / new:.1f}× ({new:.3f} s against {old:.3f} s); target {target}×: {met}"


def run(files: list[Path] | None = None) -> bool:
    """With `files`, only their boards are timed."""
    cases, _ = load(files or ([FLOW] if FLOW.exists() else []))
    cases = [case for case in cases if not case.board.grid.shaped and 9 <= _side(case) <= 15]
    print(f"Beside release {RELEASE}, in processor time")
    with TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        subprocess.run(["git", "archive", "-o", archive, RELEASE, "src"], cwd=ROOT, check=True)
        unpack_archive(archive, folder)
        with _engine(ROOT / "src") as ours, _engine(Path(folder, "src")) as theirs:
            right = not cases or _proofs(ours, theirs, cases)
            if not files:
                _deals(ours, theirs)
    return right
