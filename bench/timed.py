"""Times calls of whichever Everysquare is on the path: a line of JSON in, and a line out."""

import json
import sys
from time import process_time

import everysquare


def main() -> None:
    for line in sys.stdin:
        call = json.loads(line)
        board = everysquare.parse(call["solve"])[0] if "solve" in call else None
        start = process_time()
        if board:
            answer: object = everysquare.solve(board, timeout=60).status
        else:
            dealt = everysquare.deal("numberlink", size=tuple(call["deal"]), seed=call["seed"])
            answer = len(dealt.clues) // 2
        print(json.dumps([answer, process_time() - start]), flush=True)


if __name__ == "__main__":
    main()
