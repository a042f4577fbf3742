"""Every way from one view to another. A view names those that it needs in its own `Exits` protocol."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import arcade

from gem_columns.app import studies
from gem_columns.app.desktop.clipboard import clipboard_of
from gem_columns.app.games import Games
from gem_columns.app.journey import JourneyFlow
from gem_columns.app.learning import DrillFlow
from gem_columns.app.making import EditorFlow
from gem_columns.app.news import AchievementNotifier
from gem_columns.app.opening import GameFileOpener
from gem_columns.app.playing import GameFlow
from gem_columns.app.sharing import SharingFlow
from gem_columns.app.suggestions import suggest
from gem_columns.audio import MusicTrack, SoundCue
from gem_columns.background import Worker
from gem_columns.controls.gamepads import GamepadManager
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.progress.achievements import Achievement
from gem_columns.progress.journey import JourneyProgress
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName
from gem_columns.session.session import Session
from gem_columns.storage.library import BuiltinPuzzle
from gem_columns.storage.profile import Profile
from gem_columns.storage.results import DAILY
from gem_columns.storage.suspended import SuspendedGame
from gem_columns.views.achievements import AchievementsView
from gem_columns.views.chapters import PuzzleChaptersView
from gem_columns.views.daily import DailyChallengeView
from gem_columns.views.help import HelpView
from gem_columns.views.lobby import VersusLobbyView
from gem_columns.views.modes import ModeSelectView
from gem_columns.views.name_entry import NameEntryView
from gem_columns.views.options import GameOptionsView
from gem_columns.views.pause import PauseView
from gem_columns.views.question import DialogView
from gem_columns.views.records import RecordsView
from gem_columns.views.results import GameOverView, NextStepSuggestion
from gem_columns.views.review import ReviewView
from gem_columns.views.screen import Screen
from gem_columns.views.settings import SettingsView
from gem_columns.views.title import TitleView
from gem_columns.views.ui import AppContext
from gem_columns.views.widgets.page import Callback, DialogAnswers, Link
from gem_columns.views.workshop import WorkshopMenuView

if TYPE_CHECKING:
    from gem_columns.app.network import OnlineFlow


class Routes:
    """It has the menus itself, and a navigator beside it for each larger part of the game."""

    def __init__(
        self, window: arcade.Window, app: AppContext, profile: Profile, pads: GamepadManager, worker: Worker
    ) -> None:
        self._window, self._app = window, app
        self._history, self._saves = profile.history, profile.saves
        self._streak = lambda: profile.streak(date.today())
        self._games = games = Games(app, self, profile, pads, worker)
        self._news = AchievementNotifier(app, profile.history)
        self.opening = GameFileOpener(profile.folder, app.toasts)
        self.playing = GameFlow(games, self)
        self.journey = JourneyFlow(games, self)
        self.learning = DrillFlow(games, self)
        self.sharing = app.sharing = SharingFlow(games, self, clipboard_of(window))
        self.making = EditorFlow(games, self)
        self._network: OnlineFlow | None = None

    def update(self, dt: float) -> None:
        for part in (self._news, self.learning, self.sharing, self._network, self.opening):
            if part:
                part.update(dt)

    @property
    def network(self) -> "OnlineFlow":
        from gem_columns.app.network import OnlineFlow  # its libraries would slow every launch

        self._network = self._network or OnlineFlow(self._games, self)
        return self._network

    def close(self) -> None:
        if self._network:
            self._network.close()

    @property
    def showing(self) -> Screen:
        assert isinstance(self._window.current_view, Screen)
        return self._window.current_view

    @property
    def back_link(self) -> Link:
        """The way back to the view that is on show now, or to the one that a question was asked over."""
        if not self._window.current_view:
            return Link("menu.title", self.title)
        view = self.showing
        return Link("menu.back", view.back if isinstance(view, DialogView) else partial(self.show, view))

    def show(self, view: Screen) -> None:
        if view is not self._window.current_view:
            self.opening.cancel()
            self._app.scene.clear()
            self._window.show_view(view)

    def quit(self) -> None:
        arcade.exit()

    # Menus

    def title(self) -> None:
        self.show(TitleView(self._app, self, self._history, self._saves))

    def modes(self, at: str = "") -> None:
        self.show(ModeSelectView(self._app, self, self._history, self._saves, self._streak))
        self.showing.menu.focus = at or self.playing.last_mode

    def records(self) -> None:
        self.show(
            RecordsView(
                self._app,
                self._history,
                self._streak,
                self.open_file,
                self.achievements,
                self.back_link.callback,
            )
        )

    def achievements(self, at: Achievement | None = None) -> None:
        self.show(AchievementsView(self._app, self._history, self.back_link.callback, at))

    def map(self) -> None:
        self.journey.map()

    def daily(self) -> None:
        self.show(
            DailyChallengeView(self._app, self, self._history, self._streak, partial(self.modes, DAILY))
        )

    def settings(self) -> None:
        self.show(
            SettingsView(self._app, JourneyProgress(self._history.summary).halls(), self.back_link.callback)
        )

    def help(self) -> None:
        self.show(HelpView(self._app, self.back_link.callback))

    def lobby(self, resuming: SuspendedGame | None = None, *, doubles: bool = False) -> None:
        self.show(VersusLobbyView(self._app, self, self.back_link.callback, resuming, doubles=doubles))

    def change_rival(self) -> None:
        self.lobby()
        self.showing.menu.focus = "rival"

    def network_menu(self) -> None:
        self.network.menu()

    def options(self) -> None:
        self.show(GameOptionsView(self._app, self.back_link.callback))

    def workshop(self) -> None:
        learning, making = self.learning, self.making
        ways: dict[str, Callback] = {
            "drills": learning.drills,
            "practice": self.practice,
            "editor": making.editor,
            "my_puzzles": making.my_puzzles,
            "paste": self.sharing.paste,
        }
        self.show(WorkshopMenuView(self._app, ways, learning.drills_due, partial(self.modes, "workshop")))

    def chapters(self, at: BuiltinPuzzle | None = None) -> None:
        self.show(PuzzleChaptersView(self._app, self, self._history, self.making.my_puzzles, at))

    def name_entry(self, session: Session | None = None) -> None:
        """The name is kept for later games, and put on this one's record."""
        rename = None
        if session and session.save_info:
            game = SuspendedGame(session.run.recording(), session.save_info)
            rename = partial(self._saves.rename, game, session.match)
        self.show(NameEntryView(self._app, rename, self.back_link.callback))

    def ask(self, topic: str, answers: DialogAnswers, **blanks: object) -> None:
        question = DialogView(self._app, topic, answers, self.back_link.callback, **blanks)
        if self.showing.music is not MusicTrack.MENU:
            question.music = None  # as in a pause
        self.show(question)

    def results(self, session: Session, leave: Link) -> None:
        self.show(GameOverView(self._app, self, session, self._history, leave))

    def suggestion(self) -> NextStepSuggestion:
        return suggest(self, self._app.tr, self._history.summary, date.today())

    def pause(self, restart: Callback | None, leave: Link, resume: Callback | None = None) -> None:
        self._app.audio.play(SoundCue.PAUSE)
        self.show(PauseView(self._app, self, resume or self.back_link.callback, restart, leave))

    # Games that are not kept

    def puzzle(self, puzzle: BuiltinPuzzle) -> None:
        leave = Link("puzzle.chapters", partial(self.chapters, puzzle))
        self.show(studies.puzzle(self._games, Recording(puzzle.setup()), leave, puzzle))

    def lesson(self) -> None:
        self.show(studies.lesson(self._games))

    def practice(self, start: Recording | None = None) -> None:
        self.show(studies.practice(self._games, start, self.back_link.callback))

    def demo(self) -> None:
        self.show(self._games.demo())

    def replay(self, recording: Recording, name: str = "") -> None:
        self.show(self._games.replay(recording, name, self.back_link.callback))

    def review(self, recording: Recording) -> None:
        self.show(
            ReviewView(self._app, recording, self._games.worker, self.practice, self.back_link.callback)
        )

    def race(self, recording: Recording, name: str = "", leave: Link | None = None) -> None:
        leave = leave or self.back_link
        self.show(self._games.race(recording, name, partial(self.race, recording, name, leave), leave))

    def take_over(self, start: Recording, leave: Link | None = None) -> None:
        leave = leave or self.back_link
        if start.setup.mode is ModeName.PUZZLE:
            self.show(studies.puzzle(self._games, start, leave))
        else:
            self.show(self._games.match(start, None, SeatDevices(), leave))

    def open_file(self, path: Path) -> None:
        self.showing.interrupt()
        self.opening.read_file(path, lambda file: self.open_game(file.as_played, file.name))

    def open_game(self, recording: Recording, name: str = "") -> None:
        """Play a puzzle that has no moves yet, and show anything else."""
        if recording.setup.mode is ModeName.PUZZLE and not recording.inputs:
            self.take_over(Recording(recording.setup))
        else:
            self.replay(recording, name)
