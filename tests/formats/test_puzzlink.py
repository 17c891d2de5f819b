import json
import random
import subprocess
from pathlib import Path

import pytest

from everysquare.core.board import Board, Clue
from everysquare.core.errors import BoardError
from everysquare.formats import parse, read, write
from tests.boards import picture

WEB = Path(__file__).parents[2] / "web"

#: For each case, what pzpr reads from our link, and the links that it writes for the same clues.
PZPR = """
const pzpr = require("pzpr");
const answers = JSON.parse(require("fs").readFileSync(0, "utf8")).map(({ link, size, clues }) => {
  const puzzle = new pzpr.Puzzle().open(link);
  const { cols, rows, cell } = puzzle.board;
  const links = ["arukone", "numlin"].map((genre) => {
    const blank = new pzpr.Puzzle().open(`${genre}/${size.join("/")}`);
    for (const [[row, col], value] of clues) blank.board.cell[row * size[0] + col].qnum = value;
    return blank.getURL();
  });
  const found = Array.from(cell).filter((square) => square.qnum !== -1);
  return {
    genre: puzzle.pid,
    fillsAll: puzzle.getConfig("passallcell"),
    size: [cols, rows],
    clues: found.map((square) => [[square.by >> 1, square.bx >> 1], square.qnum]),
    links,
  };
});
console.log(JSON.stringify(answers));
"""


def random_board(rng):
    width, height = rng.randint(2, 30), rng.randint(2, 30)
    pairs = rng.randint(1, min(20, width * height // 2))
    values = 2 * rng.sample(range(1, rng.choice([21, 300, 4096])), pairs)
    cells = [divmod(index, width) for index in rng.sample(range(width * height), 2 * pairs)]
    return Board("numberlink", width, height, tuple(map(Clue, cells, values)))


def test_links_agree_with_pzpr_both_ways():
    rng = random.Random(1)
    pack = [random_board(rng) for _ in range(40)]
    cases = [
        {
            "link": write(board, "puzzlink"),
            "size": [board.width, board.height],
            "clues": board.clues,
        }
        for board in pack
    ]
    node = subprocess.run(
        ["node", "-e", PZPR], input=json.dumps(cases), cwd=WEB, capture_output=True, text=True
    )
    assert node.returncode == 0, node.stderr
    for board, answer in zip(pack, json.loads(node.stdout), strict=True):
        assert (answer["genre"], answer["fillsAll"]) == ("arukone", True)
        assert Board("numberlink", *answer["size"], answer["clues"]) == board
        assert parse("\n".join(answer["links"])) == [board, board]


@pytest.mark.parametrize(
    ("link", "allows_empty"),
    [
        ("https://puzz.link/p?arukone/3/2/1g12g2", False),
        ("https://puzz.link/p?arukone/e/3/2/1g12g2", True),
        ("https://puzz.link/p?numlin/3/2/1g12g2", True),
        ("http://pzv.jp/p.html?numberlink/3/2/1g12g2/", True),
        ("puzz.link/p?arukone_edit/3/2/1g12g2", False),
        ("https://puzz.link/p?arukone%2F3%2F2%2F1g12g2=&from=mail", False),
        ("numlin/3/2/1g12g2", True),
    ],
)
def test_links_say_whether_squares_may_stay_empty(link, allows_empty):
    [entry] = read(link)
    assert (entry.board, entry.allows_empty) == (picture("A.A/B.B"), allows_empty)


def test_missing_squares_are_empty_and_zero_is_a_label():
    assert parse("numlin/3/2/0g0") == [picture("A.A/...")]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("https://puzz.link/p?slither/3/2/1g1", "a 'slither' puzzle"),
        ("https://puzz.link/p?numlin/3/2/", "no dots"),
        ("numlin/3/2/1g12", "row 2, column 1 has no partner"),
        ("numlin/3/2/1g1.g", r"'\?' clue at row 2, column 1"),
        ("numlin/3/2/1g1-1", "stray '-' at row 2, column 1"),
        ("numlin/3/2/1g1i22", "more than its 3×2 board"),
        ("numlin/99999/99999/11", "1 to 64"),
    ],
)
def test_a_bad_link_names_its_fault(link, cause):
    with pytest.raises(BoardError, match=cause):
        parse(link)
