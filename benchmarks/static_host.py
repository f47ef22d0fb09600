"""A static host on loopback, for measuring and testing the site."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_file_type
from threading import Event, Thread
from urllib.parse import urlsplit
from zlib import crc32

from scripts.site_build import Files


@dataclass
class Host:
    files: Files
    address: str = ""
    sent: list[str] = field(default_factory=list)
    """The path of each file that was sent whole, and not just confirmed as unchanged."""
    held: dict[str, Event] = field(default_factory=dict)
    """Files that are not sent until their event is set."""


@contextmanager
def serving(files: Files, folder: str = "/games/freecell/") -> Iterator[Host]:
    """Serve a site under a sub-path, with the caching headers of GitHub Pages."""
    host = Host(files)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self) -> None:
            with suppress(ConnectionError):
                super().handle()

        def do_GET(self) -> None:
            path = urlsplit(self.path).path.removeprefix(folder) or "index.html"
            if path in host.held:
                host.held[path].wait()
            if (content := host.files.get(path)) is None:
                return self.send_error(HTTPStatus.NOT_FOUND)
            tag = f'"{crc32(content)}"'
            unchanged = self.headers["If-None-Match"] == tag
            self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
            self.send_header("Cache-Control", "max-age=600")
            self.send_header("ETag", tag)
            self.send_header("Content-Type", guess_file_type(path)[0] or "application/octet-stream")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            if not unchanged:
                host.sent.append(path)
                self.wfile.write(content)
            return None

        def log_message(self, format: str, *args: object) -> None:
            """Keep quiet."""

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    with Server(("127.0.0.1", 0), Handler) as server:
        host.address = f"http://127.0.0.1:{server.server_port}{folder}"
        Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield host
        finally:
            server.shutdown()
