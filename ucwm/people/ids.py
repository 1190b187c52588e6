"""Ids that are the same for the same input, and differ between owners and conversations."""

from hashlib import blake2b


def make_id(prefix: str, *parts: object) -> str:
    return f"{prefix}_{blake2b(ascii(parts).encode(), digest_size=8).hexdigest()}"
