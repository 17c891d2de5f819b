"""Small boards with known solutions, for tests that draw square by square."""

from dataclasses import replace

from tests.boards import picture
from tests.browser.player import Player, solved

# 1 → → ↓
# ↓ ← ← ←    A wall stands under the second square of this row.
# 2 3 ↓ 4
# → ↑ → ↑
ZIP = solved(picture("1.../..../23.4/....", [((1, 1), (2, 1))]))
OTHER_ZIP = solved(picture("1.2/.3./..4"))
(ZIP_LINE,) = ZIP.solution

NUMBERLINK = solved(picture("A.../BC.A/.B../..C."))
LINE_A, LINE_B, LINE_C = NUMBERLINK.solution

# The line runs down the left, up the middle, and down the right.
WAYPOINTS_LINE = ((0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 2), (1, 2), (2, 2))

# Fifteen pairs, each joined by its own row.
ROWS = picture("/".join(f"{letter}{'.' * 13}{letter}" for letter in "ABCDEFGHIJKLMNO"))


def waypoints_board(level):
    return solved(replace(picture("1../.3./2.4"), game="waypoints", level=level))


def zip_game(page):
    return Player(page).without_engine().open_with(ZIP, OTHER_ZIP, ZIP)


def numberlink_game(page):
    return Player(page).without_engine().open_with(NUMBERLINK, solved(picture("A.A/B.B")))


def waypoints_game(page, level="normal", start=True):
    first = waypoints_board(level)
    second = solved(replace(OTHER_ZIP, game="waypoints", level=level))
    player = Player(page).without_engine().open_with(*[first, second] * 3, level=level)
    if start:
        player.press("Start now")
        player.expect_state("playing")
    return player


GAMES = [zip_game, numberlink_game, waypoints_game]
