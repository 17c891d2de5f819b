"""A new version arrives by itself, and takes nothing from a player on the way."""

import shutil

import pytest
from playwright.sync_api import expect

from everysquare.formats.ids import to_id
from everysquare.hints.narration.lessons import lessons
from tests.boards import picture
from tests.browser.player import Player, solved
from tests.browser.releases import (
    expect_offline,
    expect_version,
    later_release,
    open_saved,
    version_of,
)
from tests.host import built_site

pytestmark = pytest.mark.service_worker

SMALL = picture("1../.../..2")
LINKED = to_id(picture("A..A/..../B..B/...."))

SHOW_TAB = "document.dispatchEvent(new Event('visibilitychange'))"
# Resolves to how the next new service worker ends up: activated, or redundant.
WATCH_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  window.outcome = new Promise((resolve) => {
    registration.onupdatefound = () => {
      registration.installing.onstatechange = ({ target: { state } }) => {
        if (state === "activated" || state === "redundant") resolve(state);
      };
    };
    setTimeout(() => resolve("not found"), 30_000);
  });
}"""


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("releases")
    return [built_site(), *(later_release(built_site(), folder / name) for name in "bcd")]


@pytest.fixture
def site(tmp_path):
    return shutil.copytree(built_site(), tmp_path / "site")


def publish(release, site):
    """Nothing of the old release stays on the server."""
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(release, site)


def open_board(page):
    """A board in play with a full queue behind it, so that no engine starts."""
    player = Player(page).open_with(*[solved(SMALL)] * 9)
    expect_offline(page, "ready")
    return player


def look_for_update(page):
    page.evaluate(WATCH_UPDATE)
    page.evaluate(SHOW_TAB)
    return page.evaluate("window.outcome")


def saved_versions(page):
    return [name.split()[-1] for name in page.evaluate("caches.keys()")]


def fetch(page, path):
    return page.evaluate("async (path) => (await fetch(path)).text()", path)


def test_a_new_version_arrives_without_a_hard_refresh(page, server, site, releases):
    page.clock.install()
    open_saved(page)
    server.requests.clear()
    occasions = (
        page.reload,
        lambda: page.evaluate(SHOW_TAB),
        lambda: page.clock.fast_forward("30:00"),
    )
    for release, occasion in zip(releases[1:], occasions, strict=True):
        publish(release, site)
        occasion()
        expect_version(page, release)
        expect_offline(page, "ready")
    assert [path for path, _ in server.requests if path.endswith(".wasm")] == []


def test_an_update_waits_for_the_board_keeps_it_and_works_offline(page, server, site, releases):
    player = open_board(page)
    (line,) = player.solution()
    player.drag(*line[:5])
    publish(releases[1], site)
    assert look_for_update(page) == "activated"
    player.drag(*line[4:8])
    player.expect_stats(filled=8)
    expect_version(page, releases[0])

    server.stop()
    page.goto("#/")
    expect_version(page, releases[1])
    player.open("zip/unlimited/easy").expect_stats(filled=8)
    player.open(f"board/{LINKED}")
    expect(player.board).to_have_attribute("data-board", LINKED)
    player.solve()


def test_updates_in_another_tab_leave_a_board_whole(page, context, server, site, releases):
    player = open_board(page)
    page.evaluate("window.neverReloaded = true")
    other = open_saved(context.new_page())
    for release in releases[1:]:
        publish(release, site)
        other.evaluate(SHOW_TAB)
        expect_version(other, release)
        expect_offline(other, "ready")
    server.stop()
    other.context.new_cdp_session(other).send("Network.clearBrowserCache")

    # The second release is in no tab and is not the last but one, so it alone has gone.
    assert saved_versions(other) == [version_of(releases[n]) for n in (0, 2, 3)]
    assert fetch(other, "data/lessons.json") == '["d"]'
    for path in releases[0].glob("assets/*.js"):
        assert fetch(page, f"assets/{path.name}") == path.read_text()
    page.bring_to_front()
    player.solve()
    page.goto("#/techniques")
    expect(page.get_by_role("heading", name=lessons()[0]["name"])).to_be_visible()
    # This starts the old version's engine, which the tab has not used so far.
    player.open(f"board/{LINKED}")
    expect(player.board).to_have_attribute("data-board", LINKED)
    assert page.evaluate("window.neverReloaded")

    page.goto("#/")
    expect_version(page, releases[3])


def test_an_interrupted_download_leaves_the_old_version_whole(page, server, site, releases):
    old, new = releases[:2]
    open_saved(page)
    # Each fault is in a file that no earlier try can have saved, or in the page, which goes last.
    publish(releases[2], site)
    server.cut = "everysquare.zip"
    assert look_for_update(page) == "redundant", "a file was cut short"
    server.cut = None
    publish(releases[3], site)
    next(site.glob("assets/*.css")).unlink()
    assert look_for_update(page) == "redundant", "a file was missing"
    for stale in "data/lessons.json", "index.html":
        publish(new, site)
        shutil.copy(old / stale, site / stale)
        assert look_for_update(page) == "redundant", f"{stale} was not yet uploaded"

    server.stop()
    page.reload()
    expect_offline(page, "ready")
    expect_version(page, old)
    assert fetch(page, "data/lessons.json") == (old / "data/lessons.json").read_text()

    publish(new, site)
    server.start()
    # Not by a reload, which could collide with the page's own once it has found the update.
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_version(page, new)


def test_two_copies_on_one_origin_update_apart(page, context, server, site, releases):
    """One lies inside the other, so the outer service worker sees the inner one's first load."""
    open_saved(page)
    publish(releases[3], site / "inner")
    inner = open_saved(context.new_page(), "inner/")
    expect_version(inner, releases[3])
    inner.close()

    for release in releases[1:3]:
        publish(release, site)
        page.evaluate(SHOW_TAB)
        expect_version(page, release)
        expect_offline(page, "ready")
    server.stop()
    for address, release in ("inner/", releases[3]), ("./", releases[2]):
        expect_version(open_saved(page, address), release)
