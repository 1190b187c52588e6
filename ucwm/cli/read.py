"""`ucwm read`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ucwm.cli import options
from ucwm.cli.files import load_world, locked, read_text, save_world
from ucwm.engine.engine import Engine, ReadOptions
from ucwm.engine.reading import Reading
from ucwm.report.terminal import print_reading
from ucwm.world.errors import InputError


def read(
    text: Annotated[str | None, Argument(help="Default: --file, or standard input.")] = None,
    file: Annotated[Path | None, Option(metavar="PATH", help="Read this text file.")] = None,
    encoding: Annotated[str, Option(metavar="NAME", help="Of the file.")] = "utf-8-sig",
    as_json: options.AsJson = False,
    world: Annotated[
        str | None, Option(metavar="FILE", help="Continue this saved world, and write it back.")
    ] = None,
    now: options.Now = None,
    time_zone: options.TimeZone = None,
    lang: options.Lang = None,
    speaker: Annotated[str | None, Option(metavar="NAME", help='Who "I" is.')] = None,
    source_id: Annotated[str | None, Option(metavar="ID", help="Your id for the text.")] = None,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    cassette: options.Cassette = None,
    record: options.Record = False,
    tables: options.Tables = None,
) -> None:
    """Read a text, and show who, when, where and how many."""
    if text is not None and file:
        raise InputError("give either a text or --file, not both")
    engine = options.engine_from(model, base_url, cassette, record, tables)
    given = ReadOptions(
        now=options.moment_from(now, time_zone), lang=lang, speaker=speaker, source_id=source_id
    )
    text = read_text(file, encoding) if text is None else text
    reading = _continue(Path(world), engine, text, given) if world else engine.read(text, **given)
    if as_json:
        print(reading.to_json(indent=2))
    else:
        print_reading(reading)


def _continue(path: Path, engine: Engine, text: str, given: ReadOptions) -> Reading:
    with locked(path):
        reading = engine.read(text, load_world(path) if path.exists() else None, **given)
        save_world(reading.world, path)
    return reading
