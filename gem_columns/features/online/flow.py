"""Hosts, finds and joins network matches."""

from functools import partial

from gem_columns.controls.human_input import HumanInput
from gem_columns.features.online.errors import NetError, NetErrorCode
from gem_columns.features.online.invitation import PORT, Invitation, new_room
from gem_columns.features.online.room import OnlineRoom
from gem_columns.features.online.room_flow import RoomFlow
from gem_columns.features.online.transport.connection import Connection
from gem_columns.features.online.transport.discovery import LanGameFinder, NearbyGame
from gem_columns.features.online.transport.event_loop import LoopThread
from gem_columns.features.online.transport.hosting import HostedGame
from gem_columns.features.online.transport.reliable_channel import ReliableChannel
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback, NavLink
from gem_columns.ui.screen import Screen

_PEER_GONE = (NetErrorCode.LEFT, NetErrorCode.ABANDONED, NetErrorCode.LOST)
_NOT_WORTH_RETRYING = (NetErrorCode.VERSION, NetErrorCode.NOT_ADMITTED, NetErrorCode.REMOVED)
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
        self._last_entry: Callback = self.show_menu  # enters the same room again
        self._left: tuple[OnlineRoom, HostedGame | None] | None = None  # kept open until the rival knows

    @property
    def nearby(self) -> tuple[NearbyGame, ...] | None:
        """The games found on the local network, or None when not searching."""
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
        self.close()  # the port may still be held for the last room
        try:
            self._hosting = HostedGame(self._app.settings.name, port)
        except NetError as error:
            other = NavLink("network.other_port", partial(self.host, 0))
            self._nav.online_error(
                error.error_code, f"TCP {port}", other if error.error_code is NetErrorCode.PORT_BUSY else None
            )
        else:
            self._threads.append(self._hosting.relay.thread)
            self._enter_room(self._hosting.invitation, None, is_host=True)

    def join(self, invitation: Invitation, level: int | None = None) -> None:
        """Enter an invitation's room, or a new room if the invitation names only a relay."""
        if self._app.settings.one_switch:  # the rival would wait for a player who cannot play
            self._nav.title()
            self._nav.ask("no_switch", {"cancel": None})
            return
        self._disconnect_now()
        self._enter_room(invitation._replace(room=invitation.room or new_room()), level, not invitation.room)

    def ask_to_join(self, game: NearbyGame) -> None:
        """Ask the host of a nearby game to admit this player."""
        self.join(game.request_from(self._app.settings.name))

    def reenter(self) -> None:
        """Enter the last room again, after it has closed."""
        self._last_entry()

    def remove_guest(self) -> None:
        """Send the guest away, and wait for another with a new invitation."""
        if not (room_flow := self._room_flow) or room_flow.room.error_code:
            return
        room_flow.room.remove_rival()
        if self._hosting:
            self._hosting.renew_invitation()
        self._enter_room(
            room_flow.invitation._replace(room=new_room()), room_flow.room.own.level, is_host=True
        )
        self._app.toasts.show_now("guest_removed")

    def update(self, dt: float) -> None:
        if self._finder and self._nav.stack.top is self._menu:
            self._finder.update(dt)
        else:
            self._stop_search()
        if self._left:
            self._left[0].update(dt)
            if self._left[0].disconnected:
                self._close_left_room()
        if room_flow := self._room_flow:
            room_flow.update(dt)
            if self._hosting and not room_flow.room.rival:
                self._hosting.advertise(dt)
            # A host comes straight back in, so must first be out of the room.
            leaving = self._hosting and not self._threads[-1].ended
            if room_flow.room.error_code and not room_flow.showing_end and not leaving:
                self._on_room_closed(room_flow, room_flow.room.error_code)

    def disconnect(self) -> None:
        """Stop searching, and leave any room. It and a hosted relay close once the rival has been told."""
        self._stop_search()
        if self._room_flow:
            self._room_flow.leave()
            self._left = self._room_flow.room, self._hosting
        elif self._hosting:
            self._hosting.relay.close()
        self._room_flow = self._hosting = None

    def close(self) -> None:
        """Disconnect at once, waiting briefly so that the other player is told."""
        self._disconnect_now()
        for thread in self._threads:
            thread.wait(_CLOSE_WAIT_SECONDS)

    def _disconnect_now(self) -> None:
        self.disconnect()
        self._close_left_room()

    def _close_left_room(self) -> None:
        if self._left:
            (room, hosting), self._left = self._left, None
            room.close()
            if hosting:
                self._threads[-1].wait(_CLOSE_WAIT_SECONDS)  # the host's last words go through its own relay
                hosting.relay.close()

    def _enter_room(self, invitation: Invitation, level: int | None, is_host: bool) -> None:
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
        room.choose_rules(settings.versus_rules)
        room.set_figurine(settings.figurine)
        self._last_entry = lambda: self._enter_room(invitation, room.own.level, is_host)
        self._room_flow = RoomFlow(self._app, room, invitation, self._hosting, is_host)
        self._room_flow.show_room()

    def _on_room_closed(self, room_flow: RoomFlow, error_code: NetErrorCode) -> None:
        """Handle a closed room: stay on its result, reopen it for another guest, or show the error."""
        room, self._room_flow = room_flow.room, None
        if error_code in _PEER_GONE and room.ended and not room_flow.broken_off:
            return  # the results and the room's own screen say so
        waits_on = error_code is NetErrorCode.ABANDONED or (self._hosting and error_code in _PEER_GONE)
        if waits_on and not room.ended:
            self._app.toasts.enqueue("guest_left")
            self.reenter()
            return
        label = "network.reopen" if self._hosting else "network.retry"
        hopeless = error_code in _NOT_WORTH_RETRYING and not self._hosting
        retry, address = None if hopeless else NavLink(label, self.reenter), room_flow.invitation.address
        kept = room_flow.broken_off and room.ended[-1].recording.duration > 0
        self._nav.online_error(error_code, address, retry, room.rival_version, kept)

    def _stop_search(self) -> None:
        if self._finder:
            self._finder.close()
        self._finder = None
