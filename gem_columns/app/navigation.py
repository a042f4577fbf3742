"""Every way from one view to another. A view names those that it needs in its own `Exits` protocol."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import arcade

from gem_columns.app import studies
from gem_columns.app.desktop.clipboard import clipboard_of
from gem_columns.app.games import Games
from gem_columns.app.journey import JourneyNavigator
from gem_columns.app.learning import Learning
from gem_columns.app.making import Making
from gem_columns.app.news import News
from gem_columns.app.opening import FileOpening
from gem_columns.app.playing import Playing
from gem_columns.app.sharing import Sharing
from gem_columns.app.suggestions import suggest
from gem_columns.audio import Cue, Track
from gem_columns.background import Worker
from gem_columns.controls.pads import Pads
from gem_columns.controls.seating import Seating
from gem_columns.progress.achievements import Achievement
from gem_columns.progress.journey import Journey
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName
from gem_columns.session.session import Session
from gem_columns.storage.library import Puzzle
from gem_columns.storage.profile import Profile
from gem_columns.storage.results import DAILY
from gem_columns.storage.suspended import Suspended
from gem_columns.views.achievements import AchievementsView
from gem_columns.views.chapters import ChaptersView
from gem_columns.views.daily import DailyView
from gem_columns.views.help import HelpView
from gem_columns.views.lobby import LobbyView
from gem_columns.views.modes import ModesView
from gem_columns.views.name_entry import NameView
from gem_columns.views.options import OptionsView
from gem_columns.views.pause import PauseView
from gem_columns.views.question import QuestionView
from gem_columns.views.records import RecordsView
from gem_columns.views.results import ResultsView, Suggestion
from gem_columns.views.review import ReviewView
from gem_columns.views.screen import Screen
from gem_columns.views.settings import SettingsView
from gem_columns.views.title import TitleView
from gem_columns.views.ui import Ui
from gem_columns.views.widgets.page import Answers, Choice, Exit
from gem_columns.views.workshop import WorkshopView

if TYPE_CHECKING:
    from gem_columns.app.network import Network


class Navigator:
    """It has the menus itself, and a navigator beside it for each larger part of the game."""

    def __init__(self, window: arcade.Window, ui: Ui, profile: Profile, pads: Pads, worker: Worker) -> None:
        self._window, self._ui = window, ui
        self._archive, self._saves = profile.archive, profile.saves
        self._streak = lambda: profile.streak(date.today())
        self._games = games = Games(ui, self, profile, pads, worker)
        self._news = News(ui, profile.archive)
        self.opening = FileOpening(profile.folder, ui.notices)
        self.playing = Playing(games, self)
        self.journey = JourneyNavigator(games, self)
        self.learning = Learning(games, self)
        self.sharing = ui.sharing = Sharing(games, self, clipboard_of(window))
        self.making = Making(games, self)
        self._network: Network | None = None

    def update(self, dt: float) -> None:
        for part in (self._news, self.learning, self.sharing, self._network, self.opening):
            if part:
                part.update(dt)

    @property
    def network(self) -> "Network":
        from gem_columns.app.network import Network  # its libraries would slow every launch

        self._network = self._network or Network(self._games, self)
        return self._network

    def close(self) -> None:
        if self._network:
            self._network.close()

    @property
    def showing(self) -> Screen:
        assert isinstance(self._window.current_view, Screen)
        return self._window.current_view

    @property
    def back_here(self) -> Exit:
        """The way back to the view that is on show now, or to the one that a question was asked over."""
        if not self._window.current_view:
            return Exit("menu.title", self.title)
        view = self.showing
        return Exit("menu.back", view.back if isinstance(view, QuestionView) else partial(self.show, view))

    def show(self, view: Screen) -> None:
        if view is not self._window.current_view:
            self.opening.cancel()
            self._ui.scene.clear()
            self._window.show_view(view)

    def quit(self) -> None:
        arcade.exit()

    # Menus

    def title(self) -> None:
        self.show(TitleView(self._ui, self, self._archive, self._saves))

    def modes(self, at: str = "") -> None:
        self.show(ModesView(self._ui, self, self._archive, self._saves, self._streak))
        self.showing.menu.focus = at or self.playing.last_mode

    def records(self) -> None:
        self.show(
            RecordsView(
                self._ui,
                self._archive,
                self._streak,
                self.open_file,
                self.achievements,
                self.back_here.choose,
            )
        )

    def achievements(self, at: Achievement | None = None) -> None:
        self.show(AchievementsView(self._ui, self._archive, self.back_here.choose, at))

    def map(self) -> None:
        self.journey.map()

    def daily(self) -> None:
        self.show(DailyView(self._ui, self, self._archive, self._streak, partial(self.modes, DAILY)))

    def settings(self) -> None:
        self.show(SettingsView(self._ui, Journey(self._archive.summary).halls(), self.back_here.choose))

    def help(self) -> None:
        self.show(HelpView(self._ui, self.back_here.choose))

    def lobby(self, resuming: Suspended | None = None, *, doubles: bool = False) -> None:
        self.show(LobbyView(self._ui, self, self.back_here.choose, resuming, doubles=doubles))

    def change_rival(self) -> None:
        self.lobby()
        self.showing.menu.focus = "rival"

    def network_menu(self) -> None:
        self.network.menu()

    def options(self) -> None:
        self.show(OptionsView(self._ui, self.back_here.choose))

    def workshop(self) -> None:
        learning, making = self.learning, self.making
        ways: dict[str, Choice] = {
            "drills": learning.drills,
            "practice": self.practice,
            "editor": making.editor,
            "my_puzzles": making.my_puzzles,
            "paste": self.sharing.paste,
        }
        self.show(WorkshopView(self._ui, ways, learning.drills_due, partial(self.modes, "workshop")))

    def chapters(self, at: Puzzle | None = None) -> None:
        self.show(ChaptersView(self._ui, self, self._archive, self.making.my_puzzles, at))

    def name_entry(self, session: Session | None = None) -> None:
        """The name is kept for later games, and put on this one's record."""
        rename = None
        if session and session.filing:
            game = Suspended(session.run.recording(), session.filing)
            rename = partial(self._saves.rename, game, session.match)
        self.show(NameView(self._ui, rename, self.back_here.choose))

    def ask(self, topic: str, answers: Answers, **blanks: object) -> None:
        question = QuestionView(self._ui, topic, answers, self.back_here.choose, **blanks)
        if self.showing.music is not Track.MENU:
            question.music = None  # as in a pause
        self.show(question)

    def results(self, session: Session, leave: Exit) -> None:
        self.show(ResultsView(self._ui, self, session, self._archive, leave))

    def suggestion(self) -> Suggestion:
        return suggest(self, self._ui.words, self._archive.summary, date.today())

    def pause(self, restart: Choice | None, leave: Exit, resume: Choice | None = None) -> None:
        self._ui.audio.play(Cue.PAUSE)
        self.show(PauseView(self._ui, self, resume or self.back_here.choose, restart, leave))

    # Games that are not kept

    def puzzle(self, puzzle: Puzzle) -> None:
        leave = Exit("puzzle.chapters", partial(self.chapters, puzzle))
        self.show(studies.puzzle(self._games, Recording(puzzle.setup()), leave, puzzle))

    def lesson(self) -> None:
        self.show(studies.lesson(self._games))

    def practice(self, start: Recording | None = None) -> None:
        self.show(studies.practice(self._games, start, self.back_here.choose))

    def demo(self) -> None:
        self.show(self._games.demo())

    def replay(self, recording: Recording, name: str = "") -> None:
        self.show(self._games.replay(recording, name, self.back_here.choose))

    def review(self, recording: Recording) -> None:
        self.show(ReviewView(self._ui, recording, self._games.worker, self.practice, self.back_here.choose))

    def race(self, recording: Recording, name: str = "", leave: Exit | None = None) -> None:
        leave = leave or self.back_here
        self.show(self._games.race(recording, name, partial(self.race, recording, name, leave), leave))

    def take_over(self, start: Recording, leave: Exit | None = None) -> None:
        leave = leave or self.back_here
        if start.setup.mode is ModeName.PUZZLE:
            self.show(studies.puzzle(self._games, start, leave))
        else:
            self.show(self._games.match(start, None, Seating(), leave))

    def open_file(self, path: Path) -> None:
        self.showing.interrupt()
        self.opening.read_file(path, lambda file: self.open_game(file.as_played, file.name))

    def open_game(self, recording: Recording, name: str = "") -> None:
        """Play a puzzle that has no moves yet, and show anything else."""
        if recording.setup.mode is ModeName.PUZZLE and not recording.inputs:
            self.take_over(Recording(recording.setup))
        else:
            self.replay(recording, name)
