"""A session runs a match in real time, and tells its observers what happens."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from math import ceil

from gem_columns.brain.hints import PlacementHint
from gem_columns.controls.actions import SPENDS, Action
from gem_columns.controls.human_input import HumanInput
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.rules.board import Cell
from gem_columns.rules.events import Event
from gem_columns.rules.game import Game
from gem_columns.rules.match import Match, SeatEvents
from gem_columns.rules.recorder import CommandSource, MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import MAX_GAME_MS, MAX_INPUTS, Command
from gem_columns.session.doubles import DoublesInput
from gem_columns.session.events import CountdownBeat, SaveInfoChanged
from gem_columns.session.one_switch import can_wait, clock_stop
from gem_columns.session.pause_peeks import take_peek
from gem_columns.storage.save_info import SaveInfo

BEATS = 3
FIRST_BEAT_SECONDS, RESUME_BEAT_SECONDS = 0.7, 0.35


class SessionObserver:
    """The base class of objects that follow a session. A subclass overrides only the hooks that it needs."""

    def on_events(self, events: SeatEvents) -> None:
        """Handle new events from the rules or the session, each paired with its seat."""

    def on_update(self) -> None:
        """Do any work that is needed on every frame, after the match has advanced."""

    def on_jump(self) -> None:
        """Handle the match being replaced, as by an undo or a seek."""

    def on_suspend(self) -> None:
        """Handle the game leaving the screen, perhaps for good."""


class Session:
    """A game in progress: the match, a command source for each seat, and its observers.

    The rules know only whole milliseconds and commands. `update` turns each frame's time into game time, and
    plays the match forward with the commands of the `sources`: people, the computer or a recording. The
    `MatchRecorder` in `run` notes every command, so the game can be saved or replayed.

    The session itself adds only the countdown, pausing and speed. Saving, hints, sounds and the rest are
    `SessionObserver` objects, which whoever builds the session appends to `observers`. It needs no window:
    `PlayView` drives it, and so can a test.
    """

    def __init__(
        self,
        start: Recording,
        sources: Mapping[int, CommandSource],
        *,
        save_info: SaveInfo | None = None,
        seating: SeatDevices | None = None,
        counts_down: bool = False,
    ) -> None:
        """Play `start` through to its end, and carry on from there.

        With `counts_down`, a countdown precedes play each time that the game comes onto the screen.
        """
        self.start = start  # a bare setup, a suspended game, or a moment of a replay
        self.recorder = MatchRecorder(start)
        self.sources = dict(sources)  # by seat
        # The sources that local people control, by seat.
        self.people = {
            seat: source for seat, source in sources.items() if isinstance(source, HumanInput | DoublesInput)
        }
        # Each person's input, by the number that `seating` gives: the seat's, unless two share a seat.
        self.human_inputs: dict[int, HumanInput] = {}
        for seat, source in self.people.items():
            self.human_inputs |= (
                dict(enumerate(source.partners)) if isinstance(source, DoublesInput) else {seat: source}
            )
        self.seating = seating or SeatDevices()
        self.save_info = save_info  # None if the game is neither saved nor recorded
        self.observers: list[SessionObserver] = []

        self.speed = 1.0
        self.paused = False
        self.stops_at = MAX_GAME_MS  # the game time beyond which the match does not advance
        self.countdown = 0.0  # seconds until play
        self.seconds_over = 0.0  # since the match ended
        self.one_switch = False  # whether the clock waits for a scan
        self.choosing_column = False  # whether the piece is only passing through its column, on that scan

        # For observers to set, and the screen to show.
        self.hint: PlacementHint | None = None
        self.chain_preview = False
        self.shows_chain = False  # whether the chain that lies ready is numbered
        self.guide: Mapping[Cell, str] = {}  # gems to build over, shown in the cells that are still empty
        self.urgent = False  # whether a person is in danger or nearly out of time
        self.hidden = False  # whether a remote player's pause hides the boards
        self.out_of_peeks = False  # whether the countdown hides them

        self._beat_seconds = FIRST_BEAT_SECONDS if counts_down else 0
        self._last_count = 0
        self._leftover_ms = 0.0

    @property
    def match(self) -> Match:
        return self.recorder.match

    @property
    def game(self) -> Game:
        """The first seat's game."""
        return self.match.games[0]

    @property
    def over(self) -> bool:
        """Whether play has ended, by the rules or because the game is as long as a game file may be."""
        return self.match.over or self.match.time >= MAX_GAME_MS or len(self.recorder.inputs) >= MAX_INPUTS

    @property
    def live(self) -> bool:
        """Whether game time is passing."""
        return self.countdown <= 0 and not self.paused and not self.barred

    @property
    def barred(self) -> bool:
        """Whether the game stands still because one switch is on, and cannot play it."""
        if not (self.one_switch and self.people) or self.over:
            return False
        return len(self.match.games) > 1 or self.is_doubles or not can_wait(self.game, self.ranked)

    @property
    def peek_refused(self) -> bool:
        """Whether the current countdown hides the board, because the game has no peeks left."""
        return self.out_of_peeks and self.countdown > 0

    @property
    def covered(self) -> bool:
        """Whether the boards are hidden: by a bar, a remote pause, a refused peek, or between rounds."""
        counting = self._last_count > 0 or self.countdown > 0
        between_rounds = counting and self.match.next_round_at is not None
        return self.barred or self.hidden or self.peek_refused or between_rounds

    @property
    def is_doubles(self) -> bool:
        """Whether two people share a seat."""
        return len(self.human_inputs) > len(self.people)

    @property
    def has_gauges(self) -> bool:
        """Whether the match is under the gauge rules."""
        return self.game.gauge is not None

    @property
    def ranked(self) -> bool:
        """Whether the game's score counts for the score tables."""
        return self.save_info is not None and self.save_info.ranked

    # Time

    def resume(self) -> None:
        """Start the countdown, if any, as the game comes onto the screen. A ranked game uses a peek."""
        self.countdown, self._last_count = BEATS * self._beat_seconds, 0
        self.out_of_peeks = False
        if self.save_info and self.ranked and not self.over:
            save_info = take_peek(self.save_info, self.match.time)
            self.out_of_peeks = save_info is None
            self._set_save_info(save_info or self.save_info)

    def suspend(self) -> None:
        """Release all controls and tell the observers, as the game leaves the screen."""
        self.shorten_countdowns()
        self._release_all()
        for observer in self.observers:
            observer.on_suspend()

    def shorten_countdowns(self) -> None:
        """Count in briskly from now on, since the game is under way."""
        self._beat_seconds = min(self._beat_seconds, RESUME_BEAT_SECONDS)

    def close(self) -> None:
        """Suspend the game for good, and detach its observers."""
        self.suspend()
        self.observers = []

    def update(self, dt: float) -> None:
        """Advance the countdown or the match by `dt` real seconds, and then update the observers."""
        if self.barred:
            return
        if self.over:
            self.seconds_over += dt
        elif self.countdown > 0:
            self.countdown -= dt
            for human in self.human_inputs.values():
                human.wait(round(dt * 1000))
        elif self.live:
            whole_ms, self._leftover_ms = divmod(self._leftover_ms + dt * self.speed * 1000, 1)
            self._advance(int(whole_ms))
        if self._beat_seconds and not self.over:
            self._report_countdown()
        for observer in self.observers:
            observer.on_update()

    def jump(self, run: MatchRecorder) -> None:
        """Replace the match with another, as for an undo or a seek."""
        self.recorder, self.seconds_over = run, 0
        self._release_all()
        for observer in self.observers:
            observer.on_jump()

    def undo(self) -> None:
        """Take back the last piece."""
        if self.recorder.locks:
            self.jump(MatchRecorder(self.recorder.recording().before(self.recorder.locks[-1][1].entered_at)))

    # Player input

    def unrank(self) -> None:
        """Stop the game's score from counting for the score tables."""
        if self.save_info:
            self._set_save_info(replace(self.save_info, ranked=False))

    def press(self, seat: int, action: Action, control: Hashable) -> None:
        """Hold an action down until `control` is released. What cannot be taken back needs live play."""
        if not self.over and (self.live or action not in (Action.HARD_DROP, *SPENDS)):
            self.human_inputs[seat].press(control, action, self.match.time)
            self._advance(0)

    def release(self, control: Hashable) -> None:
        for human in self.human_inputs.values():
            human.release(control, self.match.time)
        self._advance(0)

    def tap(self, seat: int, action: Action) -> None:
        """Do an action once, without holding it, if play is live."""
        if self.live:
            self.human_inputs[seat].tap(action, self.match.time)
            self._advance(0)

    def send(self, command: Command) -> None:
        """Give the first seat a command at once, with none of the buffering that keys have."""
        if self.live and not self.over:
            self._report(self.recorder.send(0, command))

    def aim(self, seat: int, column: int) -> None:
        """Steer a person's pieces towards a column."""
        self.human_inputs[seat].aim(column)
        self._advance(0)

    # Reporting to observers

    def report(self, event: Event, seat: int = 0) -> None:
        """Send an event to every observer."""
        self._report([(seat, event)])

    def _report(self, events: SeatEvents) -> None:
        for observer in self.observers if events else ():
            observer.on_events(events)

    def _set_save_info(self, save_info: SaveInfo) -> None:
        self.save_info = save_info
        self.report(SaveInfoChanged())

    def _advance(self, ms: int) -> None:
        """Play up to `ms` of game time. With 0, it only applies the commands that are due now."""
        if self.live:
            until = min(self.match.time + ms, self.stops_at)
            if self.one_switch and self.people:
                until = min(until, clock_stop(self.game))
            self._report(self.recorder.play(until, self.sources))

    def _release_all(self) -> None:
        for human in self.human_inputs.values():
            human.release_all()
        self.recorder.play(self.match.time, self.people)  # turns soft drop off

    def _report_countdown(self) -> None:
        """Report each new number of a countdown, whether before play or between rounds."""
        left, beat = max(0, self.countdown), self._beat_seconds
        if self.live and self.match.next_round_at:
            left, beat = (self.match.next_round_at - self.match.time) / 1000, FIRST_BEAT_SECONDS
        count = ceil(round(left / beat, 6))
        if count != self._last_count and count <= BEATS:
            self._last_count = count
            self._report([(seat, CountdownBeat(count, beat)) for seat in range(len(self.match.games))])
