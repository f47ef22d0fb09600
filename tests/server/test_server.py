import queue
import socket
import threading
import time

import httpx
import pytest
import uvicorn

from freecell.web import api, server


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
def endless_hints(monkeypatch, port):
    """Makes hints search until they are cancelled. Gives a way to ask, and a log of what ran."""
    log, sockets, call = queue.Queue(), [], api.call

    def search(name, request, cancelled):
        if name != "hint":
            return call(name, request, cancelled)
        log.put("began")
        while not cancelled():
            time.sleep(0.002)
        log.put("cancelled")
        return {}

    def ask():
        sockets.append(socket.create_connection(("127.0.0.1", port), timeout=30))
        sockets[-1].sendall(
            b"POST /api/hint HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{}"
        )
        return sockets[-1]

    monkeypatch.setattr(api, "call", search)
    yield ask, log
    for each in sockets:
        each.close()


def test_the_page_is_compressed_and_confined_to_its_own_files(client):
    page = client.get("/")
    assert page.headers["content-encoding"] == "gzip"
    assert page.headers["x-content-type-options"] == "nosniff"
    policy = page.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_a_call_answers_as_the_api_does(client):
    assert client.post("/api/view", json={"deal": 1}).json() == api.call("view", {"deal": 1})


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("view", b'{"deal": 0}', "numbered 1 to"),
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
    client, endless_hints
):
    ask, log = endless_hints
    first, *_ = [ask() for _ in range(server.MAX_RUNNING)]
    assert [log.get(timeout=30) for _ in range(server.MAX_RUNNING)] == ["began"] * 4
    ask()
    assert client.post("/api/view", json={"deal": 1}).status_code == 200
    assert log.empty()
    first.close()
    assert [log.get(timeout=30), log.get(timeout=30)] == ["cancelled", "began"]


def test_a_full_queue_is_refused_at_once(client, monkeypatch):
    monkeypatch.setattr(server, "MAX_WAITING", 0)
    response = client.post("/api/hint", json={"deal": 1})
    assert response.status_code == 503
    assert "busy" in response.json()["error"]
