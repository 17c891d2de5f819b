"""Make Firefox and geckodriver available to `make test-firefox`."""

import shutil
import subprocess
import sys
from pathlib import Path

# The Makefile puts its bin folder on PATH.
PREFIX = Path(sys.prefix, "browsers")


def on_path() -> str | None:
    return shutil.which("firefox") or shutil.which("firefox-esr")


def main() -> None:
    if on_path() and shutil.which("geckodriver"):
        return
    if not shutil.which("micromamba"):
        print("Selenium will download Firefox or geckodriver. Those on PATH would be used instead.")
        return
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(PREFIX)]
    subprocess.run([*create, "--channel", "conda-forge", "firefox", "geckodriver"], check=True)


if __name__ == "__main__":
    main()
