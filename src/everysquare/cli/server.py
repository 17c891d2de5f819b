"""Serves the built site to this machine alone."""

import errno
import os
import socketserver
import sys
import threading
import webbrowser
import zlib
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from everysquare.cli.errors import CommandError, cause

HOST = "127.0.0.1"

# The system's own table is not asked: it is often wrong about the types that browsers insist on.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".md": "text/plain; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class SiteServer(socketserver.ThreadingTCPServer):
    # This lets a restart bind at once. On Windows it would also let us take a port in use.
    allow_reuse_address = os.name != "nt"
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, root: Path, port: int) -> None:
        self.root = root.resolve()
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise CommandError(f"Cannot serve on port {port}: {cause(error)}.") from None
            raise CommandError(
                f"Port {port} is already in use. If Everysquare is running, open "
                f"http://{HOST}:{port}/. If not, free the port or choose another with --port "
                "(each port has its own saved games)."
            ) from None
        self.url = f"http://{HOST}:{self.server_address[1]}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Browsers drop connections all the time, which is no news."""
        if not isinstance(error := sys.exception(), ConnectionError):
            print(f"everysquare: A request failed: {error!r}", file=sys.stderr)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer

    def do_GET(self) -> None:
        try:
            path = self._file()
            body = path.read_bytes()
        except (OSError, ValueError):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        # Browsers must ask each time, and the answer rests on content: installers reset dates.
        tag = f'"{len(body):x}-{zlib.crc32(body):x}"'
        fresh = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if fresh else HTTPStatus.OK)
        self.send_header("Cache-Control", "no-cache")
        self.send_header("ETag", tag)
        self.send_header("Content-Type", _TYPES.get(path.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        if self.command == "GET" and not fresh:
            self.wfile.write(body)

    do_HEAD = do_GET

    def _file(self) -> Path:
        name = unquote(self.path.partition("?")[0]).lstrip("/")
        path = (self.server.root / name).resolve()
        if not path.is_relative_to(self.server.root):
            raise FileNotFoundError(name)
        return path / "index.html" if path.is_dir() else path

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the one line that says where to play."""


def serve(root: Path, port: int, *, open_browser: bool) -> None:
    with SiteServer(root, port) as server:
        try:
            print(f"Everysquare is at {server.url} (Ctrl-C stops it)", flush=True)
            if open_browser:
                # Some launchers return only when the browser closes.
                threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
            server.serve_forever()
        except KeyboardInterrupt:
            return
