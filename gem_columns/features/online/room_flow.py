"""Leads the player through one stay in a network room."""

from functools import partial
from math import ceil

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import Action
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.features.mode_huds import mode_huds
from gem_columns.features.online import labels
from gem_columns.features.online.errors import NetErrorCode
from gem_columns.features.online.hud import NetworkStatusHud
from gem_columns.features.online.invitation import Invitation
from gem_columns.features.online.match import OnlineMatch
from gem_columns.features.online.match_saver import MatchSaver
from gem_columns.features.online.room import OnlineRoom
from gem_columns.features.online.transport.hosting import HostedGame
from gem_columns.features.versus.match_result import MatchResult, RematchOptions, ResultButton
from gem_columns.rules.local_match import with_seat_first
from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import Setup, VersusRules
from gem_columns.session.danger_warnings import DangerWarnings
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import HudHeading
from gem_columns.ui.huds.controls import ControlsHud
from gem_columns.ui.page import NavLink
from gem_columns.ui.screen import MAX_STEP_SECONDS, Screen
from gem_columns.ui.session_observers import GAME_OVER_DELAY_SECONDS, RumbleFeedback

_WARNING_SECONDS = 5  # the last of a pause, which tick


class RoomFlow:
    """The controller that shows a room's screen and its matches in turn, and records each match."""

    def __init__(
        self,
        app: AppContext,
        room: OnlineRoom,
        invitation: Invitation,
        hosting: HostedGame | None,
        is_host: bool,
    ) -> None:
        """Take charge of a room. Its host made the invitation, either by `hosting` or on a relay."""
        self.room, self.hosting, self.is_host = room, hosting, is_host
        self._app, self._nav, self._invitation = app, app.nav, invitation
        self._saver = MatchSaver(room, app.saves)
        self._online_match: OnlineMatch | None = None  # on the screen, or behind a pause
        self._view: Screen | None = None  # the room, the match or its results
        self._pause_shown = False
        self._alerts: set[object] = set()

    @property
    def invitation(self) -> Invitation:
        return self.hosting.invitation if self.hosting else self._invitation

    @property
    def broken_off(self) -> bool:
        """Whether the last match has no result."""
        return bool(self.room.ended) and not self.room.ended[-1].has_result

    @property
    def showing_end(self) -> bool:
        """Whether the end of a match is still being shown."""
        return self._online_match is not None and not self.room.online_match and not self.broken_off

    def update(self, dt: float) -> None:
        room = self.room
        # A match must not burst in on a replay, a dialog or another program.
        room.set_away(self._app.player_away or self._nav.stack.top is not self._view)
        room.update(dt)
        self._saver.update()
        self._sound_alerts()
        if room.online_match and room.online_match is not self._online_match:
            self._play(room.online_match)
        elif room.online_match:
            self._keep_playing(room.online_match, dt)
        elif self._online_match and self.showing_end:
            seen = self._online_match.session.seconds_over > GAME_OVER_DELAY_SECONDS
            if seen or not room.ended[-1].match.over or self._nav.stack.top is not self._view:
                self._show_result()

    def leave(self) -> None:
        """Leave the room, and record a match under way as forfeited."""
        self.room.leave()
        self._saver.update()

    def show_room(self) -> None:
        self._view = self._nav.online_room(self)

    def toggle_ready(self) -> None:
        """Take back this player's readiness, or give it, after any explanation that the rules need."""
        room, rival = self.room, self.room.rival
        assert rival

        def agree() -> None:
            # The terms may have changed while the rules were being explained.
            if room.rival and (room.rival.level, room.rival.rules) == (rival.level, rival.rules):
                room.offer(room.own.level, ready=True)

        if room.is_ready(room.own):
            room.offer(room.own.level, ready=False)
        elif room.own.rules is VersusRules.GAUGE:
            self._nav.gauge_intro(agree)
        else:
            agree()

    @property
    def can_reopen(self) -> bool:
        """Whether, now that the room has closed, it is worth waiting in it for another player."""
        return self.is_host or self.room.error_code is NetErrorCode.ABANDONED

    def _show_result(self) -> None:
        ended, nav = self.room.ended[-1], self._nav
        recording = with_seat_first(ended.seat, ended.recording)
        result = MatchResult(
            recording,
            final_state(recording) if ended.seat else ended.match,
            ended.save_info,
            labels.players(self._app.tr, self.room),
            local_seats=(0,),
            winner=None if ended.won is None else int(not ended.won),
            forfeited=ended.save_info.forfeited_by is not None,
        )
        options = partial(self._rematch_options, recording.setup)
        self._app.toasts.withdraw("no_pause_left")
        self._online_match = None
        self._view = nav.match_result(result, options, SeatDevices(), nav.online_flow.leave)

    def _rematch_options(self, last: Setup) -> RematchOptions:
        """Return what can follow a match. A rematch on other terms has to be agreed in the room."""
        tr, room, flow = self._app.tr, self.room, self._nav.online_flow
        leave = ResultButton("leave", tr("network.leave"), flow.show_menu)
        if room.error_code:
            reopen = ResultButton("reopen", tr("network.reopen"), flow.reenter)
            return RematchOptions(
                (reopen, leave) if self.can_reopen else (leave,), room.error_code.explain(tr)
            )
        assert room.rival
        tally = tr("network.tally_is", won=room.tally[0], lost=room.tally[1])
        if (room.rival.level, room.rival.rules) != (last.seats[1].level, last.rules):
            look = ResultButton("room", tr("network.see_terms"), self.show_room)
            return RematchOptions((look, leave), f"{tally}  ·  {tr('network.new_terms')}")
        ready, asked = room.is_ready(room.own), room.is_ready(room.rival) and room.link.up
        buttons = (
            ResultButton(
                "ready", tr("network.wait" if ready else "versus.rematch"), self.toggle_ready, "restart"
            ),
            ResultButton("room", tr("network.change_terms"), self.show_room),
            leave,
        )
        news = "network.waiting" if ready else "network.asked" if asked else ""
        return RematchOptions(buttons, f"{tally}  ·  {tr(news)}" if news else tally)

    def _sound_alerts(self) -> None:
        """Sound whatever is new and needs the player, who may be in another window."""
        room, online_match = self.room, self.room.online_match
        alerts: dict[object, SoundCue] = {}
        if online_match and online_match.paused and online_match.own_pause.seconds_left <= _WARNING_SECONDS:
            alerts[ceil(online_match.own_pause.seconds_left)] = SoundCue.TICK
        if room.is_ready(room.rival):
            alerts["ready"] = SoundCue.HINT
        if room.rival:
            alerts["arrived"] = SoundCue.MEDAL
        if self.hosting and self.hosting.request:
            alerts[self.hosting.request] = SoundCue.MEDAL
        for alert in alerts.keys() - self._alerts:
            self._app.audio.alert(alerts[alert])
        self._alerts = set(alerts)

    def _play(self, online_match: OnlineMatch) -> None:
        app, room, session = self._app, self.room, online_match.session
        session.observers += [DangerWarnings(session), RumbleFeedback(session, app)]
        huds = [
            *mode_huds(app, session, HudHeading("mode.versus", people=labels.players(app.tr, room))),
            NetworkStatusHud(app, room, online_match),
            ControlsHud(app, session, {Action.PAUSE: self._pause_or_offer_to_leave}),
        ]
        self._online_match, self._pause_shown, leave = online_match, False, self._nav.online_flow.leave
        self._view = self._nav.play(
            session, huds, leave, pause=self._pause, back=self._pause_or_offer_to_leave
        )
        if app.player_away:  # since the rival last heard
            self._pause()

    def _keep_playing(self, online_match: OnlineMatch, dt: float) -> None:
        """Bring the match back when its pause has run out, and run it behind any other screen."""
        if online_match.paused:
            return
        if self._pause_shown:
            self._resume()
            self._app.toasts.show_now("no_pause_left")
        elif self._nav.stack.top is not self._view:
            online_match.session.update(min(dt, MAX_STEP_SECONDS))

    def _pause(self) -> None:
        """Pause the match and show the pause menu, if any of the allowance is left."""
        if not (online_match := self.room.online_match):
            return
        online_match.pause(True)
        if online_match.paused:
            self._pause_shown = True
            leave = NavLink("network.leave", self._ask_to_leave)
            self._nav.pause(
                None,
                leave,
                self._resume,
                status=lambda: labels.pause_left(self._app.tr, online_match.own_pause),
            )

    def _pause_or_offer_to_leave(self) -> None:
        self._pause()
        if self.room.online_match and not self._pause_shown:
            self._ask_to_leave()

    def _ask_to_leave(self) -> None:
        topic = "ask_leave" if self._pause_shown else "ask_leave_unpaused"
        topic = topic if self.room.link.up else "ask_stop_waiting"
        self._nav.ask(topic, {"no": None, "yes": self._nav.online_flow.show_menu})

    def _resume(self) -> None:
        if self._online_match and self._view:
            self._pause_shown = False
            self._nav.stack.pop_to(self._view)
            self._online_match.pause(False)
