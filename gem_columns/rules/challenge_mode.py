"""The game mode of Journey stages and the daily challenge, whose goal and limits come from the setup."""

from gem_columns.rules import seeded_generation
from gem_columns.rules.board import EMPTY_BOARD, Board
from gem_columns.rules.modes import ModeRules
from gem_columns.rules.resolver import MoveResult
from gem_columns.rules.setup import ChallengeTerms, EndReason, Setup
from gem_columns.rules.tally import Statistic, Tally


class ChallengeMode(ModeRules):
    """The rules of a game whose goal, limits, bombs and rising floor are given by `Setup.challenge`."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.terms = terms = setup.challenge or ChallengeTerms()
        self.time_limit = 1000 * terms.seconds or None
        self.piece_limit = terms.pieces or None
        self.magic_every, self.bedrock = terms.magic_every, terms.floor
        self.attacks = bool(terms.wave_every)
        self.wave_in = terms.wave_every  # pieces, until the rows of the next wave rise
        self.incoming = terms.wave_rows if self.attacks else 0
        if not terms.goal:
            self.out_of_time = self.out_of_pieces = EndReason.SOLVED

    def first_board(self) -> Board:
        return self.setup.board or self._pile()

    def next_board(self) -> Board:
        self.stage += 1
        bursts = self.stage - self.setup.stage
        goal = self.terms.goal
        last = goal and all(target.met_by({Statistic.BURSTS: bursts}) for target in goal)
        return EMPTY_BOARD if last else self._pile()

    def _pile(self) -> Board:
        setup = self.setup
        return (
            seeded_generation.generate_pile(setup.seed, self.stage, setup.kinds)
            if self.terms.bombs
            else EMPTY_BOARD
        )

    def finish_move(self, move: MoveResult) -> bool:
        if self.attacks:
            if not self.wave_in:  # the last wave was countered whole
                self._announce_wave()
            self.counter(move)
            self.wave_in -= 1
        self.stage_pieces += 1
        return self.magic_every > 0 and self.stage_pieces % self.magic_every == 0

    def solved_by(self, move: MoveResult, tally: Tally) -> bool:
        return bool(self.terms.goal) and all(target.met_by(tally) for target in self.terms.goal)

    def bedrock_at(self, elapsed: int) -> int:
        every = 1000 * self.terms.floor_every
        return self.terms.floor + (elapsed // every if every else 0)

    def stones_due(self, moves: int = 0) -> int:
        return self.incoming if self.wave_in <= moves else 0

    def take_incoming(self) -> None:
        super().take_incoming()
        self._announce_wave()

    def _announce_wave(self) -> None:
        """Queue the next wave of stone rows, and restart the count of pieces until it rises."""
        self.wave_in, self.incoming = self.terms.wave_every, self.terms.wave_rows
