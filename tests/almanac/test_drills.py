"""The committed drills are what the reasoner says of them today, and their reasons prove them."""

import pytest

from everysquare.almanac import drills
from everysquare.almanac.drills import add_drills, read_entry, share, stock
from everysquare.almanac.folder import Folder
from everysquare.core.grid import links_of
from everysquare.dealing.repeats import canonical_form
from everysquare.games import GAMES
from everysquare.hints.drills import Drill
from everysquare.hints.narration.names import Names
from everysquare.hints.narration.narrator import Narrator
from everysquare.reason import TECHNIQUES
from everysquare.reason.knowledge import Knowledge
from everysquare.solving import solve
from tests.reason.follower import Follower

STOCK = stock(Folder())


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_c4_no_board_comes_twice_within_50_and_each_game_has_its_share(technique):
    boards = [read_entry(entry)[0] for entry in STOCK[technique]]
    assert len({*map(canonical_form, boards)}) == len(boards) > 50
    assert all(board.width == board.height for board in boards), "the page turns square boards"
    for game in GAMES:
        assert sum(board.game == game for board in boards) == share(game, technique)


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_c4_the_technique_is_the_easiest_way_on_and_its_reason_proves_each_answer(technique):
    for nth, entry in enumerate(STOCK[technique]):
        board, (links, crosses, rest, answers) = read_entry(entry)
        drill = Drill(board, technique, links)
        assert drill.is_sound(), entry
        assert (drill.crosses, drill.answers) == (crosses, answers), entry
        if nth % 4:
            continue
        assert [*map(links_of, solve(board).solutions)] == [{*links, *rest}]
        for answer in answers:
            follower, steps = Follower(board, links, crosses), drill.reason(answer)
            for step in steps:
                follower.read(step.to_json())
            proved = follower.drawn if answer in rest else follower.crossed
            assert follower.way(answer) in proved, (entry, answer)
            assert technique.startswith(steps[0].technique) or technique == "two-ways", entry


def test_a_stock_that_lacks_a_drill_is_filled_and_keeps_the_rest(tmp_path, monkeypatch):
    monkeypatch.setattr(drills, "DRILLS_A_TECHNIQUE", 2)
    monkeypatch.setattr(drills, "_SOURCES", [(*drills._SOURCES[0][:2], ["no-loop"])])
    folder, kept = Folder(tmp_path), STOCK["no-loop"][0]
    Folder(tmp_path / "drills").replace("no-loop.json", f'["{kept}"]')
    assert [*add_drills(folder)] == ["drill 2 on no-loop"]
    [new] = {*stock(folder)["no-loop"]} - {kept}
    board, (links, *_) = read_entry(new)
    assert Drill(board, "no-loop", links).is_sound()


def test_a_hint_on_ends_side_by_side_joins_them_and_not_the_square_next_to_them():
    for entry in STOCK["side-by-side"]:
        board, (links, *_) = read_entry(entry)
        known = Knowledge(board, premise=True)
        known.give(links)
        for node in Narrator(known, Names(board)).forced():
            step = Narrator(known.copy(), Names(board)).tell_forced(node)
            if step.technique == "side-by-side":
                a, b = known.layout.ends[known.layout.number(*step.links[0])]
                assert known.tag[a] == known.tag[b] != 0, entry


def test_a_last_number_that_is_full_is_crossed_off_from_the_square_that_has_no_choice():
    crossed = 0
    for entry in STOCK["not-yet"]:
        board, (links, *_) = read_entry(entry)
        [step] = Drill(board, "not-yet", links).reason()
        [square], last = step.squares, max(board.clues, key=lambda clue: clue.value).cell
        if last in board.grid.adjacent(square) and any(last in it for it in links):
            step_to = tuple(sorted((square, last)))
            assert step_to in links or step_to in [it.link for it in step.closed], entry
            crossed += step_to not in links
    assert crossed
