"""The relay, the connection and discovery, on real sockets on the loopback address."""

import socket
import ssl
import time
from contextlib import ExitStack, closing, suppress
from ipaddress import ip_address
from threading import Thread

import pytest
import truststore
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from gem_columns.features.online import messages
from gem_columns.features.online.errors import NetErrorCode
from gem_columns.features.online.invitation import Invitation
from gem_columns.features.online.messages import DiscoveryBeacon
from gem_columns.features.online.room import OnlineRoom
from gem_columns.features.online.transport import discovery, sockets
from gem_columns.features.online.transport.connection import Connection, _tls_context
from gem_columns.features.online.transport.discovery import BeaconBroadcaster, LanGameFinder
from gem_columns.features.online.transport.hosting import HostedGame
from gem_columns.features.online.transport.relay import Relay
from gem_columns.features.online.transport.relay_rooms import RelayRooms
from gem_columns.features.online.transport.reliable_channel import ReliableChannel
from tests.features.online.two_player_network import RandomInput
from tools.delaying_proxy import DelayingProxy


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def relay(stack):
    return stack.enter_context(closing(Relay(sockets.LOOPBACK, 0, RelayRooms())))


@pytest.fixture
def enter(stack):
    def enter(port, room="room", secure=False):
        line = Connection(Invitation(sockets.LOOPBACK, port, room, secure))
        return stack.enter_context(closing(OnlineRoom(ReliableChannel(line), "", 1, RandomInput)))

    return enter


def until(done, *parts):
    deadline = time.monotonic() + 20
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.005)
        for part in parts:
            part.update(0.005)


def meet(*players):
    until(lambda: all(player.rival for player in players), *players)
    return players


def error_code_of(player):
    until(lambda: player.error_code, player)
    return player.error_code


def test_two_meet_a_third_finds_the_room_full_and_leaving_is_told(relay, enter):
    first, second = meet(enter(relay.port), enter(relay.port))
    assert error_code_of(enter(relay.port)) is NetErrorCode.ROOM_FULL
    first.close()
    assert (error_code_of(second), len(relay.rooms)) == (NetErrorCode.LEFT, 0)


def test_packets_cross_a_cut_connection(relay, enter, stack):
    proxy = stack.enter_context(DelayingProxy(relay.port, delay=0.05))
    first, second = meet(enter(relay.port), enter(proxy.port))
    first.offer(7, ready=False)
    second.offer(9, ready=False)
    proxy.cut()
    until(lambda: (first.rival.level, second.rival.level) == (9, 7), first, second)
    assert proxy.connections == 2


@pytest.mark.parametrize("junk", ["junk", b"\0", "x" * 100_000], ids=["text", "binary", "huge"])
def test_a_bad_client_is_dropped_and_the_room_carries_on(relay, enter, junk):
    first, second = meet(enter(relay.port), enter(relay.port))
    with sockets.connect(sockets.LOOPBACK, relay.port, 5) as raw:
        raw.sendall(b"\x16\x03 not HTTP\r\n\r\n")
    direct = sockets.connect(sockets.LOOPBACK, relay.port, 5)
    with connect("ws://127.0.0.1/room", sock=direct) as bad, pytest.raises(ConnectionClosed):
        bad.send(junk)
        bad.recv(10)
    first.offer(7, ready=False)
    until(lambda: second.rival.level == 7, first, second)


def test_a_host_lets_in_only_its_own_room_and_says_when_it_goes(enter, stack):
    hosting = HostedGame("Ana", 0)
    stack.callback(hosting.relay.close)
    host, port, room, _ = hosting.invitation
    assert (host, error_code_of(enter(port, "guess"))) == (sockets.LOOPBACK, NetErrorCode.NO_ROOM)
    guest = enter(port, room)
    until(lambda: guest.link.seated, guest)
    hosting.relay.close()
    assert error_code_of(guest) is NetErrorCode.LEFT


def test_nobody_there_and_no_answer(enter, monkeypatch):
    monkeypatch.setattr("gem_columns.features.online.transport.connection.CONNECT_SECONDS", 0.2)
    with sockets.listen(sockets.LOOPBACK, 0) as deaf:
        port = deaf.getsockname()[1]
        assert error_code_of(enter(port)) is NetErrorCode.NO_ANSWER
    assert error_code_of(enter(port)) is NetErrorCode.REFUSED


def answering(stack, answer):
    server = stack.enter_context(sockets.listen(sockets.LOOPBACK, 0))

    def serve():
        with suppress(OSError), server.accept()[0] as client:
            client.recv(4096)
            client.sendall(answer)
            client.recv(4096)

    Thread(target=serve, daemon=True).start()
    return server.getsockname()[1]


def test_neither_a_redirect_nor_a_proxy_setting_leads_anywhere_else(enter, relay, stack, monkeypatch):
    elsewhere = stack.enter_context(sockets.listen(sockets.LOOPBACK, 0))
    address = f"127.0.0.1:{elsewhere.getsockname()[1]}"
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("ws_proxy", "http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.setenv(name, f"http://{address}")
    meet(enter(relay.port), enter(relay.port))
    redirect = f"HTTP/1.1 302 Found\r\nLocation: ws://{address}/room\r\nContent-Length: 0\r\n\r\n"
    assert error_code_of(enter(answering(stack, redirect.encode()))) is NetErrorCode.NOT_A_RELAY
    elsewhere.setblocking(False)
    with pytest.raises(BlockingIOError):
        elsewhere.accept()


@pytest.mark.parametrize("status", ["502 Bad Gateway", "504 Gateway Timeout"])
def test_a_proxy_whose_relay_has_stopped_means_that_nobody_is_there(enter, stack, status):
    port = answering(stack, f"HTTP/1.1 {status}\r\nContent-Length: 0\r\n\r\n".encode())
    assert error_code_of(enter(port)) is NetErrorCode.REFUSED


def test_each_address_has_a_limit_also_behind_a_proxy(enter, stack):
    relay = stack.enter_context(closing(Relay(sockets.LOOPBACK, 0, RelayRooms(per_address=2))))

    def through_a_proxy(address):
        direct = stack.enter_context(sockets.connect(sockets.LOOPBACK, relay.port, 5))
        headers = {"X-Forwarded-For": address}
        return stack.enter_context(connect("ws://127.0.0.1/x", sock=direct, additional_headers=headers))

    first, _ = meet(enter(relay.port), enter(relay.port))
    assert error_code_of(enter(relay.port, "other")) is NetErrorCode.TOO_MANY
    for address in ("192.0.2.1", "192.0.2.1", "192.0.2.2"):
        through_a_proxy(address)
    with pytest.raises(InvalidStatus, match="429"):
        through_a_proxy("192.0.2.9, 192.0.2.1")
    first.close()
    until(lambda: sockets.LOOPBACK not in list(relay._open_now.values()))
    meet(enter(relay.port), enter(relay.port))


def test_connections_that_never_speak_are_limited_too(stack, monkeypatch):
    monkeypatch.setattr(
        "gem_columns.features.online.transport.relay._parse_address", lambda _: ip_address("192.0.2.1")
    )
    relay = stack.enter_context(closing(Relay(sockets.LOOPBACK, 0, RelayRooms(per_address=1))))
    *_, third = [stack.enter_context(sockets.connect(sockets.LOOPBACK, relay.port, 5)) for _ in range(3)]
    with suppress(ConnectionResetError):
        assert third.recv(1) == b""
    until(lambda: len(relay._open_now) == 2)


def test_wss_trusts_the_systems_certificates_unless_a_file_is_named(monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    system = _tls_context()
    monkeypatch.setenv("SSL_CERT_FILE", "roots.pem")
    assert (type(system), type(named := _tls_context())) == (truststore.SSLContext, ssl.SSLContext)
    assert all(each.check_hostname and each.verify_mode == ssl.CERT_REQUIRED for each in (system, named))


def test_wss_does_not_fall_back_to_a_plain_connection(enter, stack):
    port = answering(stack, b"HTTP/1.1 400 Bad Request\r\n\r\n")
    assert error_code_of(enter(port, secure=True)) is NetErrorCode.CERTIFICATE


@pytest.fixture
def finder(monkeypatch):
    with socket.socket(type=socket.SOCK_DGRAM) as free:
        free.bind((sockets.LOOPBACK, 0))
        monkeypatch.setattr(discovery, "PORT", free.getsockname()[1])
    with closing(LanGameFinder()) as finder:
        yield finder


def test_a_hosted_game_is_found_among_noise_and_forgotten_when_it_stops(finder):
    for noise in (b"", b"\xff" * 2000, messages.encode(messages.Pong(1)).encode()):
        sockets.announce(noise, discovery.PORT)
    until(lambda: finder.games, BeaconBroadcaster(DiscoveryBeacon("𝕏" * 12, 9, "a" * 32)), finder)  # noqa: RUF001
    assert [game[1:] for game in finder.games] == [(sockets.LOOPBACK, 9, "a" * 32)]
    finder.update(4)
    assert not finder.games


def test_a_nearby_guest_finds_a_listed_game_and_is_let_in(finder, enter, stack):
    hosting = HostedGame("Ana", 0)
    stack.callback(hosting.relay.close)
    host = enter(hosting.relay.port, hosting.invitation.room)
    until(lambda: host.link.seated, host)
    hosting.toggle_listing()
    hosting.advertise(0)
    until(lambda: finder.games, finder)
    guest = enter(*finder.games[0].request_from("보라")[1:])
    until(lambda: hosting.request, host, guest)
    assert (finder.games[0].name, hosting.request.name, host.rival) == ("Ana", "보라", None)
    hosting.answer(hosting.request, admit=True)
    meet(host, guest)


def test_the_list_of_games_is_bounded(finder):
    for number in range(3 * discovery.MAX_GAMES):
        BeaconBroadcaster(DiscoveryBeacon("", 9, str(number))).update(0)
        finder.update(0)
    assert len(finder.games) == discovery.MAX_GAMES
