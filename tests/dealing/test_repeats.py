"""No board comes twice while a new one can be found."""

import json

from everysquare.bridge import handle
from everysquare.dealing.repeats import Dealt
from tests.boards import picture

FIRST, TURNED, OTHER = map(picture, ["12./.../..3", "..1/..2/3..", "1../.2./..3"])


def test_new_boards_come_first_then_turned_ones_then_repeats():
    def deal(seed):
        return {"s/again/3": TURNED, "s/again/40": OTHER}.get(seed, FIRST)

    dealt = Dealt()
    assert [dealt.fresh(deal, "s") for _ in range(5)] == [FIRST, OTHER, TURNED, FIRST, FIRST]


def test_once_boards_have_run_out_no_time_goes_on_looking():
    dealt, seeds = Dealt([FIRST]), []
    dealt.fresh(lambda seed: FIRST, "s")
    dealt.fresh(lambda seed: seeds.append(seed) or FIRST, "t")
    assert seeds == ["t"]


def test_the_page_is_dealt_no_board_that_it_has_lately_had():
    had = []
    for _ in range(3):
        request = {"op": "deal", "game": "zip", "level": "easy", "seed": "same", "avoid": had}
        had.append(json.loads(handle(json.dumps(request)))["value"]["id"])
    assert len(set(had)) == 3


def test_a_slow_deal_tells_the_page_of_its_progress():
    shares = []
    request = {"op": "deal", "game": "zip", "size": [5, 5], "grade": "tricky", "seed": "b"}
    handle(json.dumps(request), lambda done, doing: shares.append(done))
    assert len(shares) > 1
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] < 1
