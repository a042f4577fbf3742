"""Hosts, finds and joins network matches."""

from functools import partial

from gem_columns.controls.human_input import HumanInput
from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.invitation import PORT, Invitation, new_room
from gem_columns.features.online.room import OnlineRoom
from gem_columns.features.online.room_flow import RoomFlow
from gem_columns.features.online.transport.connection import Connection
from gem_columns.features.online.transport.discovery import LanGameFinder
from gem_columns.features.online.transport.event_loop import LoopThread
from gem_columns.features.online.transport.hosting import HostedGame
from gem_columns.features.online.transport.reliable_channel import ReliableChannel
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import NavLink
from gem_columns.ui.screen import Screen

_PEER_GONE = (NetErrorCode.LEFT, NetErrorCode.LOST)
_CLOSE_WAIT_SECONDS = 0.5


class OnlineFlow:
    """The owner of online play's connections. None is opened until the player hosts, searches or joins."""

    def __init__(self, app: AppContext) -> None:
        self._app, self._nav = app, app.nav
        self.leave = NavLink("menu.title", app.nav.title)  # the way back to where online play was chosen
        self._menu: Screen | None = None
        self._finder: LanGameFinder | None = None
        self._hosting: HostedGame | None = None
        self._room_flow: RoomFlow | None = None
        self._threads: list[LoopThread] = []

    @property
    def nearby(self) -> tuple[tuple[str, Invitation], ...] | None:
        """The games found on the local network, each with its host's name, or None when not searching."""
        return self._finder.games if self._finder else None

    @property
    def room(self) -> OnlineRoom | None:
        return self._room_flow.room if self._room_flow else None

    def open(self) -> None:
        """Show the online menu over the present view."""
        self.leave = self._nav.stack.link_back()
        self.show_menu()

    def show_menu(self) -> None:
        """Leave any room, and show the online menu."""
        self.disconnect()
        self._menu = self._nav.online_menu()

    def toggle_search(self) -> None:
        """Start or stop searching the local network for games."""
        if self._finder:
            self._stop_search()
            return
        try:
            self._finder = LanGameFinder()
        except NetError as error:
            self._nav.online_error(error.error_code, f"UDP {PORT}", None)

    def host(self, port: int = PORT) -> None:
        """Start a relay on this computer, and enter its room. Port 0 picks any free port."""
        self.disconnect()
        try:
            self._hosting = HostedGame(self._app.settings.name, port)
        except NetError as error:
            other = NavLink("network.other_port", partial(self.host, 0))
            self._nav.online_error(
                error.error_code, f"TCP {port}", other if error.error_code is NetErrorCode.PORT_BUSY else None
            )
        else:
            self._threads.append(self._hosting.relay.thread)
            self._enter_room(self._hosting.invitation, None)

    def join(self, invitation: Invitation, level: int | None = None) -> None:
        """Enter an invitation's room, or a new room if the invitation names only a relay."""
        self.disconnect()
        self._enter_room(invitation._replace(room=invitation.room or new_room()), level)

    def update(self, dt: float) -> None:
        if self._finder and self._nav.stack.top is self._menu:
            self._finder.update(dt)
        else:
            self._stop_search()
        if room_flow := self._room_flow:
            room_flow.update(dt)
            if self._hosting and not room_flow.room.rival:
                self._hosting.broadcaster.update(dt)
            # A host comes straight back in, so must first be out of the room.
            leaving = self._hosting and not self._threads[-1].ended
            if room_flow.room.error_code and not room_flow.showing_end and not leaving:
                self._on_room_closed(room_flow, room_flow.room.error_code)

    def close(self) -> None:
        """Disconnect as the program ends, waiting briefly so that the other player is told."""
        self.disconnect()
        for thread in self._threads:
            thread.wait(_CLOSE_WAIT_SECONDS)

    def _enter_room(self, invitation: Invitation, level: int | None) -> None:
        try:
            connection = Connection(self._hosting.local_invitation if self._hosting else invitation)
        except NetError as error:
            self._nav.online_error(error.error_code, invitation.address, None)
            return
        self._threads = [*(thread for thread in self._threads if not thread.ended), connection.thread]
        settings = self._app.settings
        room = OnlineRoom(
            ReliableChannel(connection), settings.name, level or settings.versus_level, HumanInput
        )
        reopen = partial(self._enter_room, invitation, level) if self._hosting else None
        self._room_flow = RoomFlow(self._app, room, invitation, reopen)
        self._room_flow.show_room()

    def _on_room_closed(self, room_flow: RoomFlow, error_code: NetErrorCode) -> None:
        """Handle a closed room: stay on its result, reopen it for another guest, or show the error."""
        room, self._room_flow = room_flow.room, None
        if error_code in _PEER_GONE and room.ended and not room_flow.broken_off:
            return  # the room's own screen says so, beside the result
        again = partial(self._enter_room, room_flow.invitation, room.own.level)
        if error_code in _PEER_GONE and self._hosting and not room.ended:
            self._app.toasts.enqueue("guest_left")
            again()
            return
        label = "network.reopen" if self._hosting else "network.retry"
        hopeless = error_code is NetErrorCode.VERSION and not self._hosting
        retry, address = None if hopeless else NavLink(label, again), room_flow.invitation.address
        self._nav.online_error(error_code, address, retry, room.rival_version, room_flow.broken_off)

    def _stop_search(self) -> None:
        if self._finder:
            self._finder.close()
        self._finder = None

    def disconnect(self) -> None:
        """Stop searching, leave any room, and close any hosted relay."""
        self._stop_search()
        if self._room_flow:
            self._room_flow.leave()
        if self._hosting:
            self._hosting.relay.close()
        self._room_flow = self._hosting = None
