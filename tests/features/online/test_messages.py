import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gem_columns.features.online import messages as m
from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.invitation import PORT, Invitation, new_room, read_address
from gem_columns.rules.setup import MAX_GAME_MS, Command
from gem_columns.storage.settings import clean_name

HASH = "0123456789abcdef"
SAMPLES = [
    m.JoinRequest(1, HASH * 2),
    m.JoinAccepted(),
    m.PlayersPaired(HASH, 1),
    m.Ping(5, 2),
    m.Pong(5),
    m.Packet(3, ["hello", "1.0.0"]),
    m.VersionHello("1.0.0"),
    m.PlayerStatus("보라", 15, 1),
    m.MatchStart(2**63 - 1, 1, 15, 600),
    m.CommandBatch(90, -30, ((80, Command.DROP),), (HASH,)),
    m.PauseStatus(2, True, 55_000),
    m.MatchFinished(90, HASH),
    m.Resignation(90),
    m.RemovalNotice(),
    m.DesyncNotice(),
    m.DiscoveryBeacon("Ana", PORT, "room"),
]
any_text = st.text(st.characters(exclude_categories=()), max_size=30)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text | st.sampled_from(["drop", HASH]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(any_text, inner, max_size=1),
    max_leaves=5,
)


def is_refused_or_sound(text):
    with suppress(NetError):
        message = m.decode(text)
        assert m.encode(m.decode(m.encode(message))) == m.encode(message)
        if isinstance(message, m.PlayerStatus | m.DiscoveryBeacon):
            assert message.name == clean_name(message.name) and message.name.isprintable()


@pytest.mark.parametrize("message", SAMPLES, ids=lambda message: type(message).__name__)
def test_a_message_is_read_as_it_was_written(message):
    read = m.decode(m.encode(message))
    assert (type(read), read) == (type(message), message)


def test_what_tells_two_versions_apart_keeps_its_shape_for_good():
    hello = m.Packet(0, m.write(m.VersionHello("2.0.0")))
    assert list(
        map(m.encode, (m.JoinRequest(1, HASH * 2), m.JoinAccepted(), m.PlayersPaired(HASH, 1), hello))
    ) == [
        f'["join",1,"{HASH * 2}"]',
        '["seated"]',
        f'["paired","{HASH}",1]',
        '["letter",0,["hello","2.0.0"]]',
    ]


def test_the_tags_on_the_wire_do_not_follow_the_class_names():
    tags = "join seated paired ping pong letter hello offer start played halt finished"
    tags += " resigned removed disagreed nearby"
    assert [m.write(message)[0] for message in SAMPLES] == tags.split()


def test_the_fullest_message_fits():
    commands = ((MAX_GAME_MS, Command.CYCLE_BACK),) * m.MAX_BATCH
    played = m.CommandBatch(MAX_GAME_MS, -1000, commands, (HASH,) * m.MAX_BATCH)
    assert len(m.encode(m.Packet(2**53, m.write(played)))) <= m.MAX_BYTES


@pytest.mark.parametrize(
    "text",
    [
        *("", "[]", "{}", "null", '["pong"]', '["pong",1,2]', '["pong",true]', '["pong",1.0]', '["pong",-1]'),
        *(
            '["pong",NaN]',
            '[["pong"],1]',
            '["hello","1\\n"]',
            '["played",1,0,[[1,"undo"]],[]]',
            b"\xff\xfe\x00",
        ),
        *("[" * 4000, f'["pong",{"9" * 4000}]', '["pong",1]' + " " * m.MAX_BYTES, '["start",1,1,1,0]'),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_nonsense_is_refused(text):
    with pytest.raises(NetError):
        m.decode(text)


@settings(max_examples=150)
@given(st.sampled_from(SAMPLES), st.integers(0, 5), values)
def test_any_value_in_any_field(message, index, value):
    written = m.write(message)
    written[index % len(written)] = value
    is_refused_or_sound(json.dumps(written))


@settings(max_examples=150)
@given(st.sampled_from(SAMPLES), st.integers(0, 60), st.integers(0, 3), st.binary(max_size=4))
def test_any_damage_to_the_bytes(message, at, lost, noise):
    data = m.encode(message).encode()
    is_refused_or_sound(data[:at] + noise + data[at + lost :])


def test_a_name_is_cleaned():
    assert m.decode(m.encode(m.PlayerStatus("\u202eA\nn\ud800a" + "!" * 99, 1, 0))).name == "A n?a!!!!!!!"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("ws://127.0.0.1:80/a", "ws://127.0.0.1:80/a"),
        ("Join me: WS://Relay.Invalid:9/Room/.\n", "ws://relay.invalid:9/Room"),
        ("wss://relay.invalid/gems/방", "wss://relay.invalid:443/gems/%EB%B0%A9"),
        ("come to ws://a:9/café!", "ws://a:9/caf%C3%A9"),
        ("ws://a:9/müller로 와", "ws://a:9/m%C3%BCller"),
        ("ws://a:9/방-2호", "ws://a:9/%EB%B0%A9-2%ED%98%B8"),
        ("our relay: **ws://a:9/**", "ws://a:9/"),
        (" 127.0.0.1/room ", f"ws://127.0.0.1:{PORT}/room"),
        ("ｗｓ://[::1]:9", "ws://[::1]:9/"),  # noqa: RUF001
    ],
)
def test_an_invitation_is_read_as_it_was_meant(text, meant):
    assert str(Invitation.read(text)) == meant
    assert Invitation.read(meant) == Invitation.read(text)


CHAT_MESSAGES = [
    *(
        "{}로 들어와",
        "여기로: {}으로 와",
        "{}。",
        "**{}**",
        "_{}_",
        "~~{}~~",
        "||{}||",
        "<{}>",
        "「{}」입니다",
        "({})",
    ),
    *("[join]({})", "[{0}]({0})", "`{}`", "{}…", "{}...come", "{}!! :)", "{}😀", "{}~", "&lt;{}&gt;", "“{}”"),
    *("초대장은 이거야{}", "{}\u200b\r\n", "{}, see you", "hello " * 100 + "{}\u3000ㅎㅎ"),
]


@pytest.mark.parametrize("message", CHAT_MESSAGES, ids=lambda message: ascii(message[-20:]))
@pytest.mark.parametrize("room", [new_room, lambda: "our-Room_1"], ids=["generated", "chosen"])
def test_an_invitation_survives_a_chat_message(message, room):
    invitation = Invitation("192.168.0.12", PORT, room())
    assert Invitation.read(message.format(invitation)) == invitation


def test_a_generated_room_survives_any_break_and_is_refused_if_it_is_cut_or_mistyped():
    invitation = Invitation("relay.invalid", 9, "gc0k7mq2xw9ftr4bn6hg5p")
    text = str(invitation)
    assert {Invitation.read(each) for each in (text.upper(), text + "come", text + "로")} == {invitation}
    for at in range(text.index("gc0") + 1, len(text)):
        for gap in ("\n", "\n> ", "<wbr>", "\u00ad", "-\n"):
            assert Invitation.read(text[:at] + gap + text[at:]) == invitation
    damaged = [text.replace("/gc0", "/\ngc0"), text.replace(":9/", ":9\n/")]
    damaged += [text.replace("gc0", typed) for typed in ("gco", "GCO", "gc", "qc0", "g0c", "ggc0", "")]
    for at in range(text.index("gc0") + 3, len(text)):
        damaged += [text[:at], text[:at] + "… come", text[:at] + "z" + text[at + 1 :]]
    for each in set(damaged) - {text}:
        with pytest.raises(NetError) as caught:
            Invitation.read(each)
        assert caught.value.error_code is NetErrorCode.DAMAGED_INVITATION, each


@pytest.mark.parametrize(
    "room",
    [
        *(
            "우리방으로 들어와",
            "보석-기둥으로 와",
            "room로",
            "로 들어와",
            "room,come",
            "room?x=1",
            "room#two",
        ),
        *("💎", "**room**", "\nroom"),
    ],
)
def test_a_chosen_room_whose_end_is_in_doubt_is_refused(room):
    with pytest.raises(NetError):
        Invitation.read(f"ws://relay.invalid/{room}")


@pytest.mark.parametrize(
    "text",
    ["", "hello", "at 9:00", "http://a/b", "ws://", "ws://a:0/b", "ws://a:99999/b", "ws://[/b", "ws://a@b/c"],
)
def test_what_is_no_invitation(text):
    with pytest.raises(NetError) as caught:
        Invitation.read(text)
    assert caught.value.error_code is NetErrorCode.BAD_INVITATION


@settings(max_examples=100)
@given(st.lists(st.sampled_from([*"a1.:/[]@%#?", "ws://", "::1"]) | any_text, max_size=8).map("".join))
def test_any_text_is_an_invitation_or_is_refused(text):
    with suppress(NetError):
        assert str(Invitation.read(text)).isascii()


def test_addresses_to_listen_at():
    assert [read_address("[::1]:0"), read_address("localhost:80")] == [("::1", 0), ("localhost", 80)]


def test_room_names_cannot_be_guessed():
    rooms = {new_room() for _ in range(200)}
    assert len(rooms) == 200 and len(set("".join(rooms))) ** len(new_room()) > 2**78
