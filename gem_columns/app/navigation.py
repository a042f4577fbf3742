"""Every way from one view to another. A view names those that it needs in its own `Exits` protocol."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import arcade

from gem_columns.app.desktop.clipboard import clipboard_of
from gem_columns.app.games import Games
from gem_columns.app.journey import JourneyNavigator
from gem_columns.app.learning import Learning
from gem_columns.app.news import News
from gem_columns.app.opening import FileOpening
from gem_columns.app.sharing import Sharing
from gem_columns.app.suggestions import suggest
from gem_columns.audio import Cue
from gem_columns.background import Worker
from gem_columns.controls.pads import Pads
from gem_columns.controls.seating import Seating
from gem_columns.progress.achievements import Achievement
from gem_columns.progress.daily import Daily, daily_by, daily_on
from gem_columns.progress.journey import Journey
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ALL_KINDS, ModeName, Seat, Setup, Skill
from gem_columns.session.seats import reshuffled
from gem_columns.session.session import Session
from gem_columns.storage import stages
from gem_columns.storage.library import Puzzle
from gem_columns.storage.profile import Profile
from gem_columns.storage.results import DAILY, DOUBLES, Filing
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
    def __init__(self, window: arcade.Window, ui: Ui, profile: Profile, pads: Pads, worker: Worker) -> None:
        self._window, self._ui, self._worker = window, ui, worker
        self._archive, self._saves = profile.archive, profile.saves
        self._streak = lambda: profile.streak(date.today())
        self._games = Games(ui, self, profile, pads, worker)
        self.journey = JourneyNavigator(self, self._games)
        self._news = News(ui, profile.archive)
        self.learning = Learning(ui, self, profile, pads, worker)
        self._opening = FileOpening(worker, ui.notices)
        self.sharing = ui.sharing = Sharing(ui, self, profile.folder, pads, worker, clipboard_of(window))
        self._to_title = Exit("menu.title", self.title)
        self._network: Network | None = None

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
        """The way back to the view that is on show now."""
        return (
            Exit("menu.back", partial(self.show, self.showing))
            if self._window.current_view
            else self._to_title
        )

    def show(self, view: Screen) -> None:
        if view is not self._window.current_view:
            self._opening.cancel()
            self._ui.scene.clear()
            self._window.show_view(view)

    def quit(self) -> None:
        arcade.exit()

    # Menus

    def title(self) -> None:
        self.show(TitleView(self._ui, self, self._archive, self._saves))

    def modes(self, at: str = "") -> None:
        self.show(ModesView(self._ui, self, self._archive, self._saves, self._streak))
        self.showing.menu.focus = at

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

    def lobby(self) -> None:
        self.show(LobbyView(self._ui, self, self.back_here.choose))

    def change_rival(self) -> None:
        self.lobby()
        self.showing.menu.focus = "rival"

    def network_menu(self) -> None:
        self.network.menu()

    def doubles(self) -> None:
        self.show(LobbyView(self._ui, self, self.back_here.choose, doubles=True))

    def options(self) -> None:
        self.show(OptionsView(self._ui, self.doubles, self.back_here.choose))

    def workshop(self) -> None:
        learning, sharing = self.learning, self.sharing
        ways: dict[str, Choice] = {
            "drills": learning.drills,
            "practice": learning.practice,
            "editor": sharing.editor,
            "my_puzzles": sharing.my_puzzles,
            "paste": sharing.paste,
        }
        self.show(WorkshopView(self._ui, ways, learning.drills_due, partial(self.modes, "workshop")))

    def chapters(self, at: Puzzle | None = None) -> None:
        self.show(ChaptersView(self._ui, self, self._archive, at))

    def name_entry(self, game_id: str | None = None) -> None:
        """The name is kept for later games, and put on this one's record."""
        rename = partial(self._archive.rename, game_id) if game_id else None
        self.show(NameView(self._ui, rename, self.back_here.choose))

    def ask(self, topic: str, answers: Answers, **blanks: object) -> None:
        question = QuestionView(self._ui, topic, answers, self.back_here.choose, **blanks)
        question.music = question.music if self.showing.music is question.music else None
        self.show(question)

    # Starting games

    def solo(self, mode: ModeName) -> None:
        settings = self._ui.settings
        setup = reshuffled(
            Setup(mode, seats=(Seat(settings.start_level),), kinds=settings.kinds, calm=settings.calm)
        )
        self.new_game(setup, Filing.usual(setup))

    def daily_on(self, day: date) -> Daily:
        waiting = self._saves.games.get(DAILY)
        if waiting and waiting.filing.day == day:
            return daily_by(day, waiting.recording.setup.mode)
        return daily_on(day, self._archive.summary)

    def play_daily(self) -> None:
        setup = self.daily_on(today := date.today()).setup(today)
        self.new_game(setup, Filing.usual(setup, day=today))

    def at_once(self, mode: ModeName, level: int | None, seed: int | None, kinds: int | None = None) -> None:
        """Start the game that the command line asks for."""
        level = level or self._ui.settings.start_level
        seats = (Seat(level), Seat(level, Skill.NORMAL)) if mode is ModeName.VERSUS else (Seat(level),)
        setup = Setup(mode, seed or 0, seats, kinds=kinds or ALL_KINDS)
        setup = reshuffled(setup) if seed is None else setup
        self._replace(setup, Filing.usual(setup, ranked=seed is None), None)

    def new_game(self, setup: Setup, filing: Filing, seating: Seating | None = None) -> None:
        self.unless_one_waits(filing.slot, partial(self._replace, setup, filing, seating))

    def unless_one_waits(self, slot: str, start: Choice) -> None:
        """Start a game, asking first if that would end an unfinished one."""
        answers: Answers = {"resume": partial(self.resume, slot), "replace": start, "cancel": None}
        if not (waiting := self._saves.games.get(slot)):
            start()
        elif stage := stages.recorded_as(waiting.filing.table):
            self.ask("ask_replace_stage", answers, n=stage.number)
        else:
            self.ask("ask_replace", answers)

    def _replace(self, setup: Setup, filing: Filing, seating: Seating | None) -> None:
        self._saves.abandon(filing.slot)
        self.play(Recording(setup), filing, seating)

    def resume(self, slot: str) -> None:
        game = self._saves.games.get(slot)
        if game is None:
            self.title()
        elif slot == DOUBLES or sum(seat.skill is None for seat in game.recording.setup.seats) > 1:
            # Both must pick up again.
            self.show(LobbyView(self._ui, self, self.back_here.choose, game, doubles=slot == DOUBLES))
        elif not self.journey.resume(game):
            self.play(*game)

    def play(self, start: Recording, filing: Filing, seating: Seating | None = None) -> None:
        leave = Exit("daily.calendar", self.daily) if filing.day else self._to_title
        self.show(self._games.match(start, filing, seating or Seating(), leave))

    def take_over(self, start: Recording, leave: Exit | None = None) -> None:
        leave = leave or self.back_here
        if start.setup.mode is ModeName.PUZZLE:
            self.show(self._games.puzzle(start, None, leave))
        else:
            self.show(self._games.match(start, None, Seating(), leave))

    def puzzle(self, puzzle: Puzzle) -> None:
        leave = Exit("puzzle.chapters", partial(self.chapters, puzzle))
        self.show(self._games.puzzle(Recording(puzzle.setup()), puzzle, leave))

    def lesson(self) -> None:
        self.show(self._games.lesson())

    def demo(self) -> None:
        self.show(self._games.demo())

    # During and after a game

    def pause(self, restart: Choice, leave: Exit) -> None:
        self._ui.audio.play(Cue.PAUSE)
        self.show(PauseView(self._ui, self, self.back_here.choose, restart, leave))

    def restart(self, session: Session, leave: Exit) -> None:
        if (filing := session.filing) is None:
            self.again(session, leave)
            return

        def give_up() -> None:
            self._saves.abandon(filing.slot)
            self.again(session, leave)

        self.ask("ask_restart", {"no": None, "yes": give_up})

    def again(self, session: Session, leave: Exit, *, same_pieces: bool = False) -> None:
        filing, setup = session.filing, session.match.setup
        if filing is None:
            self.take_over(session.start, leave)
        elif filing.day == date.today():
            self.new_game(setup, Filing.usual(setup, day=filing.day))
        elif filing.day:
            self.daily()  # a new day has another kind of game
        else:
            fresh = Filing(
                filing.slot, filing.table, ranked=Filing.usual(setup, ranked=not same_pieces).ranked
            )
            self.new_game(setup if same_pieces else reshuffled(setup), fresh, session.seating)

    def results(self, session: Session, leave: Exit) -> None:
        self.show(ResultsView(self._ui, self, session, self._archive, leave))

    def suggestion(self) -> Suggestion:
        return suggest(self, self._ui.words, self._archive.summary, date.today())

    def share(self, recording: Recording) -> None:
        self.sharing.copy(recording)

    def copy_text(self, text: str) -> None:
        self.sharing.clipboard.write(text)
        self._ui.notices.say("copied_result")

    def replay(self, recording: Recording, name: str = "") -> None:
        self.show(self._games.replay(recording, name, self.back_here.choose))

    def practice(self, start: Recording) -> None:
        self.learning.practice(start)

    def review(self, recording: Recording) -> None:
        back = self.back_here.choose
        self.show(ReviewView(self._ui, recording, self._worker, self.take_over, self.practice, back))

    def open_file(self, path: Path) -> None:
        self.showing.interrupt()
        self._opening.begin(path)

    def update(self, dt: float) -> None:
        self._news.update()
        self.learning.update(dt)
        self.sharing.update(dt)
        if self._network:
            self._network.update(dt)
        if file := self._opening.poll(dt):
            self.open_game(file.as_played, file.name)

    def open_game(self, recording: Recording, name: str = "") -> None:
        """Play a puzzle that has no moves yet, and show anything else."""
        if recording.setup.mode is ModeName.PUZZLE and not recording.inputs:
            self.take_over(Recording(recording.setup))
        else:
            self.replay(recording, name)
