"""Runs practice: free play with undo, redo, a choice of pieces, and chains that wait at each step.

The start of each turn is kept as a setup of its own. Going to a turn starts a game from that setup, so
everything goes through the rules, and costs the same however long the practice has been.
"""

from dataclasses import replace

from gem_columns.controls.human_input import HumanInput
from gem_columns.rules import board as boards
from gem_columns.rules import events as ev
from gem_columns.rules.board import ENTRY_COLUMN, Piece
from gem_columns.rules.game import PHASE_MS, Game, GamePhase
from gem_columns.rules.match import SeatEvents
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording, TimedCommand, commands_for
from gem_columns.rules.resolver import ChainStep, MoveResult
from gem_columns.rules.setup import ChallengeTerms, ModeName, Move, SeatSetup, Setup
from gem_columns.session.session import Session, SessionObserver

_PIECES_AHEAD = 60  # that stay as the game would have dealt them
_STEP_MS = PHASE_MS[GamePhase.GLOWING] + PHASE_MS[GamePhase.SETTLING]


def turn_of(game: Game) -> Setup:
    """Return a setup with a game's position and coming pieces, but no clock, goal or rival.

    A raised floor stays where it is.
    """
    assert game.falling
    pieces = (game.falling.piece, *filter(None, [game.next]), *game.upcoming(_PIECES_AHEAD))
    terms = ChallengeTerms(floor=game.mode.floor, bombs=boards.under_bomb(game.board) is not None)
    source = game.mode.setup
    return Setup(
        ModeName.CHALLENGE,
        source.seed,
        (SeatSetup(game.start_level),),
        game.board,
        pieces,
        game.cleared,
        game.mode.stage,
        kinds=source.kinds,
        calm=True,
        challenge=terms,
    )


def turn_at(moment: Recording) -> Setup:
    """Return the setup of the first seat's turn at the end of a recording.

    That is the turn under way, or the next, or else the last.
    """
    run = MatchRecorder(moment)
    game = run.match.games[0]
    game.settle()
    if not game.falling:
        entered_at = max((lock.entered_at for seat, lock in run.locks if seat == 0), default=0)
        game = MatchRecorder(moment.before(entered_at)).match.games[0]
    return turn_of(game)


class PracticeGame(SessionObserver):
    """A practice session, with its history of turns and the state of its tools."""

    def __init__(self, start: Recording) -> None:
        self._turns: list[tuple[Setup, MoveResult | None]] = [(turn_at(start), None)]  # and what led to each
        self.number = 0  # of the turn that is being played, or will be when the last move has resolved
        self.lost = False  # the move made in that turn ends the game, so no turn follows it
        self.falls = self.steps = False
        self.held = False  # while the tools are in use
        self.step: ChainStep | None = None  # that a chain is waiting at
        self.session = Session(Recording(self._turn), {0: HumanInput()})
        self.session.chain_preview = self.session.shows_chain = True
        self.session.observers.append(self)

    @property
    def _turn(self) -> Setup:
        return self._turns[self.number][0]

    @property
    def last_move(self) -> MoveResult | None:
        return self._turns[self.number][1]

    @property
    def pieces(self) -> tuple[Piece, Piece]:
        """The current piece, and the next."""
        falling = self.session.game.falling
        return falling.piece if falling else self._turn.pieces[0], self._turn.pieces[1]

    @property
    def can_undo(self) -> bool:
        return self.lost or self.number > 0

    @property
    def can_redo(self) -> bool:
        return self.number + 1 < len(self._turns)

    # The tools

    def undo(self) -> None:
        if self.can_undo:
            self._go_to(self.number if self.lost else self.number - 1)

    def redo(self) -> None:
        if self.can_redo:
            self._go_to(self.number + 1)

    def rewind(self) -> None:
        """Undo everything. It can all be redone."""
        self._go_to(0)

    def set_piece(self, slot: int, piece: Piece) -> None:
        """Replace the current piece (0) or the next (1). What was undone can no longer be redone."""
        pieces = [*self.pieces, *self._turn.pieces[2:]]
        pieces[slot] = piece
        self._turns[self.number :] = [(replace(self._turn, pieces=tuple(pieces)), self.last_move)]
        self._go_to(self.number, self._column)

    def switch_falling(self) -> None:
        """Toggle whether pieces fall by themselves."""
        self.falls = not self.falls
        self._go_to(self.number, self._column)

    def switch_preview(self) -> None:
        """Toggle the ready chain's numbers, and the marks on what the piece would remove."""
        self.session.chain_preview = self.session.shows_chain = not self.session.chain_preview

    def switch_steps(self) -> None:
        """Toggle whether a chain waits at each step."""
        self.steps = not self.steps
        self._wait_at(None)

    def step_on(self) -> None:
        """Let a waiting chain go on to its next step."""
        self._wait_at(None)

    def step_back(self) -> None:
        """Go back one step of a chain, or undo the move from its first step."""
        session = self.session
        if self.step and self.step.chain > 1:
            session.jump(
                MatchRecorder(session.recorder.recording().before(session.game.phase_began - _STEP_MS + 1))
            )
            self._wait_at(session.game.step)
        else:
            self.undo()

    def hold(self, held: bool) -> None:
        """Pause the game while the tools are in use, or release it."""
        if held:
            self.session.suspend()  # no key stays down
        self.held = held
        self._wait_at(self.step)

    # Following the game

    def on_events(self, events: SeatEvents) -> None:
        for _, event in events:
            if isinstance(event, ev.PieceLocked):
                self._record_move()
            elif isinstance(event, ev.GemsLit) and self.steps:
                self._wait_at(event.step)

    def _record_move(self) -> None:
        """Add the turn that follows the move just made, dropping any that could have been redone."""
        after = self.session.game.copy()
        after.settle()
        del self._turns[self.number + 1 :]
        self.lost = after.over is not None
        if not self.lost:
            self._turns.append((turn_of(after), after.move))
            self.number += 1

    def _wait_at(self, step: ChainStep | None) -> None:
        self.step = step
        self.session.paused = self.held or step is not None

    @property
    def _column(self) -> int:
        falling = self.session.game.falling
        return falling.column if falling else ENTRY_COLUMN

    def _go_to(self, number: int, column: int = ENTRY_COLUMN) -> None:
        """Restart the session at a turn, with the piece moved to `column`."""
        self.number, self.lost = number, False
        slides = tuple(TimedCommand(0, command) for command in commands_for(Move(column, 0))[:-1])
        self.session.jump(MatchRecorder(Recording(replace(self._turn, calm=not self.falls), slides)))
        self._wait_at(None)
