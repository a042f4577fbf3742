import pytest

from gem_columns.net import messages, rooms
from gem_columns.net.messages import Join, Paired, Ping, Seated
from gem_columns.net.rooms import Rooms, Visitor
from gem_columns.net.trouble import Trouble

PING = messages.encode(Ping(1, 0))


class Client:
    def __init__(self, relay, room, key=None, now=0, protocol=messages.PROTOCOL):
        self.heard, self.closed = [], None
        self.visitor = Visitor(room, lambda text: self.heard.append(messages.decode(text)), self._close, now)
        relay.visitors.add(self.visitor)
        if key:
            relay.hear(self.visitor, messages.encode(Join(protocol, key * 32)), now)

    def _close(self, trouble):
        self.closed = trouble


def test_two_are_paired_and_a_third_is_turned_away():
    relay = Rooms()
    first, second, third = (Client(relay, "room", key) for key in "abc")
    apart = Client(relay, "other", "d")
    relay.hear(first.visitor, PING, 0)
    assert [type(message) for message in second.heard] == [Seated, Paired, Ping]
    assert (first.heard[1].seat, second.heard[1].seat, len(first.heard), len(apart.heard)) == (0, 1, 2, 1)
    assert (third.heard, third.closed, first.closed) == ([], Trouble.ROOM_FULL, None)
    assert "a" * 16 not in second.heard[1].rival


def test_a_dropped_players_seat_is_kept_for_a_while_and_then_nothing_is_left():
    relay = Rooms()
    for client in [Client(relay, "room", key) for key in "ab"]:
        relay.drop(client.visitor, 0)
    relay.sweep(30)
    assert Client(relay, "room", "c", 30).closed is Trouble.ROOM_FULL
    relay.sweep(36)
    assert (len(relay), relay.visitors) == (0, set())


def test_a_seat_is_kept_from_the_moment_of_the_drop_however_long_it_had_been_taken():
    relay = Rooms()
    first, second = (Client(relay, "room", key) for key in "ab")
    relay.drop(first.visitor, 600)
    relay.hear(second.visitor, PING, 630)
    relay.sweep(630)
    stranger, back = (Client(relay, "room", key, 630) for key in "ca")
    assert (stranger.closed, back.closed, back.heard[-1].seat) == (Trouble.ROOM_FULL, None, 0)


def test_a_flood_closes_its_own_room_only():
    relay = Rooms()
    flooder, rival, *others = (Client(relay, room, key) for room, key in zip("xxyy", "abcd", strict=True))
    for n in range(2000):
        relay.hear(flooder.visitor, PING, n / 1000)
        relay.hear(others[0].visitor, PING, n / 50)
    assert (flooder.closed, rival.closed, others[0].closed) == (Trouble.NONSENSE, Trouble.LEFT, None)
    assert len(rival.heard) < 2 * rooms.BURST and len(others[1].heard) == 2002


def test_a_player_cannot_speak_as_the_relay_or_before_joining():
    relay = Rooms()
    forger, rival, stranger = Client(relay, "room", "a"), Client(relay, "room", "b"), Client(relay, "room")
    relay.hear(stranger.visitor, PING, 0)
    assert (stranger.closed, rival.closed) == (Trouble.NONSENSE, None)
    relay.hear(forger.visitor, messages.encode(Paired("0" * 16, 0)), 0)
    assert (forger.closed, len(rival.heard)) == (Trouble.NONSENSE, 2)


def test_who_is_not_let_in():
    assert Client(Rooms(only="room"), "guess", "a").closed is Trouble.NO_ROOM
    assert Client(Rooms(), "", "a").closed is Client(Rooms(), "x" * 201, "a").closed is Trouble.NO_ROOM
    assert Client(Rooms(), "room", "a", protocol=99).closed is Trouble.VERSION
    relay = Rooms()
    clients = [Client(relay, str(n), "a") for n in range(rooms.MAX_ROOMS + 1)] + [Client(relay, "0", "b")]
    assert [client.closed for client in clients[-3:]] == [None, Trouble.RELAY_FULL, None]


def test_the_idle_are_sent_away():
    relay = Rooms()
    mute, silent, alone = Client(relay, "x"), Client(relay, "y", "a"), Client(relay, "z", "b")
    closed = []
    for now in (9, 11, 21, 3599, 3601):
        relay.hear(alone.visitor, PING, now)
        relay.sweep(now)
        closed.append(sum(client.closed is not None for client in (mute, silent, alone)))
    assert (closed, alone.closed, len(relay)) == ([0, 1, 2, 2, 3], Trouble.IDLE, 0)


def test_two_who_keep_talking_are_never_idle_and_the_hour_alone_runs_from_arriving():
    relay = Rooms()
    clients = [Client(relay, "pair", key) for key in "ab"] + [Client(relay, "late", "c", 3000)]
    for client in clients:
        relay.hear(client.visitor, PING, 4000)
    relay.sweep(4000)
    assert [client.closed for client in clients] == [None] * 3


def test_a_player_who_comes_back_unnoticed_takes_over_from_the_old_connection():
    relay = Rooms()
    old, rival, new = (Client(relay, "room", key) for key in "aba")
    relay.hear(rival.visitor, PING, 0)
    assert (old.closed, new.heard[-1], len(relay.visitors)) == (Trouble.LOST, Ping(1, 0), 2)


def test_one_who_falls_silent_loses_the_connection_at_once_and_the_seat_later():
    relay = Rooms()
    Client(relay, "room", "a")
    relay.sweep(21)
    assert (len(relay), relay.visitors) == (1, set())
    relay.sweep(57)
    assert len(relay) == 0


def test_leaving_closes_the_room_and_tells_only_the_other():
    relay = Rooms()
    leaver, rival = (Client(relay, "room", key) for key in "ab")
    relay.leave(leaver.visitor)
    assert (leaver.closed, rival.closed, len(relay), relay.visitors) == (None, Trouble.LEFT, 0, set())


@pytest.mark.parametrize("text", [PING.encode(), messages.encode(Join(messages.PROTOCOL, "b" * 32))])
def test_a_seated_player_may_neither_send_bytes_nor_take_a_second_seat(text):
    relay = Rooms()
    client = Client(relay, "room", "a")
    relay.hear(client.visitor, text, 0)
    assert client.closed is Trouble.NONSENSE


def test_a_burst_may_have_400_messages():
    relay = Rooms()
    client = Client(relay, "x" * 200, "a")
    for _ in range(399):
        relay.hear(client.visitor, PING, 0)
    assert client.closed is None
    relay.hear(client.visitor, PING, 0)
    assert client.closed is Trouble.NONSENSE
