"""A game in progress: one match, a pilot in each seat, and observers."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from math import ceil

from gem_columns.brain.hints import PlacementHint
from gem_columns.controls.actions import Action
from gem_columns.controls.human_input import HumanInput
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.rules.events import Event
from gem_columns.rules.game import Game
from gem_columns.rules.match import Match, SeatEvents
from gem_columns.rules.recorder import CommandSource, MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import MAX_GAME_MS, MAX_INPUTS
from gem_columns.session.doubles import DoublesInput
from gem_columns.session.events import CountdownBeat, SaveInfoChanged
from gem_columns.session.pause_peeks import take_peek
from gem_columns.storage.save_info import SaveInfo

BEATS = 3
FIRST_BEAT_SECONDS, RESUME_BEAT_SECONDS = 0.7, 0.35


class SessionObserver:
    """Follows a session. Each overrides only what it needs."""

    def on_events(self, events: SeatEvents) -> None:
        """Something has happened."""

    def on_update(self) -> None:
        """A frame's time has passed."""

    def on_jump(self) -> None:
        """The match has been replaced, as by an undo or a seek."""

    def on_suspend(self) -> None:
        """The game has left the screen, perhaps for good."""


class Session:
    def __init__(
        self,
        start: Recording,
        sources: Mapping[int, CommandSource],
        *,
        save_info: SaveInfo | None = None,
        seating: SeatDevices | None = None,
        counts_down: bool = False,
    ) -> None:
        self.start = start  # a bare setup, a suspended game, or a moment of a replay
        self.run = MatchRecorder(start)
        self.sources = dict(sources)  # by seat
        self.people = {
            seat: source for seat, source in sources.items() if isinstance(source, HumanInput | DoublesInput)
        }
        # By the numbers that `seating` gives, which are the seats' unless two share one.
        self.hands: dict[int, HumanInput] = {}
        for seat, source in self.people.items():
            self.hands |= (
                dict(enumerate(source.partners)) if isinstance(source, DoublesInput) else {seat: source}
            )
        self.seating = seating or SeatDevices()
        self.save_info = save_info  # None if nothing is kept of the game
        self.observers: list[SessionObserver] = []

        self.speed = 1.0
        self.paused = False
        self.stops_at = MAX_GAME_MS  # in game time
        self.countdown = 0.0  # seconds until play
        self.seconds_over = 0.0  # since the match ended

        # For observers to set, and the screen to show.
        self.hint: PlacementHint | None = None
        self.chain_preview = False
        self.urgent = False
        self.hidden = False  # the boards, while a remote player has paused

        self._beat_seconds = FIRST_BEAT_SECONDS if counts_down else 0
        self._last_count = 0
        self._peek_refused = False
        self._leftover_ms = 0.0

    @property
    def match(self) -> Match:
        return self.run.match

    @property
    def game(self) -> Game:
        """The first seat's."""
        return self.match.games[0]

    @property
    def over(self) -> bool:
        """Play also ends when the game is as long as a game file may be."""
        return self.match.over or self.match.time >= MAX_GAME_MS or len(self.run.inputs) >= MAX_INPUTS

    @property
    def live(self) -> bool:
        """Whether game time is passing."""
        return self.countdown <= 0 and not self.paused

    @property
    def peek_refused(self) -> bool:
        return self._peek_refused and self.countdown > 0

    @property
    def covered(self) -> bool:
        """Whether the boards are out of sight: for want of a look, or while the next round is counted in."""
        counting = self._last_count > 0 or self.countdown > 0
        return self.hidden or self.peek_refused or (counting and self.match.next_round_at is not None)

    @property
    def is_doubles(self) -> bool:
        return len(self.hands) > len(self.people)

    @property
    def ranked(self) -> bool:
        return self.save_info is not None and self.save_info.ranked

    # Time

    def resume(self) -> None:
        """The game has come onto the screen."""
        self.countdown, self._last_count = BEATS * self._beat_seconds, 0
        self._peek_refused = False
        if self.save_info and self.ranked and not self.over:
            save_info = take_peek(self.save_info, self.match.time)
            self._peek_refused = save_info is None
            self._set_save_info(save_info or self.save_info)

    def suspend(self) -> None:
        self._beat_seconds = min(self._beat_seconds, RESUME_BEAT_SECONDS)
        self._release_all()
        for observer in self.observers:
            observer.on_suspend()

    def close(self) -> None:
        """The game is being given up: nobody hears of it after this."""
        self.suspend()
        self.observers = []

    def update(self, dt: float) -> None:
        if self.over:
            self.seconds_over += dt
        elif self.countdown > 0:
            self.countdown -= dt
            for human in self.hands.values():
                human.wait(round(dt * 1000))
        elif self.live:
            whole_ms, self._leftover_ms = divmod(self._leftover_ms + dt * self.speed * 1000, 1)
            self._advance(int(whole_ms))
        if self._beat_seconds and not self.over:
            self._report_countdown()
        for observer in self.observers:
            observer.on_update()

    def jump(self, run: MatchRecorder) -> None:
        """Carry on from another position."""
        self.run, self.seconds_over = run, 0
        self._release_all()
        for observer in self.observers:
            observer.on_jump()

    def undo(self) -> None:
        """Take back the last piece."""
        if self.run.locks:
            self.jump(MatchRecorder(self.run.recording().before(self.run.locks[-1][1].entered_at)))

    # What people do

    def unrank(self) -> None:
        if self.save_info:
            self._set_save_info(replace(self.save_info, ranked=False))

    def press(self, seat: int, action: Action, control: Hashable) -> None:
        if not self.over and (self.live or action is not Action.HARD_DROP):
            self.hands[seat].press(control, action, self.match.time)
            self._advance(0)

    def release(self, control: Hashable) -> None:
        for human in self.hands.values():
            human.release(control, self.match.time)
        self._advance(0)

    def tap(self, seat: int, action: Action) -> None:
        if self.live:
            self.hands[seat].tap(action, self.match.time)
            self._advance(0)

    def aim(self, seat: int, column: int) -> None:
        self.hands[seat].aim(column)
        self._advance(0)

    # What observers hear

    def report(self, event: Event, seat: int = 0) -> None:
        self._report([(seat, event)])

    def _report(self, events: SeatEvents) -> None:
        for observer in self.observers if events else ():
            observer.on_events(events)

    def _set_save_info(self, save_info: SaveInfo) -> None:
        self.save_info = save_info
        self.report(SaveInfoChanged())

    def _advance(self, ms: int) -> None:
        if self.live:
            self._report(self.run.play(min(self.match.time + ms, self.stops_at), self.sources))

    def _release_all(self) -> None:
        for human in self.hands.values():
            human.release_all()
        self.run.play(self.match.time, self.people)  # turns soft drop off

    def _report_countdown(self) -> None:
        left, beat = max(0, self.countdown), self._beat_seconds
        if self.live and self.match.next_round_at:
            left, beat = (self.match.next_round_at - self.match.time) / 1000, FIRST_BEAT_SECONDS
        count = ceil(round(left / beat, 6))
        if count != self._last_count and count <= BEATS:
            self._last_count = count
            self._report([(seat, CountdownBeat(count, beat)) for seat in range(len(self.match.games))])
