"""Later releases of the built site, and what a page says about the one that it has."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

STAMP = Path(__file__).parents[2] / "web/scripts/stamp.ts"
NODE = shutil.which("node", path=f"{Path(sys.executable).parent}:{os.environ['PATH']}")


def later_release(site, target):
    """Copy `site` as if the page, the engine and the data had changed, and Pyodide had not."""
    shutil.copytree(site, target)
    changed = [*target.glob("assets/*"), next(target.glob("engine/*/everysquare.zip")).parent]
    names = {path.name: f"{target.name}-{path.name}" for path in changed}
    old_name = re.compile("|".join(map(re.escape, names)))
    for path in [target / "index.html", *target.glob("assets/*.js"), *target.glob("assets/*.css")]:
        path.write_text(old_name.sub(lambda found: names[found[0]], path.read_text()))
    for path in changed:
        path.rename(path.with_name(names[path.name]))
    (target / "data/lessons.json").write_text(f'["{target.name}"]')

    script = f"import {{ stamp }} from '{STAMP.as_uri()}'; await stamp(process.argv[1])"
    subprocess.run([NODE, "--input-type=module", "--eval", script, target], check=True)
    return target


def version_of(site):
    return re.search(r'"site-version" content="(\w+)"', (site / "index.html").read_text())[1]


def expect_version(page, site):
    expect(page.locator("meta[name=site-version]")).to_have_attribute("content", version_of(site))


def expect_offline(page, state):
    expect(page.locator("html")).to_have_attribute("data-offline", state)


def open_saved(page, address="./"):
    page.goto(address)
    expect_offline(page, "ready")
    return page
