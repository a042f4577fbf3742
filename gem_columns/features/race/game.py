"""Runs a race, in which a person plays a recorded game's pieces beside it.

The two games share one clock, and neither affects the other.
"""

from dataclasses import replace
from enum import StrEnum, auto

from gem_columns.background import Job, Worker
from gem_columns.controls.human_input import HumanInput
from gem_columns.rules import events as ev
from gem_columns.rules.game import Game, GamePhase
from gem_columns.rules.match import Match, SeatEvents
from gem_columns.rules.playback import final_state_in_slices
from gem_columns.rules.recorder import CommandSource
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import EndReason, ModeName
from gem_columns.session.recorded_commands import RecordedCommands
from gem_columns.session.session import Session, SessionObserver
from gem_columns.storage.save_info import RACE, SaveInfo
from gem_columns.storage.save_slots import SaveSlots, SuspendedGame

YOU, RIVAL = 0, 1
VERDICT_SECONDS = 1.5  # after the end, which must have time to be seen


class RaceResult(StrEnum):
    """The outcome of a race for the person who played it."""

    WON = auto()
    LOST = auto()
    TIED = auto()


def can_be_raced(recording: Recording) -> bool:
    """Whether a recording has moves, and is not a puzzle, a versus match or a run of Chain Rush.

    A puzzle has no clock. In versus the recorded moves would make no sense against other attacks. A run
    holds only the boards that its own player's results led to.
    """
    return bool(recording.inputs) and recording.setup.mode not in (
        ModeName.PUZZLE,
        ModeName.VERSUS,
        ModeName.RUSH,
    )


def ranking_key(game: Game) -> tuple[bool, int, int]:
    """Return a key by which the winner of a race is the greater.

    A goal met beats one that was not, and sooner beats later. Then the score decides.
    """
    challenge = game.mode.setup.challenge
    met = bool(challenge and challenge.goal) and game.over is EndReason.SOLVED
    return met, -game.time if met else 0, game.score


class RaceMatch(Match):
    """A match of two solo games, the person's and the recorded one, which is over when the person's is."""

    def __init__(self, recording: Recording) -> None:
        super().__init__(recording.setup)
        self.games.append(Game(recording.setup))
        self._length = recording.duration

    def advance(self, to: int) -> SeatEvents:
        events = super().advance(to)
        # The end of the rival's game is no win, and must not sound like one.
        return events + [
            (RIVAL, event) for event in self._advance_rival() if not isinstance(event, ev.GameEnded)
        ]

    def _advance_rival(self) -> list[ev.Event]:
        """Advance the recorded game to the match's time.

        Where a recording stops short, its last move is played out, and no further piece falls.
        """
        rival = self.games[RIVAL]
        events = rival.advance(min(self.time, self._length))
        while rival.time < self.time and rival.phase is not GamePhase.STOPPED:
            if rival.phase is GamePhase.FALLING:
                rival.stop()
            else:
                events += rival.advance(min(self.time, rival.due()))
        return events


class Race(SessionObserver):
    """A race in progress, which owns its session and decides the result.

    If the recording ends first, its score stands. If the person's game does, the recording skips to its end.
    """

    def __init__(self, recording: Recording, worker: Worker) -> None:
        self._worker = worker
        self._outcome = Job(final_state_in_slices(recording))
        self.match = RaceMatch(recording)
        # The recording knows its player as the first seat, whichever seat its commands are fed to.
        sources: dict[int, CommandSource] = {
            YOU: HumanInput(),
            RIVAL: RecordedCommands(self.match, 0, recording.inputs),
        }
        self.session = Session(Recording(recording.setup), sources, counts_down=True)
        self.session.recorder.match = self.match
        self.session.observers.append(self)
        self.final: Game | None = None  # the rival's game at its end, once the worker has played it through
        self.verdict: RaceResult | None = None

    @property
    def lead(self) -> int:
        """The points by which the person is ahead at this moment, negative if behind."""
        return self.match.games[YOU].score - self.match.games[RIVAL].score

    def recording(self) -> Recording:
        """Return the recording of the person's game, as if they had played it alone."""
        both = self.session.recorder.recording()
        return Recording(both.setup, tuple(e for e in both.inputs if e.seat == YOU), both.duration)

    def on_update(self) -> None:
        if not self._outcome.done:
            self._worker.start(self._outcome)
        elif self.final is None:
            self.final = self._outcome.result().games[0]
            self.final.settle()
            self.final.stop()
        if self.final and self.verdict is None and self.session.seconds_over > VERDICT_SECONDS:
            self.match.games[RIVAL] = self.final
            yours, theirs = map(ranking_key, self.match.games)
            self.verdict = (
                RaceResult.TIED if yours == theirs else RaceResult.WON if yours > theirs else RaceResult.LOST
            )

    def on_suspend(self) -> None:
        self._worker.stop(self._outcome)


class RaceSaver(SessionObserver):
    """The observer that saves the person's half of a race as an unranked replay, however it ends.

    A race is never resumed: one that is left in its slot goes to the replays at `SaveSlots.end_race`.
    """

    def __init__(self, race: Race, saves: SaveSlots) -> None:
        self._race, self._saves = race, saves
        self._save_info = replace(SaveInfo.default_for(race.match.setup, ranked=False), slot=RACE)
        self._finished = False

    def on_events(self, events: SeatEvents) -> None:
        if any(seat == YOU and isinstance(event, ev.PieceLocked) for seat, event in events):
            self.on_suspend()

    def on_update(self) -> None:
        if self._race.session.over and not self._finished:
            self._finished = True
            self._saves.finish(SuspendedGame(self._race.recording(), self._save_info))

    def on_suspend(self) -> None:
        if not self._finished:
            self._saves.save(SuspendedGame(self._race.recording(), self._save_info))
