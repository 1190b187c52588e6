import re
import subprocess
import sys
from dataclasses import dataclass

import pytest

from tests.support.browser import browser, new_page  # noqa: F401


@dataclass
class Served:
    process: subprocess.Popen
    url: str


@pytest.fixture
def serve():
    """Starts `ucwm serve` on a free port."""
    pytest.importorskip("fastapi", reason="needs the extra 'serve'")
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "ucwm", "serve", "--port", "0", *arguments]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        started.append(process)
        return Served(process, re.search(r"http://\S+", process.stdout.readline())[0])

    yield start
    for process in started:
        process.terminate()
        process.communicate()
