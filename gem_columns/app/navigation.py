"""Every way from one view to another."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gem_columns.audio import Cue
from gem_columns.controls.seating import Seating
from gem_columns.rules.dealing import daily_setup
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, Seat, Setup, Skill
from gem_columns.storage import gamefile
from gem_columns.storage.fields import BadFileError
from gem_columns.storage.gamefile import GameFile
from gem_columns.storage.library import Puzzle
from gem_columns.storage.results import Filing
from gem_columns.views.chapters import ChaptersView
from gem_columns.views.demo import DemoView
from gem_columns.views.help import HelpView
from gem_columns.views.lesson import LessonView
from gem_columns.views.lobby import LobbyView
from gem_columns.views.modes import ModesView
from gem_columns.views.name_entry import NameView
from gem_columns.views.parts.attempt import Attempt, reshuffled
from gem_columns.views.parts.piloted import Piloted
from gem_columns.views.parts.screen import Screen
from gem_columns.views.pause import PauseView
from gem_columns.views.play import PlayView
from gem_columns.views.puzzle import PuzzleView
from gem_columns.views.question import Answers, QuestionView
from gem_columns.views.records import RecordsView
from gem_columns.views.replay import ReplayView
from gem_columns.views.results import ResultsView
from gem_columns.views.review import ReviewView
from gem_columns.views.settings import SettingsView
from gem_columns.views.title import TitleView

if TYPE_CHECKING:
    from gem_columns.app.window import GameWindow


class Navigator:
    def __init__(self, app: GameWindow) -> None:
        self._app = app
        self._show = app.show_view
        self._saves = app.profile.saves

    # Menus

    def title(self) -> None:
        self._show(TitleView(self._app))

    def modes(self) -> None:
        self._show(ModesView(self._app))

    def records(self) -> None:
        self._show(RecordsView(self._app))

    def settings(self, previous: Screen) -> None:
        self._show(SettingsView(self._app, previous))

    def help(self, previous: Screen) -> None:
        self._show(HelpView(self._app, previous))

    def lobby(self) -> None:
        self._show(LobbyView(self._app, self._app.showing))

    def chapters(self, at: Puzzle | None = None) -> None:
        self._show(ChaptersView(self._app, at))

    def name_entry(self, game_id: str, previous: Screen) -> None:
        self._show(NameView(self._app, game_id, previous))

    def ask(self, topic: str, answers: Answers, cancel: Callable[[], object] | None = None) -> None:
        here = self._app.showing
        self._show(QuestionView(self._app, here, topic, answers, cancel or partial(self._show, here)))

    # Starting games

    def solo(self, mode: ModeName) -> None:
        seat = Seat(self._app.profile.settings.start_level)
        setup = reshuffled(Setup(mode, seats=(seat,)))
        self.new_game(setup, Filing.usual(setup))

    def daily(self) -> None:
        today = date.today()
        self.new_game(daily_setup(today), Filing.usual(daily_setup(today), day=today))

    def at_once(self, mode: ModeName, level: int | None, seed: int | None) -> None:
        """Start the game that the command line asks for."""
        level = level or self._app.profile.settings.start_level
        seats = (Seat(level), Seat(level, Skill.NORMAL)) if mode is ModeName.VERSUS else (Seat(level),)
        setup = Setup(mode, seed or 0, seats)
        self._saves.abandon(mode)
        self.new_game(reshuffled(setup) if seed is None else setup, Filing.usual(setup, ranked=seed is None))

    def new_game(self, setup: Setup, filing: Filing, seating: Seating | None = None) -> None:
        slot = filing.slot

        def start() -> None:
            self._saves.abandon(slot)
            self.play(Attempt(Recording(setup), filing, seating or Seating()))

        if self._saves.games.get(slot):
            back = partial(self._show, self._app.showing)
            self.ask("ask_replace", {"resume": partial(self.resume, slot), "replace": start, "cancel": back})
        else:
            start()

    def again(
        self,
        attempt: Attempt,
        previous: Screen | None,
        *,
        same_pieces: bool = False,
        abandoning: bool = False,
    ) -> None:
        if attempt.filing is None:
            self.practise(attempt.origin, previous)
            return
        if abandoning:
            self._saves.abandon(attempt.slot)
        if attempt.filing.day:
            self.daily()
        else:
            setup = attempt.setup if same_pieces else reshuffled(attempt.setup)
            self.new_game(setup, Filing.usual(setup, ranked=not same_pieces), attempt.seating)

    def resume(self, slot: str) -> None:
        game = self._saves.games.get(slot)
        if game is None:
            self.title()
            return
        seats = game.recording.setup.seats
        if len(seats) == 2 and seats[1].skill is None:
            self._show(LobbyView(self._app, self._app.showing, game))  # both players must pick up again
        else:
            self.play(Attempt(*game))

    def play(self, attempt: Attempt) -> None:
        self._show(PlayView(self._app, attempt))

    def practise(self, start: Recording, previous: Screen | None) -> None:
        if start.setup.mode is ModeName.PUZZLE:
            self._show(PuzzleView(self._app, start, None, previous))
        else:
            self._show(PlayView(self._app, Attempt(start), previous))

    def puzzle(self, puzzle: Puzzle) -> None:
        self._show(PuzzleView(self._app, Recording(puzzle.setup()), puzzle, None))

    def lesson(self) -> None:
        self._show(LessonView(self._app))

    def demo(self) -> None:
        self._show(DemoView(self._app))

    # During and after a game

    def pause(self, game: Piloted) -> None:
        self._app.audio.play(Cue.PAUSE)
        self._show(PauseView(self._app, game))

    def results(self, attempt: Attempt, previous: Screen | None) -> None:
        self._show(ResultsView(self._app, attempt, previous))

    def replay(self, recording: Recording, previous: Screen | None) -> None:
        self._show(ReplayView(self._app, recording, previous))

    def review(self, recording: Recording, previous: Screen) -> None:
        self._show(ReviewView(self._app, recording, previous))

    def open_file(self, path: Path) -> None:
        self._app.showing.interrupt()
        try:
            self.show_file(gamefile.read(path), self._app.showing)
        except BadFileError as error:
            self._app.notices.say("bad_file", path.name, error=error)

    def show_file(self, file: GameFile, previous: Screen | None) -> None:
        if file.recording.setup.mode is ModeName.PUZZLE and not file.recording.inputs:
            self.practise(Recording(file.recording.setup), previous)
        else:
            self.replay(file.recording, previous)
