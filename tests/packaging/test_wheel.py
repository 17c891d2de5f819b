"""The wheel, built from this checkout and installed far from it, as a user would."""

import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

CHECKOUT = Path(__file__).parents[2]


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, env=users_environment())
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def users_environment():
    """Without our own Node on PATH, so that the build has to find or bring one."""
    ours = str(Path(sys.executable).parent)
    path = [folder for folder in os.environ["PATH"].split(os.pathsep) if folder != ours]
    return {**os.environ, "PATH": os.pathsep.join(path), "PYTHONPATH": ""}


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=30) as response:
        return response.read()


def test_an_installed_wheel_serves_the_whole_site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pip = (sys.executable, "-m", "pip")
    run(*pip, "wheel", "--no-deps", CHECKOUT)
    (wheel,) = tmp_path.glob("everysquare-*-py3-none-any.whl")
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    run(*pip, "--python", "venv", "install", "--no-compile", wheel)
    command = tmp_path / "venv/bin/everysquare"

    with zipfile.ZipFile(wheel) as archive:
        site = {
            name.removeprefix("everysquare/site/"): archive.read(name)
            for name in archive.namelist()
            if name.startswith("everysquare/site/")
        }
        [metadata] = [archive.read(n).decode() for n in archive.namelist() if "/METADATA" in n]
    licences = set(re.search("License-Expression: (.*)", metadata)[1].split(" AND "))
    bundled = json.loads((CHECKOUT / "web/package-lock.json").read_text())["packages"]
    needed = {bundled[f"node_modules/{name}"]["license"] for name in bundled[""]["dependencies"]}
    assert {"PSF-2.0", *needed} <= licences
    assert {"index.html", "sw.js", "notices.txt", "data/almanac/2026-01.json"} < site.keys()
    assert any(name.endswith(".wasm") for name in site)

    play = [command, "play", "--no-open", "--port", "0"]
    with subprocess.Popen(
        play, stdout=subprocess.PIPE, text=True, env=users_environment()
    ) as server:
        try:
            url = re.search(r"http://\S+/", server.stdout.readline())[0]
            assert fetch(url) == site["index.html"]
            assert [name for name, body in site.items() if fetch(url + name) != body] == []
        finally:
            server.terminate()

    # These need the files that are not code: the almanac and the font.
    board = run(command, "deal", "zip", "--daily", "2026-01-01", "--format", "id").strip()
    run(command, "print", board, "--out", "sheet.pdf", "--title", "Ελλάδα")
    assert Path("sheet.pdf").read_bytes().startswith(b"%PDF")
    run(command, "explain", board, "--language", "de")
