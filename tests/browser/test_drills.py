"""Drills, the standing that they build, and their place in the course."""

import pytest
from playwright.sync_api import expect

from everysquare.core.grid import link, links_of
from everysquare.formats.ids import from_id
from everysquare.hints.drills import Drill
from tests.browser.player import ARROWS, PHONE, Player
from tests.browser.storage import export, import_file


class Driller(Player):
    def read(self, technique):
        """The drill on screen, as the engine sees it from the board and its notes alone."""
        self.expect_state("playing")
        links, crosses = map(self.notes, ("link", "cross"))
        self.drill = Drill(from_id(self.id()), technique, links)
        assert self.drill.is_sound()
        assert self.drill.crosses == crosses
        self.used = links_of(self.solution())
        return self.drill

    def notes(self, kind):
        found = self.page.locator(f'[data-note="{kind}"]')
        spelt = found.evaluate_all("notes => notes.map((note) => note.dataset.between)")
        return sorted(link(*(tuple(map(int, at.split(","))) for at in it.split())) for it in spelt)

    def mark(self, step, truly=True):
        (a, b), (c, d) = step
        self.swipe(*step if (step in self.used) == truly else [((a + c) / 2, (b + d) / 2)])

    def expect_words(self, words):
        expect(self.page.locator(".dock")).to_contain_text(words)

    def next(self):
        before = self.id()
        self.button("Next drill").dispatch_event("click")
        expect(self.board).not_to_have_attribute("data-board", before)


@pytest.fixture
def player(new_context):
    return Driller(new_context(**PHONE).new_page())


def test_c4_an_answer_is_right_wrong_or_tried_again_and_is_followed_by_its_reason(player):
    drill = player.open("drill/cut-off").read("cut-off")
    player.mark(min(player.used.difference(drill.links, drill.answers)))
    player.expect_words("does not follow")
    player.mark(drill.answers[-1])
    player.expect_words("Right!")
    player.expect_words("Suppose a line")
    player.next()
    drill = player.read("cut-off")
    player.mark(drill.answers[0], truly=False)
    player.expect_words("was wrong")
    player.expect_words("Suppose a line")
    expect(player.page.locator("hgroup")).to_contain_text("1 right out of 2")


def test_c4_keys_alone_answer_a_drill_and_go_on(player):
    drill = player.open("drill/no-loop").read("no-loop")
    a, b = next(step for step in drill.answers if step not in player.used)
    player.cell((0, 0)).focus()
    player.walk_to(a)
    player.keys(f"Shift+{ARROWS[b[0] - a[0], b[1] - a[1]]}")
    expect(player.button("Draw it")).to_be_focused()
    player.keys("Tab", "Enter")
    player.expect_words("would close a loop")
    expect(player.button("Next drill")).to_be_focused()


def test_c4_drills_need_no_engine_and_do_not_repeat_across_a_reload(player):
    player.without_engine().open("drill/parity")
    seen = []
    for nth in range(51):
        if nth < 8:
            player.read("parity")
        seen.append(player.id())
        if nth == 20:
            player.reload()
            continue
        for name in "Hint", "Show the answer":
            player.button(name).dispatch_event("click")
        player.next()
    assert len(set(seen)) == 51


def test_a_miss_shows_on_techniques_and_is_drilled_first(player):
    page, title = player.page, player.page.get_by_role("heading", level=1)
    player.mark(player.open("drill/crossing").read("crossing").answers[0], truly=False)
    player.link("Back").click()
    expect(page.locator('[data-technique="crossing"]')).to_contain_text("Needs work")
    expect(page.locator('[data-technique="parity"]')).to_contain_text("Not tried")
    player.link("Drill what I need most").click()
    expect(title).to_have_text("No crossing")
    before = player.id()
    page.get_by_role("link", name="technique and key").click()
    player.link("Back to the drill").click()
    expect(player.board).to_have_attribute("data-board", before)


def test_how_each_technique_stands_is_exported_and_imported(player, new_context):
    player.mark(player.open("drill/no-loop").read("no-loop").answers[0])
    player.expect_words("Right!")
    other = new_context().new_page()
    expect(import_file(other, export(player.page))).to_contain_text("techniques")
    other.goto("#/techniques")
    expect(other.locator('[data-technique="no-loop"]')).to_contain_text("Improving")


def test_the_course_goes_from_a_lesson_by_drills_and_boards_to_the_next_lesson(player):
    page = player.page
    page.goto("#/techniques/two-ways")
    player.link("Try it").click()
    for nth in 1, 2, 3:
        expect(page.locator("hgroup")).to_contain_text(f"Drill {nth} of 3")
        player.mark(player.read("two-ways").answers[0])
        if nth < 3:
            player.next()
    for number in 1, 2, 3:
        player.link(f"Next: board {number}").dispatch_event("click")
        expect(page.locator("[data-stat]").first).to_be_visible()
        player.solve()
    player.link("Next lesson").dispatch_event("click")
    expect(page.get_by_role("heading", level=1)).to_have_text("A full square")
    player.open("packs/course/48").solve()
    player.link("Finish the course").dispatch_event("click")
    expect(page.get_by_text("You have solved 4 of its 48 boards.")).to_be_visible()


def test_a_lesson_keys_only_its_own_marks_and_leads_back_to_its_place_in_the_list(player):
    page = player.page
    page.goto("#/techniques")
    entry = page.locator('[data-technique="parity"]')
    entry.click()
    key = page.locator(".mark-key")
    expect(key).to_contain_text("Dark and light squares")
    expect(key).not_to_contain_text("Suppose")
    player.link("Back").click()
    expect(entry).to_be_in_viewport()
    page.goto("#/techniques/two-ways")
    expect(key.get_by_role("listitem")).to_have_text(["Look here", "The line must go here"])
