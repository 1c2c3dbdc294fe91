"""The two ways to serve the page: `matinee open`, and a plain static host."""

import signal
import subprocess
import sys
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parents[1]
SITE = ROOT / "dist" / "site"
SUB_PATH = "/some/where/"


class NativeHost:
    native = True

    def __init__(self) -> None:
        self.address = ""
        self.start()

    def start(self) -> None:
        """A second start takes the same port, as a user's does."""
        port = urlsplit(self.address).port or 0
        self._process = subprocess.Popen(
            [sys.executable, "-m", "matinee", "open", "--port", str(port), "--no-browser"],
            stdout=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
        )
        self.address = self._process.stdout.readline().strip()

    def stop(self) -> int:
        self._process.send_signal(signal.SIGINT)
        self._process.stdout.close()
        return self._process.wait(60)


class StaticHost:
    """It serves dist/site under a sub-path, and compresses nothing."""

    native = False

    def __init__(self) -> None:
        if not SITE.is_dir():
            raise RuntimeError("There is no site in dist/. Run `make site`.")
        self.sent: list[tuple[str, int]] = []  # each file's address and size
        self.cut_short = ""  # a file whose address has this arrives only in part
        self.late = ""  # a file whose address has this arrives after the engine has started
        self.folder = SITE  # another build takes its place when one is published
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Files)
        self._server.host = self
        self.address = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path: str) -> str:
        del self.headers["If-Modified-Since"]
        self.directory = str(self.server.host.folder)
        return super().translate_path(path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "/absent")

    def copyfile(self, source, outputfile) -> None:
        host, data = self.server.host, source.read()
        if host.cut_short and host.cut_short in self.path:
            data = data[: len(data) // 2]
        if host.late and host.late in self.path:
            time.sleep(15)
        host.sent.append((self.path, len(data)))
        outputfile.write(data)

    def log_message(self, *_: object) -> None:
        pass
