"""A reader of steps, who accepts one only if it follows from what has been shown before it."""

from everysquare.reason.areas import area_trouble
from everysquare.reason.position import Position
from everysquare.reason.techniques import REACH, RUNGS


def spelt(links):
    return [tuple(map(tuple, link)) for link in links]


class Follower:
    def __init__(self, board, known=()):
        self.position = Position(board)
        assert self.position.give(known)

    def numbered(self, links):
        layout = self.position.layout
        return [layout.between(layout.index(a), layout.index(b)) for a, b in links]

    def read(self, step):
        position, technique = self.position, step["technique"]
        drawn, blocked = self.numbered(step["links"]), self.numbered(step["blocked"])
        if RUNGS[technique] == "plain":
            assert all(position.marks[link] < 0 for link in blocked)
            for link in drawn:
                draw_forced(position, link)
            return
        if step["supposed"]:
            assert len(step["trail"]) <= REACH[RUNGS[technique]]
            self.try_link(*self.numbered([step["supposed"]]), self.numbered(step["trail"]))
        else:
            region = {position.layout.index(square) for square in step["squares"]}
            for link in position.open_links():
                is_door = len(region.intersection(position.layout.ends[link])) == 1
                assert is_door == (link in drawn + blocked)
        for link in blocked:
            if not position.marks[link]:
                position.block(link, None)
        for link in drawn:
            if not position.marks[link]:
                position.draw(link, None)

    def try_link(self, supposed, trail):
        if self.position.marks[supposed] < 0:
            return
        trial = self.position.copy()
        trial.draw(supposed, None)
        for link in trail:
            if trial.starved < 0:
                draw_forced(trial, link)
        assert trial.starved >= 0 or (not trail and area_trouble(trial))


def draw_forced(position, link):
    if position.marks[link] <= 0:
        assert not position.marks[link]
        assert any(position.ways[at] == position.need[at] for at in position.layout.ends[link])
        position.draw(link, None)
