import re
import signal
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest

from freecell import deal
from freecell.notation import read_board


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setattr("webbrowser.open", addresses.append)
    return addresses


@pytest.fixture
def served(monkeypatch):
    """Stands in for the server, and notes where it would have listened."""
    calls = []
    monkeypatch.setattr(
        "freecell.cli.play.serve", lambda socket, hosts: calls.append((socket.getsockname(), hosts))
    )
    return calls


def on_networks(monkeypatch, *addresses):
    ips = [SimpleNamespace(ip=address, is_IPv4=True) for address in addresses]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=ips)])


def address_in(text):
    return urlsplit(re.search(r"http://\S+", text)[0])


def test_a_second_play_opens_the_table_that_is_running(freecell, start, opened):
    process = start("play", "--port", 0, "--no-browser")
    address = address_in(process.stdout.readline())
    assert "<html" in httpx.get(address.geturl(), timeout=30, trust_env=False).text

    status, out, _ = freecell("play", 617, "--cells", 3, "--port", address.port)
    assert status == 0
    assert "already running" in out
    assert opened == [f"{address.geturl()}#deal=617&cells=3"]

    if sys.platform != "win32":
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30)[1] == ""
        assert process.returncode == 0


def test_a_port_that_another_program_holds_is_reported(freecell, opened):
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        threading.Thread(target=other.handle_request).start()
        status, _, err = freecell("play", "--port", other.server_port)
    assert (status, opened) == (2, [])
    assert f"another program is using port {other.server_port}" in err


def test_a_board_travels_in_the_address(freecell, served):
    board = deal(5, cells=2)
    out = freecell("play", "-", "--cells", 2, "--port", 0, "--no-browser", stdin=str(board)).out
    fields = parse_qs(address_in(out).fragment)
    assert read_board(fields["board"][0], int(fields["cells"][0])) == board


def test_only_this_machine_can_connect_by_default(freecell, served):
    freecell("--port", 0, "--no-browser")
    [((interface, _), hosts)] = served
    assert (interface, hosts) == ("127.0.0.1", [])


def test_lan_prints_the_home_networks_address_and_a_qr_code(freecell, served, monkeypatch):
    on_networks(monkeypatch, "127.0.0.1", "172.17.0.1", "169.254.7.7", "192.168.1.20")
    out = freecell("play", "--lan", "--port", 0, "--no-browser").out
    [((interface, port), hosts)] = served
    assert (interface, hosts[:2]) == ("0.0.0.0", ["192.168.1.20", "172.17.0.1"])
    assert f"can play at http://192.168.1.20:{port}/ or " in out
    assert out.count("█") > 100


def test_lan_needs_a_network(freecell, monkeypatch):
    on_networks(monkeypatch, "127.0.0.1")
    assert "on no network" in freecell("play", "--lan", "--port", 0).err
