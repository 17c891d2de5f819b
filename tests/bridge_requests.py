"""Requests that between them reach every op of the bridge, and the refusals on the way."""

from base64 import b64encode

from everysquare.formats.board_json import from_json, to_json
from tests.boards import picture
from tests.screenshot.painter import FLOW, ZIP_LIGHT, Painting

UNIQUE = to_json(picture("A..A/..../B..B/...."))
SEVERAL = to_json(picture("1../.../..2"))
HOPELESS = to_json(picture("A.A/.../B.B"))
SNAKE = [[[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0], [2, 0], [2, 1], [2, 2]]]

GRID = "# Café\r\nA..A\r\n....\r\nB..B\r\n....\r\n"
FORMATS = ("text", "json", "id", "puzzlink")
SHEETS = {"op": "sheets", "perPage": 2, "paper": "a4", "title": "<Ελλάδα & Café>", "answers": True}


def picture_request(board, look, lines=()):
    image = Painting(from_json(board), look, lines, size=(180, 240), corner=(10, 50)).image()
    return {
        "op": "read_picture",
        "width": 180,
        "height": 240,
        "rgb": b64encode(image.tobytes()).decode(),
    }


ACCEPTED = [
    {"op": "picture_size", "width": 1284, "height": 2778},
    picture_request(UNIQUE, FLOW, [[(0, 0), (0, 1)]]),
    picture_request(SEVERAL, ZIP_LIGHT),
    {"op": "deal", "game": "zip", "seed": "été 🍂"},
    {"op": "deal", "game": "numberlink", "size": [6, 4], "seed": "autumn"},
    {"op": "deal", "game": "zip", "seed": "a", "avoid": ["z1-2x1-1_2"]},
    {"op": "deal", "game": "numberlink", "size": [5, 5], "shape": "hex", "seed": "a"},
    {"op": "daily", "game": "zip", "date": "2028-02-29"},
    {"op": "climb", "game": "waypoints", "count": 7, "seed": "a"},
    {"op": "parse", "text": "1,,\n,,\n,,2"},
    {"op": "parse", "text": '"1";"";""\n"";"";""\n"";"";"2"', "game": "waypoints"},
    {"op": "parse", "text": "https://puzz.link/p?numlin/3/2/1g12g2"},
    {"op": "parse", "text": f"https://example.org/%7Egames/#/board/{UNIQUE['id']}"},
    {"op": "parse", "text": f"{GRID}\r\nA..\r\nB.B"},
    *({"op": "solve", "board": board} for board in (UNIQUE, SEVERAL, HOPELESS)),
    *({"op": "explain", "board": board} for board in (UNIQUE, SEVERAL, HOPELESS)),
    {"op": "prepare_hints", "board": UNIQUE},
    *({"op": "hint", "board": board, "lines": []} for board in (UNIQUE, SEVERAL, HOPELESS)),
    {"op": "hint", "board": {**UNIQUE, "labels": {"1": "R", "2": "G"}}, "lines": []},
    {"op": "hint", "board": UNIQUE, "lines": [[[2, 0], [1, 0]]]},
    *({"op": "verdict", "board": board, "steps": 10_000} for board in (UNIQUE, SEVERAL, HOPELESS)),
    {
        "op": "drill",
        "board": UNIQUE,
        "technique": "two-ways",
        "links": [],
        "answer": [[3, 0], [3, 1]],
    },
    {"op": "make_unique", "board": SEVERAL, "answer": SNAKE},
    {"op": "clues_for", "game": "zip", "width": 3, "height": 3, "lines": SNAKE, "walls": []},
    *({"op": "write", "board": UNIQUE, "format": name} for name in FORMATS),
    {"op": "write", "board": UNIQUE, "format": "svg", "answer": True},
    {**SHEETS, "boards": [UNIQUE, SEVERAL, {**SEVERAL, "game": "waypoints"}]},
]

# Each with a word that its refusal must hold.
REFUSED = [
    ({"op": "picture_size", "width": 9000, "height": 9000}, "50 million"),
    ({"op": "read_picture", "width": 1, "height": 1, "rgb": "AAAA"}, "No whole grid"),
    ({"op": "deal", "game": "chess", "seed": "a"}, "chess"),
    ({"op": "deal", "game": "zip", "size": [99, 4], "seed": "a"}, "99"),
    ({"op": "daily", "game": "zip", "date": "2026-02-30"}, "2026-02-30"),
    ({"op": "parse", "text": "A..\n...\n..."}, "line 1|row 1"),
    ({"op": "parse", "text": '{"game": '}, "JSON"),
    ({"op": "parse", "text": "[" * 100_000}, "nest"),
    ({"op": "solve", "board": {**UNIQUE, "width": 2}}, "off the"),
    ({**SHEETS, "boards": [UNIQUE, HOPELESS]}, "no solution"),
]
