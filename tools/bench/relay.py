"""Measures one relay that carries many matches at once: the delay that it adds, its CPU and its memory.

Each player sends as many messages as a real one, and its rival notes how long each took. They write
ready-made frames to bare sockets, so that they leave the machine to the relay.
"""

import secrets
import selectors
import subprocess
import sys
from collections import deque
from contextlib import ExitStack
from statistics import quantiles
from time import perf_counter

import psutil
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from gem_columns.features.online import messages
from gem_columns.features.online.messages import CommandBatch, JoinRequest, Packet
from gem_columns.features.online.transport import sockets
from gem_columns.rules.setup import Command

MATCHES = (1, 200)
SECONDS = 15
_A_SECOND = 20  # fifteen of play, and the pings
_BODY = messages.write(CommandBatch(61_000, 120, ((60_990, Command.LEFT),), ()))
_FRAME = Frame(Opcode.TEXT, messages.encode(Packet(1200, _BODY)).encode())
_SENT, _RECEIVED = _FRAME.serialize(mask=True), _FRAME.serialize(mask=False)


class _Player:
    def __init__(self, port: int, free_cells: str) -> None:
        self.socket = sockets.connect(sockets.LOOPBACK, port, 10)
        self.coming: deque[float] = deque()  # when each message that is on its way here was sent
        self._bytes = 0
        self._protocol = protocol = ClientProtocol(parse_uri(f"ws://{sockets.LOOPBACK}/{free_cells}"))
        protocol.send_request(protocol.connect())
        self.exchange(events=1)
        protocol.send_text(messages.encode(JoinRequest(messages.PROTOCOL, secrets.token_hex(16))).encode())
        self.exchange(events=0)

    def exchange(self, events: int) -> None:
        self.socket.sendall(b"".join(self._protocol.data_to_send()))
        while events > 0:
            self._protocol.receive_data(self.socket.recv(4096))
            events -= len(self._protocol.events_received())

    def delays(self) -> list[float]:
        """Read the messages that have just come, and return how many ms each took."""
        if not (data := self.socket.recv(65536)):
            raise ConnectionError("the relay has dropped a player")
        whole, self._bytes = divmod(self._bytes + len(data), len(_RECEIVED))
        return [1000 * (perf_counter() - self.coming.popleft()) for _ in range(whole)]


def _play(players: list[_Player]) -> list[float]:
    """Have the players send in turn, evenly spread in time, and return every delay.

    Each player is beside its rival in the list.
    """
    rate, began, sent = _A_SECOND * len(players), perf_counter(), 0
    delays: list[float] = []
    with selectors.DefaultSelector() as selector:
        for player in players:
            selector.register(player.socket, selectors.EVENT_READ, player)
        while len(delays) < SECONDS * rate:
            if (elapsed := perf_counter() - began) > 4 * SECONDS:
                raise TimeoutError("the relay cannot keep up")
            while sent < min(elapsed, SECONDS) * rate:
                turn, sent = sent % len(players), sent + 1
                players[turn ^ 1].coming.append(perf_counter())
                players[turn].socket.sendall(_SENT)
            for key, _ in selector.select(0.001):
                delays += key.data.delays()
    return delays


def _measure(relay: psutil.Process, port: int, matches: int) -> None:
    with ExitStack() as stack:
        players = [_Player(port, f"{matches}-{n // 2}") for n in range(2 * matches)]
        for player in players:
            stack.enter_context(player.socket)
            player.exchange(events=2)  # seated, and paired
        relay.cpu_percent()
        began, delays = perf_counter(), _play(players)
        cuts = quantiles(delays, n=100)
        print(
            f"{matches} at once: {len(delays) / (perf_counter() - began):,.0f} messages a second, "
            f"delay {cuts[49]:.1f} ms (99%: {cuts[98]:.1f}, most: {max(delays):.1f}), "
            f"{relay.cpu_percent():.0f}% of a core, {relay.memory_info().rss / 2**20:.0f} MB"
        )


def main() -> None:
    command = [sys.executable, "-m", "gem_columns", "relay", "--listen", f"{sockets.LOOPBACK}:0"]
    command += ["--per-address", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as relay:
        try:
            assert relay.stdout
            port = int(relay.stdout.readline().rpartition(":")[2])
            for matches in MATCHES:
                _measure(psutil.Process(relay.pid), port, matches)
        finally:
            relay.terminate()


if __name__ == "__main__":
    main()
