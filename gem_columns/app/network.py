"""The ways between the screens of a network match, and the connections that outlast each of them."""

from functools import partial
from typing import Protocol

from gem_columns.app.games import Games
from gem_columns.app.visit import Exits as VisitExits
from gem_columns.app.visit import RoomFlow
from gem_columns.controls.human_input import HumanInput
from gem_columns.net.connection import Connection
from gem_columns.net.discovery import LanGameFinder
from gem_columns.net.errors import NetError, NetErrorCode
from gem_columns.net.hosting import HostedGame
from gem_columns.net.invitation import PORT, Invitation, new_room
from gem_columns.net.loop import LoopThread
from gem_columns.net.reliable_channel import ReliableChannel
from gem_columns.session.room import OnlineRoom
from gem_columns.views.invitation import InvitationView
from gem_columns.views.nearby import OnlineMenuView
from gem_columns.views.title import TitleView
from gem_columns.views.trouble import NetErrorView
from gem_columns.views.widgets.page import Callback, Link

_GONE = (NetErrorCode.LEFT, NetErrorCode.LOST)
_GOODBYE_SECONDS = 0.5


class Exits(VisitExits, Protocol):
    @property
    def back_link(self) -> Link: ...
    def title(self) -> None: ...
    def name_entry(self) -> None: ...


class OnlineFlow:
    """Nothing is opened until the player chooses to `host`, `look` or `join`."""

    def __init__(self, games: Games, nav: Exits) -> None:
        self._games, self._app, self._nav = games, games.app, nav
        self._back: Callback = nav.title
        self._finder: LanGameFinder | None = None
        self._hosting: HostedGame | None = None
        self._room_flow: RoomFlow | None = None
        self._entry = InvitationView(
            self._app, self.join, self._to_menu
        )  # kept, so that a slip can be mended
        self._threads: list[LoopThread] = []

    @property
    def nearby(self) -> tuple[tuple[str, Invitation], ...] | None:
        return self._finder.games if self._finder else None

    @property
    def room(self) -> OnlineRoom | None:
        return self._room_flow.room if self._room_flow else None

    def menu(self) -> None:
        self._back = self._nav.back_link.callback
        self._to_menu()

    def name_entry(self) -> None:
        self._nav.name_entry()

    def enter_invitation(self, text: str = "") -> None:
        self._nav.show(self._entry)
        if text:
            self._entry.pasted(text)

    def look(self) -> None:
        """Begin to look for games nearby, or stop."""
        if self._finder:
            self._stop_looking()
            return
        try:
            self._finder = LanGameFinder()
        except NetError as error:
            self._explain(error.error_code, f"UDP {PORT}", None)

    def host(self, port: int = PORT) -> None:
        self._disconnect()
        try:
            self._hosting = HostedGame(self._app.settings.name, port)
        except NetError as error:
            other = Link("network.other_port", partial(self.host, 0))
            self._explain(
                error.error_code, f"TCP {port}", other if error.error_code is NetErrorCode.PORT_BUSY else None
            )
        else:
            self._threads.append(self._hosting.relay.thread)
            self._enter(self._hosting.invitation, None)

    def join(self, invitation: Invitation, level: int | None = None) -> None:
        """Given only a relay, it opens a new room there."""
        self._disconnect()
        self._enter(invitation._replace(room=invitation.room or new_room()), level)

    def update(self, dt: float) -> None:
        if isinstance(self._nav.showing, TitleView):  # by way of a file or a code that was opened meanwhile
            self._disconnect()
        if self._finder and isinstance(self._nav.showing, OnlineMenuView):
            self._finder.update(dt)
        else:
            self._stop_looking()
        if room_flow := self._room_flow:
            room_flow.update(dt)
            if self._hosting and not room_flow.room.rival:
                self._hosting.broadcaster.update(dt)
            # A host comes straight back in, so must first be out of the room.
            leaving = self._hosting and not self._threads[-1].ended
            if room_flow.room.error_code and not room_flow.showing_end and not leaving:
                self._closed(room_flow, room_flow.room.error_code)

    def close(self) -> None:
        """The program is ending: let the other player know."""
        self._disconnect()
        for thread in self._threads:
            thread.wait(_GOODBYE_SECONDS)

    def _to_menu(self) -> None:
        self._disconnect()
        self._nav.show(OnlineMenuView(self._app, self, self._back))

    def _enter(self, invitation: Invitation, level: int | None) -> None:
        try:
            line = Connection(self._hosting.local_invitation if self._hosting else invitation)
        except NetError as error:
            self._explain(error.error_code, invitation.address, None)
            return
        self._threads = [*(thread for thread in self._threads if not thread.ended), line.thread]
        settings = self._app.settings
        room = OnlineRoom(ReliableChannel(line), settings.name, level or settings.versus_level, HumanInput)
        reopen = partial(self._enter, invitation, level) if self._hosting else None
        self._room_flow = RoomFlow(self._games, self._nav, room, invitation, self._to_menu, reopen)

    def _closed(self, room_flow: RoomFlow, error_code: NetErrorCode) -> None:
        room, self._room_flow = room_flow.room, None
        if error_code in _GONE and room.ended and not room_flow.broken_off:
            return  # the room's own screen says so, beside the result
        again = partial(self._enter, room_flow.invitation, room.own.level)
        if error_code in _GONE and self._hosting and not room.ended:
            self._app.toasts.tell("guest_left")
            again()
            return
        label = "network.reopen" if self._hosting else "network.retry"
        hopeless = error_code is NetErrorCode.VERSION and not self._hosting
        view = NetErrorView(
            self._app,
            error_code,
            room_flow.invitation.address,
            None if hopeless else Link(label, again),
            self._to_menu,
            rival_version=room.rival_version,
            in_match=room_flow.broken_off,
        )
        self._nav.show(view)

    def _explain(self, error_code: NetErrorCode, address: str, retry: Link | None) -> None:
        self._nav.show(NetErrorView(self._app, error_code, address, retry, self._to_menu))

    def _stop_looking(self) -> None:
        if self._finder:
            self._finder.close()
        self._finder = None

    def _disconnect(self) -> None:
        self._stop_looking()
        if self._room_flow:
            self._room_flow.leave()
        if self._hosting:
            self._hosting.relay.close()
        self._room_flow = self._hosting = None
