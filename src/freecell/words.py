"""Wording that messages share."""


def counted(count: int, noun: str) -> str:
    """`1 move`, `2,000 moves`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
