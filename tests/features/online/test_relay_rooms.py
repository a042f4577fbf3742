import pytest

from gem_columns.features.online import messages
from gem_columns.features.online.errors import NetErrorCode
from gem_columns.features.online.messages import JoinAccepted, JoinRequest, Ping, PlayersPaired
from gem_columns.features.online.transport import relay_rooms
from gem_columns.features.online.transport.relay_rooms import RelayClient, RelayRooms

PING = messages.encode(Ping(1, 0))


class Client:
    def __init__(self, relay, room, key=None, now=0, protocol=messages.PROTOCOL):
        self.heard, self.closed = [], None
        self.at_relay = RelayClient(
            room, lambda text: self.heard.append(messages.decode(text)), self._close, now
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
    assert Client(RelayRooms(only="room"), "guess", "a").closed is NetErrorCode.NO_ROOM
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
