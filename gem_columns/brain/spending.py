"""How the computer spends its gauge: a style as data, and the command source that follows one."""

from dataclasses import dataclass

from gem_columns.rules import board as boards
from gem_columns.rules.board import ENTRY_COLUMN, ROWS
from gem_columns.rules.game import NEVER, Game, GamePhase
from gem_columns.rules.gauge_mode import MAX_CHARGES
from gem_columns.rules.setup import Command

ALWAYS = ROWS  # no well has more rows to spare


@dataclass(frozen=True, slots=True, kw_only=True)
class SpendingStyle:
    """When a computer player attacks and defends. The defaults only ever attack, with a full gauge."""

    glance_ms: int = 250  # it looks at the gauges and both wells this often
    attack_at: int = MAX_CHARGES  # charges
    defend_within: int | None = None  # rows to spare in its own well; None for never
    finish_within: int | None = None  # rows that an attack would leave the opponent, after any defence
    dig_share: float | None = None  # with a full gauge, defends if at least this share of the defence is used

    def choose(self, game: Game, opponent: Game) -> Command | None:
        """Return the way to spend the gauge now, or None to keep it."""
        gauge = game.gauge
        if not gauge or not gauge.charges:
            return None
        removed, spare = gauge.defence.rows, spare_rows(game)
        if removed and self.defend_within is not None and spare <= self.defend_within:
            return Command.DEFEND
        if self.finish_within is not None and _left_after(gauge.attack_rows, opponent) <= self.finish_within:
            return Command.ATTACK
        if gauge.charges < self.attack_at:
            return None
        digs = self.dig_share is not None and removed >= self.dig_share * gauge.defend_rows
        return Command.DEFEND if digs else Command.ATTACK


# Defends only in danger, attacks when that ends the round, and otherwise saves for a full gauge.
JUDGING = SpendingStyle(defend_within=0, finish_within=-1)


def spare_rows(game: Game) -> int:
    """Return how many more rows a well could take and survive, once those on their way have risen."""
    board = game.move.settled if game.step else game.board
    pile = max(*map(len, board), boards.height(board, ENTRY_COLUMN) + 1)
    return game.rows - game.mode.rows_due(game.elapsed) - len(game.mode.flying) - pile


def _left_after(rows: int, opponent: Game) -> int:
    """Return the opponent's spare rows after an attack, if they answer it with all that they have."""
    assert opponent.gauge
    mode = opponent.gauge
    return (
        spare_rows(opponent)
        - rows
        + min(mode.defend_rows, mode.stones + mode.incoming + len(mode.flying) + rows)
    )


class GaugeSpender:
    """Spends a gauge in one style. It looks only on a beat of game time, whatever the frame rate."""

    def __init__(self, style: SpendingStyle) -> None:
        self._style = style
        self._looked_at = -1

    def press(self, game: Game, opponent: Game) -> Command | None:
        """Return the command for this instant, if there is one."""
        if not _can_spend(game) or game.elapsed % self._style.glance_ms or game.time == self._looked_at:
            return None
        self._looked_at = game.time
        return self._style.choose(game, opponent)

    def due(self, game: Game) -> int:
        """Return the time of the next look, or `NEVER` while there is nothing to spend."""
        beat = self._style.glance_ms
        return game.time + beat - game.elapsed % beat if _can_spend(game) else NEVER


def _can_spend(game: Game) -> bool:
    return bool(game.gauge and game.gauge.charges) and game.phase is not GamePhase.STOPPED
