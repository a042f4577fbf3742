"""Beginning, resuming and restarting the games that are kept."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Protocol

from gem_columns.app.games import Games
from gem_columns.app.journey import JourneyFlow
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.progress.daily import DailyChallenge, challenge_on, challenge_played_as
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ALL_KINDS, ModeName, SeatSetup, Setup, Skill
from gem_columns.session.seats import with_new_seed
from gem_columns.session.session import Session
from gem_columns.storage import stages
from gem_columns.storage.results import DAILY, DOUBLES, SaveInfo, mode_of
from gem_columns.storage.suspended import SuspendedGame
from gem_columns.views.screen import Screen
from gem_columns.views.widgets.page import Callback, DialogAnswers, Link


class Exits(Protocol):
    journey: JourneyFlow

    def show(self, view: Screen) -> None: ...
    def ask(self, topic: str, answers: DialogAnswers, **blanks: object) -> None: ...
    def title(self) -> None: ...
    def daily(self) -> None: ...
    def lobby(self, resuming: SuspendedGame | None = None, *, doubles: bool = False) -> None: ...
    def take_over(self, start: Recording, leave: Link | None = None) -> None: ...


class GameFlow:
    def __init__(self, games: Games, nav: Exits) -> None:
        self._games, self._app, self._nav = games, games.app, nav
        self._history, self._saves = games.profile.history, games.profile.saves
        self.last_mode = ModeName.ENDLESS

    def solo(self, mode: ModeName) -> None:
        settings, self.last_mode = self._app.settings, mode
        setup = with_new_seed(
            Setup(mode, seats=(SeatSetup(settings.start_level),), kinds=settings.kinds, calm=settings.calm)
        )
        self.new_game(setup, SaveInfo.usual(setup))

    def daily_on(self, day: date) -> DailyChallenge:
        waiting = self._saves.games.get(DAILY)
        if waiting and waiting.save_info.day == day:
            return challenge_played_as(day, waiting.recording.setup.mode)
        return challenge_on(day, self._history.summary)

    def daily(self) -> None:
        setup = self.daily_on(today := date.today()).setup(today)
        self.new_game(setup, SaveInfo.usual(setup, day=today))

    def at_once(self, mode: ModeName, level: int | None, seed: int | None, kinds: int | None = None) -> None:
        """Start the game that the command line asks for, beside any that is suspended."""
        level = level or self._app.settings.start_level
        seats = (
            (SeatSetup(level), SeatSetup(level, Skill.NORMAL))
            if mode is ModeName.VERSUS
            else (SeatSetup(level),)
        )
        setup = Setup(mode, seed or 0, seats, kinds=kinds or ALL_KINDS)
        setup = with_new_seed(setup) if seed is None else setup
        save_info = replace(SaveInfo.usual(setup, ranked=seed is None), slot=self._saves.free_slot(mode))
        self.play(Recording(setup), save_info)

    def new_game(self, setup: Setup, save_info: SaveInfo, seating: SeatDevices | None = None) -> None:
        """Start a game, asking first about any of its mode that are unfinished. It replaces the latest."""
        if waiting := self._saves.of_mode(save_info.slot):
            save_info = replace(save_info, slot=waiting[-1].slot)
        self.unless_one_waits(save_info.slot, partial(self._replace, setup, save_info, seating))

    def unless_one_waits(self, slot: str, start: Callback) -> None:
        """Start a game, asking first if that would end an unfinished one."""
        answers: dict[str, Callback | None] = {"resume": partial(self.resume, slot)}
        if earlier := [game.slot for game in self._saves.of_mode(mode_of(slot)) if game.slot != slot]:
            answers["earlier"] = partial(self.resume, earlier[0])
        answers |= {"replace": start, "cancel": None}
        if not (waiting := self._saves.games.get(slot)):
            start()
        elif stage := stages.recorded_as(waiting.save_info.table):
            self._nav.ask("ask_replace_stage", answers, n=stage.number)
        else:
            self._nav.ask("ask_replace", answers)

    def _replace(self, setup: Setup, save_info: SaveInfo, seating: SeatDevices | None) -> None:
        self._saves.abandon(save_info.slot)
        self.play(Recording(setup), save_info, seating)

    def resume(self, slot: str) -> None:
        game = self._saves.games.get(slot)
        if game is None:
            self._nav.title()
        elif slot == DOUBLES or sum(seat.skill is None for seat in game.recording.setup.seats) > 1:
            self._nav.lobby(game, doubles=slot == DOUBLES)  # both must pick up again
        elif not self._nav.journey.resume(game):
            self.play(*game)

    def play(self, start: Recording, save_info: SaveInfo, seating: SeatDevices | None = None) -> None:
        nav = self._nav
        leave = Link("daily.calendar", nav.daily) if save_info.day else Link("menu.title", nav.title)
        nav.show(self._games.match(start, save_info, seating or SeatDevices(), leave))

    def restart(self, session: Session, leave: Link) -> None:
        """Asks first, if that would end a game that is kept."""
        if (save_info := session.save_info) is None or session.over:
            session.suspend()  # so that one which has only just ended is filed
            self.again(session, leave)
            return

        def give_up() -> None:
            self._saves.abandon(save_info.slot)
            self.again(session, leave)

        self._nav.ask("ask_restart", {"no": None, "restart": give_up})

    def again(self, session: Session, leave: Link) -> None:
        save_info, setup = session.save_info, session.match.setup
        if save_info is None:
            self._nav.take_over(session.start, leave)
        elif save_info.day == date.today():
            self.new_game(setup, SaveInfo.usual(setup, day=save_info.day))
        elif save_info.day:
            self._nav.daily()  # a new day has another kind of game
        else:
            fresh = SaveInfo(save_info.slot, save_info.table, ranked=SaveInfo.usual(setup).ranked)
            self.unless_one_waits(
                fresh.slot, partial(self._replace, with_new_seed(setup), fresh, session.seating)
            )
