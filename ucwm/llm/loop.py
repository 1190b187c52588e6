"""The event loop on which all model calls run.

One loop in a background thread serves blocking and async callers alike. Connections and the
concurrency limit therefore outlive any `asyncio.run()`, a blocking call works inside a running
loop, and the state of this package is touched by one thread only.
"""

import asyncio
import os
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

Result = TypeVar("Result")

# By process, because a fork copies the loop but not its thread.
_loops: dict[int, asyncio.AbstractEventLoop] = {}


def submit(work: Coroutine[Any, Any, Result]) -> Future[Result]:
    """Start `work` on the background loop. Cancelling the future cancels the work."""
    return asyncio.run_coroutine_threadsafe(work, _loop())


def _loop() -> asyncio.AbstractEventLoop:
    process = os.getpid()
    if process not in _loops:
        loop = asyncio.new_event_loop()
        if _loops.setdefault(process, loop) is loop:
            threading.Thread(target=loop.run_forever, name="ucwm-llm", daemon=True).start()
        else:
            loop.close()  # Another thread was first.
    return _loops[process]
