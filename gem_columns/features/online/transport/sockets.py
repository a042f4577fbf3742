"""Makes every socket and name look-up, so that `GEM_COLUMNS_NETWORK` can confine them all.

Unset, it allows everything, and `loopback` allows only this computer. Any other value is taken for
`off`, so that a misspelling lets nothing out.
"""

import errno
import os
import platform
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, ip_address

import ifaddr

from gem_columns.features.online.errors import NetError, NetErrorCode

NETWORK_VARIABLE = "GEM_COLUMNS_NETWORK"
LOOPBACK = "127.0.0.1"
_ANY, _BROADCAST = "0.0.0.0", "255.255.255.255"
_NOWHERE = ("192.0.2.1", 9)  # reserved for documentation
_BACKLOG = 128

Address = IPv4Address | IPv6Address


def setting() -> str:
    """Return the value of `GEM_COLUMNS_NETWORK`, which is empty if it is unset."""
    return os.environ.get(NETWORK_VARIABLE, "").strip().lower()


def check(host: str) -> None:
    """Raise if `GEM_COLUMNS_NETWORK` forbids this host, without looking it up."""
    address = _literal(host)
    if setting() and not (setting() == "loopback" and address and address.is_loopback):
        raise NetError(NetErrorCode.FORBIDDEN)


def listen_host() -> str:
    """Return the address at which to listen so as to be reachable from as far as is allowed."""
    check(host := LOOPBACK if setting() else _ANY)
    return host


def connect(host: str, port: int, seconds: float) -> socket.socket:
    """Open a TCP connection, blocking for up to `seconds` at each of the host's addresses."""
    code = NetErrorCode.UNKNOWN_HOST
    for address in _resolve(host):
        try:
            with _new_socket(address, socket.SOCK_STREAM) as sock:
                sock.settimeout(seconds)
                sock.connect((str(address), port))
                return sock
        except OSError as error:
            code = _connect_error_code(error, address)
    raise NetError(code)


def _connect_error_code(error: OSError, address: Address) -> NetErrorCode:
    # This is all that macOS says to a program that has no leave to use the local network.
    if platform.system() == "Darwin" and error.errno == errno.EHOSTUNREACH and address.is_private:
        return NetErrorCode.LOCAL_NETWORK
    return NetErrorCode.REFUSED if isinstance(error, ConnectionError) else NetErrorCode.NO_ANSWER


def listen(host: str, port: int) -> socket.socket:
    """Return a TCP socket that listens at this address."""
    address = min(_resolve(host), key=lambda found: found.version)
    with _binding(), _new_socket(address, socket.SOCK_STREAM) as sock:
        if sys.platform != "win32":  # there it would let two programs share the port
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        sock.bind((str(address), port))
        sock.listen(_BACKLOG)
        return sock


def listen_for_announcements(port: int) -> socket.socket:
    """Return a non-blocking UDP socket for beacons. Several copies of the game can listen at once."""
    address = ip_address(listen_host())
    with _binding(), _new_socket(address, socket.SOCK_DGRAM) as sock:
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if sys.platform == "darwin":
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        sock.bind((str(address), port))
        sock.setblocking(False)
        return sock


def announce(data: bytes, port: int) -> None:
    """Send a datagram to each network that this computer is on. One that will not take it is passed over."""
    for own in _own_interfaces():
        # Not every system sends a broadcast to "everybody" out of the interface that it is bound to.
        broadcast = str(own.network.broadcast_address) if own.network.num_addresses > 2 else _BROADCAST
        check(target := LOOPBACK if own.ip.is_loopback else broadcast)
        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sender:
            sender.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, not own.ip.is_loopback)
            sender.setblocking(False)
            sender.bind((str(own.ip), 0))
            sender.sendto(data, (target, port))


def own_addresses() -> list[str]:
    """Return the addresses at which others can reach this computer, the likeliest first.

    Finding them sends nothing.
    """
    return [str(own.ip) for own in _own_interfaces()]


def _own_interfaces() -> list[IPv4Interface]:
    if listen_host() == LOOPBACK:
        return [IPv4Interface(LOOPBACK)]
    default_route = ""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_NOWHERE)  # for a datagram socket, this only consults the routing table
        default_route = probe.getsockname()[0]
    ips = (ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    found = [own for ip in ips if not (own := IPv4Interface(f"{ip.ip}/{ip.network_prefix}")).ip.is_loopback]
    # A VPN's tunnel often takes the default route, but it has no neighbours.
    found.sort(
        key=lambda own: (own.ip.is_link_local, own.network.num_addresses <= 2, str(own.ip) != default_route)
    )
    return found or [IPv4Interface(LOOPBACK)]


def _literal(host: str) -> Address | None:
    """Parse a host that needs no look-up, or return None if it does need one."""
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
        raise NetError(NetErrorCode.UNKNOWN_HOST) from None


@contextmanager
def _new_socket(address: Address, kind: socket.SocketKind) -> Iterator[socket.socket]:
    """Yield a new socket, and close it only if setting it up fails."""
    # asyncio turns off the wait for fuller packets only on a socket that names its protocol.
    protocol = socket.IPPROTO_TCP if kind is socket.SOCK_STREAM else socket.IPPROTO_UDP
    sock = socket.socket(socket.AF_INET if address.version == 4 else socket.AF_INET6, kind, protocol)
    try:
        yield sock
    except OSError:
        sock.close()
        raise


@contextmanager
def _binding() -> Iterator[None]:
    """Turn a failure to bind into a network error."""
    try:
        yield
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        raise NetError(NetErrorCode.PORT_BUSY if busy else NetErrorCode.CANNOT_LISTEN) from None
