"""Makes users' text safe to show in a terminal."""

import re

# Control characters could move the cursor or retitle the window; bidi overrides reorder a line.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str, *, keep_lines: bool = False) -> str:
    flat = text if keep_lines else " ".join(text.split())
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], flat)
