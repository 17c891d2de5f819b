"""Reaches into the browser's storage, to set a scene or to see what was kept."""

import json
from pathlib import Path

from tests.browser.player import Player, entry

SAMPLES = Path(__file__).parent / "stored"

DATABASE = """(entries) => new Promise((resolve) => {
  const opening = indexedDB.open("everysquare");
  opening.onupgradeneeded = () => opening.result.createObjectStore("entries");
  opening.onsuccess = () => {
    const work = opening.result.transaction("entries", "readwrite");
    const store = work.objectStore("entries");
    for (const [key, text] of Object.entries(JSON.parse(entries))) store.put(text, key);
    const [keys, texts] = [store.getAllKeys(), store.getAll()];
    work.oncomplete = () => {
      opening.result.close();
      const all = keys.result.map((key, index) => [key, texts.result[index]]);
      resolve(JSON.stringify(Object.fromEntries(all)));
    };
  };
})"""

FILL = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)) } catch { size /= 2 }
  }
}"""


def database(page, entries=None):
    """Add `entries` to IndexedDB, and return all that it holds."""
    return json.loads(page.evaluate(DATABASE, json.dumps(entries or {})))


def local(page):
    return page.evaluate("({ ...localStorage })")


def result(uid, **changes):
    sample = json.loads((SAMPLES / "export-1.json").read_text())["results"][0]
    return {**sample, "game": "zip", "level": "easy", "day": None, "uid": uid, **changes}


def keep(page, *results):
    Player(page).store()
    keys = [
        f"result/{each['game']}/{each['level']}/"
        + (f"daily/{each['day']}" if each["day"] else "unlimited")
        + f"/{each['uid']}"
        for each in results
    ]
    database(page, dict(zip(keys, map(entry, results), strict=True)))


def export(page):
    page.goto("#/settings")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    return Path(download.value.path()).read_bytes()


def import_file(page, data):
    page.goto("#/")
    page.goto("#/settings")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)
    return page.get_by_role("status")
