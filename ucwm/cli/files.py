"""Texts and worlds in files."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from ucwm.contract.request import MAX_TEXT_LENGTH
from ucwm.world.errors import InputError, WorldFormatError
from ucwm.world.state import WorldState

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
        raise InputError(f"--encoding {encoding!r} is not a known text encoding") from None
    except UnicodeError:
        raise InputError(
            f"{name} is not {encoding.removesuffix('-sig').upper()} text; if it is text in another "
            "encoding, name that with --encoding (such as utf-16 or cp1252)"
        ) from None


def load_world(path: Path) -> WorldState:
    try:
        return WorldState.from_json(path.read_bytes())
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except WorldFormatError as error:
        raise WorldFormatError(f"{path}: {error}") from None


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps two commands from continuing the same world, one of them in vain."""
    from filelock import FileLock

    target = path.resolve()
    if not target.parent.is_dir():
        raise InputError(f"cannot write {path}: its folder does not exist")
    with FileLock(target.with_name(f".{target.name}.lock")):
        yield


def save_world(world: WorldState, path: Path) -> None:
    """All or nothing. Call it while `locked`."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.new")
    try:
        draft.touch()
        if target.exists():
            shutil.copymode(target, draft)
        with draft.open("w", encoding="utf-8") as stream:
            stream.write(world.to_json() + "\n")
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
