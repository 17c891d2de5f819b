"""Quick fingers: swipes, double taps and repeated keys lose no tap and no work (A14)."""

import re
import time

import pytest
from playwright.sync_api import expect

from everysquare.formats.ids import to_id
from tests.boards import picture
from tests.browser.player import PHONE, Player
from tests.browser.samples import (
    LINE_A,
    NUMBERLINK,
    OTHER_ZIP,
    WAYPOINTS_LINE,
    ZIP,
    ZIP_LINE,
    numberlink_game,
    waypoints_game,
    zip_game,
)

GAP = 0.2


class Hand:
    """Input that carries its own times, so that a busy machine cannot part a double tap."""

    def __init__(self, page, by):
        self.page, self.by = page, by
        self.session = page.context.new_cdp_session(page)
        self.time, self.count = time.time(), 0

    def send(self, name, wait=0.02, **event):
        self.time += wait
        self.session.send(f"Input.dispatch{name}Event", {**event, "timestamp": self.time})

    def touch(self, kind, *points, wait=0.02):
        fingers = [{"x": x, "y": y} for x, y in points]
        self.send("Touch", wait, type=f"touch{kind}", touchPoints=fingers)

    def press(self, target):
        self.time = max(time.time(), self.time + 1)
        box = target.bounding_box()
        self.point, self.count = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), 0
        if self.by == "Enter":
            target.focus()
        self.again(0)

    def again(self, wait=GAP):
        x, y = self.point
        self.count = self.count + 1 if wait <= GAP else 1
        if self.by == "touch":
            self.touch("Start", (x + 2 * self.count, y), wait=wait)
            self.touch("End")
        elif self.by == "mouse":
            click = {"x": x, "y": y, "button": "left", "clickCount": self.count}
            self.send("Mouse", wait, type="mousePressed", force=0.5, **click)
            self.send("Mouse", type="mouseReleased", **click)
        else:
            key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}
            self.send("Key", wait, type="keyDown", text="\r", **key)
            self.send("Key", type="keyUp", **key)
        self.page.wait_for_timeout(100)


@pytest.fixture
def phone(new_context):
    return new_context(**PHONE, reduced_motion="reduce").new_page()


@pytest.fixture(params=["touch", "mouse", "Enter"])
def hand(request, new_context):
    device = PHONE if request.param == "touch" else {"viewport": PHONE["viewport"]}
    return Hand(new_context(**device, reduced_motion="reduce").new_page(), request.param)


def test_a_tap_straight_after_a_quick_swipe_counts(phone):
    player, hand = zip_game(phone), Hand(phone, "touch")
    (x, y), (far, _) = player.points([(0, 0), (0, 3)])
    box = player.button("Undo").bounding_box()
    for _ in range(3):
        hand.time = time.time()
        hand.touch("Start", (x, y))
        for step in range(1, 7):
            hand.touch("Move", (x + (far - x) * step / 6, y), wait=0.016)
        hand.touch("End", wait=0.004)
        hand.touch("Start", (box["x"] + 20, box["y"] + 20), wait=0.15)
        hand.touch("End")
        expect(player.button("Redo")).to_be_enabled()
        player.expect_stats(filled=0)


def test_a14_resume_twice_leaves_the_line_alone(hand):
    player = waypoints_game(hand.page)
    player.drag(*WAYPOINTS_LINE[:8])
    player.keys("Shift+ArrowLeft", "Escape")
    hand.press(player.button("Resume"))
    player.expect_state("playing")
    hand.again()
    expect(player.cell(WAYPOINTS_LINE[7])).to_have_attribute(
        "aria-label", "Row 2, column 3, end of line going up"
    )
    hand.again(wait=1)
    expect(player.cell(WAYPOINTS_LINE[7])).to_have_attribute("aria-label", "Row 2, column 3, empty")


def test_a14_a_link_pressed_twice_does_nothing_on_the_page_that_it_opens(hand):
    player = Player(hand.page).without_engine()
    hand.page.goto("#/waypoints")
    hand.press(player.link("Play Easy"))
    player.expect_state("preview")
    hand.again()
    hand.again()
    assert hand.page.url.endswith("waypoints/unlimited/easy")
    player.expect_state("preview")


def test_a14_a_button_that_changes_its_job_or_opens_a_dialog_is_pressed_once(hand):
    player = Player(hand.page).without_engine().open("zip/daily/2026-03-03")
    hand.press(player.button("Show solution"))
    expect(player.button("Show it")).to_be_visible()
    hand.again()
    expect(player.button("Show it")).to_be_visible()
    player.press("Keep trying")
    player = zip_game(hand.page)
    hand.press(player.button("Show solution"))
    hand.again()
    expect(player.button("Hide solution")).to_be_visible()
    hand.again(wait=1)
    expect(player.button("Show solution")).to_be_visible()


def test_a14_why_pressed_twice_shows_the_first_reason_and_no_more(hand):
    player = Player(hand.page).open_with(*[ZIP] * 6)
    player.press("Hint")
    expect(player.button("Why?")).to_be_visible()
    hand.press(player.button("Why?"))
    expect(player.button("Why?")).to_have_count(0)
    reason = hand.page.get_by_role("status").inner_text()
    hand.again()
    assert hand.page.get_by_role("status").inner_text() == reason
    player.expect_stats(filled=0)


def test_a14_the_last_hint_does_not_throw_the_result_away(hand):
    player = Player(hand.page).open_with(ZIP, *[OTHER_ZIP] * 6)
    player.drag(*ZIP_LINE[:-1])
    for _ in range(6):
        hand.press(player.button("Hint"))
        expect(hand.page.locator(".waiting")).to_have_count(0)
        if player.board.get_attribute("data-state") == "solved":
            break
    hand.again()
    hand.again()
    expect(hand.page.get_by_label("Result")).to_be_visible()
    assert player.id() == to_id(ZIP)


def test_repeating_a_button_repeats_its_action(hand):
    player = zip_game(hand.page)
    for start in (0, 2, 4):
        player.drag(*ZIP_LINE[start : start + 3])
    hand.press(player.button("Undo"))
    hand.again()
    player.expect_stats(filled=3)
    hand.page.goto("#/zip/archive/2026-05")
    hand.press(player.link("Previous month"))
    expect(hand.page.get_by_role("heading", name="April 2026")).to_be_visible()
    hand.again()
    expect(hand.page.get_by_role("heading", name="March 2026")).to_be_visible()


def test_a_drag_straight_after_resume_draws(phone):
    player, hand = waypoints_game(phone), Hand(phone, "touch")
    player.drag(*WAYPOINTS_LINE[:5])
    player.press("Pause")
    hand.press(player.button("Resume"))
    hand.touch("Start", hand.point, wait=GAP)
    hand.touch("Move", *player.points([WAYPOINTS_LINE[6]]))
    hand.touch("End")
    expect(player.cell((0, 1))).not_to_have_attribute("aria-label", "Row 1, column 2, empty")


def test_w6_in_waypoints_a_button_pressed_by_key_hands_the_focus_back(page):
    player = waypoints_game(page)
    player.drag(*WAYPOINTS_LINE[:3])
    player.drag(*WAYPOINTS_LINE[2:5])
    player.button("Undo").press("Enter")
    assert player.focused() == WAYPOINTS_LINE[2]
    player.keys("Space")
    player.expect_stats(peeks=1)


def test_a14_h_and_r_act_only_at_the_board_and_r_not_on_hexagons(page):
    player = Player(page).open_with(*[ZIP] * 6)
    player.drag(*ZIP_LINE[:3])
    player.link("Statistics").focus()
    player.keys("r", "h")
    page.mouse.click(2, 300)
    player.keys("r", "h")
    expect(page.locator("[data-mark], .waiting")).to_have_count(0)
    player.expect_stats(filled=3)
    player.button("Undo").focus()
    player.keys("h")
    expect(page.locator("[data-mark]").first).to_be_attached()
    player.keys("r")
    player.expect_stats(filled=0)
    page.goto("#/")
    player.open(f"board/{to_id(picture('A..A/B..B', hexagonal=True))}").drag((0, 0), (0, 1))
    player.keys("r")
    player.expect_stats(filled=2)


def test_a9_a_double_tap_on_restart_is_undone_whole_after_a_reload(phone):
    player, hand = numberlink_game(phone), Hand(phone, "touch")
    player.drag(*LINE_A)
    player.press("Pencil")
    player.drag((2, 1), (2, 2))
    hand.press(player.button("Restart"))
    hand.again()
    player.expect_stats(filled=0, moves=0)
    player.reload()
    player.press("Undo")
    player.expect_stats(filled=len(LINE_A), moves=len(LINE_A))
    player.expect_notes(link=["2,1 2,2"])
    for line in NUMBERLINK.solution[1:]:
        player.drag(*line)
    expect(phone.get_by_label("Result")).to_contain_text("Perfect")


def test_a14_show_solution_asks_for_a_star_and_forfeits_nothing_if_it_fails(page):
    player = Player(page).without_engine().open("packs/zip-5x5/1")
    player.press("Show solution")
    expect(page.get_by_role("dialog")).to_contain_text("star")
    player.press("Keep trying")
    player.expect_state("playing")
    page.goto("#/")
    player.open("zip/daily").press("Show solution")
    player.press("Show it")
    expect(player.button("Close hint")).to_be_visible()
    expect(page.locator("main.play")).not_to_contain_text(re.compile("the solution|Solution shown"))
    player.reload()
    player.solve()
    player.expect_stats(streak=1)


def test_a14_hint_pressed_twice_shows_the_mistake_and_cuts_nothing(hand):
    player = Player(hand.page).open_with(*[ZIP] * 6)
    player.drag((0, 0), (0, 1), (1, 1), (1, 2))
    hand.press(player.button("Hint"))
    expect(player.button("Go back")).to_be_visible()
    news = player.guidance.inner_text()
    hand.again()
    assert player.guidance.inner_text() == news
    player.expect_stats(filled=4)


def test_a14_a_late_tap_on_start_now_keeps_the_board_just_memorised(phone):
    phone.clock.install()
    player = waypoints_game(phone, "easy")
    player.solve()
    player.next_board()
    player.expect_state("preview")
    memorised, box = player.id(), player.button("Start now").bounding_box()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000") + 9)
    player.expect_state("playing")
    phone.clock.run_for(600)
    offer = player.button("Previous board").bounding_box()
    left = max(box["x"], offer["x"])
    right = min(box["x"] + box["width"], offer["x"] + offer["width"])
    assert left < right
    place = (left + right) / 2, box["y"] + box["height"] / 2
    hand = Hand(phone, "touch")
    hand.point = place
    hand.again(1)
    phone.clock.run_for(600)
    assert player.id() == memorised
    hand.again(1)
    expect(player.board).not_to_have_attribute("data-board", memorised)


def test_a_finger_resting_on_1_as_the_preview_ends_draws(phone):
    phone.clock.install()
    player = waypoints_game(phone, "easy", start=False)
    player.fingers("Start", (0, 0))
    phone.clock.fast_forward(9000)
    expect(phone.locator(".number")).to_have_text(["1"])
    player.fingers("Move", (2, 0))
    expect(phone.locator(".number")).to_have_text(["1", "2"])


def test_new_board_stands_far_from_hint_and_undo(phone):
    player = numberlink_game(phone)
    player.drag(*LINE_A)
    board = player.board.bounding_box()
    assert player.button("New board").bounding_box()["y"] < board["y"]
    assert player.button("Hint").bounding_box()["y"] > board["y"] + board["height"]
    assert phone.locator(".controls button").count() <= 6
