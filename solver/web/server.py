"""Running the tutor on a production server."""

import logging
import signal
import socket
import sys
import webbrowser
from collections.abc import Sequence
from threading import Thread

from waitress.server import BaseWSGIServer, create_server

from solver import limits
from solver.errors import InputError
from solver.web import memory, workers
from solver.web.app import create_app
from solver.web.guards import EVERY_ADDRESS, OWN_NAMES
from solver.wording import quoted

_THREADS_FOR_PAGES = 8  # beyond those that may be waiting for a file
_LAST_PORT = 65535


def listening(host: str = "127.0.0.1", port: int = 0, names: Sequence[str] = ()) -> BaseWSGIServer:
    """A server that is ready to run. With port 0 it takes any that is free."""
    own = [socket.gethostname(), f"{socket.gethostname()}.local"] if host in EVERY_ADDRESS else []
    server = create_server(
        create_app([*OWN_NAMES, host, *own, *names]),
        sockets=[_bound(host, port)],
        threads=workers.DOCUMENTS.places + workers.CLASSES.places + _THREADS_FOR_PAGES,
        connection_limit=500,  # each browser keeps several open
        # Up to this size the refusal is the tutor's own page. Past it, the request is not even read.
        max_request_body_size=limits.FILE_BYTES,
        ident="regression-solver",
    )
    assert isinstance(server, BaseWSGIServer)
    return server


def serve(host: str, port: int, names: Sequence[str], *, open_browser: bool) -> None:
    memory.prepare()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = listening(host, port, names)
    port = port_of(server)
    address = _address("127.0.0.1" if host in EVERY_ADDRESS else host, port)
    print(f"The tutor is at {address}\nLeave this window open. Ctrl+C stops it.")
    if host not in OWN_NAMES:
        name = names[0] if names else socket.gethostname() if host in EVERY_ADDRESS else host
        print(f"Anyone on your network can use it, solutions included, at {_address(name, port)}")
    sys.stdout.flush()
    if open_browser:
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it too stops the workers
    server.run()
    workers.DOCUMENTS.close()
    workers.CLASSES.close()


def port_of(server: BaseWSGIServer) -> int:
    assert server.socket
    return int(server.socket.getsockname()[1])


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _bound(host: str, port: int) -> socket.socket:
    if not 0 <= port <= _LAST_PORT:
        raise InputError(f"--port is from 0 to {_LAST_PORT}, not {port}.", "port")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError, TypeError) as fault:
        reason = str(getattr(fault, "strerror", None) or fault).partition(" (")[0].lower()
        raise InputError(
            f"Cannot serve on {quoted(host)}, port {port}: {reason}. Try another --port or --host."
        ) from None
