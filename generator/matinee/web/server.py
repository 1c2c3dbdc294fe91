"""`matinee open`: the page and its service, for this computer alone."""

import errno
import logging
import threading
from pathlib import Path
from typing import Any

import flask
import msgspec
from waitress.server import create_server

from matinee.base.assets import FONTS, TEMPLATE_FONTS
from matinee.base.errors import MatineeError, mention
from matinee.web.calls import JSON, Calls
from matinee.web.catalogue import PAGE, catalogue
from matinee.web.service import Service

HOST = "127.0.0.1"
USUAL_PORT = 8642  # a browser keeps work for one port, so the same one is used whenever it is free
LARGEST_REQUEST = 60_000_000  # bytes. A font for Chinese has about 20 million, and a third more as JSON
# The page sets people's names in these. The templates' cuts of them have no accented letters.
_FOR_NAMES = ("Jost-Medium", "Jost-Bold", "LeagueGothic-Regular")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",  # Windows' registry sometimes says otherwise
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".ttf": "font/ttf",
}
_HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'none'",  # index.html has the rest, so that static hosts have it too
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def page_files() -> dict[str, Path]:
    """Give every file of the page by its address. Nothing else on the disk is ever served."""
    files = {file.relative_to(PAGE).as_posix(): file for file in PAGE.rglob("*") if file.suffix in _TYPES}
    whole = [FONTS / f"{face}.ttf" for face in _FOR_NAMES]
    return files | {f"fonts/{file.name}": file for file in (*TEMPLATE_FONTS.glob("*.ttf"), *whole)}


def make_app() -> flask.Flask:
    app = flask.Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_REQUEST
    calls, one_at_a_time, files = Calls(Service()), threading.Lock(), page_files()

    @app.before_request
    def refuse_strangers() -> None:
        """Another site can send requests here, by its own name or by ours, but it can't forge these headers."""
        request = flask.request
        port = request.environ["SERVER_PORT"]
        hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}
        host = request.headers.get("Host")
        if host not in hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            flask.abort(403)

    @app.after_request
    def add_headers(response: flask.Response) -> flask.Response:
        response.headers.update(_HEADERS)
        return response

    @app.get("/catalogue.json")
    def games() -> flask.Response:
        return flask.Response(msgspec.json.encode(catalogue(native=True)), mimetype=JSON)

    @app.get("/", defaults={"address": "index.html"})
    @app.get("/<path:address>")
    def page(address: str) -> flask.Response:
        if address not in files:
            flask.abort(404)
        return flask.Response(files[address].read_bytes(), mimetype=_TYPES[files[address].suffix])

    @app.post("/call/<name>")
    def call(name: str) -> flask.Response:
        if flask.request.mimetype != JSON:
            flask.abort(415)
        body = flask.request.get_data()
        with one_at_a_time:
            answer = calls.answer(name, body)
        return flask.Response(answer.body, answer.status, mimetype=answer.kind)

    return app


class Server:
    """It listens as soon as it is made. With no port given it takes the usual one, or any other if that is in use."""

    def __init__(self, port: int | None) -> None:
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a page's files do queue, and that is no fault
        app = make_app()
        try:
            self._server = _listen(app, USUAL_PORT if port is None else port)
        except OSError as error:
            if port is not None:
                cause = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
                raise MatineeError(f"Can't use port {port}: {cause}. Choose another with {mention('port')}.") from None
            self._server = _listen(app, 0)
        self.port = int(self._server.effective_port)
        self.address = f"http://{HOST}:{self.port}/"

    def run(self) -> None:
        """Serve until Ctrl-C."""
        try:
            self._server.run()
        finally:
            self._server.close()


def _listen(app: flask.Flask, port: int) -> Any:
    return create_server(app, host=HOST, port=port, max_request_body_size=LARGEST_REQUEST, ident="Matinee")
