"""The one module that builds views. It has a method, called a route, for each screen."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import arcade

from gem_columns.app.game_flow import GameFlow
from gem_columns.app.platform.clipboard import clipboard_of
from gem_columns.app.platform.file_manager import file_manager_of
from gem_columns.audio import MusicTrack, SoundCue
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.features.achievements.definitions import Achievement
from gem_columns.features.achievements.notifier import AchievementNotifier
from gem_columns.features.clips.export import ClipExport
from gem_columns.features.clips.flow import ClipFlow
from gem_columns.features.clips.view import ClipSavedView
from gem_columns.features.daily.view import DailyChallengeView
from gem_columns.features.editor.flow import EditorFlow
from gem_columns.features.editor.view import EditorView
from gem_columns.features.journey.flow import JourneyFlow
from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.journey.stages import JourneyStage
from gem_columns.features.journey.views.finale import FinaleView
from gem_columns.features.journey.views.map import JourneyMapView
from gem_columns.features.journey.views.stage_briefing import StageBriefingView
from gem_columns.features.journey.views.stage_result import StageResultView
from gem_columns.features.journey.views.treasury import TreasuryView
from gem_columns.features.practice.flow import start_practice
from gem_columns.features.profiles.flow import ProfileFlow
from gem_columns.features.profiles.views.restore import ProfileRestoreView
from gem_columns.features.profiles.views.select import ProfileSelectView
from gem_columns.features.puzzles.builtin_puzzles import BuiltinPuzzle
from gem_columns.features.puzzles.flow import start_builtin_puzzle, start_puzzle
from gem_columns.features.puzzles.user_puzzles import UserPuzzles
from gem_columns.features.puzzles.views.chapters import PuzzleChaptersView
from gem_columns.features.puzzles.views.my_puzzles import MyPuzzlesView
from gem_columns.features.race.flow import start_race
from gem_columns.features.records.view import ACHIEVEMENTS, RecordsView
from gem_columns.features.records.widgets.record_card import RecordedGameCard
from gem_columns.features.replay.flow import start_replay
from gem_columns.features.review.view import ReviewView
from gem_columns.features.school.course.flow import start_course_lesson
from gem_columns.features.school.drills.flow import DrillFlow
from gem_columns.features.school.drills.view import DrillsView
from gem_columns.features.school.exam.flow import ExamFlow
from gem_columns.features.school.exam.view import ExamResultView
from gem_columns.features.school.first_lesson.flow import start_lesson
from gem_columns.features.school.rush.flow import RushFlow
from gem_columns.features.school.rush.view import RushResultView
from gem_columns.features.school.view import SchoolView
from gem_columns.features.sharing.export import ShareExport
from gem_columns.features.sharing.file_opener import GameFileOpener
from gem_columns.features.sharing.flow import SharingFlow
from gem_columns.features.sharing.view import CodeCopiedView
from gem_columns.features.sharing.widgets import SharedGameCard
from gem_columns.features.versus.flow import show_local_result
from gem_columns.features.versus.match_result import MatchResult, RematchOptions
from gem_columns.features.versus.views.character_select import VersusLobbyView
from gem_columns.features.versus.views.figurine_select import FigurineSelectView
from gem_columns.features.versus.views.gauge_intro import GaugeIntroView
from gem_columns.features.versus.views.result import MatchResultView
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName
from gem_columns.session.session import Session
from gem_columns.storage import backup
from gem_columns.storage.data_folder import Notice
from gem_columns.storage.records.game_result import GameResult
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from gem_columns.storage.settings import HallName
from gem_columns.ui.context import AppContext
from gem_columns.ui.dialog import DialogView
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.page import Callback, DialogAnswers, NavLink
from gem_columns.ui.screen import Screen
from gem_columns.ui.view_stack import ViewStack
from gem_columns.views.game_card import GameCardView
from gem_columns.views.game_over import GameOverView
from gem_columns.views.help import HelpView
from gem_columns.views.mode_select import ModeSelectView
from gem_columns.views.name_entry import NameEntryView, NameOwner
from gem_columns.views.pad_claim import PadClaimView
from gem_columns.views.pause import PauseView
from gem_columns.views.play import PlayView
from gem_columns.views.settings import SettingsView
from gem_columns.views.title import TitleView
from gem_columns.views.workshop_menu import WorkshopMenuView

if TYPE_CHECKING:
    from gem_columns.features.online.errors import NetErrorCode
    from gem_columns.features.online.flow import OnlineFlow
    from gem_columns.features.online.room_flow import RoomFlow


class Routes:
    """A method that opens each screen. It also owns the view stack and the flows that span screens.

    Views reach it as `self.nav`.
    """

    def __init__(self, window: arcade.Window, app: AppContext, switch_profile: Callable[[int], None]) -> None:
        self._app, app.nav = app, self
        self.stack = ViewStack(window, self._on_view_change, home=self.title)
        self.file_opener = GameFileOpener(app.profile.folder, app.toasts)
        self.file_manager = file_manager_of(window)
        self.game_flow = GameFlow(app)
        self.journey_flow = JourneyFlow(app)
        self.drill_flow = DrillFlow(app)
        self.rush_flow = RushFlow(app)
        self.exam_flow = ExamFlow(app)
        self.editor_flow = EditorFlow(app)
        self.sharing_flow = SharingFlow(app, clipboard_of(window))
        self.profile_flow = ProfileFlow(app, switch_profile)
        self.clip_flow = ClipFlow(app)
        self._achievement_notifier = AchievementNotifier(app, app.history)
        self._online_flow: OnlineFlow | None = None
        self._school_back: Callback = self.title

    @property
    def online_flow(self) -> "OnlineFlow":
        """Return the flow of online play, creating it on first use."""
        # Online play is imported only when it is chosen, since its libraries would slow every launch.
        with self._app.worker.paused():  # an import gives way to other threads at every file that it opens
            from gem_columns.features.online.flow import OnlineFlow

        self._online_flow = self._online_flow or OnlineFlow(self._app)
        return self._online_flow

    @property
    def in_online_room(self) -> bool:
        return self._online_flow is not None and self._online_flow.room is not None

    @property
    def at_title(self) -> bool:
        return isinstance(self.stack.top, TitleView)

    @cached_property
    def user_puzzles(self) -> UserPuzzles:
        """Return the player's own puzzles, which are not read from the disk until they are wanted."""
        return UserPuzzles(self._app.profile.folder)

    def update(self, dt: float) -> None:
        """Let a frame's time pass in every flow."""
        self._achievement_notifier.update()
        self.drill_flow.update(dt, playing=isinstance(self.stack.top, PlayView))
        self.sharing_flow.update()
        self.clip_flow.update()
        if self._online_flow:
            if isinstance(self.stack.top, TitleView):  # by way of a file or a code that was opened meanwhile
                self._online_flow.disconnect()
            self._online_flow.update(dt)
        self.file_opener.update(dt)
        self.profile_flow.update()  # last, since it may replace these routes

    def close(self) -> None:
        """End any connection and finish any clip, as the program exits."""
        if self._online_flow:
            self._online_flow.close()
        self.clip_flow.close()

    def _on_view_change(self) -> None:
        self.file_opener.cancel()
        self._app.scene.clear()

    def quit(self) -> None:
        arcade.exit()

    def open_folder(self, path: Path, *, create: bool = False) -> None:
        """Show a folder in the system's file manager, or else say in a toast where it is."""
        data_folder = self._app.profile.folder

        def show() -> None:
            try:
                if create:
                    path.mkdir(parents=True, exist_ok=True)
                self.file_manager.show(path)
            except OSError:
                data_folder.notices.append(Notice("cannot_open_folder", str(path)))

        data_folder.read_async(show)

    # The five main views

    def title(self) -> None:
        self._school_back = self.title
        self.stack.reset(TitleView(self._app))

    def mode_select(self, at: str = "") -> None:
        """Show the modes, with the focus on the tile called `at`, or on the last one played."""
        self.stack.reset(ModeSelectView(self._app, at or self.game_flow.last_mode))

    def play(
        self,
        session: Session,
        huds: Sequence[Hud],
        leave: NavLink,
        *,
        pause: Callback,
        back: Callback | None = None,
        music: MusicTrack | None = None,
        hall: HallName | None = None,
        own_hall: bool = False,
    ) -> PlayView:
        """Show any kind of game, over the view that `leave` returns to. `back` defaults to leaving."""
        back = back or leave.callback
        view = PlayView(
            self._app, session, huds, pause=pause, back=back, music=music, hall=hall, own_hall=own_hall
        )
        self.stack.push_over(leave.view, view)
        return view

    def pause(
        self,
        restart: Callback | None,
        leave: NavLink,
        resume: Callback | None = None,
        finish: Callback | None = None,
        status: Callable[[], str] | None = None,
    ) -> None:
        self._app.audio.play(SoundCue.PAUSE)
        self.stack.push(PauseView(self._app, resume, restart, leave, finish, status))

    def pad_claim(self, seating: SeatDevices, pause: Callback) -> None:
        """Ask for a press on the gamepad of each seat that lacks one. Back leads to `pause`."""
        self.stack.push(PadClaimView(self._app, seating, pause))

    def game_over(self, session: Session, leave: NavLink) -> None:
        if len(session.match.games) > 1:
            show_local_result(self._app, session, leave)
        else:
            self.stack.push_over(leave.view, GameOverView(self._app, session, leave))

    def match_result(
        self, result: MatchResult, options: Callable[[], RematchOptions], seating: SeatDevices, leave: NavLink
    ) -> Screen:
        """Show the results of any versus match, over the view that `leave` returns to."""
        self.stack.push_over(leave.view, view := MatchResultView(self._app, result, options, seating))
        return view

    # Other menus

    def settings(self, tab: str = "general") -> None:
        self.stack.push(SettingsView(self._app, tab))

    def help(self) -> None:
        self.stack.push(HelpView(self._app))

    def controls(self, *, shared: bool = False) -> None:
        """Show the settings at the bindings, which with `shared` are those of two on one keyboard."""
        view = SettingsView(self._app, "controls")
        view.rebinding.shared = shared
        self.stack.push(view)

    def gauge_help(self) -> None:
        self.stack.push(GaugeIntroView(self._app, SeatDevices(), start=None))

    def gauge_intro(self, start: Callback, seating: SeatDevices | None = None) -> None:
        """Call `start`, after explaining the gauge rules if they have not been. Back does not call it."""
        if self._app.settings.gauge_explained:
            start()
        else:
            self.stack.push(GaugeIntroView(self._app, seating or SeatDevices(), start))

    def records(self) -> None:
        self.stack.push(RecordsView(self._app))

    def workshop(self) -> None:
        """Show the Workshop menu."""
        self.stack.reset(WorkshopMenuView(self._app))

    def achievements(self, at: Achievement | None = None) -> None:
        """Show the records at the achievements, with the focus on `at`."""
        self.stack.push(RecordsView(self._app, ACHIEVEMENTS, at.name if at else ""))

    def daily(self) -> None:
        """Show the daily challenge's calendar."""
        self.stack.reset(DailyChallengeView(self._app))

    def lobby(self, resuming: SuspendedGame | None = None, *, at: str = "") -> None:
        """Show the character select of versus and doubles, with the focus on the item called `at`."""
        if self._app.settings.one_switch:
            self.ask("no_switch", {"cancel": None})
        else:
            self.stack.push(VersusLobbyView(self._app, resuming, at))

    def figurine_select(self) -> None:
        """Let the player choose their own figurine and name, which are kept in the settings."""
        self.stack.push(FigurineSelectView(self._app))

    def name_entry(self, session: Session | None = None, *, guest: bool = False) -> None:
        """Ask for the player's name, or their guest's. It is kept, and put on `session`'s record."""
        self.stack.push(NameEntryView(self._app, NameOwner.GUEST if guest else NameOwner.PLAYER, session))

    def profile_select(self, *, for_guest: bool = False) -> None:
        """Show the profiles, to play as one of them or, with `for_guest`, to give one the second seat."""
        self.stack.push(ProfileSelectView(self._app, for_guest=for_guest))

    def new_profile(self) -> None:
        self.stack.push(NameEntryView(self._app, NameOwner.NEW_PROFILE))

    def profile_restore(self) -> None:
        self.stack.push(ProfileRestoreView(self._app))

    def ask(self, topic: str, answers: DialogAnswers, **blanks: object) -> None:
        """Show a dialog with the question that is under `[topic]` in the catalogues."""
        dialog = DialogView(self._app, topic, answers, **blanks)
        if self.stack.top.music is not MusicTrack.MENU:
            dialog.music = None  # as in a pause
        self.stack.push(dialog)

    # The Journey

    def journey_map(self, at: JourneyStage | None = None) -> None:
        self.stack.reset(JourneyMapView(self._app, at))

    def stage_briefing(self, stage: JourneyStage) -> None:
        self.stack.reset(StageBriefingView(self._app, stage))

    def stage_result(self, stage: JourneyStage, before: JourneyProgress, session: Session) -> None:
        self.stack.reset(StageResultView(self._app, stage, session, before))

    def finale(self) -> None:
        self.stack.reset(FinaleView(self._app))

    def treasury(self) -> None:
        self.stack.push(TreasuryView(self._app))

    # The School, puzzles and the editor

    def school(self, at: str = "next", back: Callback | None = None) -> None:
        """Show the School, with the focus on the item `at`. Its `back` is kept until the title is shown."""
        self._school_back = back or self._school_back
        self.drill_flow.log_file.refresh()
        self.stack.reset(SchoolView(self._app, at, self._school_back))

    def school_lesson(self, name: str) -> None:
        start_course_lesson(self._app, name)

    def chapters(self, at: BuiltinPuzzle | None = None) -> None:
        """Show the built-in puzzles by chapter, with the focus on the puzzle `at`."""
        self.stack.reset(PuzzleChaptersView(self._app, at))

    def puzzle(self, puzzle: BuiltinPuzzle) -> None:
        start_builtin_puzzle(self._app, puzzle)

    def my_puzzles(self) -> None:
        self.stack.push(MyPuzzlesView(self._app))

    def editor(self, leave: NavLink | None = None) -> None:
        self.stack.push_over((leave or self.stack.link_back()).view, EditorView(self._app))

    def drills(self) -> None:
        self.drill_flow.log_file.refresh()
        self.stack.push(DrillsView(self._app))

    def lesson(self) -> None:
        start_lesson(self._app)

    def practice(self, start: Recording | None = None) -> None:
        start_practice(self._app, start)

    def chain_rush(self, timed: bool) -> None:
        """Start a run of Chain Rush, or offer to resume one. Leaving it returns to the present view."""
        self.rush_flow.open(timed, self.stack.link_back())

    def rush_result(self, session: Session, leave: NavLink) -> None:
        self.stack.push_over(leave.view, RushResultView(self._app, session, leave))

    def exam(self) -> None:
        """Start an exam, or offer to resume one. Leaving it returns to the present view."""
        self.exam_flow.open(self.stack.link_back())

    def exam_result(self, session: Session, leave: NavLink) -> None:
        self.stack.push_over(leave.view, ExamResultView(self._app, session, leave))

    # Recorded games

    def replay(self, recording: Recording, name: str = "", save_info: SaveInfo | None = None) -> None:
        start_replay(self._app, recording, name, save_info)

    def game_card(self, result: GameResult) -> None:
        """Show a game from the records, with what can be done with it."""
        self.stack.push(GameCardView(self._app, RecordedGameCard(self._app, result, self.stack.link_back())))

    def watch(self, result: GameResult) -> None:
        """Show the replay of a game from the records, or say that it has none."""
        if result.has_replay:
            self.open_file(self._app.history.replay_path(result))
        else:
            self._app.toasts.show_now("no_replay")

    def review(self, recording: Recording) -> None:
        self.stack.push(ReviewView(self._app, recording))

    def race(self, recording: Recording, name: str = "") -> None:
        """Start a race against a recorded game, which was played by `name`."""
        start_race(self._app, recording, name, self.stack.link_back())

    def take_over(self, start: Recording, leave: NavLink | None = None) -> None:
        """Let the player go on from the end of a recording. Nothing is kept of that game."""
        leave = leave or self.stack.link_back()
        if start.setup.mode is ModeName.PUZZLE:
            start_puzzle(self._app, start, leave)
        else:
            self.game_flow.play_unsaved(start, leave)

    def open_file(self, path: Path) -> None:
        """Read a game file in the background, and then pass it to `open_game`. Offer to restore a backup."""
        self.stack.top.interrupt()
        if backup.is_backup(path):
            self.profile_flow.ask_to_restore(path)
            return
        self.file_opener.read_file(
            path, lambda file: self.open_game(file.as_played, file.name, file.save_info)
        )

    def open_game(self, recording: Recording, name: str = "", save_info: SaveInfo | None = None) -> None:
        """Play a puzzle that has no moves yet, and show the replay of anything else."""
        if recording.setup.mode is ModeName.PUZZLE and not recording.inputs:
            self.take_over(Recording(recording.setup))
        else:
            self.replay(recording, name, save_info)

    def code_copied(self, export: ShareExport) -> None:
        """Show the screen that follows copying a share code."""
        self.stack.push(CodeCopiedView(self._app, export))

    def clip_saved(self, export: ClipExport) -> None:
        """Show a clip as it is made and saved."""
        self.stack.push(ClipSavedView(self._app, export))

    def shared_game(self, title: str, game: Recording, name: str, choices: Mapping[str, Callback]) -> None:
        """Show a game or a puzzle on a card. A code pasted over another card takes its place."""
        show = self.stack.replace if isinstance(self.stack.top, GameCardView) else self.stack.push
        show(GameCardView(self._app, SharedGameCard(self._app, title, game, name, choices)))

    # Online play. Each of its screens takes the place of the last.

    def online(self) -> None:
        """Enter online play."""
        self.online_flow.open()

    def online_menu(self) -> Screen:
        from gem_columns.features.online.views.menu import OnlineMenuView

        return self._show_online(OnlineMenuView(self._app))

    def invitation_entry(self, pasted: str = "") -> None:
        self._show_online(self._invitation_view)
        if pasted:
            self._invitation_view.pasted(pasted)

    @cached_property
    def _invitation_view(self) -> Screen:
        """Return the view for entering an invitation. It is reused, so that a typo can be corrected."""
        from gem_columns.features.online.views.invitation import InvitationView

        return InvitationView(self._app)

    def online_room(self, room_flow: "RoomFlow") -> Screen:
        from gem_columns.features.online.views.room import OnlineRoomView

        return self._show_online(OnlineRoomView(self._app, room_flow))

    def online_error(
        self,
        code: "NetErrorCode",
        address: str,
        retry: NavLink | None,
        version: str = "",
        in_match: bool = False,
    ) -> None:
        """Explain why a match could not begin or go on. `version` is that of the other player's game."""
        from gem_columns.features.online.views.error import NetErrorView

        self._show_online(NetErrorView(self._app, code, address, retry, version, in_match))

    def _show_online(self, view: Screen) -> Screen:
        self.stack.push_over(self.online_flow.leave.view, view)
        return view
