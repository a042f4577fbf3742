"""Leads the player through one stay in a network room."""

from dataclasses import replace
from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.features.mode_huds import mode_huds
from gem_columns.features.online import labels
from gem_columns.features.online.hud import NetworkStatusHud
from gem_columns.features.online.invitation import Invitation
from gem_columns.features.online.match import OnlineMatch
from gem_columns.features.online.room import OnlineRoom
from gem_columns.session.danger_warnings import DangerWarnings
from gem_columns.storage.records.replay_files import EndedGame
from gem_columns.storage.save_info import SaveInfo
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import HudHeading
from gem_columns.ui.huds.controls import ControlsHud
from gem_columns.ui.page import Callback, NavLink
from gem_columns.ui.screen import Screen
from gem_columns.ui.session_observers import GAME_OVER_DELAY_SECONDS, RumbleFeedback


class RoomFlow:
    """The controller that shows a room's screen and its matches in turn, and records each match."""

    def __init__(
        self, app: AppContext, room: OnlineRoom, invitation: Invitation, reopen: Callback | None
    ) -> None:
        """Take charge of a room. `reopen` opens it for another guest, and is None unless hosting."""
        self.room, self.invitation, self.reopen = room, invitation, reopen
        self._app, self._nav = app, app.nav
        self._online_match: OnlineMatch | None = None  # on the screen, or behind a pause
        self._view: Screen | None = None
        self._recorded = 0

    @property
    def broken_off(self) -> bool:
        """Whether the last match has no result."""
        return bool(self.room.ended) and not self.room.ended[-1].match.over

    @property
    def showing_end(self) -> bool:
        """Whether the end of a match is still being shown."""
        return self._online_match is not None and not self.room.online_match and not self.broken_off

    def update(self, dt: float) -> None:
        room = self.room
        room.update(dt)
        self._record_ended_matches(given_up=False)
        if room.online_match and room.online_match is not self._online_match:
            self._play(room.online_match)
        elif self._online_match and self.showing_end:
            seen = self._online_match.session.seconds_over > GAME_OVER_DELAY_SECONDS
            if seen or self._nav.stack.top is not self._view:
                self.show_room()

    def leave(self) -> None:
        """Close the room, and record a match under way as given up."""
        self.room.close()
        self._record_ended_matches(given_up=True)

    def _record_ended_matches(self, given_up: bool) -> None:
        """Add newly ended matches to the history.

        A match with no result counts only against a player who walked out of it.
        """
        profile = self._app.profile
        for recording, seat, match in self.room.ended[self._recorded :]:
            save_info = replace(
                SaveInfo.default_for(recording.setup, ranked=match.over or given_up), seat=seat
            )
            if recording.duration:
                profile.history.add_later(EndedGame(recording, save_info, self.room.own.name, match))
        self._recorded = len(self.room.ended)

    def show_room(self) -> None:
        self._online_match = self._view = None
        self._nav.online_room(self)

    def _play(self, online_match: OnlineMatch) -> None:
        app, room, session = self._app, self.room, online_match.session
        session.observers += [DangerWarnings(session), RumbleFeedback(session, app)]
        own, rival = labels.name_of(app.tr, room.own, own=True), labels.name_of(app.tr, room.rival)
        huds = [
            *mode_huds(app, session, HudHeading("mode.versus", name=own, rival=rival)),
            NetworkStatusHud(app, room, online_match),
            ControlsHud(app, session, {Action.PAUSE: self._pause}),
        ]
        self._online_match, leave = online_match, self._nav.online_flow.leave
        self._view = self._nav.play(session, huds, leave, pause=self._pause, back=self._pause)
        online_match.pause(False)

    def _pause(self) -> None:
        if self.room.online_match:
            self.room.online_match.pause(True)
            leave = NavLink(
                "network.leave",
                partial(self._nav.ask, "ask_leave", {"no": None, "yes": self._nav.online_flow.show_menu}),
            )
            self._nav.pause(None, leave, self._resume)

    def _resume(self) -> None:
        if self._online_match and self._view:
            self._nav.stack.pop_to(self._view)
            self._online_match.pause(False)
