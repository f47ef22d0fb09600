"""Taking a port and running the server on it."""

import http.client
import socket
from contextlib import closing
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import uvicorn

from freecell.errors import InputError
from freecell.web.server import LOOPBACK, SERVER_NAME, create_app

_MAX_CONNECTIONS = 1000
_HOME_NETWORKS = IPv4Network("192.168.0.0/16")


def listen(port: int, *, lan: bool = False) -> socket.socket | None:
    """A socket that listens on `port`, or None if the game is being served there already.

    Browsers keep saves by address, so a port in other use is an error: another would hide them.
    """
    # Ask first: some systems let one program take a port on loopback and another take the rest.
    if port and (server := _server_on(port)) is not None:
        if server == SERVER_NAME:
            return None
        raise InputError(
            f"another program is using port {port}; stop it, or choose a port with --port "
            "(saved games stay with the port where they were played)"
        )
    try:
        listener = socket.create_server(("" if lan else LOOPBACK, port), backlog=_MAX_CONNECTIONS)
    except OSError as error:
        raise InputError(f"port {port} cannot be used: {error.strerror}") from error
    # asyncio leaves this off for a socket made here, and then a reply's body can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _server_on(port: int) -> str | None:
    """The name that the program on a port gives itself: empty if it gives none, None if free."""
    with closing(http.client.HTTPConnection(LOOPBACK, port, timeout=0.3)) as connection:
        try:
            connection.connect()
        except OSError:
            return None
        try:
            connection.sock.settimeout(3)
            connection.request("HEAD", "/")
            return connection.getresponse().getheader("Server", "")
        except OSError, http.client.HTTPException:
            return ""


def lan_addresses() -> list[str]:
    """This machine's addresses on its networks, the likeliest to be the home's first."""
    found = {
        IPv4Address(address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if address.is_IPv4
    }
    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    if not usable:
        raise InputError("this machine is on no network, so --lan has no address to offer")
    # Containers and VPNs mostly take their addresses from 172.16 and 10.
    usable.sort(key=lambda address: (address not in _HOME_NETWORKS, address))
    return [str(address) for address in usable]


def serve(listener: socket.socket, hosts: list[str]) -> None:
    """Serve the table until interrupted. `hosts` are its addresses on the local network."""
    config = uvicorn.Config(
        create_app(hosts),
        log_level="warning",
        server_header=False,
        proxy_headers=False,
        ws="none",
        limit_concurrency=_MAX_CONNECTIONS,
        timeout_keep_alive=60,
    )
    uvicorn.Server(config).run([listener])
