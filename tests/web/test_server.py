"""`matinee open`. Every server here is the test's own, on a port that the system chose."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest

from matinee.web.server import HOST, LARGEST_REQUEST, Server, make_app
from tests.support import ROOT
from tests.web.client import upload

HERE = f"http://{HOST}:8642"  # Flask's test client opens no socket


@pytest.fixture(scope="module")
def client():
    return make_app().test_client()


def test_the_page_is_served_with_its_policy(client):
    answer = client.get("/", base_url=HERE)
    assert "default-src 'none'" in answer.text
    assert answer.headers["Content-Security-Policy"] == "frame-ancestors 'none'"
    assert client.get("/js/main.js", base_url=HERE).mimetype == "text/javascript"
    assert client.get("/catalogue.json", base_url="http://localhost:8642").json["native"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example:8642"},
        {"Host": f"{HOST}:1"},
        {"Host": "other.example:8642", "Origin": "http://other.example:8642"},
        {"Origin": "http://other.example"},
        {"Origin": f"http://{HOST}:1"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_other_hosts_and_origins_are_refused(client, headers):
    assert client.get("/", base_url=HERE, headers=headers).status_code == 403
    assert client.post("/call/show", base_url=HERE, headers=headers, json={}).status_code == 403


@pytest.mark.parametrize("path", ["/nothing", "/../server.py", "/%2e%2e/server.py", "/js/types.d.ts", "/js", "/call/x"])
def test_nothing_but_the_page_is_served(client, path):
    assert client.get(path, base_url=HERE).status_code == 404


def test_a_call_must_be_json(client):
    assert client.post("/call/show", base_url=HERE, data="{}", content_type="text/plain").status_code == 415
    assert client.post("/call/show", base_url=HERE, headers={"Origin": HERE}, json={}).status_code == 400


@contextmanager
def opened(port, temp):
    command = [sys.executable, "-m", "matinee", "open", "--no-browser", "--port", str(port)]
    with subprocess.Popen(
        command,
        env=os.environ | {"TMPDIR": str(temp)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job would ignore Ctrl-C
    ) as process:
        try:
            address = process.stdout.readline()
            assert address.startswith(f"http://{HOST}:")
            yield process, int(address.rpartition(":")[2].strip("/\n"))
        finally:
            process.kill()


def posted(connection, call, body, **headers):
    connection.request("POST", f"/call/{call}", body, {"Content-Type": "application/json", **headers})
    with connection.getresponse() as answer:
        answer.read()
        return answer.status


@pytest.mark.skipif(os.name == "nt", reason="Windows can't send Ctrl-C to one process")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_serves_stops_cleanly_and_starts_again_on_the_same_port(tmp_path, stop):
    font = json.dumps({"file": upload("a.ttf", (ROOT / "fonts" / "Jost-Bold.ttf").read_bytes())})
    with opened(0, tmp_path) as (process, port), closing(HTTPConnection(HOST, port, timeout=60)) as connection:
        assert posted(connection, "show", "", **{"Content-Length": str(LARGEST_REQUEST + 1)}) == 413
        assert posted(connection, "add_font", font) == 200  # and the connection stays open, as a browser's does
        assert list(tmp_path.iterdir())
        process.send_signal(stop)
        _, said = process.communicate(timeout=30)
    assert (process.returncode, "has stopped" in said, "Traceback" in said) == (0, True, False)
    assert list(tmp_path.iterdir()) == []
    with opened(port, tmp_path) as (_, again):
        assert again == port


def test_a_busy_port_is_explained(cli):
    with socket.create_server((HOST, 0)) as taken:
        done = cli("open", "--no-browser", "--port", taken.getsockname()[1])
    assert (done.status, done.out) == (2, "")
    assert "another program is using it. Choose another with --port." in done.err


def test_another_port_stands_in_for_the_usual_one(cli, monkeypatch):
    monkeypatch.setattr(Server, "run", lambda server: server._server.close())
    with socket.create_server((HOST, 0)) as taken:
        monkeypatch.setattr("matinee.web.server.USUAL_PORT", port := taken.getsockname()[1])
        done = cli("open", "--no-browser")
    assert (done.status, done.out.startswith(f"http://{HOST}:"), f":{port}/" in done.out) == (0, True, False)
    assert f"Port {port} is in use" in done.err
