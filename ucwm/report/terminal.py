"""A reading, for the terminal."""

from ucwm.engine.reading import Reading
from ucwm.query.reasons import statement_of
from ucwm.report.plain import printable


def print_reading(reading: Reading) -> None:
    for result in reading.results:
        for record in result.records():
            print(record.record_id, printable(statement_of(reading.world, record)))
