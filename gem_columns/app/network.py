"""The ways between the screens of a network match, and the connections that outlast each of them."""

from functools import partial
from typing import Protocol

from gem_columns.app.games import Games
from gem_columns.app.visit import Exits as VisitExits
from gem_columns.app.visit import Visit
from gem_columns.controls.person import Person
from gem_columns.net.discovery import Finder
from gem_columns.net.hosting import Hosting
from gem_columns.net.invitation import PORT, Invitation, new_room
from gem_columns.net.line import Line
from gem_columns.net.link import Link
from gem_columns.net.loop import LoopThread
from gem_columns.net.trouble import Trouble, TroubleError
from gem_columns.session.room import Room
from gem_columns.views.invitation import InvitationView
from gem_columns.views.nearby import NearbyView
from gem_columns.views.title import TitleView
from gem_columns.views.trouble import TroubleView
from gem_columns.views.widgets.page import Choice, Exit

_GONE = (Trouble.LEFT, Trouble.LOST)
_GOODBYE_SECONDS = 0.5


class Exits(VisitExits, Protocol):
    @property
    def back_here(self) -> Exit: ...
    def title(self) -> None: ...
    def name_entry(self) -> None: ...


class Network:
    """Nothing is opened until the player chooses to `host`, `look` or `join`."""

    def __init__(self, games: Games, go: Exits) -> None:
        self._games, self._ui, self._go = games, games.ui, go
        self._back: Choice = go.title
        self._finder: Finder | None = None
        self._hosting: Hosting | None = None
        self._visit: Visit | None = None
        self._entry = InvitationView(self._ui, self.join, self._to_menu)  # kept, so that a slip can be mended
        self._threads: list[LoopThread] = []

    @property
    def nearby(self) -> tuple[tuple[str, Invitation], ...] | None:
        return self._finder.games if self._finder else None

    @property
    def room(self) -> Room | None:
        return self._visit.room if self._visit else None

    def menu(self) -> None:
        self._back = self._go.back_here.choose
        self._to_menu()

    def name_entry(self) -> None:
        self._go.name_entry()

    def enter_invitation(self, text: str = "") -> None:
        self._go.show(self._entry)
        if text:
            self._entry.pasted(text)

    def look(self) -> None:
        """Begin to look for games nearby, or stop."""
        if self._finder:
            self._stop_looking()
            return
        try:
            self._finder = Finder()
        except TroubleError as error:
            self._explain(error.trouble, f"UDP {PORT}", None)

    def host(self, port: int = PORT) -> None:
        self._hang_up()
        try:
            self._hosting = Hosting(self._ui.settings.name, port)
        except TroubleError as error:
            other = Exit("network.other_port", partial(self.host, 0))
            self._explain(error.trouble, f"TCP {port}", other if error.trouble is Trouble.PORT_BUSY else None)
        else:
            self._threads.append(self._hosting.relay.thread)
            self._enter(self._hosting.invitation, None)

    def join(self, invitation: Invitation, level: int | None = None) -> None:
        """Given only a relay, it opens a new room there."""
        self._hang_up()
        self._enter(invitation._replace(room=invitation.room or new_room()), level)

    def update(self, dt: float) -> None:
        if isinstance(self._go.showing, TitleView):  # by way of a file or a code that was opened meanwhile
            self._hang_up()
        if self._finder and isinstance(self._go.showing, NearbyView):
            self._finder.update(dt)
        else:
            self._stop_looking()
        if visit := self._visit:
            visit.update(dt)
            if self._hosting and not visit.room.rival:
                self._hosting.announcer.update(dt)
            # A host comes straight back in, so must first be out of the room.
            leaving = self._hosting and not self._threads[-1].ended
            if visit.room.trouble and not visit.in_aftermath and not leaving:
                self._closed(visit, visit.room.trouble)

    def close(self) -> None:
        """The program is ending: let the other player know."""
        self._hang_up()
        for thread in self._threads:
            thread.wait(_GOODBYE_SECONDS)

    def _to_menu(self) -> None:
        self._hang_up()
        self._go.show(NearbyView(self._ui, self, self._back))

    def _enter(self, invitation: Invitation, level: int | None) -> None:
        try:
            line = Line(self._hosting.way_in if self._hosting else invitation)
        except TroubleError as error:
            self._explain(error.trouble, invitation.address, None)
            return
        self._threads = [*(thread for thread in self._threads if not thread.ended), line.thread]
        settings = self._ui.settings
        room = Room(Link(line), settings.name, level or settings.versus_level, Person)
        reopen = partial(self._enter, invitation, level) if self._hosting else None
        self._visit = Visit(self._games, self._go, room, invitation, self._to_menu, reopen)

    def _closed(self, visit: Visit, trouble: Trouble) -> None:
        room, self._visit = visit.room, None
        if trouble in _GONE and room.ended and not visit.broken_off:
            return  # the room's own screen says so, beside the result
        again = partial(self._enter, visit.invitation, room.own.level)
        if trouble in _GONE and self._hosting and not room.ended:
            self._ui.notices.tell("guest_left")
            again()
            return
        label = "network.reopen" if self._hosting else "network.retry"
        hopeless = trouble is Trouble.VERSION and not self._hosting
        view = TroubleView(
            self._ui,
            trouble,
            visit.invitation.address,
            None if hopeless else Exit(label, again),
            self._to_menu,
            rival_version=room.rival_version,
            in_match=visit.broken_off,
        )
        self._go.show(view)

    def _explain(self, trouble: Trouble, address: str, retry: Exit | None) -> None:
        self._go.show(TroubleView(self._ui, trouble, address, retry, self._to_menu))

    def _stop_looking(self) -> None:
        if self._finder:
            self._finder.close()
        self._finder = None

    def _hang_up(self) -> None:
        self._stop_looking()
        if self._visit:
            self._visit.leave()
        if self._hosting:
            self._hosting.relay.close()
        self._visit = self._hosting = None
