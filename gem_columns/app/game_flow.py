"""Start, resume and restart the games of the three solo modes, versus and the daily challenge."""

from dataclasses import replace
from datetime import date
from functools import partial

from gem_columns.audio import MusicTrack
from gem_columns.brain.computer import ComputerPlayer
from gem_columns.controls.actions import Action
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.features.daily.challenges import (
    DailyChallenge,
    challenge_on,
    challenge_played_as,
    medal_scores_for,
)
from gem_columns.features.journey import stages
from gem_columns.features.mode_huds import mode_huds
from gem_columns.features.versus.guest import GuestResultSaver
from gem_columns.features.versus.hud.doubles_turn import TurnBanner
from gem_columns.rules.game import Game
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ALL_KINDS, SOLO_MODES, ModeName, SeatSetup, Setup, Skill, VersusRules
from gem_columns.session.command_sources import with_new_seed
from gem_columns.session.hints import HintProvider, good_move
from gem_columns.session.one_switch import can_wait
from gem_columns.session.score_notifiers import HighScoreNotifier, MedalNotifier, best_to_beat, medal_score
from gem_columns.session.session import Session
from gem_columns.storage.ladder import LadderResult
from gem_columns.storage.save_info import DAILY, DOUBLES, EXAM, SaveInfo, mode_of
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.assists import AssistsHud
from gem_columns.ui.huds.base import HudHeading
from gem_columns.ui.huds.controls import ControlsHud
from gem_columns.ui.huds.demo import DemoBanner
from gem_columns.ui.page import Callback, NavLink
from gem_columns.ui.session_observers import GameOverDelay, UnpluggedPadPause, real_time_session, unless_over


class GameFlow:
    """Assembles each ordinary game from a session, its observers and its HUD, and shows it."""

    def __init__(self, app: AppContext) -> None:
        self._app, self._nav, self._history, self._saves = app, app.nav, app.history, app.saves
        self.last_mode = ModeName.ENDLESS

    def solo(self, mode: ModeName) -> None:
        """Start a one-player game of `mode`, with the player's settings and a new seed."""
        settings, self.last_mode = self._app.settings, mode
        setup = with_new_seed(
            Setup(
                mode, seats=(SeatSetup(settings.start_level),), kinds=settings.kinds, calm=settings.no_falling
            )
        )
        self.new_game(setup, SaveInfo.default_for(setup))

    def challenge_on(self, day: date) -> DailyChallenge:
        """Return a day's challenge. If a game of that day is suspended, that game decides which it is."""
        suspended = self._saves.games.get(DAILY)
        if suspended and suspended.save_info.day == day:
            return challenge_played_as(day, suspended.recording.setup.mode)
        return challenge_on(day, self._history.summary)

    def daily(self) -> None:
        """Start today's daily challenge."""
        setup = self.challenge_on(today := date.today()).setup(today)
        self.new_game(setup, SaveInfo.default_for(setup, day=today))

    def start_from_command_line(
        self,
        mode: ModeName,
        level: int | None,
        seed: int | None,
        kinds: int | None = None,
        rules: VersusRules = VersusRules.CLASSIC,
    ) -> None:
        """Start the game that the command line asks for, beside any that is suspended."""
        level = level or self._app.settings.start_level
        seats = (
            (SeatSetup(level), SeatSetup(level, Skill.NORMAL))
            if mode is ModeName.VERSUS
            else (SeatSetup(level),)
        )
        setup = Setup(mode, seed or 0, seats, kinds=kinds or ALL_KINDS, rules=rules)
        setup = self._for_one_switch(with_new_seed(setup) if seed is None else setup)
        save_info = replace(
            SaveInfo.default_for(setup, ranked=seed is None), slot=self._saves.free_slot(mode)
        )
        if mode is ModeName.VERSUS:
            save_info = replace(save_info, figurine=self._app.settings.figurine)
        self._after_intro(setup, partial(self.play, Recording(setup), save_info))

    def new_game(self, setup: Setup, save_info: SaveInfo, seating: SeatDevices | None = None) -> None:
        """Start a game, asking first if its mode has unfinished games. It replaces the latest of them."""
        if self.refuses(setup, save_info):
            return
        if suspended := self._saves.of_mode(save_info.slot):
            save_info = replace(save_info, slot=suspended[-1].slot)
        start = partial(self._abandon_and_play, setup, save_info, seating)
        self._after_intro(setup, partial(self.confirm_replacing, save_info.slot, start), seating)

    def refuses(self, setup: Setup, save_info: SaveInfo) -> bool:
        """If one switch is on and cannot play a game, say so before it replaces another, and return True."""
        for_two = len(setup.seats) > 1 or save_info.slot == DOUBLES
        refused = self._app.settings.one_switch and (for_two or not can_wait(Game(setup), save_info.ranked))
        if refused:
            self._nav.ask("no_switch", {"cancel": None})
        return refused

    def _for_one_switch(self, setup: Setup) -> Setup:
        """Return a new game of the three modes without falling, if one switch is on."""
        return (
            replace(setup, calm=True) if self._app.settings.one_switch and setup.mode in SOLO_MODES else setup
        )

    def _after_intro(self, setup: Setup, start: Callback, seating: SeatDevices | None = None) -> None:
        """Start a game, but first explain its rules if it is the player's first with a gauge."""
        if setup.rules is VersusRules.GAUGE:
            self._nav.gauge_intro(start, seating)
        else:
            start()

    def confirm_replacing(self, slot: str, start: Callback) -> None:
        """Start a game, asking first if that would end an unfinished one."""
        answers: dict[str, Callback | None] = {"resume": partial(self.resume, slot)}
        if earlier := [game.slot for game in self._saves.of_mode(mode_of(slot)) if game.slot != slot]:
            answers["earlier"] = partial(self.resume, earlier[0])
        answers |= {"replace": start, "cancel": None}
        suspended = self._saves.games.get(slot)
        if not self._saves.may_hold_a_game(slot):
            start()
        elif suspended and (stage := stages.stage_for_table(suspended.save_info.table)):
            self._nav.ask("ask_replace_stage", answers, n=stage.number)
        else:
            self._nav.ask("ask_replace", answers)

    def _abandon_and_play(self, setup: Setup, save_info: SaveInfo, seating: SeatDevices | None) -> None:
        self._saves.abandon(save_info.slot)
        self.play(Recording(setup), save_info, seating)

    def resume(self, slot: str) -> None:
        """Continue the suspended game in a save slot, or show the title screen if the slot is empty."""
        game = self._saves.games.get(slot)
        if game is None:
            self._nav.title()
        elif slot == DOUBLES or sum(seat.skill is None for seat in game.recording.setup.seats) > 1:
            self._nav.lobby(game)  # both players must choose a device again
        elif game.recording.setup.mode is ModeName.RUSH:
            self._nav.rush_flow.play(game, NavLink("menu.title", self._nav.title))
        elif slot == EXAM:
            self._nav.exam_flow.play(game, NavLink("menu.title", self._nav.title))
        elif not self._nav.journey_flow.resume(game):
            self.play(*game)

    def play(self, start: Recording, save_info: SaveInfo, seating: SeatDevices | None = None) -> None:
        """Play on from the end of `start`, as a game that is saved and recorded under `save_info`."""
        nav = self._nav
        leave = NavLink("daily.calendar", nav.daily) if save_info.day else NavLink("menu.title", nav.title)
        self._show(start, save_info, seating or SeatDevices(), leave)

    def play_unsaved(self, start: Recording, leave: NavLink) -> None:
        """Play on from a moment of a replay, without saving or recording the game."""
        self._after_intro(start.setup, partial(self._show, start, None, SeatDevices(), leave))

    def demo(self) -> None:
        """Have the computer play, until the player touches anything. It never interrupts a scan."""
        if self._app.settings.one_switch:
            return
        app, nav, setup = self._app, self._nav, with_new_seed(Setup(ModeName.ENDLESS, seats=(SeatSetup(3),)))
        session = Session(Recording(setup), {0: ComputerPlayer(Skill.MASTER, app.worker)})
        huds = [*mode_huds(app, session, HudHeading("demo.title")), DemoBanner(app, session, nav.title)]
        nav.play(session, huds, NavLink("menu.title", nav.title), pause=lambda: None, music=MusicTrack.MENU)

    def restart(self, session: Session, leave: NavLink) -> None:
        """Start a session's game again, asking first if that would abandon a saved game."""
        if (save_info := session.save_info) is None or session.over:
            session.suspend()  # so that one which has only just ended is recorded
            self.play_again(session, leave)
            return
        if self.refuses(*self._next_game(session.match.setup, save_info)):
            return

        def abandon_and_restart() -> None:
            self._saves.abandon(save_info.slot)
            self.play_again(session, leave)

        self._nav.ask("ask_restart", {"no": None, "restart": abandon_and_restart})

    def play_again(self, session: Session, leave: NavLink) -> None:
        """Start another game of the same kind as a session's, as for Play again."""
        if (save_info := session.save_info) is None:
            self._nav.take_over(session.start, leave)
            return
        setup, new_save_info = self._next_game(session.match.setup, save_info)
        if save_info.day == date.today():
            self.new_game(setup, new_save_info)
        elif save_info.day:
            self._nav.daily()  # a new day has another kind of game
        elif not self.refuses(setup, new_save_info):
            if rival := self.next_adaptive_rival(session):
                setup = replace(setup, seats=(*setup.seats[:-1], setup.seats[-1]._replace(skill=rival)))
            self.confirm_replacing(
                new_save_info.slot,
                partial(self._abandon_and_play, with_new_seed(setup), new_save_info, session.seating),
            )

    def _next_game(self, setup: Setup, save_info: SaveInfo) -> tuple[Setup, SaveInfo]:
        """Return the setup of another game like this one, still with its seed, and how it is to be filed."""
        if save_info.day:
            return setup, SaveInfo.default_for(setup, day=save_info.day)
        setup = self._for_one_switch(setup)
        return setup, save_info.for_next_game(setup)

    def next_adaptive_rival(self, session: Session) -> Skill | None:
        """Return whom a rematch would be against, or None unless the rival keeps up with the player."""
        if not (save_info := session.save_info) or not save_info.adaptive:
            return None
        summary, match = self._history.summary, session.match
        if any(result.id == save_info.id for result in summary.replays):
            return summary.ladder_place.rival
        # The match is still on its way to the records.
        won = None if match.winner is None else match.winner == save_info.seat
        result = LadderResult(match.setup.seats[-1].skill, won, match.over, match.time)
        return summary.ladder_place.after(result).rival

    def _show(
        self, start: Recording, save_info: SaveInfo | None, seating: SeatDevices, leave: NavLink
    ) -> None:
        """Build a game's session, observers and HUD, and show them in the play view."""
        app, nav = self._app, self._nav
        session = real_time_session(app, start, save_info, seating)
        restart = partial(self.restart, session, leave)
        pause = unless_over(session, partial(nav.pause, restart, leave))
        hints = HintProvider(session, app.worker, good_move)
        # Asked anew each time, since the game before may still be on its way to the records.
        best = partial(best_to_beat, session, app.history)
        medals = medal_scores_for(save_info, start.setup.mode)
        session.observers += [
            HighScoreNotifier(session, best),
            *([MedalNotifier(session, medals, partial(medal_score, session, app.history))] if medals else []),
            hints,
            GuestResultSaver(session, app.profiles),
            UnpluggedPadPause(session, app, pause),
            GameOverDelay(session, partial(nav.game_over, session, leave)),
        ]
        title = f"mode.{mode_of(save_info.slot) if save_info else start.setup.mode}"
        if save_info and save_info.day:
            title = f"daily.{challenge_played_as(save_info.day, start.setup.mode).name}"
        badge = "play.practice" if not save_info else "mode.daily" if save_info.day else ""
        huds = mode_huds(app, session, HudHeading(title, badge, best, medals=medals))
        if len(session.human_inputs) == 1:
            huds.append(AssistsHud(app, session, hints))
        if doubles := session.is_doubles:
            huds.append(TurnBanner(app, session))
        huds.append(
            ControlsHud(app, session, {Action.PAUSE: pause, Action.RESTART: restart}, legends=not doubles)
        )
        nav.play(session, huds, leave, pause=pause)
