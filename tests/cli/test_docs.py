"""The examples in the manual, run as they are written."""

import doctest
import json
import os
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest

import everysquare

DOCS = Path(__file__).parents[2] / "docs"
README = "../README.md"


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert found
    return found


SESSIONS = [
    example.split("\n", 1)
    for page in ("command-line.md", "formats.md")
    for block in blocks(page, "console")
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]
]


def shell(command, folder):
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    env = os.environ | {"PATH": path, "PYTHONIOENCODING": "utf-8"}
    return subprocess.run(
        command, shell=True, cwd=folder, env=env, capture_output=True, encoding="utf-8"
    )


@pytest.mark.parametrize(("command", "output"), SESSIONS, ids=[line for line, _ in SESSIONS])
def test_commands(command, output, tmp_path):
    done = shell(command, tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (0, output, "")


def test_the_readmes_commands(tmp_path):
    [block] = [block for block in blocks(README, "sh") if block.startswith("everysquare ")]
    for command in block.splitlines():
        done = shell(command, tmp_path)
        assert (done.returncode, done.stderr) == (0, ""), command
        assert done.stdout


@pytest.mark.parametrize("page", ["python-api.md", README])
def test_python(page):
    source = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(source, {}, page, None, 0)
    assert doctest.DocTestRunner().run(examples) == (0, source.count(">>> "))


def test_the_grids_are_one_board():
    first, *others = everysquare.parse(*blocks("formats.md", "grids"))
    assert others == [first, first]


def test_the_json_is_as_we_write_it():
    [text] = blocks("formats.md", "json")
    assert json.loads(everysquare.convert(*everysquare.parse(text), "json")) == json.loads(text)
