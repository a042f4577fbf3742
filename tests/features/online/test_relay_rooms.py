from itertools import count

import pytest

from gem_columns.features.online import messages
from gem_columns.features.online.errors import NetErrorCode
from gem_columns.features.online.messages import JoinAccepted, JoinRequest, Ping, PlayersPaired
from gem_columns.features.online.transport import relay_rooms
from gem_columns.features.online.transport.hosted_rooms import MAX_REQUESTS, HostedRooms, request_path
from gem_columns.features.online.transport.relay import client_address
from gem_columns.features.online.transport.relay_rooms import RelayClient, RelayRooms

HOSTS = count()
PING = messages.encode(Ping(1, 0))


class Client:
    def __init__(self, relay, room, key=None, now=0, protocol=messages.PROTOCOL, address=None):
        self.heard, self.closed = [], None
        self.at_relay = RelayClient(
            room,
            address or f"host {next(HOSTS)}",
            lambda text: self.heard.append(messages.decode(text)),
            self._close,
            now,
        )
        relay.clients.add(self.at_relay)
        if key:
            relay.on_message(self.at_relay, messages.encode(JoinRequest(protocol, key * 32)), now)

    def _close(self, code):
        self.closed = code


def test_two_are_paired_and_a_third_is_turned_away():
    relay = RelayRooms()
    first, second, third = (Client(relay, "room", key) for key in "abc")
    apart = Client(relay, "other", "d")
    relay.on_message(first.at_relay, PING, 0)
    assert [type(message) for message in second.heard] == [JoinAccepted, PlayersPaired, Ping]
    assert (first.heard[1].seat, second.heard[1].seat, len(first.heard), len(apart.heard)) == (0, 1, 2, 1)
    assert (third.heard, third.closed, first.closed) == ([], NetErrorCode.ROOM_FULL, None)
    assert "a" * 16 not in second.heard[1].rival


def test_a_dropped_players_seat_is_kept_for_a_while_and_then_nothing_is_left():
    relay = RelayRooms()
    for client in [Client(relay, "room", key) for key in "ab"]:
        relay.drop(client.at_relay, 0)
    relay.sweep(30)
    assert Client(relay, "room", "c", 30).closed is NetErrorCode.ROOM_FULL
    relay.sweep(36)
    assert (len(relay), relay.clients) == (0, set())


def test_a_seat_is_kept_from_the_moment_of_the_drop_however_long_it_had_been_taken():
    relay = RelayRooms()
    first, second = (Client(relay, "room", key) for key in "ab")
    relay.on_message(first.at_relay, PING, 600)
    relay.drop(first.at_relay, 600)
    relay.on_message(second.at_relay, PING, 630)
    relay.sweep(630)
    stranger, back = (Client(relay, "room", key, 630) for key in "ca")
    assert (stranger.closed, back.closed, back.heard[-1].seat) == (NetErrorCode.ROOM_FULL, None, 0)


def test_a_flood_closes_its_own_room_only():
    relay = RelayRooms()
    flooder, rival, *others = (Client(relay, room, key) for room, key in zip("xxyy", "abcd", strict=True))
    for n in range(2000):
        relay.on_message(flooder.at_relay, PING, n / 1000)
        relay.on_message(others[0].at_relay, PING, n / 50)
    assert (flooder.closed, rival.closed, others[0].closed) == (
        NetErrorCode.NONSENSE,
        NetErrorCode.LEFT,
        None,
    )
    assert len(rival.heard) < 2 * relay_rooms.BURST and len(others[1].heard) == 2002


def test_a_player_cannot_speak_as_the_relay_or_before_joining():
    relay = RelayRooms()
    forger, rival, stranger = Client(relay, "room", "a"), Client(relay, "room", "b"), Client(relay, "room")
    relay.on_message(stranger.at_relay, PING, 0)
    assert (stranger.closed, rival.closed) == (NetErrorCode.NONSENSE, None)
    relay.on_message(forger.at_relay, messages.encode(PlayersPaired("0" * 16, 0)), 0)
    assert (forger.closed, len(rival.heard)) == (NetErrorCode.NONSENSE, 2)


def test_who_is_not_let_in():
    assert Client(HostedRooms("room"), "guess", "a").closed is NetErrorCode.NO_ROOM
    assert (
        Client(RelayRooms(), "", "a").closed
        is Client(RelayRooms(), "x" * 201, "a").closed
        is NetErrorCode.NO_ROOM
    )
    assert Client(RelayRooms(), "room", "a", protocol=99).closed is NetErrorCode.VERSION
    relay = RelayRooms()
    clients = [Client(relay, str(n), "a") for n in range(relay_rooms.MAX_ROOMS + 1)] + [
        Client(relay, "0", "b")
    ]
    assert [client.closed for client in clients[-3:]] == [None, NetErrorCode.RELAY_FULL, None]


def test_the_idle_are_sent_away():
    relay = RelayRooms()
    mute, silent, alone = Client(relay, "x"), Client(relay, "y", "a"), Client(relay, "z", "b")
    closed = []
    for now in (9, 11, 21, 3599, 3601):
        relay.on_message(alone.at_relay, PING, now)
        relay.sweep(now)
        closed.append(sum(client.closed is not None for client in (mute, silent, alone)))
    assert (closed, alone.closed, len(relay)) == ([0, 1, 2, 2, 3], NetErrorCode.IDLE, 0)


def test_two_who_keep_talking_are_never_idle_and_the_hour_alone_runs_from_arriving():
    relay = RelayRooms()
    clients = [Client(relay, "pair", key) for key in "ab"] + [Client(relay, "late", "c", 3000)]
    for client in clients:
        relay.on_message(client.at_relay, PING, 4000)
    relay.sweep(4000)
    assert [client.closed for client in clients] == [None] * 3


def test_a_player_who_comes_back_unnoticed_takes_over_from_the_old_connection():
    relay = RelayRooms()
    old, rival, new = (Client(relay, "room", key) for key in "aba")
    relay.on_message(rival.at_relay, PING, 0)
    assert (old.closed, new.heard[-1], len(relay.clients)) == (NetErrorCode.LOST, Ping(1, 0), 2)


def test_one_who_falls_silent_loses_the_connection_at_once_and_the_seat_later():
    relay = RelayRooms()
    Client(relay, "room", "a")
    relay.sweep(21)
    assert (len(relay), relay.clients) == (1, set())
    relay.sweep(57)
    assert len(relay) == 0


def test_leaving_closes_the_room_and_tells_only_the_other():
    relay = RelayRooms()
    leaver, rival = (Client(relay, "room", key) for key in "ab")
    relay.leave(leaver.at_relay)
    assert (leaver.closed, rival.closed, len(relay), relay.clients) == (None, NetErrorCode.LEFT, 0, set())


@pytest.mark.parametrize("text", [PING.encode(), messages.encode(JoinRequest(messages.PROTOCOL, "b" * 32))])
def test_a_seated_player_may_neither_send_bytes_nor_take_a_second_seat(text):
    relay = RelayRooms()
    client = Client(relay, "room", "a")
    relay.on_message(client.at_relay, text, 0)
    assert client.closed is NetErrorCode.NONSENSE


def test_a_burst_may_have_400_messages():
    relay = RelayRooms()
    client = Client(relay, "x" * 200, "a")
    for _ in range(399):
        relay.on_message(client.at_relay, PING, 0)
    assert client.closed is None
    relay.on_message(client.at_relay, PING, 0)
    assert client.closed is NetErrorCode.NONSENSE


@pytest.mark.parametrize(("limit", "rooms"), [(16, 16), (3, 3), (0, 40)])
def test_an_address_cannot_hold_more_seats_than_its_limit_even_by_dropping_its_connections(limit, rooms):
    relay = RelayRooms(limit)
    for n in range(40):
        relay.drop((last := Client(relay, str(n), "a", address="greedy")).at_relay, 0)
    assert (len(relay), last.closed) == (rooms, NetErrorCode.TOO_MANY if limit else None)
    assert Client(relay, "0", "a", address="greedy").closed is Client(relay, "new", "b").closed is None


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted_as"),
    [
        ("192.0.2.1", ["198.51.100.7"], "192.0.2.1"),
        ("::ffff:192.0.2.1", [], "192.0.2.1"),
        ("127.0.0.1", ["10.0.0.1", "10.0.0.2, 198.51.100.7"], "198.51.100.7"),
        ("::1", ["2001:db8:1:2:3:4:5:6"], "2001:db8:1:2::/64"),
        ("127.0.0.1", ["unknown"], "127.0.0.1"),
        ("fe80::1%eth0", [], "fe80::/64"),
    ],
)
def test_only_a_proxy_on_this_computer_says_whose_a_connection_is(peer, forwarded, counted_as):
    assert client_address(peer, forwarded) == counted_as


@pytest.mark.parametrize("noticed", [True, False])
def test_a_restarted_program_gets_back_in_and_its_rival_is_told(noticed):
    relay = RelayRooms()
    rival, killed = Client(relay, "room", "a"), Client(relay, "room", "b", address="home")
    assert Client(relay, "room", "c", address="home").closed is NetErrorCode.ROOM_FULL
    if noticed:
        relay.drop(killed.at_relay, 0)
    restarted = Client(relay, "room", "d", now=1 if noticed else 8, address="home")
    assert (restarted.closed, restarted.heard, rival.closed) == (
        None,
        [JoinAccepted()],
        NetErrorCode.ABANDONED,
    )


@pytest.mark.parametrize(
    ("make", "back_at", "blamed"),
    [(RelayRooms, 0, True), (RelayRooms, 20, False), (lambda: HostedRooms("room"), 0, False)],
)
def test_only_a_relay_that_had_one_player_throughout_blames_the_other(make, back_at, blamed):
    relay = make()
    _, gone = (Client(relay, "room", key) for key in "ab")
    relay.drop(gone.at_relay, 0)
    stayed = Client(relay, "room", "a", back_at)
    for now, closed in ((29, None), (31, NetErrorCode.ABANDONED if blamed else None)):
        relay.on_message(stayed.at_relay, PING, now)
        relay.sweep(now)
        assert stayed.closed is closed


def listed_game():
    relay = HostedRooms("secret")
    relay.set_listing("id")
    return relay, Client(relay, "secret", "0")


def test_a_nearby_guest_hears_nothing_of_the_host_until_admitted_and_can_then_reconnect():
    relay, host = listed_game()
    guest, other = (
        Client(relay, request_path("id", name), key) for name, key in (("보라/\u202e", "a"), ("", "b"))
    )
    for client in (host, guest):
        relay.on_message(client.at_relay, PING, 0)
    assert host.heard == guest.heard == [JoinAccepted()]
    assert [request.name for request in relay.requests] == ["보라/", ""]
    relay.admit(relay.requests[0])
    assert (host.heard[-1].seat, guest.heard[-1].seat, other.closed) == (0, 1, NetErrorCode.ROOM_FULL)
    relay.set_listing(None)
    assert (Client(relay, request_path("id", "보라"), "a").heard[-1].seat, relay.requests) == (1, ())


def test_a_refused_guest_cannot_keep_asking_and_nobody_can_ask_an_unlisted_game():
    relay, _ = listed_game()
    path = request_path("id", "Opal")
    first, second = (Client(relay, path, key, address="next door") for key in "ab")
    assert (first.closed, len(relay.requests)) == (NetErrorCode.NOT_ADMITTED, 1)
    relay.refuse(request := relay.requests[0])
    relay.admit(request)
    assert second.closed is Client(relay, path, "c", address="next door").closed is NetErrorCode.NOT_ADMITTED
    waiting = [Client(relay, path, key) for key in "123456789"]
    assert (len(relay.requests), waiting[-1].closed) == (MAX_REQUESTS, NetErrorCode.ROOM_FULL)
    relay.drop(waiting[0].at_relay, 0)
    relay.leave(waiting[1].at_relay)
    assert len(relay.requests) == MAX_REQUESTS - 2
    relay.set_listing(None)
    assert (waiting[2].closed, Client(relay, path, "d").closed) == (
        NetErrorCode.NOT_ADMITTED,
        NetErrorCode.NO_ROOM,
    )


def test_a_guest_who_is_asking_and_comes_back_from_another_address_is_still_seen():
    relay, host = listed_game()
    for address in ("cable", "wi-fi"):
        guest = Client(relay, request_path("id", "Opal"), "a", address=address)
    assert [request.address for request in relay.requests] == ["wi-fi"]
    relay.admit(relay.requests[0])
    assert (host.heard[-1].seat, guest.heard[-1].seat) == (0, 1)
