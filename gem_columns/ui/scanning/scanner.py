"""Every screen has a scanner, which runs its scan and draws the highlight while one switch is on."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from gem_columns.audio import SoundCue
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.sprite_spec import SpriteSpec
from gem_columns.ui.context import AppContext
from gem_columns.ui.menu import MenuController
from gem_columns.ui.page import Callback, Page
from gem_columns.ui.scanning.menu_options import SCROLL, ExtraButton, extra_buttons, item_options
from gem_columns.ui.scanning.overlay import ScanOverlay, footer_in_view
from gem_columns.ui.scanning.scan import Scan, ScanOption, group
from gem_columns.world.entities import Entity
from gem_columns.world.spawning import show_sprites

_EXTRAS = "extra"  # the key of their group, and the start of their own keys
_OFF_BUTTON_SECONDS = 4


class ScanSubject(NamedTuple):
    """What a screen offers to the scan."""

    page: Page
    back: Callback | None = None
    moves: Sequence[ScanOption] | None = None  # in play: the piece's, and none between pieces
    turn: Hashable = None  # the scan begins again when this changes
    as_row: Sequence[str] = ()  # the names of items that are scanned as one row, although they stand apart


class Scanner:
    """Steps a highlight through a screen's options, and presses the one that the switch chooses.

    It moves the menu's real focus, and follows that when the screen moves it.
    """

    def __init__(self, app: AppContext, menu: MenuController, subject: Callable[[], ScanSubject]) -> None:
        self._app, self._menu, self._subject = app, menu, subject
        self.scan = Scan()
        self.halted = False  # while the switch is held down
        self.extra_areas: list[Box] = []  # of the buttons that it adds, in pixels
        self._off_button: Box | None = None
        self._off_button_seconds = 0.0
        self._offered: ScanSubject | None = None
        self._focus = ""
        self._stepped = False  # in this frame
        self._drawn: Hashable = None
        self._entities: dict[SpriteSpec, Entity] = {}

    def restart(self) -> None:
        self.scan.restart()
        self._offered = None

    def update(self, dt: float) -> None:
        """Let the scan go on, unless the player is away, holds the switch, or waits for a notice or page."""
        app = self._app
        if not app.settings.one_switch:
            self.restart()
            return
        self._off_button_seconds -= dt
        self._refresh()
        waits = self.halted or app.player_away or app.toasts.awaits_press or app.scene.loader.loading
        self._stepped = not waits and self.scan.advance(1000 * dt / app.settings.scan_time)
        if self._stepped:
            self._focus = self._menu.focus
            if not self._on_a_move:  # which has the sound of the piece
                app.audio.play(SoundCue.MENU_MOVE)
            self._refresh()

    def press(self) -> None:
        """Handle a press of the switch."""
        self._refresh()
        select, self._focus = self.scan.press(), self._menu.focus
        if select:
            select()
        else:
            self._app.audio.play(SoundCue.MENU_SELECT)

    def show_off_button(self) -> None:
        """Offer a button that turns one switch off, for a while: somebody who moves a mouse can click it."""
        self._off_button_seconds = _OFF_BUTTON_SECONDS

    def is_off_button(self, x: float, y: float) -> bool:
        return self._off_button is not None and self._off_button.contains(x, y)

    def present(self) -> None:
        """Update the world's sprites to match the scan."""
        app, scan, world = self._app, self.scan, self._app.scene.world
        if not (self._offered and app.settings.one_switch):
            self._drawn, self._off_button, self.extra_areas = None, None, []
            show_sprites(world, self._entities, ())
            return
        if self._stepped:  # a press on the old picture would choose what is not yet highlighted
            app.scene.loader.cancel()
        page, toasts, off_shown = self._offered.page, app.toasts, self._off_button_seconds > 0
        waiting_notice = toasts.area if toasts.awaits_press else None
        key = page, tuple(scan.path), scan.resting, off_shown, waiting_notice, toasts.hides_hints
        if key == self._drawn and all(entity in world for entity in self._entities.values()):
            return
        self._drawn, overlay = key, ScanOverlay(app)
        extras = self._extras(self._offered)
        # With no footer in view there is no room for them, so they lie over the page only while scanned.
        if (in_view := footer_in_view(page)) or any(step.startswith(_EXTRAS) for step in scan.path):
            overlay.footer(page, extras, with_hint=in_view and not toasts.hides_hints)
        if waiting_notice:
            overlay.highlight(ScanOption("notice", (waiting_notice,)))
        elif scan.current:
            overlay.highlight(scan.current, resting=scan.resting, labelled=not self._on_a_move)
        self._off_button = overlay.off_button() if off_shown else None
        show_sprites(world, self._entities, overlay.sprites)

    @property
    def _on_a_move(self) -> bool:
        moves = self._offered.moves if self._offered else None
        return any([move.key] == self.scan.path[:1] for move in moves or ())

    def _extras(self, subject: ScanSubject) -> list[ExtraButton]:
        return list(extra_buttons(subject.page, self._app.tr, subject.back, subject.moves is not None))

    def _refresh(self) -> None:
        """Give the scan the screen's present options."""
        subject, before = self._subject(), self._offered
        if before is None or subject.turn != before.turn or self._menu.focus != self._focus:
            self.scan.restart()
        elif subject.page is before.page and (self.scan.path or not self.scan.options):
            return
        self._offered = subject
        # A page that scrolls opens at its top, to be read from there.
        start = SCROLL if before is None and subject.page.scroll_limit else self._menu.focus
        self.scan.offer(self._options(subject), start)
        self._focus = self._menu.focus

    def _options(self, subject: ScanSubject) -> list[ScanOption]:
        extras = self._extras(subject)
        areas = ScanOverlay(self._app).footer(subject.page, extras, with_hint=False)
        self.extra_areas = areas if footer_in_view(subject.page) else []
        added = [
            ScanOption(
                f"{_EXTRAS} {extra.name}",
                (area,),
                partial(self._menu.use, extra.callback, SoundCue.MENU_SELECT),
                repeats=extra.repeats,
            )
            for extra, area in zip(extras, areas, strict=True)
        ]
        options = [
            *item_options(subject.page, self._menu, subject.as_row),
            *([group(_EXTRAS, added)] if added else []),
        ]
        if subject.moves is None:
            return options
        return [*subject.moves, group("buttons", options)] if subject.moves and options else [*subject.moves]
