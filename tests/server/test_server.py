import json
import socket
import threading
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import httpx
import pytest
import uvicorn
from server import stand_in_api

from freecell.web import api, server, server_searches


@pytest.fixture(scope="module")
def port():
    running = uvicorn.Server(uvicorn.Config(server.create_app(["cabin.local"]), log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=running.run, args=[[listener]])
        thread.start()
        yield listener.getsockname()[1]
        running.should_exit = True
        thread.join()


@pytest.fixture
def client(port):
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=30, trust_env=False) as client:
        yield client


@pytest.fixture
def ask_hint(monkeypatch, port):
    """Asks the stand-in API for a hint that keeps its state in a file; gives the connection."""
    monkeypatch.setattr(api, "call", stand_in_api.call)
    with ExitStack() as stack:

        def ask(file):
            connection = stack.enter_context(closing(HTTPConnection("127.0.0.1", port)))
            connection.request("POST", "/api/hint", json.dumps(str(file)))
            return connection

        yield ask


def wait_for(file, state):
    deadline = time.monotonic() + 60
    while not (file.exists() and file.read_text() == state):
        assert time.monotonic() < deadline
        time.sleep(0.005)


def test_the_page_is_compressed_and_confined_to_its_own_files(client):
    page = client.get("/")
    assert page.headers["content-encoding"] == "gzip"
    assert page.headers["x-content-type-options"] == "nosniff"
    policy = page.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("name", ["view", "hint"])
def test_a_call_answers_as_the_api_does(client, name):
    assert client.post(f"/api/{name}", json={"deal": 1}).json() == api.call(name, {"deal": 1})


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("hint", b'{"deal": 0}', "numbered 1 to"),
        ("view", b'{"deal": 1, "moves": "\\ud800"}', "not a move"),
        ("view", b"{", "not JSON"),
        ("view", b"\xff\xfe\xfd", "not JSON"),
        ("view", b"9" * 9000, "not JSON"),
        ("view", b"[" * 200_000, "nest at most 16"),
        ("shuffle", b"{}", "no call named"),
    ],
    ids=range(7),
)
def test_a_bad_request_is_refused_with_the_cause(client, name, body, cause):
    response = client.post(f"/api/{name}", content=body)
    assert response.status_code == 400
    assert cause in response.json()["error"]


@pytest.mark.parametrize("wrap", [bytes, lambda body: iter([body])], ids=["sized", "chunked"])
def test_a_request_over_the_limit_is_refused(client, wrap):
    body = b'{"deal": 1}'.ljust(server.MAX_REQUEST_BYTES)
    assert client.post("/api/view", content=wrap(body)).status_code == 200
    assert client.post("/api/view", content=wrap(body + b" ")).status_code == 413


@pytest.mark.parametrize(
    ("host", "status"), [("localhost:1", 200), ("cabin.local", 200), ("other.example", 400)]
)
def test_it_answers_only_to_its_own_names(client, host, status):
    assert client.get("/", headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://127.0.0.1:{}", 200),
        ("http://127.0.0.1:1", 403),
        ("http://other.example", 403),
        ("null", 403),
    ],
)
def test_only_its_own_page_may_call_it(client, port, origin, status):
    response = client.post("/api/view", json={"deal": 1}, headers={"Origin": origin.format(port)})
    assert response.status_code == status


@pytest.mark.parametrize(
    "path", ["/server.py", "/%2e%2e/server.py", "/..%2fserver.py", "/%00", "/js/"]
)
def test_it_serves_nothing_but_the_table(client, path):
    assert client.get(path).status_code == 404


def test_searches_take_turns_never_delay_a_move_and_stop_when_their_client_leaves(
    client, ask_hint, tmp_path
):
    files = [tmp_path / str(number) for number in range(server_searches.MAX_RUNNING)]
    first, *_ = [ask_hint(file) for file in files]
    for file in files:
        wait_for(file, "running")
    ask_hint(tmp_path / "impatient").close()
    ask_hint(tmp_path / "patient")
    assert client.post("/api/view", json={}).status_code == 200
    assert not (tmp_path / "patient").exists()

    first.close()
    wait_for(files[0], "cancelled")
    wait_for(tmp_path / "patient", "running")
    assert files[1].read_text() == "running"
    assert not (tmp_path / "impatient").exists()


def test_searches_go_on_after_one_is_killed(client, monkeypatch):
    monkeypatch.setattr(api, "call", stand_in_api.call)
    assert client.post("/api/review", json={}).status_code == 503
    assert client.post("/api/par", json={}).status_code == 200


def test_a_full_queue_is_refused_at_once(client, monkeypatch):
    monkeypatch.setattr(server_searches, "MAX_WAITING", 0)
    response = client.post("/api/hint", json={"deal": 1})
    assert response.status_code == 503
    assert "busy" in response.json()["error"]
