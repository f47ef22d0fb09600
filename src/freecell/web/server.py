"""The table over HTTP: its files at `/`, and each API function at `POST /api/<name>`."""

import asyncio
import json
import mimetypes
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, closing
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from freecell.errors import InputError
from freecell.notation import read_json
from freecell.web import api
from freecell.web.server_searches import BusyError, Searches

LOOPBACK = "127.0.0.1"
SERVER_NAME = "freecell"
MAX_REQUEST_BYTES = 256 * 1024

_STATIC = Path(__file__).with_name("static")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-cache",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Server": SERVER_NAME,
    "X-Content-Type-Options": "nosniff",
}


def create_app(hosts: Iterable[str] = ()) -> Starlette:
    """The table's application. It answers to this machine's own names, and to `hosts`."""
    # The Windows registry may call scripts plain text, which browsers refuse to run as modules.
    mimetypes.add_type("text/javascript", ".js")
    return Starlette(
        routes=[
            Route("/api/{name}", _answer, methods=["POST"], max_body_size=MAX_REQUEST_BYTES),
            Mount("/", StaticFiles(directory=_STATIC, html=True)),
        ],
        middleware=[
            Middleware(_SameOrigin),
            Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost", *hosts]),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers=dict.fromkeys(
            [InputError, BusyError, HTTPException, ClientDisconnect], _refuse
        ),
        lifespan=_lifespan,
    )


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[dict[str, Searches]]:
    with closing(Searches()) as searches:
        yield {"searches": searches}


async def _answer(request: Request) -> Response:
    name, value = request.path_params["name"], read_json(await request.body())
    if name not in api.SEARCHES:
        return JSONResponse(await asyncio.to_thread(api.call, name, value))
    left = asyncio.ensure_future(request.receive())  # Only a disconnection can follow the body.
    try:
        return JSONResponse(await request.state.searches.call(name, value, left))
    finally:
        left.cancel()


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _refusal(error.status_code, error.detail)
    return _refusal(503 if isinstance(error, BusyError) else 400, str(error))


def _refusal(status: int, message: str) -> Response:
    # Escaped to ASCII, since a message may quote half of a surrogate pair from the request.
    return Response(json.dumps({"error": message}), status, media_type="application/json")


class _SameOrigin:
    """Refuses requests made by other sites' pages, and confines our page to its own files."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self.app
        if scope["type"] == "http":
            headers = Headers(scope=scope)
            if headers.get("origin") not in (None, f"http://{headers.get('host')}"):
                app = _refusal(403, "only the table's own page may call this server")
        await app(scope, receive, send_with_headers)
