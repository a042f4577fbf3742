"""One side of a duel."""

from gem_columns.rules.modes import Mode
from gem_columns.rules.resolver import Resolution

FIRST_BEDROCK_MS = 60_000
BEDROCK_EVERY_MS = 12_000


class Versus(Mode):
    """The match carries `outgoing` rows over to the other side's `incoming`."""

    attacks = True
    outgoing = 0

    def finish_move(self, move: Resolution) -> bool:
        rows = self.defend(move)
        self.outgoing += rows
        self.rows_sent += rows
        return False

    def rows_due(self, elapsed: int) -> int:
        return self.incoming + _bedrock_at(elapsed) - self.bedrock

    def raise_floor(self, elapsed: int) -> None:
        self.bedrock = _bedrock_at(elapsed)
        self.take_incoming()


def _bedrock_at(elapsed: int) -> int:
    return max(0, (elapsed - FIRST_BEDROCK_MS) // BEDROCK_EVERY_MS + 1)


def ms_to_bedrock(elapsed: int) -> int:
    return FIRST_BEDROCK_MS + _bedrock_at(elapsed) * BEDROCK_EVERY_MS - elapsed
