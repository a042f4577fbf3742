"""The one way to a socket or a name look-up, so that `GEM_COLUMNS_NETWORK` can confine them all.

Unset, it allows everything, and `loopback` allows only this computer. Any other value is taken for
`off`, so that a misspelling lets nothing out.
"""

import errno
import os
import socket
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv4Address, IPv6Address, ip_address

from gem_columns.net.trouble import Trouble, TroubleError

VARIABLE = "GEM_COLUMNS_NETWORK"
LOOPBACK = "127.0.0.1"
_ANY, _BROADCAST = "0.0.0.0", "255.255.255.255"
_NOWHERE = ("192.0.2.1", 9)  # reserved for documentation
_SIOCGIFADDR = 0x8915
_BACKLOG = 128

Address = IPv4Address | IPv6Address


def setting() -> str:
    return os.environ.get(VARIABLE, "").strip().lower()


def check(host: str) -> None:
    """Refuse a host that is out of bounds, without looking it up."""
    address = _literal(host)
    if setting() and not (setting() == "loopback" and address and address.is_loopback):
        raise TroubleError(Trouble.FORBIDDEN)


def widest() -> str:
    """The address at which to listen, to be heard from as far as is allowed."""
    check(host := LOOPBACK if setting() else _ANY)
    return host


def connect(host: str, port: int, seconds: float) -> socket.socket:
    """Blocks, for up to `seconds` at each of the host's addresses."""
    trouble = Trouble.UNKNOWN_HOST
    for address in _resolve(host):
        try:
            with _new_socket(address, socket.SOCK_STREAM) as made:
                made.settimeout(seconds)
                made.connect((str(address), port))
                return made
        except OSError as error:
            trouble = Trouble.REFUSED if isinstance(error, ConnectionError) else Trouble.NO_ANSWER
    raise TroubleError(trouble)


def listen(host: str, port: int) -> socket.socket:
    address = min(_resolve(host), key=lambda found: found.version)
    with _binding(), _new_socket(address, socket.SOCK_STREAM) as made:
        if sys.platform != "win32":  # there it would let two programs share the port
            made.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        made.bind((str(address), port))
        made.listen(_BACKLOG)
        return made


def listen_for_announcements(port: int) -> socket.socket:
    """Never blocks. Several copies of the game can listen at once."""
    address = ip_address(widest())
    with _binding(), _new_socket(address, socket.SOCK_DGRAM) as made:
        made.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if sys.platform == "darwin":
            made.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        made.bind((str(address), port))
        made.setblocking(False)
        return made


def announce(data: bytes, port: int) -> None:
    """Send a datagram to each network that this computer is on. One that will not take it is passed over."""
    for own in own_addresses():
        check(target := LOOPBACK if own == LOOPBACK else _BROADCAST)
        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sender:
            sender.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, target == _BROADCAST)
            sender.setblocking(False)
            sender.bind((own, 0))
            sender.sendto(data, (target, port))


def own_addresses() -> list[str]:
    """Where others can reach this computer, the likeliest first. Finding them sends nothing."""
    if widest() == LOOPBACK:
        return [LOOPBACK]
    found = []
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        with suppress(OSError):
            probe.connect(_NOWHERE)  # for a datagram socket, this only consults the routing table
            found.append(probe.getsockname()[0])
        if sys.platform == "linux":
            from fcntl import ioctl

            for _, name in socket.if_nameindex():
                with suppress(OSError):
                    answer = ioctl(probe, _SIOCGIFADDR, struct.pack("256s", name.encode()))
                    found.append(socket.inet_ntoa(answer[20:24]))
    return [own for own in dict.fromkeys(found) if not ip_address(own).is_loopback] or [LOOPBACK]


def _literal(host: str) -> Address | None:
    try:
        return ip_address(LOOPBACK if host.lower() == "localhost" else host)
    except ValueError:
        return None


def _resolve(host: str) -> list[Address]:
    check(host)
    if address := _literal(host):
        return [address]
    try:
        return [ip_address(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    except (OSError, ValueError):
        raise TroubleError(Trouble.UNKNOWN_HOST) from None


@contextmanager
def _new_socket(address: Address, kind: socket.SocketKind) -> Iterator[socket.socket]:
    """It is closed only if setting it up fails."""
    # asyncio turns off the wait for fuller packets only on a socket that names its protocol.
    protocol = socket.IPPROTO_TCP if kind is socket.SOCK_STREAM else socket.IPPROTO_UDP
    made = socket.socket(socket.AF_INET if address.version == 4 else socket.AF_INET6, kind, protocol)
    try:
        yield made
    except OSError:
        made.close()
        raise


@contextmanager
def _binding() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        raise TroubleError(Trouble.PORT_BUSY if busy else Trouble.CANNOT_LISTEN) from None
