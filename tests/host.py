"""The product's own server, with the switches that tests need."""

import json
import os
import socket
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

import pytest

from everysquare import bridge
from everysquare.cli.server import SiteServer
from everysquare.cli.site import SITE

STAND_IN = Path(__file__).parent / "browser/pyodide_stand_in.js"


def built_site():
    site = Path(os.environ.get("EVERYSQUARE_SITE") or SITE)
    if not (site / "sw.js").exists():
        pytest.fail(f"{site} holds no site: run `make site`.", pytrace=False)
    return site


class Host:
    """Serves `root` on a free port, and keeps that port through `stop` and `start`.

    Without `pyodide`, the site's workers get their answers from the bridge in this process.
    """

    def __init__(self, root, pyodide=True):
        self.root = root
        self.pyodide = pyodide
        self.port = 0
        self.requests = []  # The path and status of each request.
        self.cut = None  # The download of any path that holds this text breaks off halfway.
        self._server = None
        self._connections = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        server = self._server = SiteServer(self.root, self.port)
        server.RequestHandlerClass = self._watched(server.RequestHandlerClass)
        self.port = server.server_address[1]
        self.url = server.url
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
        # A connection kept alive would go on being served.
        while self._connections:
            with suppress(OSError):
                self._connections.pop().shutdown(socket.SHUT_RDWR)

    def _watched(self, handler):
        host = self

        class Watched(handler):
            def setup(self):
                super().setup()
                host._connections.append(self.connection)

            def log_request(self, code, size=None):
                host.requests.append((self.path, int(code)))

            def do_GET(self):
                path = host.root / unquote(self.path).lstrip("/")
                if host.cut and host.cut in self.path:
                    body = path.read_bytes()
                    self.reply(body[: len(body) // 2], len(body))
                    self.close_connection = True
                elif path.name == "pyodide.js" and not host.pyodide:
                    # The page checks the size of each download.
                    self.reply(STAND_IN.read_bytes().ljust(path.stat().st_size))
                else:
                    super().do_GET()

            def do_POST(self):
                if self.path != "/bridge":
                    self.send_error(501)
                    return
                request = self.rfile.read(int(self.headers["Content-Length"])).decode()
                self.reply(json.dumps(_answer(request)).encode())

            def reply(self, body, length=None):
                self.send_response(200)
                self.send_header("Content-Type", "text/javascript")
                self.send_header("Content-Length", str(length or len(body)))
                self.end_headers()
                self.wfile.write(body)

        return Watched


def _answer(request):
    reports = []
    try:
        answer = bridge.handle(request, lambda *parts: reports.append(parts))
    except Exception:
        return {"crash": traceback.format_exc()}
    return {"answer": answer, "reports": reports}
