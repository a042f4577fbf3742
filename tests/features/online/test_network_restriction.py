"""Whatever must be refused is tried with the socket layer taken away, so a broken check sends nothing."""

import errno
import re
import socket
from pathlib import Path
from unittest.mock import MagicMock

import ifaddr
import pytest

import gem_columns
from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.transport import sockets

ELSEWHERE = ["192.0.2.7", "0.0.0.0", "::", "2001:db8::1", "::ffff:192.0.2.7", "255.255.255.255", ""]
NAMES = ["relay.invalid", "localhost.invalid", "127.0.0.1.invalid", "127.1", "2130706433"]


@pytest.fixture
def layer(monkeypatch):
    """Stands in for the whole `socket` module."""
    fake = MagicMock()
    monkeypatch.setattr(sockets, "socket", fake)
    return fake


def error_code_of(attempt, *arguments):
    with pytest.raises(NetError) as caught:
        attempt(*arguments)
    return caught.value.error_code


@pytest.mark.parametrize("host", ELSEWHERE + NAMES)
def test_loopback_refuses_every_other_host_before_any_look_up(layer, host):
    assert (
        error_code_of(sockets.connect, host, 80, 1)
        == error_code_of(sockets.listen, host, 0)
        == NetErrorCode.FORBIDDEN
    )
    assert layer.mock_calls == []


@pytest.mark.parametrize("value", ["off", " OFF ", "lopback", "0"])
def test_off_and_any_misspelling_forbid_everything(layer, monkeypatch, value):
    monkeypatch.setenv(sockets.NETWORK_VARIABLE, value)
    attempts = [
        (sockets.connect, "127.0.0.1", 80, 1),
        (sockets.listen, "localhost", 0),
        (sockets.listen_for_announcements, 0),
        (sockets.announce, b"here", 9),
        (sockets.own_addresses,),
    ]
    assert {error_code_of(*attempt) for attempt in attempts} == {NetErrorCode.FORBIDDEN}
    assert layer.mock_calls == []


def test_loopback_keeps_announcements_and_listeners_on_this_computer(layer):
    sockets.announce(b"here", 9)
    sockets.listen_for_announcements(9)
    sockets.listen(sockets.listen_host(), 9)
    sockets.connect("LocalHost", 9, 1)
    uses = [call for call in layer.mock_calls if call[0].endswith(("bind", "sendto", "connect"))]
    assert [call.args[-1][0] for call in uses] == ["127.0.0.1"] * 5
    layer.getaddrinfo.assert_not_called()


@pytest.mark.parametrize(
    ("error", "code"),
    [
        (ConnectionRefusedError, NetErrorCode.REFUSED),
        (TimeoutError, NetErrorCode.NO_ANSWER),
        (PermissionError, NetErrorCode.NO_ANSWER),
    ],
)
def test_a_failed_connection_is_named_and_its_socket_closed(layer, error, code):
    layer.socket.return_value.connect.side_effect = error
    assert error_code_of(sockets.connect, "127.0.0.1", 9, 1) == code
    layer.socket.return_value.close.assert_called_once()


def test_a_name_that_cannot_be_found(layer, monkeypatch):
    monkeypatch.delenv(sockets.NETWORK_VARIABLE)
    layer.getaddrinfo.side_effect = socket.gaierror
    assert error_code_of(sockets.connect, "relay.invalid", 9, 1) == NetErrorCode.UNKNOWN_HOST


def test_on_a_mac_an_unreachable_neighbour_points_to_the_permission(layer, monkeypatch):
    layer.socket.return_value.connect.side_effect = OSError(errno.EHOSTUNREACH, "No route to host")
    for system, code in (("Darwin", NetErrorCode.LOCAL_NETWORK), ("Linux", NetErrorCode.NO_ANSWER)):
        monkeypatch.setattr("platform.system", lambda system=system: system)
        assert error_code_of(sockets.connect, "127.0.0.1", 9, 1) == code


@pytest.mark.parametrize("default_route", ["10.8.0.2", OSError()], ids=["vpn", "no gateway"])
def test_a_host_is_announced_on_every_network_whatever_the_default_route(layer, monkeypatch, default_route):
    monkeypatch.delenv(sockets.NETWORK_VARIABLE)
    ips = [
        ("127.0.0.1", 8),
        ("169.254.1.2", 16),
        ("10.8.0.2", 32),
        (("fe80::1", 0, 0), 64),
        ("192.168.0.12", 24),
    ]
    adapters = [ifaddr.Adapter("", "", [ifaddr.IP(ip, prefix, "")]) for ip, prefix in ips]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    sender = layer.socket.return_value.__enter__.return_value
    sender.getsockname.side_effect = (
        default_route if isinstance(default_route, OSError) else lambda: [default_route]
    )
    assert sockets.own_addresses() == ["192.168.0.12", "10.8.0.2", "169.254.1.2"]
    sockets.announce(b"here", 9)
    targets = [call.args[1][0] for call in sender.sendto.mock_calls]
    assert targets == ["192.168.0.255", "255.255.255.255", "169.254.255.255"]


def test_a_busy_port():
    with sockets.listen("127.0.0.1", 0) as taken:
        assert error_code_of(sockets.listen, "127.0.0.1", taken.getsockname()[1]) == NetErrorCode.PORT_BUSY


def test_no_other_module_can_make_a_socket():
    socket_uses = r"^\s*(import|from) (socket|http\.client|urllib\.request)\b|open_connection|start_server"
    sources = Path(gem_columns.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if re.search(socket_uses, path.read_text("utf-8"), re.M)] == [
        "sockets.py"
    ]
