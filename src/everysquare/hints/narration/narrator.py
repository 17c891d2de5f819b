"""Telling deductions one reason at a time, to a reader who knows only what has been told.

Plain rules block links as soon as they can, and most of those crosses never matter. So a cross is
told only when a step needs it, and never if a glance shows it: at a full square, or between two
colours.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from everysquare.core.grid import Node
from everysquare.core.steps import Closed, Step
from everysquare.hints.narration.crosses import crosses_step, key_to, plainest_rule
from everysquare.hints.narration.doors import doors_step
from everysquare.hints.narration.names import Names
from everysquare.hints.narration.suppositions import supposition_step
from everysquare.hints.narration.words import Words, in_turn, say
from everysquare.reason.antecedents import trace
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.suppose import replayed
from everysquare.reason.techniques import AT_A_GLANCE, REVEAL, TECHNIQUES, Deduction, taught_by

_ORDER = list(TECHNIQUES)
#: The most turns along a diagonal that one reason shows.
_TURNS = 6


class _Run(NamedTuple):
    """The forced nodes of one step, with their links, and the rule that shut each other way."""

    nodes: list[Node]
    drawn: list[tuple[int, Node]]
    shut: dict[int, str]


class Narrator:
    def __init__(
        self,
        knowledge: Knowledge,
        names: Names,
        crosses: Iterable[int] = (),
        lesson: str | None = None,
    ) -> None:
        """`knowledge` grows with each step. The reader has its links, and these of its crosses.

        `lesson` is the technique that the reader is learning, which is named wherever it serves.
        """
        self.knowledge, self._names = knowledge, names
        self.told = set(crosses)
        self.lesson, self.taught = lesson, taught_by(lesson)

    def forced(self) -> list[Node]:
        """The nodes with no way to spare, oldest first."""
        knowledge = self.knowledge
        knowledge.forced = [node for node in knowledge.forced if knowledge.need[node]]
        return [] if knowledge.broken else knowledge.forced[:]

    def rules_at(self, node: Node) -> list[str]:
        """The rules that must be told before the reader can see that a node is forced."""
        rules = list(self._untold(self.knowledge.blocked_at(node)))
        return ["side-by-side"] if "side-by-side" in rules else rules

    def joining_end(self, node: Node) -> Node:
        """The node, or the end beside it if the node is forced by that end joining its partner."""
        knowledge = self.knowledge
        links = self._untold(knowledge.blocked_at(node)).get("side-by-side", ())
        ends = (end for link in links for end in knowledge.layout.ends[link] if knowledge.tag[end])
        return next((end for end in ends if end in knowledge.forced), node)

    def tell_forced(self, first: Node, others: Sequence[Node] = (), most: int = 1) -> Step:
        """One reason for the links of a forced node, and of the like nodes that it leads on to.

        Of the `others`, those that are forced in the same way are told with it, to `most` in all.
        """
        first = self.joining_end(first)
        knowledge, rules = self.knowledge, self.rules_at(first)
        if len(rules) > 1:
            return self._tell_crosses(rules[0], self._untold(knowledge.blocked_at(first))[rules[0]])
        sort, run = self._sort(first), _Run([], [], {})
        alike = [at for at in others if self._sort(at) == sort and not self.rules_at(at)]
        onward = self._draw_forced(first, run)
        # One reason is one chain of steps, or like steps that each hold without the others.
        while onward is not None and not knowledge.broken and self._goes_on(onward, sort, run):
            onward = self._draw_forced(onward, run)
        if len(run.nodes) > 1:
            return self._tell_run("through-in-turn" if sort == "through" else sort, run)
        # Several squares, each with a cross to check, are too much to take in at once.
        for node in [] if rules else alike[: most - 1]:
            if self._sort(node) == sort and not (knowledge.broken or self.rules_at(node)):
                self._draw_forced(node, run)
        return self._tell_run(sort, run)

    def tell_one(self, node: Node) -> Step:
        """The reason for one forced node alone, which has at most one rule to tell."""
        sort, run = self._sort(node), _Run([], [], {})
        self._draw_forced(node, run)
        return self._tell_run(sort, run)

    def tell_cross(self, rule: str, link: int) -> Step:
        return self._tell_crosses(rule, [link])

    def _goes_on(self, node: Node, sort: str, run: _Run) -> bool:
        """Whether a chain of steps may take in this node, and still rest on one rule."""
        own = {*self.rules_at(node)}
        told = {*run.shut.values()}.difference(AT_A_GLANCE)
        if self._sort(node) != sort or "side-by-side" in own or own.difference(self.taught):
            return False
        return len(own | told) < 2 if sort == "end" else own == told and len(run.nodes) < _TURNS

    def _draw_forced(self, node: Node, run: _Run) -> Node | None:
        """Add a node's links to a run, and give the forced node at which the run may go on."""
        knowledge = self.knowledge
        run.nodes.append(node)
        # A node is added once it has one rule to tell, which then covers all its untold crosses.
        telling = self.rules_at(node)
        for link in knowledge.blocked_at(node):
            if rule := self.rule_for(link):
                run.shut.setdefault(link, rule if rule in AT_A_GLANCE else telling[0])
        earlier, is_end, reached = len(knowledge.forced), knowledge.need[node] == 1, node
        for link, other in knowledge.layout.exits[node]:
            if not knowledge.marks[link]:
                reached = knowledge.mate[other]
                knowledge.draw(link, ("two-ways", node))
                run.drawn.append((link, node))
        if is_end:
            return reached if knowledge.ways[reached] == knowledge.need[reached] else None
        # Under the premise a turn is passed on to the square inside it, along the diagonal.
        inside = (at for at in knowledge.forced[earlier:] if self.rules_at(at) == ["no-touching"])
        return next(inside, None)

    def tell(self, deduction: Deduction) -> list[Step]:
        """The steps for a harder deduction: first any plain crosses that it rests on."""
        deduction = replayed(self.knowledge, deduction)
        return [*self.prepare(deduction), self.conclude(deduction)]

    def catch_up(self, links: Sequence[int]) -> list[Step]:
        """The forced steps that decide these links, and no others but those told with them."""
        settled = self.knowledge.copy()
        settled.settle()
        causes = (settled.causes[link] for link in trace(settled, links, self.knowledge.clock)[0])
        nodes = [cause[1] for cause in causes if cause and cause[0] == "two-ways"]
        steps = []
        while forced := [node for node in self.forced() if node in nodes]:
            steps.append(self.tell_forced(forced[0], forced[1:], len(forced)))
        return steps

    def prepare(self, deduction: Deduction) -> list[Step]:
        blocked = [link for link in deduction.antecedents if self.knowledge.marks[link] < 0]
        return [self._tell_crosses(*alike) for alike in self._untold(blocked).items()]

    def conclude(self, deduction: Deduction) -> Step:
        knowledge, names = self.knowledge, self._names
        if deduction.supposition:
            step = supposition_step(knowledge, deduction, names, self.told)
        elif deduction.technique == REVEAL:
            link = knowledge.layout.spell(deduction.drawn[0])
            step = Step(REVEAL, *say("reveal", move=names.moves([link])), link, (link,))
        else:
            shut = {link: self.rule_for(link) for link in deduction.antecedents}
            step = self._with_small_crosses(doors_step(knowledge, deduction, names), shut)
        self.knowledge.apply(deduction)
        self.told.update(deduction.blocked)
        return step

    def _sort(self, node: Node) -> str:
        """The key of the message that fits a forced node."""
        need, grid = self.knowledge.need[node], self.knowledge.layout.grid
        if need and grid.squares[node] in grid.bridges:
            return "bridge"
        return ("full", "end", "through")[need]

    def rule_for(self, link: int) -> str | None:
        """The plainest reason why a link is blocked, if it is and the reader has not been told."""
        return None if link in self.told else plainest_rule(self.knowledge, link)

    def _untold(self, links: Iterable[int]) -> dict[str, list[int]]:
        """Of these links, the crosses that need telling, by their rule."""
        by_rule: dict[str, list[int]] = {}
        for link in links:
            if (rule := self.rule_for(link)) and rule not in AT_A_GLANCE:
                by_rule.setdefault(rule, []).append(link)
        return by_rule

    def _tell_crosses(self, rule: str, links: list[int], run: _Run | None = None) -> Step:
        """`run` is what the crosses force, if that is told in the same step."""
        layout, run = self.knowledge.layout, run or _Run([], [], {})
        self.told.update(links)
        starts = [layout.squares[node] for node in run.nodes]
        step = crosses_step(self.knowledge, rule, links, self._names, starts)
        drawn = [layout.spell(link) for link, _ in run.drawn]
        known = tuple(link for link in step.known if link not in drawn)
        return replace(step, known=known)

    def _tell_run(self, key: str, run: _Run) -> Step:
        layout, names = self.knowledge.layout, self._names
        squares = tuple(dict.fromkeys(layout.squares[node] for node in run.nodes))
        moves = [layout.spell_from(*forced) for forced in run.drawn]
        words = say(
            key,
            count=len(squares),
            square=names.square(squares[0]),
            squares=names.squares(squares),
            runs=names.runs(moves),
        )
        links = tuple(layout.spell(link) for link, _ in run.drawn)
        # Crosses at every full square along a run would only crowd the picture.
        crowded = len(squares) > 1 and self.lesson != "full-square"
        passed_over = {*AT_A_GLANCE}.difference(self.taught) | {"full-square" if crowded else ""}
        rules = [rule for rule in run.shut.values() if rule not in passed_over]
        if not rules:
            return self._with_small_crosses(Step("two-ways", *words, squares, links), run.shut)
        rule = max(rules, key=lambda rule: (rule not in AT_A_GLANCE, _ORDER.index(rule)))
        step = self._tell_crosses(rule, [link for link, it in run.shut.items() if it == rule], run)
        if rule != "side-by-side":
            step = replace(step, **in_turn(Words(step.caption, step.text), words)._asdict())
        return self._with_small_crosses(replace(step, squares=squares, links=links), run.shut)

    def _with_small_crosses(self, step: Step, shut: Mapping[int, str | None]) -> Step:
        """Adds the crosses that a glance may miss: a pencilled link does not show its colour, and
        beside a lone square's red cross, a clue that is full with one link looks open."""
        knowledge, layout = self.knowledge, self.knowledge.layout
        lone = len(step.squares) == 1 and step.blocked and step.technique != "side-by-side"

        def at_full_clue(link: int) -> bool:
            others = (at for at in layout.ends[link] if layout.squares[at] not in step.squares)
            return any(knowledge.clues[at] and len(knowledge.drawn_at(at)) == 1 for at in others)

        closed = tuple(
            Closed(layout.spell(link), 0, rule)
            for link, rule in shut.items()
            if rule == "no-mixing" or (rule == "full-square" and lone and at_full_clue(link))
            if layout.spell(link) not in step.blocked
        )
        key = step.aside or key_to(it.technique for it in closed)
        return replace(step, closed=closed, aside=key)
