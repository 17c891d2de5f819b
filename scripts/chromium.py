"""Find the Chromium that drives the browser tests. Run as a module, install one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

#: Chromium without its windows, as Playwright's own is. A test costs it two fifths less.
SHELL = "chromium-headless-shell"
NAMES = ("chromium", "chromium-browser", "google-chrome", SHELL)


def on_path() -> str | None:
    """None stands for Playwright's own Chromium, as it does in Playwright's `executable_path`."""
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch_options(*, prefer_shell: bool = False) -> dict[str, Any]:
    """For Playwright's `launch`."""
    path = (prefer_shell and shutil.which(SHELL)) or on_path()
    # Even headless, each window would build its address bar's menus, which costs more than a test.
    unseen = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI"
    return {"executable_path": path, "args": [f"--disable-features={unseen}"]}


def can_use_apt() -> bool:
    """Ubuntu has apt too, but its browsers are snaps, which fail in a container."""
    release = Path("/etc/os-release")
    return release.exists() and "\nID=debian\n" in f"\n{release.read_text()}" and os.geteuid() == 0


def apt_install(*packages: str) -> None:
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # One unreachable source need not stop the install, which fails by itself if it must.
    subprocess.run(["apt-get", "update", "-qq"], env=quiet, check=False)
    command = ["apt-get", "install", "-qq", "--no-install-recommends", *packages]
    subprocess.run(command, env=quiet, check=True, stdout=subprocess.DEVNULL)


def main() -> None:
    try:
        if can_use_apt() and not shutil.which(SHELL):
            apt_install(SHELL)
        elif not on_path():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    except subprocess.CalledProcessError:
        if not on_path():
            sys.exit("The browser tests need Chromium: install your system's chromium package.")


if __name__ == "__main__":
    main()
