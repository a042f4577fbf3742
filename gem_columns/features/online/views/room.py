"""Shows the room where two network players meet, before each match and after it."""

from collections.abc import Hashable
from functools import partial

from gem_columns.audio import SoundCue
from gem_columns.controls.press_guard import PressGuard
from gem_columns.features.online import labels
from gem_columns.features.online.messages import PlayerStatus
from gem_columns.features.online.room_flow import RoomFlow
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, GREEN, HUGE, ICE, MUTED, SEAT_TINTS, SMALL, VALUE
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import SHARE, Page
from gem_columns.ui.screen import BACK_BUTTON, NEXT_BUTTON, Screen
from gem_columns.ui.widgets.paginator import START_LEVELS, stepped
from gem_columns.world.effects.menu_effects import shower

_SIDE_X, _SIDE_WIDTH = 256, 292


class OnlineRoomView(Screen):
    """The lobby screen, with the invitation, each player's level and readiness, and the last result."""

    def __init__(self, app: AppContext, flow: RoomFlow) -> None:
        super().__init__(app, app.nav.online_flow.show_menu)
        room = self.room = flow.room
        self.invitation, self._reopen = flow.invitation, flow.reopen
        self._copy_invitation = partial(app.nav.sharing_flow.clipboard.write, str(flow.invitation))
        self._last_match = room.ended[-1] if room.ended else None
        self.guard = PressGuard() if self._last_match else None
        self._copied = self._result_announced = False
        self._last_rival_state = self._rival_state

    @property
    def _rival_state(self) -> tuple[bool, bool]:
        """Whether the rival is present, and whether they are ready."""
        return self.room.rival is not None, self.room.is_ready(self.room.rival)

    def redraw_key(self) -> Hashable:
        room = self.room
        return (
            room.own,
            room.rival,
            room.error_code,
            room.link.seated,
            labels.connection(self.app.tr, room.link),
        )

    def update(self, dt: float) -> None:
        if self._rival_state > self._last_rival_state:
            self.app.audio.play(SoundCue.HINT)
        if self._rival_state[0] > self._last_rival_state[0]:
            self.menu.focus = "ready"
        self._last_rival_state = self._rival_state
        if self._last_match and not self._result_announced:
            self._result_announced, (won, lost) = True, self._last_match.wins
            if won != lost:
                self.app.audio.play(SoundCue.WIN if won > lost else SoundCue.DEFEAT)
            if won > lost:
                shower(self.app.scene.world, self.page)

    def pasted(self, text: str) -> None:
        """Ignore a paste, since a code would lead away from a match that may be about to begin."""

    def compose(self, page: Page) -> None:
        tr, room = self.app.tr, self.room
        self.card(page, self._title())
        for x in (-_SIDE_X, _SIDE_X):
            page.panel(Box.at(x, 276, _SIDE_WIDTH, 300), PlateStyle.BOX)
        self._player(page, 0, room.own)
        if room.rival:
            self._player(page, 1, room.rival)
            self._tally(page)
            self._prompt(page)
        else:
            page.icon("globe", _SIDE_X, 226, 64, theme.DIM)
            waiting = tr("network.waiting" if room.link.seated else "network.connecting")
            page.paragraph(waiting, Box.at(_SIDE_X, 320, 250, 90), BODY, ICE)
            page.icon("swords", 0, 276, 56, theme.DIM)
            self._invitation(page)
        page.button("leave", tr("network.leave"), BACK_BUTTON, self.back)

    def _title(self) -> str:
        tr = self.app.tr
        if self._last_match is None:
            return tr("network.title")
        won, lost = self._last_match.wins
        verdict = "network.won" if won > lost else "network.lost" if won < lost else "network.drawn"
        return tr(verdict, won=won, lost=lost)

    def _player(self, page: Page, side: int, status: PlayerStatus) -> None:
        tr, room, x = self.app.tr, self.room, (2 * side - 1) * _SIDE_X
        name = labels.name_of(tr, status, own=side == 0)
        page.text(name, x, 170, theme.BUTTON, SEAT_TINTS[side], max_width=_SIDE_WIDTH - 30)
        page.divider(204, x, 200)
        ready, gone = room.is_ready(status) and not room.error_code, side and room.error_code
        page.icon("cross" if gone else "check" if ready else "dot", x, 256, 48, GREEN if ready else theme.DIM)
        state = "network.gone" if gone else "network.is_ready" if ready else "network.not_ready"
        page.text(tr(state), x, 308, VALUE, GREEN if ready else MUTED, max_width=_SIDE_WIDTH - 30)
        box, label = Box.at(x, 384, _SIDE_WIDTH - 28, 46), tr("title.start_level")
        if side == 0 and not room.error_code:
            page.stepper("level", label, str(status.level), box, self._step_level, 0.48)
        else:
            page.text(f"{label} {status.level}", x, box.y, BODY, max_width=box.width)

    def _tally(self, page: Page) -> None:
        tr, room = self.app.tr, self.room
        page.text(tr("network.tally"), 0, 206, CAPTION, MUTED, max_width=190)
        page.text("{} : {}".format(*room.tally), 0, 270, HUGE, max_width=190, per_glyph=True)
        if not room.error_code:
            text, tint = labels.connection(tr, room.link)
            page.text(text, 0, 384, SMALL, tint, max_width=200, per_glyph=True)

    def _prompt(self, page: Page) -> None:
        tr, room = self.app.tr, self.room
        if room.error_code:
            page.paragraph(room.error_code.explain(tr), Box(-400, 450, 800, 130), BODY, ICE)
            page.first_focus = "reopen" if self._reopen else "leave"
            if self._reopen:
                page.button("reopen", tr("network.reopen"), NEXT_BUTTON, self._reopen)
            return
        ready = room.is_ready(room.own)
        asked = self._last_match and room.is_ready(room.rival) and not ready
        page.text(tr("network.asked" if asked else "network.both"), 0, 464, BODY, ICE, max_width=800)
        page.paragraph(tr("network.rules"), Box(-400, 494, 800, 90), SMALL, MUTED)
        label = "network.wait" if ready else "versus.rematch" if self._last_match else "network.ready"
        page.button("ready", tr(label), NEXT_BUTTON, self._toggle_ready, "" if ready else "check")
        page.first_focus = "ready"

    def _invitation(self, page: Page) -> None:
        tr, link = self.app.tr, self.room.link
        page.panel(Box.at(0, 474, 804, 60), PlateStyle.BOX)
        page.text(str(self.invitation), 0, 474, VALUE, GOLD, max_width=770)
        page.first_focus = SHARE
        label, icon = ("network.copied", "check") if self._copied else ("network.copy", "")
        page.button(SHARE, tr(label), NEXT_BUTTON, self._copy, icon)
        if link.seconds_left is not None:
            page.text(labels.connection(tr, link)[0], 0, 550, BODY, theme.AMBER, per_glyph=True)
        elif link.seated:
            advice = tr("network.hosting" if self._reopen else "network.share", port=self.invitation.port)
            page.paragraph(advice, Box(-400, 510, 800, 86), SMALL, MUTED)

    def _copy(self) -> None:
        self._copy_invitation()
        self._copied = True

    def _step_level(self, step: int) -> None:
        level = stepped(START_LEVELS, self.room.own.level, step)
        self.app.change(versus_level=level)
        self.room.offer(level, ready=False)

    def _toggle_ready(self) -> None:
        room = self.room
        room.offer(room.own.level, ready=not room.is_ready(room.own))
