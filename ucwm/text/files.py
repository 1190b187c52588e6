"""Reads a text file, and says why if it can't."""

import sys
from contextlib import nullcontext
from pathlib import Path

from ucwm.world.errors import InputError


def read_text(path: Path | None, encoding: str, *, max_characters: int | None = None) -> str:
    """None is standard input. Line ends are kept, so that offsets count in the file's text."""
    name = path or "standard input"
    # No encoding takes more than four bytes for a character, or for its byte order mark.
    too_many_bytes = -1 if max_characters is None else 4 * (max_characters + 1) + 1
    try:
        with path.open("rb") if path else nullcontext(sys.stdin.buffer) as stream:
            data = stream.read(too_many_bytes)
        if len(data) == too_many_bytes:
            raise InputError(f"{name} is too long: the limit is {max_characters:,} characters")
        return data.decode(encoding)
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None
    except LookupError:
        raise InputError(f"{encoding!r} is not a known text encoding") from None
    except UnicodeError:
        raise InputError(
            f"{name} is not {encoding.removesuffix('-sig').upper()} text; if it is in another "
            "encoding, such as cp1252 or utf-16, give that as the encoding (--encoding)"
        ) from None
