"""Byte-compile the engine, and the part of the standard library that it uses, into two zips.

This runs inside Pyodide, before anything else has imported a module that the worker can do without.
"""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

# The page reads the almanac as data, and prints through the browser.
LEFT_OUT = ("everysquare/almanac/", "everysquare/sheets/pdf/")

# Modules that the standard library imports only once a function needs them.
LATE_IMPORTS = (
    "_strptime",
    "annotationlib",
    "copy",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "heapq",
    "linecache",
    "struct",
    "traceback",
    "warnings",
)


def write(source: str, out: str) -> None:
    engine = {
        name: path.read_bytes()
        for path in Path(source).rglob("*")
        if path.suffix in (".py", ".mo")
        and not (name := path.relative_to(source).as_posix()).startswith(LEFT_OUT)
    }
    _write_zip(Path(out, "everysquare.zip"), engine)
    for name, code in engine.items():
        for module in _imports(code) if name.endswith(".py") else ():
            if module.partition(".")[0] in sys.stdlib_module_names:
                importlib.import_module(module)
    for module in LATE_IMPORTS:
        importlib.import_module(module)
    _write_zip(Path(out, "stdlib.zip"), _loaded_library())


def _imports(code: bytes) -> Iterator[str]:
    """Every module that the code names, inside functions too."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def _loaded_library() -> dict[str, bytes]:
    archive = next(path for path in sys.path if path.endswith(".zip"))
    loaded = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    with zipfile.ZipFile(archive) as library:
        return {
            name: library.read(name) for name in library.namelist() if f"{archive}/{name}" in loaded
        }


def _write_zip(path: Path, sources: dict[str, bytes]) -> None:
    """Equal sources give equal bytes, so that players fetch a zip again only if it has changed."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in sorted(sources.items()):
            if name.endswith(".py"):
                name, data = f"{name}c", _byte_code(name, data)
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


def _byte_code(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    # The flag says that the file is checked by hash, and that the hash may go unchecked.
    header = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + importlib.util.source_hash(source)
    return header + marshal.dumps(code)
