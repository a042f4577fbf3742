"""Every reason why two players cannot meet, or cannot go on. Each has its words in the catalogue."""

from enum import StrEnum, auto

from gem_columns import __version__
from gem_columns.locale import Words


class Trouble(StrEnum):
    FORBIDDEN = auto()  # by GEM_COLUMNS_NETWORK
    PORT_BUSY = auto()
    CANNOT_LISTEN = auto()
    BAD_INVITATION = auto()
    UNKNOWN_HOST = auto()
    REFUSED = auto()
    NO_ANSWER = auto()
    NOT_A_RELAY = auto()
    CERTIFICATE = auto()
    NO_ROOM = auto()
    ROOM_FULL = auto()
    RELAY_FULL = auto()
    VERSION = auto()
    IDLE = auto()
    LEFT = auto()
    LOST = auto()
    NONSENSE = auto()
    DISAGREED = auto()

    def explain(self, words: Words, address: str = "", rival_version: str = "") -> str:
        return words(f"trouble.{self}", address=address, ours=__version__, theirs=rival_version or "?")


class TroubleError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble
