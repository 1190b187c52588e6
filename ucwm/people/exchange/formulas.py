"""Keeps a spreadsheet from running a cell, by the apostrophe that marks it as text."""

import re

# Not only at the start: a spreadsheet that expects semicolons or tabs cuts a cell apart there.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = r"""(?=[ '"]*[=+\-@＝＋－＠])"""
_BEFORE_FORMULA = re.compile(rf"{_CELL_START}{_FORMULA}|^(?=[\t\r])")
_MARK = re.compile(rf"{_CELL_START}'{_FORMULA}|^'(?=[\t\r])")


def as_text(cell: str) -> str:
    return _BEFORE_FORMULA.sub("'", cell)


def as_written(cell: str) -> str:
    return _MARK.sub("", cell)
