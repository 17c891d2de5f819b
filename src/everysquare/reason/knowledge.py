"""What is known of a board so far, and the plain techniques that add to it.

Every link is *open*, *drawn* or *blocked*. Drawn links form *chains*; a node on its own is a
chain too. A *tip* is a chain's end that still needs a link. A *leg* is a stretch of line that
every solution has: from a dot to its partner, or from a number to the next. The plain techniques
ask nothing of the grid but its links.
"""

from collections.abc import Iterable

from everysquare.core.board import Board
from everysquare.core.grid import NOWHERE, Link, Node
from everysquare.reason.layout import standard_position
from everysquare.reason.techniques import Deduction

#: A plain technique with the node it was seen from, a harder deduction, or None for a given.
Cause = tuple[str, Node] | Deduction | None


class Knowledge:
    __slots__ = (
        *("layout", "clues", "values", "partners", "gap"),
        *("need", "ways", "mate", "tag", "rim", "marks", "causes", "passable", "forced"),
        *("legs", "clock", "left", "starved"),
    )

    def __init__(self, board: Board, premise: bool = False) -> None:
        """With `premise`, it knows only of solutions in which no line runs alongside itself."""
        self.layout, self.clues, self.values = layout, clues, _ = standard_position(board)
        rules, highest = board.rules, max(clues)
        #: How far the tags at the two ends of a leg differ.
        self.gap = rules.gap
        #: A bit for each leg not yet joined, at its lower tag.
        self.legs = (1 << highest + 1 - self.gap) - 2
        #: How many more links each node needs, and how many open ones it has.
        self.need = need = [0] * layout.size
        for node in layout.grid.nodes:
            tag = clues[node]
            ends = tag and (rules.may_start_on(tag) or rules.may_end_on(tag, highest))
            need[node] = 1 if ends else 2
        self.ways = ways = list(map(len, layout.exits))
        #: For each tip, its chain's other end and the tag of the nearest clue along the chain.
        self.mate = list(range(layout.size))
        self.tag = clues[:]
        #: Under the premise: for each tip, the mask of the links that lead off its chain; and for
        #: each dot, its partner.
        self.rim: list[int] = []
        self.partners: dict[Node, Node] = {}
        if premise:
            self.rim = [sum(1 << link for link, _ in exits) for exits in layout.exits]
            dots = sorted(self.tips(), key=clues.__getitem__)
            self.partners = {dot: dots[at ^ 1] for at, dot in enumerate(dots)}
        #: For each link, 0 while open; then the clock when it was drawn, or minus that if blocked.
        self.marks = [0] * len(layout.ends)
        self.causes: list[Cause] = [None] * len(layout.ends)
        self.clock = 0
        #: How many more links a solution has.
        self.left = sum(need) // 2
        #: As in the layout, less the blocked links.
        self.passable = layout.passable[:]
        #: Nodes that need every way they have left, oldest first. Some may have been filled since.
        self.forced = [node for node in layout.grid.nodes if ways[node] == need[node]]
        #: A node with fewer ways than it needs, which proves that there is no solution.
        self.starved = next((at for at in layout.grid.nodes if ways[at] < need[at]), NOWHERE)
        for tip in self.tips():
            self._check_tip(tip)

    def copy(self) -> "Knowledge":
        twin = Knowledge.__new__(Knowledge)
        twin.layout, twin.clues, twin.values = self.layout, self.clues, self.values
        twin.partners, twin.gap = self.partners, self.gap
        twin.need, twin.ways, twin.forced = self.need[:], self.ways[:], self.forced[:]
        twin.mate, twin.tag, twin.rim = self.mate[:], self.tag[:], self.rim[:]
        twin.marks, twin.causes, twin.passable = self.marks[:], self.causes[:], self.passable[:]
        twin.legs, twin.clock = self.legs, self.clock
        twin.left, twin.starved = self.left, self.starved
        return twin

    @property
    def premise(self) -> bool:
        return bool(self.partners)

    @property
    def broken(self) -> bool:
        return self.starved != NOWHERE

    @property
    def solved(self) -> bool:
        return not (self.broken or self.left)

    def open_links(self) -> list[int]:
        return [link for link, mark in enumerate(self.marks) if not mark]

    def drawn_links(self) -> list[int]:
        return [link for link, mark in enumerate(self.marks) if mark > 0]

    def open_at(self, node: Node) -> list[int]:
        return [link for link, _ in self.layout.exits[node] if not self.marks[link]]

    def drawn_at(self, node: Node) -> list[int]:
        return [link for link, _ in self.layout.exits[node] if self.marks[link] > 0]

    def blocked_at(self, node: Node) -> list[int]:
        return [link for link, _ in self.layout.exits[node] if self.marks[link] < 0]

    def tips(self) -> list[Node]:
        """The tips of the chains that hold a clue."""
        need = self.need
        return [node for node, tag in enumerate(self.tag) if tag and need[node]]

    def apply(self, deduction: Deduction) -> None:
        """Decide those of its links that are still open."""
        for link in deduction.blocked:
            if not self.marks[link]:
                self.block(link, deduction)
        for link in deduction.drawn:
            if not self.marks[link]:
                self.draw(link, deduction)

    def give(self, links: Iterable[Link], crosses: Iterable[Link] = ()) -> bool:
        """Draw and block links that need no proof, and say whether the plain rules allowed it."""
        for given, decide, sign in ((links, self.draw, 1), (crosses, self.block, -1)):
            for squares in given:
                link = self.layout.number(*squares)
                if self.marks[link] * sign < 0:
                    return False
                if not self.marks[link]:
                    decide(link, None)
        return not self.broken

    def settle(self, waves: int = -1) -> int:
        """Draw the links now forced, then those that they force, and so on for at most so many
        waves. Return how many waves there were.

        Two ways: a solution gives each node exactly the links it needs, so a node with no spare
        way uses them all.
        """
        need, marks, exits = self.need, self.marks, self.layout.exits
        count = 0
        while self.forced and count != waves and self.starved < 0:
            wave, self.forced = self.forced, []
            count += 1
            for node in wave:
                if need[node]:
                    for link, _ in exits[node]:
                        if not marks[link]:
                            self.draw(link, ("two-ways", node))
                            if self.starved >= 0:
                                return count
        return count

    def draw(self, link: int, cause: Cause) -> None:
        """Draw an open link, and block every link that this rules out at a glance."""
        need, ways, mate, tag, marks = self.need, self.ways, self.mate, self.tag, self.marks
        a, b = ends = self.layout.ends[link]
        self.clock += 1
        self.left -= 1
        marks[link] = self.clock
        self.causes[link] = cause
        far_a, far_b, tag_a, tag_b = mate[a], mate[b], tag[a], tag[b]
        mate[far_a], mate[far_b] = far_b, far_a
        if not tag_a:
            tag[far_a] = tag_b
        if not tag_b:
            tag[far_b] = tag_a
        if rim := self.rim:
            rim[far_a] = rim[far_b] = rim[a] ^ rim[b]
        for node in ends:
            need[node] -= 1
            ways[node] -= 1
            # Full square: no solution gives a node more links than it needs.
            if not need[node] and ways[node]:
                full = ("full-square", node)
                for other, _ in self.layout.exits[node]:
                    if not marks[other]:
                        self.block(other, full)
        if tag_a and tag_b:
            self.legs ^= 1 << min(tag_a, tag_b)
        for tip in (far_a, far_b):
            if need[tip]:
                self._check_tip(tip)
                if rim and tag[tip]:
                    self._check_tip(mate[self.partners[mate[tip]]])
        if tag_a and tag_b and self.legs.bit_count() == 1:
            for tip in self.tips():
                self._check_tip(tip)

    def block(self, link: int, cause: Cause) -> None:
        layout, need, ways = self.layout, self.need, self.ways
        ends = layout.ends[link]
        self.clock += 1
        self.marks[link] = -self.clock
        self.causes[link] = cause
        self.passable[layout.stride_of[link]] ^= 1 << ends[0]
        for node in ends:
            ways[node] -= 1
            spare = ways[node] - need[node]
            if spare <= 0 and need[node]:
                if not spare:
                    self.forced.append(node)
                elif self.starved < 0:
                    self.starved = node

    def _check_tip(self, tip: Node) -> None:
        tags, marks = self.tag, self.marks
        tag, mate = tags[tip], self.mate[tip]
        for link, other in self.layout.exits[tip]:
            if marks[link]:
                continue
            if other == mate:
                # No loops: a loop has no ends, and every line has two.
                self.block(link, ("no-loop", tip))
            elif tag and tags[other] and abs(tag - tags[other]) != self.gap:
                # The link would put these two clues next to each other along one line.
                self.block(link, ("in-order" if self.gap else "no-mixing", tip))
            elif tag and tags[other] and self.left > 1 and self.legs.bit_count() == 1:
                # Joining the last leg ends every line, while some node still needs a link.
                self.block(link, ("not-yet", tip))
            elif self.rim:
                self._check_premise(link, *((tip, other) if tag else (other, tip)))

    def _check_premise(self, link: int, tip: Node, other: Node) -> None:
        """Under the premise, any two neighbours on one line are linked. `tip` is the end of the
        link that has a tag, if either has."""
        rim, mate = self.rim, self.mate
        if rim[tip] & rim[other] != 1 << link:
            # The two chains touch elsewhere too, and a link there as well would close a loop.
            self.block(link, ("no-touching", tip))
        elif self.tag[tip] and not self.tag[other]:
            partner = mate[self.partners[mate[tip]]]
            if rim[tip] & rim[partner]:
                # The pair's two chains touch, so they join there, and take in nothing more.
                self.block(link, ("side-by-side", tip))
            elif touching := rim[other] & rim[partner]:
                # The other chain would touch the partner's, so its far end must join the pair.
                joint = touching.bit_length() - 1
                ends = self.layout.ends[joint]
                if touching != 1 << joint or partner not in ends or mate[other] not in ends:
                    self.block(link, ("no-touching", tip))
