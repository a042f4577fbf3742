"""Shows the room where two network players meet, and agree on the terms of a match."""

from collections.abc import Hashable
from functools import partial

from gem_columns.features.online import labels
from gem_columns.features.online.errors import NetErrorCode
from gem_columns.features.online.invitation import Invitation
from gem_columns.features.online.messages import PlayerStatus
from gem_columns.features.online.room_flow import RoomFlow
from gem_columns.features.online.transport.hosted_rooms import is_request
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.texture_specs import Feeling
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, GREEN, HUGE, ICE, MUTED, SEAT_TINTS, SMALL, VALUE
from gem_columns.rules.setup import VersusRules
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import SHARE, Page
from gem_columns.ui.screen import BACK_BUTTON, NEXT_BUTTON, Screen
from gem_columns.ui.widgets.paginator import START_LEVELS, stepped

_SIDE_X, _SIDE_WIDTH = 256, 292
_ROW = Box.at(_SIDE_X, 384, _SIDE_WIDTH - 28, 46)  # at the foot of the rival's side


class OnlineRoomView(Screen):
    """The lobby screen, with the invitation, each player's level and readiness, and the rules."""

    def __init__(self, app: AppContext, flow: RoomFlow) -> None:
        super().__init__(app, app.nav.online_flow.show_menu)
        self.room, self._flow = flow.room, flow
        self._copied: Invitation | None = None
        self._had_rival = self.room.rival is not None

    @property
    def invitation(self) -> Invitation:
        return self._flow.invitation

    def redraw_key(self) -> Hashable:
        room, hosting = self.room, self._flow.hosting
        return (
            room.own,
            room.rival,
            room.error_code,
            room.link.seated,
            labels.connection(self.app.tr, room.link),
            hosting and hosting.request,
        )

    def update(self, dt: float) -> None:
        if self.room.rival and not self._had_rival:
            self._had_rival, self.menu.focus = True, "ready"

    def pasted(self, text: str) -> None:
        """Ignore a paste, since a code would lead away from a match that may be about to begin."""

    def compose(self, page: Page) -> None:
        tr, room = self.app.tr, self.room
        self.card(page, tr("network.title"))
        for x in (-_SIDE_X, _SIDE_X):
            page.panel(Box.at(x, 276, _SIDE_WIDTH, 300), PlateStyle.BOX)
        self._player(page, 0, room.own)
        if room.rival:
            self._player(page, 1, room.rival)
            self._tally(page)
            if room.error_code:
                self._closed(page, room.error_code)
            else:
                self._terms(page, room.rival)
        else:
            page.icon("swords", 0, 276, 56, theme.DIM)
            self._empty_seat(page)
            if not is_request(self.invitation.room):
                self._invitation(page)
        page.button("leave", tr("network.leave"), BACK_BUTTON, self.back)

    def _player(self, page: Page, side: int, status: PlayerStatus) -> None:
        tr, room, x = self.app.tr, self.room, (2 * side - 1) * _SIDE_X
        name, figurine = labels.players(tr, room)[side]
        page.text(name, x, 156, theme.BUTTON, SEAT_TINTS[side], max_width=_SIDE_WIDTH - 30)
        gone, away = side and room.error_code, side and (status.away or not room.link.up)
        ready = room.is_ready(status) and not (room.error_code or away)
        feeling = Feeling.CONFIDENT if ready else Feeling.CALM
        page.figurine(figurine, feeling, x, 240, 128, theme.UNWON if gone or away else theme.WHITE)
        state = "network.is_ready" if ready else "network.not_ready"
        state = "network.gone" if gone else "network.away" if away else state
        width = page.text(tr(state), x + 14 * ready, 328, VALUE, GREEN if ready else MUTED, max_width=230)
        if ready:
            page.icon("check", x - width / 2 - 2, 328, 24, GREEN)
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

    def _terms(self, page: Page, rival: PlayerStatus) -> None:
        """Draw the rules, and the button that makes this player ready, or first accepts the rival's rules."""
        tr, room = self.app.tr, self.room
        own, theirs = (tr(f"versus.played_{each.rules}") for each in (room.own, rival))
        page.stepper("rules", "", own, Box.at(0, 462, 340, 46), self._step_rules)
        page.first_focus = "ready"
        if rival.rules is room.own.rules:
            ready = room.is_ready(room.own)
            page.text(tr("network.both"), 0, 510, BODY, ICE, max_width=800)
            label, icon = ("network.wait", "") if ready else ("network.ready", "check")
            page.button("ready", tr(label), NEXT_BUTTON, self._flow.toggle_ready, icon)
        else:
            page.text(tr("network.other_rules", rules=theirs), 0, 510, BODY, theme.AMBER, max_width=800)
            page.button("ready", tr("network.accept_rules"), NEXT_BUTTON, partial(self._choose, rival.rules))
        page.paragraph(tr(f"network.about_{room.own.rules}"), Box(-400, 530, 800, 66), SMALL, MUTED)
        if self._flow.is_host:
            page.button(
                "remove", tr("network.remove"), Box(-160, 610, 260, 44), self._ask_to_remove, style=BODY
            )

    def _closed(self, page: Page, error_code: NetErrorCode) -> None:
        page.paragraph(error_code.explain(self.app.tr), Box(-400, 450, 800, 130), BODY, ICE)
        page.first_focus = "reopen" if self._flow.can_reopen else "leave"
        if self._flow.can_reopen:
            page.button("reopen", self.app.tr("network.reopen"), NEXT_BUTTON, self.nav.online_flow.reenter)

    def _empty_seat(self, page: Page) -> None:
        """Fill the rival's side with what is being waited for, or with a nearby guest who asks to come in."""
        tr, hosting = self.app.tr, self._flow.hosting
        if hosting and (request := hosting.request):
            name = request.name or tr("network.nameless")
            page.text(name, _SIDE_X, 170, theme.BUTTON, SEAT_TINTS[1], max_width=_SIDE_WIDTH - 30)
            page.divider(204, _SIDE_X, 200)
            page.text(tr("network.asks"), _SIDE_X, 240, BODY, ICE, max_width=_SIDE_WIDTH - 30)
            page.text(request.address, _SIDE_X, 272, SMALL, MUTED, max_width=_SIDE_WIDTH - 30)
            for answer, box, icon in (("admit", _ROW._replace(top=307), "check"), ("refuse", _ROW, "cross")):
                # Named for the guest, so that a press meant for one never answers the next.
                callback = partial(hosting.answer, request, answer == "admit")
                page.button(f"{answer} {request.key}", tr(f"network.{answer}"), box, callback, icon)
            return
        waiting = "network.knocking" if is_request(self.invitation.room) else "network.waiting"
        waiting = "network.listed" if hosting and hosting.listed else waiting
        page.icon("globe", _SIDE_X, 206, 64, GREEN if hosting and hosting.listed else theme.DIM)
        text = tr(waiting if self.room.link.seated else "network.connecting")
        page.paragraph(text, Box.at(_SIDE_X, 300, 260, 90), BODY, ICE)
        if hosting:
            label = tr("network.unlist" if hosting.listed else "network.list")
            page.button("list", label, _ROW, hosting.toggle_listing, style=BODY)

    def _invitation(self, page: Page) -> None:
        tr, link, hosting = self.app.tr, self.room.link, self._flow.hosting
        box = Box.at(0, 474, 804, 60)
        if hosting and len(hosting.addresses) > 1:
            page.stepper("address", "", str(self.invitation), box, self._step_address)
        else:
            page.panel(box, PlateStyle.BOX)
            page.text(str(self.invitation), 0, box.y, VALUE, GOLD, max_width=770)
        page.first_focus = SHARE
        label, icon = ("network.copied", "check") if self._copied == self.invitation else ("network.copy", "")
        page.button(SHARE, tr(label), NEXT_BUTTON, self._copy, icon)
        if link.seconds_left is not None:
            page.text(labels.connection(tr, link)[0], 0, 550, BODY, theme.AMBER, per_glyph=True)
        elif link.seated:
            advice = labels.with_permission_advice(tr, "network.hosting", port=self.invitation.port)
            page.paragraph(advice if hosting else tr("network.share"), Box(-400, 510, 800, 86), SMALL, MUTED)

    def _step_address(self, step: int) -> None:
        if hosting := self._flow.hosting:
            host = stepped(hosting.addresses, self.invitation.host, step)
            hosting.invitation = self.invitation._replace(host=host)

    def _copy(self) -> None:
        copied = self.nav.sharing_flow.clipboard.write(str(self.invitation))
        self._copied = self.invitation if copied else None
        if not copied:
            self.app.toasts.show_now("copy_failed")

    def _ask_to_remove(self) -> None:
        self.nav.ask("ask_remove_guest", {"no": None, "yes": self.nav.online_flow.remove_guest})

    def _step_level(self, step: int) -> None:
        level = stepped(START_LEVELS, self.room.own.level, step)
        self.app.change(versus_level=level)
        self.room.offer(level, ready=False)

    def _step_rules(self, step: int) -> None:
        self._choose(stepped(VersusRules, self.room.own.rules, step))

    def _choose(self, rules: VersusRules) -> None:
        self.app.change(versus_rules=rules)
        self.room.choose_rules(rules)
