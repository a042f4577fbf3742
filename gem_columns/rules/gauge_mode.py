"""Versus under the gauge rules: clears fill a gauge, which the player spends on attack or on defence."""

from typing import NamedTuple

from gem_columns.rules import events as ev
from gem_columns.rules.modes import attack
from gem_columns.rules.resolver import ChainStep, MoveResult
from gem_columns.rules.versus_mode import VersusMode

# These are tuned together: after a change, run `python -m tools.bench.gauge`.
ATTACK_PER_CHARGE = 20
ATTACK_ROWS = (0, 1, 3, 5)  # sent, by the number of charges spent
DEFEND_ROWS = (0, 1, 4, 7)  # removed at most, likewise
MAX_CHARGES = len(ATTACK_ROWS) - 1
FULL_GAUGE = MAX_CHARGES * ATTACK_PER_CHARGE


class Defence(NamedTuple):
    """The rows that a defence removes, in the order in which it takes them."""

    landed: int
    stones: int
    flying: int

    @property
    def rows(self) -> int:
        return sum(self)


class GaugeMode(VersusMode):
    """The rules and attack state of one seat under the gauge rules. `meter` is the gauge.

    The gauge fills at each step of a chain, so a player who spends during a long one loses less to the cap.
    """

    @property
    def charges(self) -> int:
        """The number of whole charges in the gauge."""
        return self.meter // ATTACK_PER_CHARGE

    @property
    def full(self) -> bool:
        return self.meter == FULL_GAUGE

    @property
    def attack_rows(self) -> int:
        """The number of rows that an attack would send now."""
        return ATTACK_ROWS[self.charges]

    @property
    def defend_rows(self) -> int:
        """The most rows that a defence could remove now. `defence` says what it would find to remove."""
        return DEFEND_ROWS[self.charges]

    @property
    def defence(self) -> Defence:
        """What a defence would remove now."""
        landed = min(self.defend_rows, self.incoming)
        stones = min(self.defend_rows - landed, self.stones)
        return Defence(landed, stones, min(self.defend_rows - landed - stones, len(self.flying)))

    def meter_during(self, steps: tuple[ChainStep, ...]) -> int:
        return self.meter

    def finish_step(self, step: ChainStep) -> list[ev.Event]:
        charges = self.charges
        self.meter = min(FULL_GAUGE, self.meter + attack([step]))
        return [ev.GaugeCharged(self.charges, self.full)] if self.charges > charges else []

    def finish_move(self, move: MoveResult) -> bool:
        return False

    def intercept(self) -> int:
        """Cancel nothing: under these rules an attack only attacks."""
        return 0

    def spend_on_attack(self) -> ev.GaugeAttacked:
        """Turn all whole charges into outgoing rows."""
        event = ev.GaugeAttacked(self.charges, self.attack_rows)
        self.meter %= ATTACK_PER_CHARGE
        self.outgoing += event.rows
        self.rows_sent += event.rows
        return event

    def spend_on_defence(self) -> ev.GaugeDefended:
        """Spend all whole charges on removing rows.

        They all go, whatever there is to remove. If any were kept, the gauge would depend on rows that are
        still flying, of which a player over a network may not have heard yet.
        """
        charges, defence = self.charges, self.defence
        self.meter %= ATTACK_PER_CHARGE
        self.incoming -= defence.landed
        self.stones -= defence.stones
        self.flying = self.flying[defence.flying :]
        self.rows_blocked += defence.rows
        return ev.GaugeDefended(charges, defence.rows, self.floor)
