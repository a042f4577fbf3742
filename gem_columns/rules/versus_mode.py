"""The versus mode, as one seat has it: attacks, rows in flight and the rising bedrock."""

from bisect import bisect_right

from gem_columns.rules.modes import ModeRules
from gem_columns.rules.resolver import MoveResult

FIRST_BEDROCK_MS = 60_000
BEDROCK_EVERY_MS = 12_000


class VersusMode(ModeRules):
    """The rules and attack state of one seat in versus.

    The match carries `outgoing` rows over to the other side, where they are in flight until they land and
    become `incoming`.
    """

    attacks = True

    def finish_move(self, move: MoveResult) -> bool:
        rows = self.counter(move)
        self.outgoing += rows
        self.rows_sent += rows
        return False

    def intercept(self) -> int:
        """Spend outgoing rows on the oldest of those flying here, and return how many were cancelled."""
        cancelled = min(self.outgoing, len(self.flying))
        self.flying = self.flying[cancelled:]
        self.outgoing -= cancelled
        self.rows_sent -= cancelled
        self.rows_blocked += cancelled
        return cancelled

    def land(self, now: int) -> None:
        """Turn the rows whose flight has ended by `now` into incoming rows."""
        landed = bisect_right(self.flying, now)
        self.flying = self.flying[landed:]
        self.incoming += landed

    def bedrock_at(self, elapsed: int) -> int:
        return _bedrock_at(elapsed)


def _bedrock_at(elapsed: int) -> int:
    return max(0, (elapsed - FIRST_BEDROCK_MS) // BEDROCK_EVERY_MS + 1)


def ms_to_bedrock(elapsed: int) -> int:
    """Return the ms until the next row of bedrock is due."""
    return FIRST_BEDROCK_MS + _bedrock_at(elapsed) * BEDROCK_EVERY_MS - elapsed
