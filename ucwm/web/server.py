"""Serves the playground on the loopback address."""

import os
import socket
from contextlib import suppress

import uvicorn

from ucwm.web.app import create_app
from ucwm.web.playground import Playground
from ucwm.world.errors import InputError

_HOST = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """Port 0 takes any that is free. Requests wait until `run` answers them."""
    try:
        return socket.create_server((_HOST, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0).lower()
        raise InputError(f"cannot listen on port {port}: {cause}; give another --port") from None


def url_of(listener: socket.socket) -> str:
    return f"http://{_HOST}:{listener.getsockname()[1]}/"


def run(playground: Playground, listener: socket.socket) -> None:
    """Until Ctrl-C."""
    config = uvicorn.Config(create_app(playground), log_level="warning", proxy_headers=False)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
