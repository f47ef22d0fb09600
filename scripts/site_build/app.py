"""Turns the table's files and an engine into an app that installs and plays offline."""

import json
from base64 import b64encode
from hashlib import sha256

from resvg_py import svg_to_bytes

from freecell.web.api import SEARCHES
from scripts.site_build import PACKAGE, ROOT, SOURCES, Files, read_folder

SERVICE_WORKER = "service-worker.js"

_PAGE_SCRIPTS = ("transport.js", "engine.js", "offline.js")
_CHARSET = '<meta charset="utf-8">'
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'none'"
)
_HEAD = f"""{_CHARSET}
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icons/full.png">"""


def read_table() -> Files:
    return read_folder(PACKAGE / "web" / "static")


def build_app(engine: Files, table: Files | None = None) -> Files:
    """Every file of the site."""
    files = dict(table or read_table())
    files["index.html"] = _fill(files["index.html"], _CHARSET, _HEAD)
    files["LICENSE.txt"] = (ROOT / "LICENSE").read_bytes()
    files["manifest.webmanifest"] = (SOURCES / "manifest.webmanifest").read_bytes()
    files |= _icons(
        files["icon.svg"], json.loads(files["manifest.webmanifest"])["background_color"]
    )
    files |= {f"js/{name}": (SOURCES / name).read_bytes() for name in _PAGE_SCRIPTS}

    # A page that no service worker serves yet still cannot load another release's engine.
    folder = f"engine-{_version(engine)}"
    files |= {f"{folder}/{path}": content for path, content in engine.items()}
    version = _version(files)
    constants = {"VERSION": version, "ENGINE": folder, "SEARCHES": sorted(SEARCHES)}
    exports = (f"export const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    files["js/build.js"] = "".join(exports).encode()

    release = json.dumps({"version": version, "files": _hashes(files)})
    script = (SOURCES / SERVICE_WORKER).read_bytes()
    return files | {SERVICE_WORKER: _fill(script, '"__RELEASE__"', json.dumps(release))}


def _fill(template: bytes, mark: str, text: str) -> bytes:
    before, after = template.decode().split(mark)
    return (before + text + after).encode()


def _icons(svg: bytes, colour: str) -> Files:
    """The table's icon as it is, and with a margin for systems that cut their own shape."""
    with_margin = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<rect width="100" height="100" fill="{colour}"/><image x="15" y="15" width="70" '
        f'height="70" href="data:image/svg+xml;base64,{b64encode(svg).decode()}"/></svg>'
    )
    pictures = {"192": (svg.decode(), 192), "512": (svg.decode(), 512), "full": (with_margin, 512)}
    return {
        f"icons/{name}.png": svg_to_bytes(picture, width=size, height=size, skip_system_fonts=True)
        for name, (picture, size) in pictures.items()
    }


def _hashes(files: Files) -> dict[str, str]:
    """Each file's hash, as `fetch` takes it for `integrity`."""
    return {
        path: "sha256-" + b64encode(sha256(content).digest()).decode()
        for path, content in sorted(files.items())
    }


def _version(files: Files) -> str:
    return sha256(json.dumps(_hashes(files)).encode()).hexdigest()[:12]
