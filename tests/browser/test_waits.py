"""What the page shows without waiting for the engine, or for a proof."""

from playwright.sync_api import expect

from everysquare import almanac
from tests.browser.player import Player
from tests.browser.test_solve import PAIRS, Visitor

# The worker's reports get through, but its answer to a search is held until `prove()`.
HOLD_PROOFS = """
const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
Object.defineProperty(Worker.prototype, "onmessage", {
  set(hear) {
    set.call(this, (event) => {
      if (event.data.answer?.includes('"solutions"')) window.prove = () => hear(event);
      else hear(event);
    });
  },
});
"""


def test_a_size_or_shape_with_a_pack_starts_without_the_engine(page):
    player, stock = Player(page).without_engine(), almanac.sized_starters()
    for game, level in ("numberlink", "15x15"), ("zip", "8x8-holes"):
        player.open(f"{game}/unlimited/{level.replace('-', '/')}").reload()
        assert player.id() in [board.id for board in stock[f"{game}/{level}"]]


def test_the_first_solution_shows_before_its_proof(page):
    page.add_init_script(HOLD_PROOFS)
    visitor = Visitor(page).arrive()
    visitor.send("paste", text=PAIRS.id)
    visitor.press("Show solution")
    expect(page.locator(".tint.finished")).to_have_count(5)
    visitor.expect_words("Checking for others")
    page.wait_for_function("() => window.prove")
    page.evaluate("prove()")
    visitor.expect_words("One solution")


def test_z6_show_solution_in_play_does_not_wait_for_the_proof(page):
    page.add_init_script(HOLD_PROOFS)
    player = Player(page).open(f"board/{PAIRS.id}")
    player.press("Show solution")
    player.expect_state("locked")
    expect(player.guidance).to_contain_text("This is the solution")
    page.wait_for_function("() => window.prove")
    player.press("Restart")
    page.evaluate("prove()")
    player.solve()
