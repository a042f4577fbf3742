"""Parses and formats invitations: a relay's address and a room on it, as one line of text."""

import re
import secrets
import string
import unicodedata
import zlib
from typing import NamedTuple, Self
from urllib.parse import quote, urlsplit

from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.storage.parsing.text import normalize, sanitize

PORT, MAX_PORT = 24613, 65535
LONGEST_ROOM = 200
_LONGEST_MESSAGE = 4000
_HOST = re.compile(r"[a-z0-9_.:%-]{1,253}")
_ADDRESS = r"(?P<address>(?:\[[^\]\s]*\])?[\w.:@%-]*)(?P<rest>.*)"
_URL_IN_TEXT = re.compile(rf"(?P<scheme>wss?)://{_ADDRESS}", re.IGNORECASE)
_BARE_URL = re.compile(rf"(?P<scheme>)(?!\w+://){_ADDRESS}")

# A room that the game names has a prefix, a fixed length and a checksum, so that its end is always known.
_PREFIX = "gc0"
_ROOM_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another
_SECRET_LETTERS, _CHECK_LETTERS = 16, 3  # 79 bits, and one chance in 30,000 of missing a slip
_NOT_IN_A_GENERATED_ROOM = re.compile(r"&#?\w{2,6};|</?w?br ?/?>|[^a-z0-9]")

_CHOSEN_ROOM = re.compile(r"(?:[\w%/~+=@:$-]|\.(?!\.))*")
_LATIN = re.compile(r"[!-~\u00c0-\u024f\u1e00-\u1eff]*")  # with or without accents
_RUNS_ON = re.compile(r"[,;!?#*&(][A-Za-z0-9]+(?![\w;])")  # what follows a name may be more of it
_CLOSING_MARKS = "._~:/-"  # of a sentence, or of its emphasis


def new_room() -> str:
    """Return a random room name that cannot be guessed."""
    return _with_checksum("".join(secrets.choice(_ROOM_LETTERS) for _ in range(_SECRET_LETTERS)))


def _with_checksum(secret: str) -> str:
    checksum, base = zlib.crc32(secret.encode()), len(_ROOM_LETTERS)
    return (
        _PREFIX + secret + "".join(_ROOM_LETTERS[checksum // base**n % base] for n in range(_CHECK_LETTERS))
    )


def _read_room(text: str, words_before: bool) -> str:
    """Return the room that begins a text, escaped as in a URL. Refuse one whose end is in doubt."""
    letters = _NOT_IN_A_GENERATED_ROOM.sub("", text.lower())
    if text[:1].isascii() and text[:1].isalnum() and letters.startswith(_PREFIX):
        room = _with_checksum(letters.removeprefix(_PREFIX)[:_SECRET_LETTERS])
        if not letters.startswith(room):
            raise NetError(NetErrorCode.DAMAGED_INVITATION)
        return room
    name = _CHOSEN_ROOM.findall(text)[0]
    after = text.removeprefix(name)
    in_a_sentence = words_before or re.search(r"\w", after)
    # Korean joins a particle to the word before it. After Latin letters that shows, and after Hangul not.
    latin = _LATIN.findall(name)[0]
    if latin == name:
        clear = not _RUNS_ON.match(after)
    elif latin and not latin.endswith("/"):
        name, clear = latin, bool(in_a_sentence)
    else:
        clear = not in_a_sentence
    name = name.rstrip(_CLOSING_MARKS)
    if not clear or _has_a_mistyped_prefix(name.lower()):
        raise NetError(NetErrorCode.DAMAGED_INVITATION)
    return quote(name, safe="/%")


def _has_a_mistyped_prefix(name: str) -> bool:
    """Whether a name is a generated room's but for its prefix, as when `gc0` is typed `gco`."""
    tail = name[-_SECRET_LETTERS - _CHECK_LETTERS :]
    return "/" not in name and _with_checksum(tail[:_SECRET_LETTERS]) == _PREFIX + tail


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
        line = unicodedata.normalize("NFKC", sanitize(text, _LONGEST_MESSAGE))
        found = _URL_IN_TEXT.search(line) or _BARE_URL.match(line)
        if not found or len(text) > _LONGEST_MESSAGE:
            raise NetError(NetErrorCode.BAD_INVITATION)
        scheme, rest = found["scheme"].lower(), found["rest"]
        try:
            url = urlsplit(f"//{found['address'].rstrip('._')}")
            host, port = (url.hostname or "").encode("idna").decode(), url.port
        except ValueError:
            raise NetError(NetErrorCode.BAD_INVITATION) from None
        malformed = url.username is not None or port == 0 or url.netloc.endswith(":")
        has_path = rest.startswith("/")
        bare_word = not scheme and not has_path and (rest or not set(line) & set(".:"))
        if malformed or bare_word or not _HOST.fullmatch(host):
            raise NetError(NetErrorCode.BAD_INVITATION)
        words_before = bool(re.search(r"[^\W_]", line[: found.start()]))
        room = _read_room(rest.lstrip("/"), words_before) if has_path else ""
        # A room that was parted from its address, or cannot be read, must not pass for a relay alone.
        if not room and (rest.strip(f"{string.punctuation} ") if has_path else _PREFIX in rest.lower()):
            raise NetError(NetErrorCode.DAMAGED_INVITATION)
        if len(room) > LONGEST_ROOM:
            raise NetError(NetErrorCode.BAD_INVITATION)
        return cls(host, port or {"ws": 80, "wss": 443, "": PORT}[scheme], room, scheme == "wss")
