"""Another browser boots the engine, deals, draws, hints and reloads offline.

`make test-firefox` and `make test-webkit` run this.
"""

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from everysquare.formats.ids import from_id
from everysquare.solving import solve
from tests.host import Host, built_site


def find(driver, selector):
    wait = WebDriverWait(driver, 90)
    return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector), selector)


def play(driver):
    """Take a hint, solve the board on screen with the mouse, and return it."""
    board = from_id(find(driver, "[data-state=playing]").get_attribute("data-board"))
    driver.find_element(By.XPATH, "//button[normalize-space()='Hint']").click()
    find(driver, "[data-mark=look]")
    for line in solve(board).solutions[0]:
        first, *rest = (find(driver, f'[data-cell="{row},{col}"]') for row, col in line)
        drag = ActionChains(driver, duration=0).click_and_hold(first)
        for square in rest:
            drag.move_to_element(square)
        drag.release().perform()
    find(driver, "[data-state=solved]")
    return board


def test_a5_it_deals_hints_solves_and_reloads_offline(driver):
    # No starters are of these sizes, so the engine has to deal them.
    with Host(built_site()) as server:
        driver.get(f"{server.url}#/zip/unlimited/5x4")
        board = play(driver)
        assert (board.game, board.width, board.height) == ("zip", 5, 4)
        find(driver, "[data-offline=ready]")
        driver.get(f"{server.url}#/")

    # WebDriver's own refresh is a hard one, which passes the service worker by.
    before = find(driver, "html")
    driver.execute_script("location.reload()")
    WebDriverWait(driver, 90).until(staleness_of(before))
    find(driver, "[data-offline=ready]")
    driver.get(f"{server.url}#/numberlink/unlimited/4x5")
    board = play(driver)
    assert (board.game, board.width, board.height) == ("numberlink", 4, 5)
