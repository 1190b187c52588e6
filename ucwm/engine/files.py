"""Reads a text file, within the limit on a text's length."""

import sys
from contextlib import nullcontext
from pathlib import Path

from ucwm.contract.request import MAX_TEXT_LENGTH
from ucwm.world.errors import InputError

# No encoding takes more than four bytes for a character, or for its byte order mark.
_MAX_BYTES = 4 * (MAX_TEXT_LENGTH + 1)


def read_text(path: Path | None, encoding: str) -> str:
    """None is standard input. Line ends are kept, so that offsets count in the file's text."""
    name = path or "standard input"
    try:
        with path.open("rb") if path else nullcontext(sys.stdin.buffer) as stream:
            data = stream.read(_MAX_BYTES + 1)
        if len(data) > _MAX_BYTES:
            raise InputError(f"{name} is too long: the limit is {MAX_TEXT_LENGTH:,} characters")
        return data.decode(encoding)
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None
    except LookupError:
        raise InputError(f"{encoding!r} is not a known text encoding") from None
    except UnicodeError:
        raise InputError(
            f"{name} is not {encoding.removesuffix('-sig').upper()} text; if it is text in another "
            "encoding, such as utf-16 or cp1252, say so with the encoding option"
        ) from None
