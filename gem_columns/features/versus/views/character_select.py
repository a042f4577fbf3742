"""The character select sets up versus or doubles: who plays, as whom, on which device, and by which rules."""

from collections.abc import Hashable
from functools import partial

from gem_columns.audio import CallKind, SoundCue
from gem_columns.controls.actions import (
    KEYBOARD,
    POINTER,
    Control,
    DeviceKind,
    InputDevice,
    MenuAction,
    menu_action,
)
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.features.versus.lobby import Lobby, LobbyTab
from gem_columns.features.versus.widgets import DESIGN_SIZE, GRID_COLUMNS, WIDE_CARD, figurine_grid, portrait
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, BUTTON, CAPTION, GOLD, HEADING, ICE, MUTED, SEAT_TINTS, SMALL
from gem_columns.rules.setup import RIVALS, Skill, VersusRules
from gem_columns.session.command_sources import with_new_seed
from gem_columns.storage.identity import CAT, FIGURINES, IdentityPair
from gem_columns.storage.ladder import ADAPTIVE, ladder_totals
from gem_columns.storage.profile_store import ProfileEntry
from gem_columns.storage.save_info import DOUBLES
from gem_columns.storage.save_slots import SuspendedGame
from gem_columns.ui import prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.labels import computer_identity, named_pair
from gem_columns.ui.page import MenuItem, Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets.paginator import START_LEVELS, stepped

_TAB_ICONS = {LobbyTab.COMPUTER: "swords", LobbyTab.SOFA: "pad", LobbyTab.DOUBLES: "cycle"}
_RIVALS_BY_FIGURINE = dict(zip(FIGURINES, RIVALS, strict=False))
_GRID_STEPS = {MenuAction.LEFT: -1, MenuAction.RIGHT: 1}
_LEVEL_STEPS = {"leftshoulder": -1, "rightshoulder": 1, "pageup": -1, "pagedown": 1}
_PANELS_TOP, _PANEL_HEIGHT, _DETAILS_WIDTH = 96, 214, 196
_PORTRAIT_X, _DETAILS_X = 423, 220  # from the middle, towards a seat's side
_RESUMING_CARD = Box(-560, 130, 1120, 420)


class VersusLobbyView(Screen):
    """The character select, for one against the computer or two at one computer.

    Whoever opens it has the first seat and the menu. The grid chooses for one seat at a time, and pressing a
    portrait turns it to that seat. A press on any other device joins as the guest, whose directions then
    move their own badge over the grid, so two can choose at once.
    """

    design_size = DESIGN_SIZE

    def __init__(self, app: AppContext, resuming: SuspendedGame | None = None, at: str = "") -> None:
        """Open with the focus on the item called `at`. "rival" is the computer's tile, if it plays."""
        super().__init__(app)
        self._resuming = resuming
        self.lobby = Lobby.remembered(app.settings, KEYBOARD if app.device == POINTER else app.device)
        if resuming:
            self.lobby.tab = LobbyTab.DOUBLES if resuming.slot == DOUBLES else LobbyTab.SOFA
            self.lobby.levels = [seat.level for seat in resuming.recording.setup.seats]
        elif app.settings.guest_profile:  # which may since have been renamed or removed
            app.change(**(guest.as_guest(app.tr) if (guest := self._guest) else {"guest_profile": 0}))
        self._choosing = int(self.lobby.against_computer)  # the seat for which the grid chooses
        if at == "rival":
            at = self._chosen(1) if self.lobby.against_computer else ""
        self.menu.focus = at or self._next_step

    @property
    def _next_step(self) -> str:
        return "start" if self.lobby.ready else "join"

    @property
    def _guest(self) -> ProfileEntry | None:
        """The second player's profile, if they have one."""
        profiles = self.app.profiles
        if self._resuming:
            return profiles.guest_in(self._resuming.save_info)
        return profiles.other(self.app.settings.guest_profile)

    @property
    def _seating(self) -> SeatDevices:
        return self.lobby.seating(self.app.settings, self._guest)

    def _chosen(self, seat: int) -> str:
        """Return the name of the tile that a seat has chosen."""
        if seat and self.lobby.against_computer:
            return self.lobby.rival.name.lower() if self.lobby.rival else ADAPTIVE
        return self.app.settings.people[seat].figurine

    def _seat_for(self, tile: str) -> int:
        """Return the seat that a tile would be chosen for. Only people are cats, and no person adapts."""
        return (
            int(tile == ADAPTIVE)
            if tile in (CAT, ADAPTIVE) and self.lobby.against_computer
            else self._choosing
        )

    def _shown(self, seat: int) -> str:
        """Return the tile that a seat's panel shows: the one in focus, if it would be this seat's."""
        focus = self.menu.focus
        return focus if focus in self._tiles and self._seat_for(focus) == seat else self._chosen(seat)

    @property
    def _tiles(self) -> tuple[str, ...]:
        return (*FIGURINES, ADAPTIVE) if self.lobby.against_computer else FIGURINES

    @property
    def _shown_rival(self) -> Skill:
        return _RIVALS_BY_FIGURINE.get(self._shown(1), self.app.history.summary.ladder_place.rival)

    @property
    def _shown_players(self) -> IdentityPair:
        tr, settings = self.app.tr, self.app.settings
        if self._resuming:
            return named_pair(tr, self._resuming.save_info.people(settings.name))
        own, guest = (each._replace(figurine=self._shown(seat)) for seat, each in enumerate(settings.people))
        return named_pair(
            tr, (own, computer_identity(tr, self._shown_rival) if self.lobby.against_computer else guest)
        )

    # The page

    def redraw_key(self) -> Hashable:
        return self.lobby.host, self.lobby.guest, self.app.history.summary, self.app.profiles.others

    def compose(self, page: Page) -> None:
        tr, lobby = self.app.tr, self.lobby
        if self._resuming:
            card, top = _RESUMING_CARD, _RESUMING_CARD.top + 108
            self.card(page, tr("mode.doubles" if lobby.tab is LobbyTab.DOUBLES else "mode.versus"), card)
        else:
            card, top = WIDE_CARD, _PANELS_TOP
            page.panel(card)
            page.footer_y = card.bottom + 22
            self._draw_tabs(page)
            self._draw_grid(page)
        for seat in (0, 1):
            self._draw_seat(page, seat, top)
        self._draw_rules(page, top)
        if lobby.ready:
            page.button("start", tr("versus.start"), Box(269, card.bottom - 68, 260, 48), self._start, "play")
        self.back_button(page, Box(-529, card.bottom - 66, 200, 44))

    def button_hints(self, page: Page) -> prompts.ButtonHints:
        hints = super().button_hints(page)
        if self.app.device == self.lobby.guest != self.lobby.host and self.lobby.tab is LobbyTab.SOFA:
            on_pad = self.app.device.kind is DeviceKind.PAD and not self._resuming
            return hints | ({self.app.tr("play.level"): ("leftshoulder", "rightshoulder")} if on_pad else {})
        return hints

    def _draw_tabs(self, page: Page) -> None:
        tr = self.app.tr
        boxes = [Box.at((index - 1.5) * 266, 62, 260, 44) for index in range(4)]
        for (tab, icon), box in zip(_TAB_ICONS.items(), boxes, strict=False):
            label = tr("mode.doubles" if tab is LobbyTab.DOUBLES else f"select.{tab}")
            page.button(tab, label, box, partial(self._open_tab, tab), icon, BODY)
            if tab is self.lobby.tab:
                page.fill(Box(box.left + 16, box.bottom - 8, box.width - 32, 3), GOLD)
            if tab is LobbyTab.DOUBLES and self.app.saves.of_mode(DOUBLES):
                page.icon("pause", box.right - 20, box.y, 16, ICE)
        page.button("network", tr("versus.network"), boxes[-1], self.nav.online, "globe", BODY)

    def _draw_grid(self, page: Page) -> None:
        tr, lobby, seat = self.app.tr, self.lobby, self._choosing
        badges = [(self._chosen(0), "1P"), (self._chosen(1), "CPU" if lobby.against_computer else "2P")]
        figurine_grid(page, self.app, self._tiles, badges[: 1 + lobby.ready], self._choose)
        prompt = "guest_figurine" if seat else "your_figurine"
        prompt = "your_rival" if seat and lobby.against_computer else prompt
        page.text(tr(f"select.{prompt}"), -30, 632, BUTTON, SEAT_TINTS[seat], max_width=560)

    def _draw_seat(self, page: Page, seat: int, top: float) -> None:
        tr, lobby, side = self.app.tr, self.lobby, 2 * seat - 1
        panel = Box.at(side * 321, top + _PANEL_HEIGHT / 2, 416, _PANEL_HEIGHT)
        page.panel(panel, PlateStyle.BOX)
        if seat and not lobby.ready:
            self._draw_empty_seat(page, panel)
            return
        player, frame = self._shown_players[seat], Box.at(side * _PORTRAIT_X, panel.y, 196, 198)
        if not self._resuming:
            page.tile(MenuItem(f"portrait {seat}", frame, partial(self._choose_for, seat)))
        portrait(page, player.figurine, frame, SEAT_TINTS[seat], lively=seat == self._choosing)

        x, is_computer = side * _DETAILS_X, seat and lobby.against_computer
        name_box = Box.at(x, top + 32, _DETAILS_WIDTH, 46)
        if is_computer or self._resuming:
            page.text(player.name, x, name_box.y, HEADING, max_width=_DETAILS_WIDTH)
        else:
            page.button(
                f"name {seat}",
                player.name,
                name_box,
                partial(self._rename, seat),
                "check" if seat and self._guest else "",
            )
        if is_computer:
            self._draw_strength(page, x, top)
        else:
            self._draw_device(page, seat, x, top)
        if not (seat and lobby.tab is LobbyTab.DOUBLES):
            level, box = tr("records.level_n", n=lobby.levels[seat]), Box.at(x, top + 184, _DETAILS_WIDTH, 44)
            if self._resuming:
                page.text(level, x, box.y, BUTTON, GOLD, max_width=box.width)
            else:
                page.stepper(f"level {seat}", "", level, box, partial(self._step_level, seat))

    def _draw_empty_seat(self, page: Page, panel: Box) -> None:
        tr = self.app.tr
        page.icon("pad", panel.x, panel.top + 44, 56, theme.DIM)
        page.paragraph(tr("versus.join"), Box.at(panel.x, panel.top + 112, 372, 60), BODY, ICE)
        box = Box.at(panel.x, panel.top + 182, 352, 44)
        page.button("join", tr("versus.join_keyboard"), box, partial(self._join, KEYBOARD), "keyboard", BODY)

    def _draw_strength(self, page: Page, x: float, top: float) -> None:
        """Draw the shown rival's place on the ladder, and the player's record against it."""
        tr, rival = self.app.tr, self._shown_rival
        rung = RIVALS.index(rival)
        for index in range(len(RIVALS)):
            height = 8 + 2 * index
            bar = Box(x - 89 + 15 * index, top + 90 - height, 12, height)
            page.fill(bar, SEAT_TINTS[1] if index <= rung else theme.GROOVE)
        page.text(tr("versus.strength", n=rung + 1), x, top + 110, CAPTION, GOLD, max_width=_DETAILS_WIDTH)
        won, played = ladder_totals(self.app.history.summary.versus)[rival]
        record = tr("select.record", won=won, played=played) if played else tr("select.not_met")
        note = tr("select.adapts") if self._shown(1) == ADAPTIVE else record
        page.text(note, x, top + 138, SMALL, MUTED, max_width=_DETAILS_WIDTH)

    def _draw_device(self, page: Page, seat: int, x: float, top: float) -> None:
        """Draw a person's device, and the controls that move and cycle their pieces."""
        app, seating = self.app, self._seating
        device = seating.device_of(seat, self.lobby.host)
        number = f" {device.number + 1}" if device.kind is DeviceKind.PAD else ""
        label = app.tr(f"device.{device.kind}") + number
        page.label(label, Box.at(x, top + 76, _DETAILS_WIDTH, 24), device.kind, CAPTION)
        bindings = app.labelled(seating.bindings(seat, device, app.bindings), device)
        for y, (name, actions) in zip((top + 108, top + 140), prompts.LEGEND.items(), strict=False):
            width = prompts.prompt(page, bindings, actions, x + 88, y, Align.RIGHT)
            page.text(app.tr(f"action.{name}"), x - 88, y, SMALL, MUTED, Align.LEFT, 170 - width)

    def _draw_rules(self, page: Page, top: float) -> None:
        tr, doubles = self.app.tr, self.lobby.tab is LobbyTab.DOUBLES
        page.text("&" if doubles else "VS", 0, top + 44, theme.HUGE)
        if doubles:
            page.paragraph(tr("doubles.rules"), Box(-104, top + 92, 208, 120), SMALL, MUTED)
            return
        rules = self._resuming.recording.setup.rules if self._resuming else self.app.settings.versus_rules
        page.paragraph(tr(f"select.{rules}_about"), Box(-104, top + 86, 208, 72), SMALL, MUTED)
        box = Box.at(0, top + 184, 208, 44)
        if self._resuming:
            page.text(tr(f"select.{rules}"), 0, box.y, BUTTON, GOLD, max_width=box.width)
        else:
            page.stepper("rules", "", tr(f"select.{rules}"), box, self._step_rules)

    # Choosing

    def _open_tab(self, tab: LobbyTab) -> None:
        self.lobby.tab = tab
        if self.lobby.against_computer:
            self.lobby.guest = None
        self._choosing = int(self.lobby.against_computer)

    def _rename(self, seat: int) -> None:
        """Ask for a seat's name or, if there are profiles that could take the second, for one of those."""
        if seat and self.app.profiles.others:
            self.nav.profile_select(for_guest=True)
        else:
            self.nav.name_entry(guest=bool(seat))

    def _choose_for(self, seat: int) -> None:
        self._choosing, self.menu.focus = seat, self._chosen(seat)

    def _choose(self, tile: str) -> None:
        """Give a tile to its seat, and move on to what is still to be done."""
        lobby, seat = self.lobby, self._seat_for(tile)
        if seat and lobby.against_computer:
            lobby.rival = _RIVALS_BY_FIGURINE.get(tile)
        else:
            self._set_figurine(seat, tile)
        self.app.audio.speak(self._shown_players[seat].figurine, CallKind.PLEASED)
        if not seat and lobby.guest == lobby.host:  # they take turns with the one keyboard
            self._choose_for(1)
        else:
            self._choosing, self.menu.focus = int(lobby.against_computer), self._next_step

    def _set_figurine(self, seat: int, figurine: str) -> None:
        self.app.change(**{"guest_figurine" if seat else "figurine": figurine})

    def _move_guest(self, direction: MenuAction) -> None:
        """Move the guest's badge to the next tile in a direction."""
        index = FIGURINES.index(self._chosen(1))
        if direction in _GRID_STEPS:
            index = (index + _GRID_STEPS[direction]) % len(FIGURINES)
        else:  # to the other of the two rows
            index = min((index + GRID_COLUMNS) % (2 * GRID_COLUMNS), len(FIGURINES) - 1)
        self._set_figurine(1, FIGURINES[index])

    def _step_rules(self, step: int) -> None:
        self.app.change(versus_rules=stepped(VersusRules, self.app.settings.versus_rules, step))

    def _step_level(self, seat: int, step: int) -> None:
        self.lobby.levels[seat] = stepped(START_LEVELS, self.lobby.levels[seat], step)

    def _join(self, device: InputDevice) -> None:
        lobby = self.lobby
        lobby.guest, lobby.tab = device, LobbyTab.SOFA if lobby.against_computer else lobby.tab
        self._choosing, self.menu.focus = 0, "start"
        self.app.gamepads.confirm((lobby.host, device))
        self.app.audio.play(SoundCue.HINT)

    def _leave(self) -> None:
        self.lobby.guest, self._choosing = None, 0

    def _start(self) -> None:
        app, lobby = self.app, self.lobby
        if self._resuming:
            self.nav.game_flow.play(*self._resuming, self._seating)
            return
        app.change(**lobby.to_remember())
        setup, save_info = lobby.game(app.settings, app.history.summary.ladder_place)
        self.nav.game_flow.new_game(with_new_seed(setup), save_info, self._seating)

    # A second device

    def intercepts(self, control: Control) -> bool:
        lobby, action = self.lobby, menu_action(control)
        if control.device == lobby.host:
            return False
        if lobby.guest is None and action is not MenuAction.BACK:
            self._join(control.device)
            return True
        if control.device != lobby.guest:
            return False
        if action is MenuAction.SELECT:  # a guest may start the game, but not press what the host is on
            return self.menu.focus != "start"
        if action is MenuAction.BACK:
            self.menu.use(self._leave, SoundCue.MENU_BACK)
        elif self._resuming:
            pass
        elif action:
            self.menu.use(partial(self._move_guest, action), SoundCue.MENU_MOVE)
        elif control.name in _LEVEL_STEPS and lobby.tab is LobbyTab.SOFA:
            self.menu.use(partial(self._step_level, 1, _LEVEL_STEPS[control.name]), SoundCue.MENU_MOVE)
        return True

    def pad_lost(self, device: InputDevice) -> None:
        if device == self.lobby.guest:
            self._leave()
        if device == self.lobby.host:
            self.lobby.host = KEYBOARD
