"""What every reader does first: bound the input, and drop what only an editor can see."""

import json
import re
import unicodedata
from typing import Any

from freecell.errors import InputError

MAX_TEXT = 1_000_000
"""The most characters in a solution or a list of deals."""
MAX_NESTING = 16
"""How deep JSON may nest."""

WORD = re.compile(r'[^\s,;"|]+')
"""Words are parted by white space, or by what a spreadsheet puts between them."""

_INVISIBLE = re.compile(
    "[\ufeff\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\xad\x1a]|\x1b\\[[0-9;]*m"
)
_DASH = re.compile("[\u2010-\u2015\u2212]")


def clean(text: str, what: str, most: int = MAX_TEXT) -> str:
    """`text` with plain spaces, digits and dashes, without colour codes or marks of no width."""
    if len(text) > most:
        raise InputError(f"{what} may have at most {most:,} characters")
    # One character at a time: on a whole text, a long row of accents takes quadratic time.
    plain = {ord(each): unicodedata.normalize("NFKC", each) for each in set(text)}
    same_length = {code: each for code, each in plain.items() if len(each) == 1}
    return _DASH.sub("-", _INVISIBLE.sub("", text).translate(same_length))


def quote(word: str) -> str:
    """A user's word, short and printable enough for a message."""
    shown = repr(word[:20])[1:-1]
    return f"`{shown}…`" if len(word) > 20 else f"`{shown}`"


def read_json(data: bytes) -> Any:
    """A JSON value from outside, nested no deeper than anything of ours needs."""
    too_deep = f"JSON may nest at most {MAX_NESTING} deep"
    try:
        value = json.loads(data)
    except RecursionError:
        raise InputError(too_deep) from None
    except json.JSONDecodeError as error:
        raise InputError(f"this is not JSON ({error.msg}: character {error.pos + 1})") from None
    except ValueError:
        raise InputError("this is not JSON in UTF-8, or it holds an endless number") from None
    if data.count(b"{") + data.count(b"[") <= MAX_NESTING:
        return value
    level = [value]
    for _ in range(MAX_NESTING + 1):
        nested = [item for item in level if isinstance(item, (dict, list))]
        if not nested:
            return value
        level = [x for item in nested for x in (item.values() if isinstance(item, dict) else item)]
    raise InputError(too_deep)
