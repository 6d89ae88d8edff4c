"""A static host on this machine, which serves the built page from a sub-path."""

import gzip
import mimetypes
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

SUB_PATH = "/games/slap/"
_CHUNK = 4096


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


class Host(ThreadingHTTPServer):
    """With `allowance`, it gzips its answers, and stalls once it has sent that many bytes."""

    daemon_threads = True

    def __init__(self, folder, allowance=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.allowance = folder, allowance
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.asked, self.lacks, self.sent = [], set(), 0
        self.turn = threading.Condition()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def allow(self, allowance):
        with self.turn:
            self.allowance = allowance
            self.turn.notify_all()

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.allow(float("inf"))
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser that is closed hangs up in the middle of a file."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, unquote(urlsplit(self.path).path)
        host.asked.append(self.path)
        file = host.folder / (path.removeprefix(SUB_PATH) or "index.html")
        if not path.startswith(SUB_PATH) or not file.is_file() or file.name in host.lacks:
            self.send_error(404)
            return
        body = file.read_bytes() if host.allowance is None else gzipped(file)
        self.send_response(200)
        # A plain host, which knows nothing of WebAssembly.
        kind = None if file.suffix == ".wasm" else mimetypes.guess_type(file)[0]
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        if host.allowance is not None:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(body), _CHUNK):
            self._send(body[start : start + _CHUNK])

    def _send(self, chunk):
        host = self.server
        with host.turn:
            host.turn.wait_for(
                lambda: host.allowance is None or host.sent + len(chunk) <= host.allowance
            )
            host.sent += len(chunk)
        self.wfile.write(chunk)

    def log_message(self, *_):
        pass
