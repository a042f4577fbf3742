"""One stay in a network room: its screen, each match on the screen, and the record of each."""

from dataclasses import replace
from functools import partial
from typing import Protocol

from gem_columns.app.games import Games
from gem_columns.app.observers import AFTERMATH_SECONDS
from gem_columns.app.sharing import Sharing
from gem_columns.controls.actions import Action
from gem_columns.net.invitation import Invitation
from gem_columns.session.alarms import Alarms
from gem_columns.session.bout import Bout
from gem_columns.session.room import Room
from gem_columns.storage.archive import EndedGame
from gem_columns.storage.results import Filing
from gem_columns.views.huds.controls import GameControls
from gem_columns.views.huds.hud import Heading
from gem_columns.views.huds.network import NetworkStatus
from gem_columns.views.huds.panels import panels
from gem_columns.views.play import PlayView
from gem_columns.views.room import RoomView
from gem_columns.views.screen import Screen
from gem_columns.views.widgets import remote
from gem_columns.views.widgets.page import Answers, Choice, Exit


class Exits(Protocol):
    sharing: Sharing

    @property
    def showing(self) -> Screen: ...
    def show(self, view: Screen) -> None: ...
    def pause(self, restart: None, leave: Exit, resume: Choice) -> None: ...
    def ask(self, topic: str, answers: Answers) -> None: ...


class Visit:
    def __init__(
        self,
        games: Games,
        go: Exits,
        room: Room,
        invitation: Invitation,
        leave: Choice,
        reopen: Choice | None,
    ) -> None:
        self.room, self.invitation = room, invitation
        self._games, self._ui, self._go = games, games.ui, go
        self._leave, self._reopen = leave, reopen
        self._bout: Bout | None = None  # on the screen, or behind a pause
        self._view: PlayView | None = None
        self._kept = 0
        self._show_room()

    @property
    def broken_off(self) -> bool:
        """Whether the last match has no result."""
        return bool(self.room.ended) and not self.room.ended[-1].match.over

    @property
    def in_aftermath(self) -> bool:
        """Whether the end of a match is still being shown."""
        return self._bout is not None and not self.room.bout and not self.broken_off

    def update(self, dt: float) -> None:
        room = self.room
        room.update(dt)
        self._keep(given_up=False)
        if room.bout and room.bout is not self._bout:
            self._play(room.bout)
        elif self._view and self.in_aftermath:
            seen = self._view.session.seconds_over > AFTERMATH_SECONDS
            if seen or self._go.showing is not self._view:
                self._show_room()

    def leave(self) -> None:
        self.room.close()
        self._keep(given_up=True)

    def _keep(self, given_up: bool) -> None:
        """A match with no result counts only against a player who walked out of it."""
        profile = self._games.profile
        for recording, seat, match in self.room.ended[self._kept :]:
            filing = replace(Filing.usual(recording.setup, ranked=match.over or given_up), seat=seat)
            if recording.duration:
                profile.archive.add_later(EndedGame(recording, filing, self.room.own.name, match))
        self._kept = len(self.room.ended)

    def _show_room(self) -> None:
        self._bout = self._view = None
        copy = partial(self._go.sharing.clipboard.write, str(self.invitation))
        self._go.show(RoomView(self._ui, self.room, self.invitation, self._leave, copy, self._reopen))

    def _play(self, bout: Bout) -> None:
        ui, room, session = self._ui, self.room, bout.session
        session.observers += [Alarms(session), self._games.rumble(session)]
        own, rival = remote.name_of(ui.words, room.own, own=True), remote.name_of(ui.words, room.rival)
        huds = [
            *panels(ui, session, Heading("mode.versus", name=own, rival=rival)),
            NetworkStatus(ui, room, bout),
            GameControls(ui, session, {Action.PAUSE: self._pause}),
        ]
        self._bout, self._view = bout, PlayView(ui, session, huds, pause=self._pause, back=self._pause)
        self._resume()

    def _pause(self) -> None:
        if self.room.bout:
            self.room.bout.pause(True)
            leave = Exit(
                "network.leave", partial(self._go.ask, "ask_leave", {"no": None, "yes": self._leave})
            )
            self._go.pause(None, leave, self._resume)

    def _resume(self) -> None:
        if self._bout and self._view:
            self._go.show(self._view)
            self._bout.pause(False)
