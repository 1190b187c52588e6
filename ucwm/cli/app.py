"""The commands, and the one place where errors become messages."""

import atexit
import gc
import io
import logging
import os
import sys

import typer

from ucwm.cli import chat, contacts, mcp, memory, query, read, serve
from ucwm.report.plain import printable
from ucwm.world.errors import InputError, UcwmError

app = typer.Typer(
    help="Turn text into a typed world state: who and what, when, where, how many.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(memory.remember)
app.command()(memory.recall)
app.command()(memory.ask)
app.command()(memory.forget)
app.command()(read.read)
app.command(help=query.QUERY_HELP)(query.query)
app.command()(chat.chat)
app.command()(serve.serve)
app.command()(mcp.mcp)
app.add_typer(contacts.app, name="contacts")


@app.callback()
def _before_any_command() -> None:
    # Commands report fallbacks in their own output, and libraries' logs would repeat them.
    logging.basicConfig(level=logging.CRITICAL)


def main() -> None:
    _collect_garbage_seldom()
    # Our matrices are tiny, and starting numpy's threads takes longer than all work on them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # JSON in a file or a pipe must be UTF-8, whatever the locale.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        app(prog_name="ucwm")
    except (UcwmError, OSError) as error:
        print(f"Error: {printable(_message(error), keep_lines=True)}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)


def _collect_garbage_seldom() -> None:
    """Nearly all that a command builds lives until it ends, so searching it is wasted."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def _message(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)
