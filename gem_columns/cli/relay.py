"""`gem-columns relay` runs a standalone relay server, for friends who cannot reach each other."""

import signal
from time import sleep

from gem_columns.cli.exit_status import FAILED
from gem_columns.console import print_error
from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.invitation import address_text
from gem_columns.features.online.transport.relay import Relay
from gem_columns.features.online.transport.relay_rooms import RelayRooms
from gem_columns.i18n import Translator

_CLOSING_SECONDS = 2


def relay(host: str, port: int, per_address: int) -> int:
    """Run a relay until it is interrupted or terminated, and return the exit status."""
    try:
        server = Relay(host, port, RelayRooms(per_address))
    except NetError as error:
        return fail_with(error.error_code, address_text(host, port))
    signal.signal(signal.SIGTERM, lambda *_: server.close())
    try:
        print(f"listening on ws://{address_text(host, server.port)}", flush=True)
        while not server.thread.ended:
            sleep(0.2)  # on Windows, Ctrl+C would not interrupt a wait for the thread
    finally:
        server.close()
        server.thread.wait(_CLOSING_SECONDS)
    return 0


def fail_with(error_code: NetErrorCode, address: str, rival_version: str = "") -> int:
    """Print the explanation of a network error on one line, and return the exit status for failure."""
    print_error(error_code.explain(Translator("en"), address, rival_version).replace("\n", " "))
    return FAILED
