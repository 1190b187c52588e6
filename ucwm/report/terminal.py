"""Lines for the terminal."""

from collections.abc import Sequence

from typer import echo, style

from ucwm.engine.reading import Reading
from ucwm.report.plain import printable
from ucwm.report.summary import Line, Summary

# One long line should not push all the others' notes aside.
_MAX_COLUMN = 32


def print_reading(reading: Reading) -> None:
    sections = Summary.of(reading).sections()
    if not sections:
        echo("Nothing found.")
    for position, (heading, lines) in enumerate(sections.items()):
        echo(("\n" if position else "") + style(heading, bold=True))
        print_lines(lines, indent="  ")


def print_lines(lines: Sequence[Line], indent: str = "") -> None:
    texts = [printable(line.text) for line in lines]
    width = max((len(text) for text in texts if len(text) <= _MAX_COLUMN), default=0)
    for text, line in zip(texts, lines, strict=True):
        note = style(printable(line.note), dim=True)
        echo(f"{indent}{text:{width}}  {note}" if line.note else indent + text)
