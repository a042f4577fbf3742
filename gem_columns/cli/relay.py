"""`gem-columns relay`: a relay on its own, for friends who cannot reach each other."""

import signal
from time import sleep

from gem_columns.cli.status import FAILED
from gem_columns.locale import Words
from gem_columns.net.invitation import address_text
from gem_columns.net.relay import Relay
from gem_columns.net.trouble import Trouble, TroubleError
from gem_columns.storage.console import complain

_CLOSING_SECONDS = 2


def relay(host: str, port: int) -> int:
    try:
        running = Relay(host, port)
    except TroubleError as error:
        return fail_with(error.trouble, address_text(host, port))
    signal.signal(signal.SIGTERM, lambda *_: running.close())
    try:
        print(f"listening on ws://{address_text(host, running.port)}", flush=True)
        while not running.thread.ended:
            sleep(0.2)  # on Windows, Ctrl+C would not interrupt a wait for the thread
    finally:
        running.close()
        running.thread.wait(_CLOSING_SECONDS)
    return 0


def fail_with(trouble: Trouble, address: str, rival_version: str = "") -> int:
    complain(trouble.explain(Words("en"), address, rival_version).replace("\n", " "))
    return FAILED
