"""Defines the network errors: every reason why two players cannot meet, or cannot go on."""

from enum import StrEnum, auto

from gem_columns import __version__
from gem_columns.i18n import Translator


class NetErrorCode(StrEnum):
    """The reason for a network error.

    Its value is sent as a WebSocket close reason, and is part of a key in the catalogues.
    """

    FORBIDDEN = auto()  # by GEM_COLUMNS_NETWORK
    PORT_BUSY = auto()
    CANNOT_LISTEN = auto()
    BAD_INVITATION = auto()
    DAMAGED_INVITATION = auto()
    UNKNOWN_HOST = auto()
    REFUSED = auto()
    NO_ANSWER = auto()
    LOCAL_NETWORK = auto()  # macOS may be keeping the game off the local network
    NOT_A_RELAY = auto()
    CERTIFICATE = auto()
    NO_ROOM = auto()
    ROOM_FULL = auto()
    RELAY_FULL = auto()
    TOO_MANY = auto()  # connections from one address
    NOT_ADMITTED = auto()
    REMOVED = auto()  # by the host
    VERSION = auto()
    IDLE = auto()
    LEFT = auto()
    ABANDONED = auto()  # the relay saw the other player go, without a word
    LOST = auto()
    NONSENSE = auto()  # the other end broke the protocol
    DISAGREED = auto()  # the two copies of the match went out of sync

    def explain(self, tr: Translator, address: str = "", rival_version: str = "") -> str:
        """Return the explanation that the player is shown."""
        return tr(f"trouble.{self}", address=address, ours=__version__, theirs=rival_version or "?")


class NetError(Exception):
    """A network operation has failed, for a reason that the player can be told."""

    def __init__(self, code: NetErrorCode) -> None:
        super().__init__(code)
        self.error_code = code
