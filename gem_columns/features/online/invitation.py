"""Parses and formats invitations: a relay's address and a room on it, as one line of text."""

import re
import secrets
from typing import NamedTuple, Self
from urllib.parse import quote, urlsplit

from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.storage.parsing.text import normalize

PORT, MAX_PORT = 24613, 65535
LONGEST_ROOM = 200
_ROOM_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another
_ROOM_LENGTH = 16  # 79 bits
_HOST = re.compile(r"[a-z0-9_.:%-]{1,253}")
_URL_IN_TEXT = re.compile(r"wss?://[^\s<>\"'`]+", re.IGNORECASE)


def new_room() -> str:
    """Return a random room name that cannot be guessed."""
    return "".join(secrets.choice(_ROOM_LETTERS) for _ in range(_ROOM_LENGTH))


def address_text(host: str, port: int) -> str:
    """Format `HOST:PORT`, with brackets round an IPv6 address."""
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def read_address(text: str) -> tuple[str, int]:
    """Parse the `HOST:PORT` at which a relay is to listen."""
    found = re.fullmatch(rf"\[?({_HOST.pattern})]?:([0-9]{{1,5}})", normalize(text).lower())
    if not found or int(found[2]) > MAX_PORT:
        raise NetError(NetErrorCode.BAD_INVITATION)
    return found[1], int(found[2])


class Invitation(NamedTuple):
    """The URL at which two players meet: a relay's host and port, and a room on it."""

    host: str
    port: int
    room: str  # escaped as in a URL; empty if only a relay was named
    secure: bool = False

    def __str__(self) -> str:
        return f"{'wss' if self.secure else 'ws'}://{self.address}/{self.room}"

    @property
    def address(self) -> str:
        return address_text(self.host, self.port)

    @classmethod
    def read(cls, text: str) -> Self:
        """Parse an invitation as it was pasted or typed, perhaps inside a sentence or without its `ws://`."""
        text = normalize(text)
        found = _URL_IN_TEXT.search(text)
        try:
            url = urlsplit(found[0].rstrip(".,;!?)") if found else f"//{text}")
            host, port = (url.hostname or "").encode("idna").decode(), url.port
            room = quote(url.path.strip("/"), safe="/%")
        except ValueError:
            raise NetError(NetErrorCode.BAD_INVITATION) from None
        malformed = url.username is not None or url.query or port == 0 or url.netloc.endswith(":")
        bare_word = not set(text) & set(".:/")
        if malformed or bare_word or not _HOST.fullmatch(host) or len(room) > LONGEST_ROOM:
            raise NetError(NetErrorCode.BAD_INVITATION)
        return cls(host, port or {"ws": 80, "wss": 443, "": PORT}[url.scheme], room, url.scheme == "wss")
