"""One side of a duel."""

from bisect import bisect_right

from gem_columns.rules.modes import Mode
from gem_columns.rules.resolver import Resolution

FIRST_BEDROCK_MS = 60_000
BEDROCK_EVERY_MS = 12_000


class Versus(Mode):
    """The match carries `outgoing` rows over to the other side, `flying` until they are `incoming`."""

    attacks = True
    outgoing = 0

    def finish_move(self, move: Resolution) -> bool:
        rows = self.defend(move)
        self.outgoing += rows
        self.rows_sent += rows
        return False

    def intercept(self) -> int:
        """Spend outgoing rows on the oldest of those flying here. Returns how many met."""
        met = min(self.outgoing, len(self.flying))
        self.flying = self.flying[met:]
        self.outgoing -= met
        self.rows_sent -= met
        self.rows_blocked += met
        return met

    def land(self, now: int) -> None:
        landed = bisect_right(self.flying, now)
        self.flying = self.flying[landed:]
        self.incoming += landed

    def bedrock_at(self, elapsed: int) -> int:
        return _bedrock_at(elapsed)


def _bedrock_at(elapsed: int) -> int:
    return max(0, (elapsed - FIRST_BEDROCK_MS) // BEDROCK_EVERY_MS + 1)


def ms_to_bedrock(elapsed: int) -> int:
    return FIRST_BEDROCK_MS + _bedrock_at(elapsed) * BEDROCK_EVERY_MS - elapsed
