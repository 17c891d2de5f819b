"""Unlimited at any size and shape."""

import json
import re

from playwright.sync_api import expect

from everysquare.formats.ids import from_id
from tests.browser.player import Player
from tests.browser.storage import local

RECORD_DEALS = """const { postMessage } = Worker.prototype;
window.deals = [];
Worker.prototype.postMessage = function (message, ...rest) {
  if (message.request?.includes('"op":"deal"')) deals.push(JSON.parse(message.request));
  postMessage.call(this, message, ...rest);
}"""


def test_a_shape_has_its_own_route_save_queue_and_records(page):
    page.add_init_script(RECORD_DEALS)
    player = Player(page).open("numberlink/unlimited/easy")
    page.get_by_label("Level").select_option("Custom…")
    page.get_by_label("Width").select_option("4")
    page.get_by_label("Height").select_option("6")
    page.get_by_label("Shape", exact=True).select_option("Bridges")
    expect(page.get_by_label("Width")).to_have_value("5")
    player.press("Deal")
    expect(player.cell((5, 4))).to_be_visible()
    assert page.url.endswith("#/numberlink/unlimited/5x6/bridges")
    first = player.solve()
    assert from_id(first).bridges

    def queued():
        queue = local(page)["everysquare/queue/numberlink/5x6-bridges"]
        return [board["id"] for board in json.loads(queue)["data"]["dealt"]]

    while len(queued()) < 3:
        page.wait_for_timeout(100)
    ahead = queued()
    asked = [deal for deal in page.evaluate("deals") if deal.get("shape") == "bridges"]
    assert {first, *ahead[:2]} <= set(asked[3]["avoid"])

    player.without_engine().reload()
    player.next_board()
    assert player.id() == ahead[0]
    player.link("Statistics").click()
    expect(player.link("5×6 bridges")).to_have_attribute("aria-current", "page")
    player.expect_stats(solved=1)
    page.goto("#/numberlink/stats/5x6")
    player.expect_stats(solved=0)
    player.open("numberlink/unlimited")
    expect(player.board).to_have_attribute("data-board", ahead[0])


def test_a_size_with_a_pack_starts_without_the_engine(page):
    player = Player(page).without_engine()
    assert from_id(player.open("numberlink/unlimited/15x15").id()).width == 15
    player.open("zip/unlimited/8x8/holes")
    expect(player.board).to_have_attribute("data-board", re.compile("^z2-8x8"))
    player.next_board()
