"""The page in other languages: which one it speaks, and that nothing is left behind or spills."""

import gzip
import json
import re
import subprocess
from functools import cache

import pytest
from playwright.sync_api import expect

from everysquare.formats.ids import to_id
from everysquare.reason.techniques import TECHNIQUES
from tests.browser.player import PHONE, Player
from tests.browser.releases import NODE, STAMP, open_saved
from tests.browser.samples import NUMBERLINK, ZIP, ZIP_LINE

SMALL = {**PHONE, "viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}
#: What shows once each page is in.
PAGES = {
    "": ".game-card",
    "zip/archive": "[data-day]",
    "numberlink/stats/easy": "main h1",
    **{f"{game}/help": "details" for game in ("zip", "numberlink", "waypoints")},
    **{f"{game}/learn": "[data-board]" for game in ("zip", "numberlink")},
    "numberlink/daily/easy": "[data-board]",
    "zip/trial": "main h1",
    "waypoints": "[data-level]",
    "waypoints/guide": "[data-board]",
    "waypoints/climb": "[data-board]",
    "packs": "a[href*=zip-]",
    "packs/zip-7x7": "a[href$='/30']",
    "techniques": "a[href*=parity]",
    "techniques/parity": ".board",
    "drill/no-loop": ".board",
    "solve": "textarea",
    f"make/{to_id(NUMBERLINK)}": "[data-cell]",
    "make/set": "input[type=text]",
    "print": "select",
    "settings": "select",
    "nowhere": "[role=alert]",
}
#: Names that are the same in every language.
NAMES = re.compile(
    r"Everysquare|Zipgame|Zip|Numberlink|Waypoints|Flow Free|LinkedIn|puzz\.link|JSON"
    r"|Safari|Python|WebAssembly|Dock"
    r"|English|Deutsch|Español|Français|Português"
)
WORDS = """() => {
  const texts = [document.title];
  for (const part of document.querySelectorAll("#app *:not(code, kbd, textarea)")) {
    for (const name of ["aria-label", "aria-description", "title", "placeholder", "alt"])
      texts.push(part.getAttribute(name) ?? "");
    for (const child of part.childNodes) if (child.nodeType === 3) texts.push(child.data);
  }
  return texts;
}"""
#: Words that leave their box or the screen, and toolbars that take a second row from the board.
SPILLS = """() => [...document.querySelectorAll("#app *:not(svg *, option, select, textarea)")]
  .filter((part) => {
    const { left, right, width } = part.getBoundingClientRect();
    if (width <= 1 || !part.checkVisibility()) return false;
    const words = [...part.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
    const elided = getComputedStyle(part).textOverflow === "ellipsis";
    const spills = part.scrollWidth > part.clientWidth + 1 && !elided;
    return words && (left < -1 || right > outerWidth + 1 || spills);
  })
  .concat([...document.querySelectorAll(".dock .controls")].filter((row) => row.offsetHeight > 80))
  .map((part) => part.textContent)"""


@cache
def pseudo_language():
    script = STAMP.with_name("pseudo-language.ts")
    messages = subprocess.check_output([NODE, script], text=True)
    techniques = json.dumps(dict.fromkeys(TECHNIQUES, "Ááñ ééxtráá lóóng náámé"))
    return f"export const messages = {messages}, techniques = {techniques}"


def tour(page):
    """Stops at each page, and at a hint, a question and a result."""
    player = Player(page).open_with(ZIP, ZIP)
    player.drag((0, 0), (1, 0))
    page.keyboard.press("h")
    expect(page.locator(".hint-mark, .marks *").first).to_be_attached()
    yield "a hint"
    page.keyboard.press("Escape")
    player.drag((1, 0), *ZIP_LINE)
    player.expect_state("solved")
    yield "a result"
    for route, part in PAGES.items():
        page.goto(f"#/{route}")
        expect(page.locator(part).first).to_be_visible()
        page.locator("details").evaluate_all("all => all.forEach((it) => (it.open = true))")
        yield route


def test_a_longer_language_leaves_no_english_behind_and_fits_a_small_phone(new_context):
    """It stands in for Japanese, whose dates and engine have no Latin words."""
    page = new_context(**SMALL, locale="ja").new_page()
    module = {"body": pseudo_language(), "content_type": "text/javascript"}
    page.route("**/assets/ja-*.js", lambda route: route.fulfill(**module))
    english, spills = set(), set()
    for stop in tour(page):
        texts = (NAMES.sub("", text) for text in page.evaluate(WORDS))
        english |= {(stop, it) for it in texts if re.search("[a-z][aeiou]|[aeiou][a-z]", it)}
        spills |= {(stop, text) for text in page.evaluate(SPILLS)}
    assert (sorted(english), sorted(spills)) == ([], [])


@pytest.mark.parametrize(
    ("locale", "language"),
    [("es-MX", "es"), ("pt-PT", "pt"), ("fr-CA", "fr"), ("zh-CN", "zh"), ("nl", "en")],
)
def test_a_first_visit_speaks_the_browsers_language_and_loads_no_other(
    new_context, site, locale, language
):
    page = new_context(locale=locale).new_page()
    asked = set()
    page.on("request", lambda request: asked.add(request.url.split("/", 3)[3].partition("#")[0]))
    Player(page).without_engine().open("zip/daily/2026-03-03")
    expect(page.locator("html")).to_have_attribute("lang", re.compile(f"^{language}"))
    files = [path or "index.html" for path in asked if not path.startswith("engine/")]
    catalogues = re.findall(r"assets/(\w\w)-", " ".join(files))
    assert catalogues == [language]
    assert sum(len(gzip.compress((site / path).read_bytes())) for path in files) < 200_000


@pytest.mark.parametrize(("locale", "first"), [("de", "2026-06-01"), ("en-US", "2026-06-07")])
def test_the_archive_starts_its_weeks_on_the_locales_first_day(new_context, locale, first):
    page = new_context(locale=locale).new_page()
    page.goto("#/zip/archive/2026-06")
    days = page.locator("[data-day]")
    expect(days).to_have_count(30)
    lefts = days.evaluate_all(
        "all => all.map((it) => [it.getBoundingClientRect().x, it.dataset.day])"
    )
    assert min(lefts)[1] == first


@pytest.mark.service_worker
def test_settings_change_the_language_offline_and_the_coach_follows(page, server):
    open_saved(page, "./#/settings")
    server.stop()
    page.get_by_label("Language").select_option(label="Deutsch")
    expect(page.get_by_role("heading", name="Einstellungen")).to_be_visible()
    player = Player(page).open("zip/daily/2026-03-03")
    expect(page.get_by_text("3. März").first).to_be_visible()
    page.keyboard.press("h")
    expect(player.guidance).to_contain_text("markiert")
    page.goto("#/techniques/parity")
    expect(page.get_by_role("heading", name="Schachbrett")).to_be_visible()
    page.goto("#/settings")
    page.get_by_label("Sprache").select_option("auto")
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
