"""Keeps what a world holds out of Python's search for reference cycles.

Each full search would walk every record, and stop a long conversation for longer and longer.
"""

import ctypes
import gc

# Of CPython's stable interface.
_untrack = ctypes.PYFUNCTYPE(None, ctypes.py_object)(("PyObject_GC_UnTrack", ctypes.pythonapi))


def hide_from_collector(acyclic: object) -> None:
    """Reference counting still frees it, unless it is part of a cycle."""
    if gc.is_tracked(acyclic):
        _untrack(acyclic)
