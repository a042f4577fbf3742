"""Beginning, resuming and restarting the games that are kept."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Protocol

from gem_columns.app.games import Games
from gem_columns.app.journey import JourneyNavigator
from gem_columns.controls.seating import Seating
from gem_columns.progress.daily import Daily, daily_by, daily_on
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ALL_KINDS, ModeName, Seat, Setup, Skill
from gem_columns.session.seats import reshuffled
from gem_columns.session.session import Session
from gem_columns.storage import stages
from gem_columns.storage.results import DAILY, DOUBLES, Filing, mode_of
from gem_columns.storage.suspended import Suspended
from gem_columns.views.screen import Screen
from gem_columns.views.widgets.page import Answers, Choice, Exit


class Exits(Protocol):
    journey: JourneyNavigator

    def show(self, view: Screen) -> None: ...
    def ask(self, topic: str, answers: Answers, **blanks: object) -> None: ...
    def title(self) -> None: ...
    def daily(self) -> None: ...
    def lobby(self, resuming: Suspended | None = None, *, doubles: bool = False) -> None: ...
    def take_over(self, start: Recording, leave: Exit | None = None) -> None: ...


class Playing:
    def __init__(self, games: Games, go: Exits) -> None:
        self._games, self._ui, self._go = games, games.ui, go
        self._archive, self._saves = games.profile.archive, games.profile.saves
        self.last_mode = ModeName.ENDLESS

    def solo(self, mode: ModeName) -> None:
        settings, self.last_mode = self._ui.settings, mode
        setup = reshuffled(
            Setup(mode, seats=(Seat(settings.start_level),), kinds=settings.kinds, calm=settings.calm)
        )
        self.new_game(setup, Filing.usual(setup))

    def daily_on(self, day: date) -> Daily:
        waiting = self._saves.games.get(DAILY)
        if waiting and waiting.filing.day == day:
            return daily_by(day, waiting.recording.setup.mode)
        return daily_on(day, self._archive.summary)

    def daily(self) -> None:
        setup = self.daily_on(today := date.today()).setup(today)
        self.new_game(setup, Filing.usual(setup, day=today))

    def at_once(self, mode: ModeName, level: int | None, seed: int | None, kinds: int | None = None) -> None:
        """Start the game that the command line asks for, beside any that is suspended."""
        level = level or self._ui.settings.start_level
        seats = (Seat(level), Seat(level, Skill.NORMAL)) if mode is ModeName.VERSUS else (Seat(level),)
        setup = Setup(mode, seed or 0, seats, kinds=kinds or ALL_KINDS)
        setup = reshuffled(setup) if seed is None else setup
        filing = replace(Filing.usual(setup, ranked=seed is None), slot=self._saves.free_slot(mode))
        self.play(Recording(setup), filing)

    def new_game(self, setup: Setup, filing: Filing, seating: Seating | None = None) -> None:
        """Start a game, asking first about any of its mode that are unfinished. It replaces the latest."""
        if waiting := self._saves.of_mode(filing.slot):
            filing = replace(filing, slot=waiting[-1].slot)
        self.unless_one_waits(filing.slot, partial(self._replace, setup, filing, seating))

    def unless_one_waits(self, slot: str, start: Choice) -> None:
        """Start a game, asking first if that would end an unfinished one."""
        answers: dict[str, Choice | None] = {"resume": partial(self.resume, slot)}
        if earlier := [game.slot for game in self._saves.of_mode(mode_of(slot)) if game.slot != slot]:
            answers["earlier"] = partial(self.resume, earlier[0])
        answers |= {"replace": start, "cancel": None}
        if not (waiting := self._saves.games.get(slot)):
            start()
        elif stage := stages.recorded_as(waiting.filing.table):
            self._go.ask("ask_replace_stage", answers, n=stage.number)
        else:
            self._go.ask("ask_replace", answers)

    def _replace(self, setup: Setup, filing: Filing, seating: Seating | None) -> None:
        self._saves.abandon(filing.slot)
        self.play(Recording(setup), filing, seating)

    def resume(self, slot: str) -> None:
        game = self._saves.games.get(slot)
        if game is None:
            self._go.title()
        elif slot == DOUBLES or sum(seat.skill is None for seat in game.recording.setup.seats) > 1:
            self._go.lobby(game, doubles=slot == DOUBLES)  # both must pick up again
        elif not self._go.journey.resume(game):
            self.play(*game)

    def play(self, start: Recording, filing: Filing, seating: Seating | None = None) -> None:
        go = self._go
        leave = Exit("daily.calendar", go.daily) if filing.day else Exit("menu.title", go.title)
        go.show(self._games.match(start, filing, seating or Seating(), leave))

    def restart(self, session: Session, leave: Exit) -> None:
        """Asks first, if that would end a game that is kept."""
        if (filing := session.filing) is None or session.over:
            session.suspend()  # so that one which has only just ended is filed
            self.again(session, leave)
            return

        def give_up() -> None:
            self._saves.abandon(filing.slot)
            self.again(session, leave)

        self._go.ask("ask_restart", {"no": None, "restart": give_up})

    def again(self, session: Session, leave: Exit) -> None:
        filing, setup = session.filing, session.match.setup
        if filing is None:
            self._go.take_over(session.start, leave)
        elif filing.day == date.today():
            self.new_game(setup, Filing.usual(setup, day=filing.day))
        elif filing.day:
            self._go.daily()  # a new day has another kind of game
        else:
            fresh = Filing(filing.slot, filing.table, ranked=Filing.usual(setup).ranked)
            self.unless_one_waits(
                fresh.slot, partial(self._replace, reshuffled(setup), fresh, session.seating)
            )
