"""The API as text in and text out. This runs in the browser, where site/worker.js imports it."""

import json

from freecell.errors import InputError
from freecell.notation import read_json
from freecell.web import api


def reply(name: str, request: str) -> str:
    try:
        return json.dumps({"answer": api.call(name, read_json(request.encode()))})
    except InputError as error:
        return json.dumps({"refusal": str(error)})
