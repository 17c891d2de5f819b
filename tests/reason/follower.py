"""A player who accepts a step only if its marks, and those shown before, prove it.

It shares nothing with the reasoner. It sees for itself that a square is full or that two colours
meet. Every other closed way must be shown, with the rule that closes it.
"""

from copy import copy
from itertools import combinations, pairwise, permutations

from tests.shaped import stops_on


def spelt(links):
    return [tuple(map(tuple, link)) for link in links]


class Follower:
    def __init__(self, board, links=(), crosses=()):
        self.stops, self.paired = stops_on(board), board.kind.paired
        self.clues = {(cell, "."): value for cell, value in board.clues}
        self.walls = board.walls
        self.highest = max(self.clues.values())
        self.drawn, self.crossed = {*map(self.way, links)}, {*map(self.way, crosses)}
        self.used_premise = False

    def way(self, link):
        a, b = map(tuple, link)
        ends = [stop for stop in ((a, "."), (a, "-"), (a, "|")) if stop in self.stops]
        return next(frozenset((at, to)) for at in ends for to in self.stops[at] if to[0] == b)

    def ways(self, stop):
        return [frozenset((stop, near)) for near in self.stops[stop]]

    def need(self, stop):
        is_end = stop in self.clues and (self.paired or self.clues[stop] in (1, self.highest))
        return 2 - is_end - len(self.drawn.intersection(self.ways(stop)))

    @property
    def solved(self):
        return not any(map(self.need, self.stops))

    def piece(self, stop):
        stops = [stop]
        for at in stops:
            stops += [to for to in self.stops[at] if {at, to} in self.drawn and to not in stops]
        return stops

    def clue(self, tip):
        return next((self.clues[at] for at in self.piece(tip) if at in self.clues), None)

    def after(self, way):
        other = copy(self)
        other.drawn, other.crossed = self.drawn | {way}, set(self.crossed)
        return other

    def breaks(self, way, rule):
        a, b = way
        if not (self.need(a) and self.need(b)):
            return True
        one, other = self.clue(a), self.clue(b)
        if rule == "no-loop":
            return b in self.piece(a)
        if rule in ("no-mixing", "in-order"):
            return bool(one and other) and abs(one - other) != (0 if self.paired else 1)
        if rule == "not-yet":
            after = self.after(way)
            return not after.legs() and not after.solved
        return rule in ("no-touching", "side-by-side") and self.after(way).touches(a)

    def touches(self, stop):
        """Whether its line has two neighbours that are not linked, and never can be."""
        own, clue = self.piece(stop), self.clue(stop)
        line = {at for dot in self.clues if self.clues[dot] == clue for at in self.piece(dot)}
        line.update(own)
        gaps = {way for at in line for way in self.ways(at) if way <= line} - self.drawn
        return len(gaps) > 1 or any(way <= {*own} or not all(map(self.need, way)) for way in gaps)

    def legs(self):
        """The pairs of clues that are yet to be joined."""
        gap = 0 if self.paired else 1
        return [
            (self.clues[a], self.clues[b])
            for a, b in permutations(self.clues, 2)
            if self.clues[b] - self.clues[a] == gap and b not in self.piece(a)
        ]

    def open_ways(self, stop):
        ways = set(self.ways(stop)) - self.drawn - self.crossed
        return [way for way in ways if not self.breaks(way, "no-mixing" if self.paired else None)]

    def cross(self, pending):
        """Accept each of these crosses that its rule now proves."""
        for way, rule in pending.items():
            if way not in self.crossed | self.drawn and self.breaks(way, rule):
                self.crossed.add(way)
                self.used_premise |= rule in ("no-touching", "side-by-side")

    def draw_forced(self, link, squares, pending):
        way = self.way(link)
        self.cross(pending)
        assert any(
            at[0] in squares
            and way in self.open_ways(at)
            and len(self.open_ways(at)) <= self.need(at)
            for at in way
        )
        self.drawn.add(way)

    def read(self, step):
        if (step["trouble"] or {}).get("kind") == "wall":
            assert tuple(spelt([step["supposed"]])[0]) in self.walls
            return
        squares = [tuple(square) for square in step["squares"]]
        pending = {self.way(it["link"]): it["technique"] for it in step["closed"]}
        assert self.drawn.issuperset(map(self.way, step["known"]))
        if step["parts"]:
            self.read_parts(step)
        if step["supposed"]:
            self.try_link(step, squares, pending)
        elif step["doors"]:
            self.count_doors(step, squares)
        elif step["technique"] != "reveal":
            pending |= dict.fromkeys(map(self.way, step["blocked"]), step["technique"])
            for link in step["links"]:
                self.draw_forced(link, squares, pending)
            self.cross(pending)
            assert self.crossed.issuperset(pending)
        self.drawn.update(map(self.way, step["links"]))
        self.crossed.update(map(self.way, step["blocked"]))

    def try_link(self, step, squares, pending):
        way, trouble = self.way(step["supposed"]), step["trouble"]
        assert step["blocked" if step["supposedTaken"] else "links"] == [step["supposed"]]
        if trouble["kind"] == "drawn":
            assert way in self.drawn
        elif trouble["kind"] == "full-square":
            assert any(at[0] in squares and not self.need(at) for at in way)
        elif not squares:
            assert self.breaks(way, trouble["kind"])
            assert self.drawn.issuperset(map(self.way, trouble["links"][:-1]))
            self.used_premise |= trouble["kind"] in ("no-touching", "side-by-side")
        else:
            trial = self.supposing(step)
            for link in step["trail"]:
                trial.draw_forced(link, [tuple(link[0])], pending)
            trial.meet_trouble(step, pending)
            self.used_premise = trial.used_premise

    def supposing(self, step):
        way = self.way(step["supposed"])
        assert way not in self.drawn
        trial = self.after(way)
        if not step["supposedTaken"]:
            trial.drawn.remove(way)
            trial.crossed.add(way)
        return trial

    def read_parts(self, step):
        """Each part's red crosses hold at once by its one rule, and then its links are forced."""
        trial, followed = self.supposing(step), []
        for part in step["parts"]:
            assert part["supposed"] == step["supposed"]
            assert trial.drawn.issuperset(map(self.way, part["known"]))
            red = [self.way(link) for link in part["blocked"] if link != step["supposed"]]
            trial.cross(dict.fromkeys(red, part["technique"]))
            assert trial.crossed.issuperset(red)
            assert {it["technique"] for it in part["closed"]} <= {"full-square", "no-mixing"}
            assert part["trail"][: len(followed)] == followed
            for link in part["trail"][len(followed) :]:
                trial.draw_forced(link, [tuple(link[0])], {})
            followed = part["trail"]
        trial.meet_trouble(step["parts"][-1], {})

    def meet_trouble(self, step, pending):
        trouble, squares = step["trouble"], [tuple(square) for square in step["squares"]]
        if trouble["links"]:
            pending[self.way(trouble["links"][-1])] = trouble["kind"]
        self.cross(pending)
        assert self.drawn.issuperset(map(self.way, trouble["links"][:-1]))
        for end in step["ends"]:
            assert any(at[0] == tuple(end["square"]) and self.need(at) for at in self.stops)
        marked = [stop for stop in self.stops if stop[0] in squares]
        if trouble["kind"] == "crossing":
            self.walk_round(step["space"], marked, trouble["values"])
        elif trouble["kind"] in ("cut-off", "unreachable"):
            assert self.spoilt(trouble["kind"], marked, tuple(trouble["values"]))
        else:
            assert any(len(self.open_ways(at)) < self.need(at) for at in marked)

    def reach(self, start):
        """Where a line could go from here, as far as the tips of pieces that hold a clue."""
        stops = [start]
        for at in stops:
            if at == start or not self.clue(at):
                ways = self.open_ways(at) + (
                    [] if self.clue(at) else [*self.drawn & {*self.ways(at)}]
                )
                stops += [to for way in ways for to in way if to not in stops]
        return stops

    def walk_round(self, space, ends, values):
        """The edge is unbroken, keeps to the space, and passes the two pairs' ends by turns."""
        assert sorted(map(self.clue, ends)) == sorted(2 * values)
        edge = [(tuple(square), side) for square, side in space["edge"]]
        for ((row, col), side), ((next_row, next_col), _) in pairwise([*edge, edge[0]]):
            assert side is None or [row, col] in space["squares"]
            assert max(abs(row - next_row), abs(col - next_col)) <= 2
        passed = [(square, ".") for square, side in edge if side is None]
        assert {*passed} == {*ends}
        clues = [*map(self.clue, passed)]
        assert sum(a != b for a, b in pairwise([*clues, clues[0]])) >= 4

    def spoilt(self, kind, marked, values):
        tips = [at for at in self.stops if self.need(at) and self.clue(at)]
        if kind == "unreachable":
            starts = [tip for tip in tips if self.clue(tip) == values[0]]
            ends = [at for start in starts for at in self.reach(start)[1:] if at in tips]
            return values[1] not in map(self.clue, ends)
        shores = ([at for at in self.reach(it) if at in tips] for it in marked if not self.clue(it))
        return any(
            not {tuple(sorted(map(self.clue, two))) for two in combinations(shore, 2)}
            & {*self.legs()}
            for shore in shores
        )

    def count_doors(self, step, squares):
        region = {at for at in self.stops if at[0] in squares and self.need(at)}
        doors = {way for at in region for way in self.open_ways(at) if not way <= region}
        assert doors == {self.way(door["link"]) for door in step["doors"]}
        used = [tuple(door["link"][0]) for door in step["doors"] if door["used"]]
        assert len(used) == len(step["links"])
        assert sum(map(self.need, region)) % 2 == len(used) % 2
        if len(doors) == 1:
            loose = sorted(at[0] for at in region if self.need(at) == 1)
            assert loose == [tuple(end["square"]) for end in step["ends"]]
        if parity := step["parity"]:
            dark = [tuple(square) for square in parity["dark"]]
            inside = [way for at in region for way in self.open_ways(at) if way <= region]
            assert all((a[0] in dark) != (b[0] in dark) for a, b in inside)
            counts = [sum(self.need(at) for at in region if (at[0] in dark) == it) for it in (1, 0)]
            assert counts == [parity["darkCount"], parity["lightCount"]]
            assert counts[0] - counts[1] == sum(1 if at in dark else -1 for at in used)
