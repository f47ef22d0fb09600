"""Deal numbers, and lists of them, as people type them."""

import re

from freecell.deals import LAST_DEAL, check_deal
from freecell.errors import InputError
from freecell.notation.text import clean, quote

_NUMBER = re.compile(
    r"(?:(?:deal|game) *)?(?:# *)?"
    r"(?P<digits>[0-9]+|[1-9][0-9]{0,2}(?P<mark>[ ,.'’_])[0-9]{3}(?:(?P=mark)[0-9]{3})*)",
    re.IGNORECASE,
)


def is_deal_number(text: str) -> bool:
    """Whether `text` is written as a deal number, in range or not."""
    return _NUMBER.fullmatch(clean(text, "a deal number").strip()) is not None


def read_deal_number(text: str) -> int:
    """Read `11982`, `#11982`, `11,982` or `11 982`."""
    match = _NUMBER.fullmatch(clean(text, "a deal number").strip())
    if match is None:
        raise InputError(f"{quote(text)} is not a deal number; they run from 1 to {LAST_DEAL:,}")
    digits = re.sub(r"\D", "", match["digits"]).lstrip("0")
    # One digit more than the last deal has is enough to tell that a number is too large.
    number = int(digits[: len(str(LAST_DEAL)) + 1] or 0)
    check_deal(number)
    return number


def read_deals(text: str) -> list[range]:
    """Read `1-32000` or `5,17,100-200`, as ranges in the order written.

    A comma parts deals, unless that makes no sense and it can mark thousands, as in `1-32,000`.
    """
    text = clean(text, "a list of deals")
    items = [item.strip() for item in re.split("[,\r\n]", text) if item.strip()]
    if not items:
        raise InputError("no deals are named; write them like 1-32000 or 5,17,100-200")
    padded = any(re.match(r"0[0-9]{2}\b", item) for item in items[1:])
    try:
        if not padded:
            return [_read_range(item) for item in items]
    except InputError:
        if not all(map(is_deal_number, text.split("-", 1))):
            raise
    if not all(map(is_deal_number, text.split("-", 1))):
        raise InputError("commas part the deals of a list, so write its numbers without them")
    return [_read_range(text)]


def _read_range(text: str) -> range:
    ends = text.split("-")
    if len(ends) > 2 or not all(end.strip() for end in ends):
        raise InputError(f"{quote(text)} is not a range of deals; write one like 100-200")
    first, last = read_deal_number(ends[0]), read_deal_number(ends[-1])
    if last < first:
        raise InputError(f"the range {quote(text)} runs backwards")
    return range(first, last + 1)
