"""Firefox boots the engine, deals, plays and reloads offline. `make test-firefox` runs this."""

import shutil

import pytest
from selenium.webdriver import ActionChains, Firefox, FirefoxOptions, FirefoxService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from everysquare.formats.ids import from_id
from everysquare.solve import solve
from scripts.firefox import on_path
from tests.host import Host, built_site


@pytest.fixture
def firefox(monkeypatch):
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    options = FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = on_path() or ""
    # So that only the service worker can answer once the server has stopped.
    options.set_preference("browser.cache.disk.enable", False)
    options.set_preference("browser.cache.memory.enable", False)
    with Firefox(options, FirefoxService(shutil.which("geckodriver"))) as driver:
        driver.set_window_size(1000, 900)
        yield driver


def find(firefox, selector):
    wait = WebDriverWait(firefox, 90)
    return wait.until(lambda _: firefox.find_element(By.CSS_SELECTOR, selector), selector)


def play(firefox):
    """Solve the board on screen with the mouse, and return it."""
    board = from_id(find(firefox, "[data-state=playing]").get_attribute("data-board"))
    for line in solve(board).solutions[0]:
        first, *rest = (find(firefox, f'[data-cell="{row},{col}"]') for row, col in line)
        drag = ActionChains(firefox, duration=0).click_and_hold(first)
        for square in rest:
            drag.move_to_element(square)
        drag.release().perform()
    find(firefox, "[data-state=solved]")
    return board


def test_a5_firefox_deals_solves_and_reloads_offline(firefox):
    # No starters are of these sizes, so the engine has to deal them.
    with Host(built_site()) as server:
        firefox.get(f"{server.url}#/zip/unlimited/5x4")
        board = play(firefox)
        assert (board.game, board.width, board.height) == ("zip", 5, 4)
        find(firefox, "[data-offline=ready]")
        firefox.get(f"{server.url}#/")

    # WebDriver's own refresh is a hard one, which passes the service worker by.
    before = find(firefox, "html")
    firefox.execute_script("location.reload()")
    WebDriverWait(firefox, 90).until(staleness_of(before))
    find(firefox, "[data-offline=ready]")
    firefox.get(f"{server.url}#/numberlink/unlimited/4x5")
    board = play(firefox)
    assert (board.game, board.width, board.height) == ("numberlink", 4, 5)
