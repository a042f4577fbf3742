"""One stay in a network room: its screen, each match on the screen, and the record of each."""

from dataclasses import replace
from functools import partial
from typing import Protocol

from gem_columns.app.games import Games
from gem_columns.app.observers import GAME_OVER_DELAY_SECONDS
from gem_columns.app.sharing import SharingFlow
from gem_columns.controls.actions import Action
from gem_columns.net.invitation import Invitation
from gem_columns.session.alarms import DangerWarnings
from gem_columns.session.bout import OnlineMatch
from gem_columns.session.room import OnlineRoom
from gem_columns.storage.archive import EndedGame
from gem_columns.storage.results import SaveInfo
from gem_columns.views.huds.controls import ControlsHud
from gem_columns.views.huds.hud import HudHeading
from gem_columns.views.huds.network import NetworkStatusHud
from gem_columns.views.huds.panels import mode_huds
from gem_columns.views.play import PlayView
from gem_columns.views.room import OnlineRoomView
from gem_columns.views.screen import Screen
from gem_columns.views.widgets import remote
from gem_columns.views.widgets.page import Callback, DialogAnswers, Link


class Exits(Protocol):
    sharing: SharingFlow

    @property
    def showing(self) -> Screen: ...
    def show(self, view: Screen) -> None: ...
    def pause(self, restart: None, leave: Link, resume: Callback) -> None: ...
    def ask(self, topic: str, answers: DialogAnswers) -> None: ...


class RoomFlow:
    def __init__(
        self,
        games: Games,
        nav: Exits,
        room: OnlineRoom,
        invitation: Invitation,
        leave: Callback,
        reopen: Callback | None,
    ) -> None:
        self.room, self.invitation = room, invitation
        self._games, self._app, self._nav = games, games.app, nav
        self._leave, self._reopen = leave, reopen
        self._online_match: OnlineMatch | None = None  # on the screen, or behind a pause
        self._view: PlayView | None = None
        self._kept = 0
        self._show_room()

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
        self._keep(given_up=False)
        if room.online_match and room.online_match is not self._online_match:
            self._play(room.online_match)
        elif self._view and self.showing_end:
            seen = self._view.session.seconds_over > GAME_OVER_DELAY_SECONDS
            if seen or self._nav.showing is not self._view:
                self._show_room()

    def leave(self) -> None:
        self.room.close()
        self._keep(given_up=True)

    def _keep(self, given_up: bool) -> None:
        """A match with no result counts only against a player who walked out of it."""
        profile = self._games.profile
        for recording, seat, match in self.room.ended[self._kept :]:
            save_info = replace(SaveInfo.usual(recording.setup, ranked=match.over or given_up), seat=seat)
            if recording.duration:
                profile.history.add_later(EndedGame(recording, save_info, self.room.own.name, match))
        self._kept = len(self.room.ended)

    def _show_room(self) -> None:
        self._online_match = self._view = None
        copy = partial(self._nav.sharing.clipboard.write, str(self.invitation))
        self._nav.show(OnlineRoomView(self._app, self.room, self.invitation, self._leave, copy, self._reopen))

    def _play(self, online_match: OnlineMatch) -> None:
        app, room, session = self._app, self.room, online_match.session
        session.observers += [DangerWarnings(session), self._games.rumble(session)]
        own, rival = remote.name_of(app.tr, room.own, own=True), remote.name_of(app.tr, room.rival)
        huds = [
            *mode_huds(app, session, HudHeading("mode.versus", name=own, rival=rival)),
            NetworkStatusHud(app, room, online_match),
            ControlsHud(app, session, {Action.PAUSE: self._pause}),
        ]
        self._online_match, self._view = (
            online_match,
            PlayView(app, session, huds, pause=self._pause, back=self._pause),
        )
        self._resume()

    def _pause(self) -> None:
        if self.room.online_match:
            self.room.online_match.pause(True)
            leave = Link(
                "network.leave", partial(self._nav.ask, "ask_leave", {"no": None, "yes": self._leave})
            )
            self._nav.pause(None, leave, self._resume)

    def _resume(self) -> None:
        if self._online_match and self._view:
            self._nav.show(self._view)
            self._online_match.pause(False)
