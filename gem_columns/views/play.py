"""One view shows every kind of game: solo, versus, a lesson, a puzzle, a replay or the demo."""

from collections.abc import Hashable, Sequence

from gem_columns.audio import MusicTrack, SoundCue
from gem_columns.controls.actions import MOVES, POINTER, SPENDS, Action, Control, InputDevice
from gem_columns.controls.press_guard import PressGuard
from gem_columns.graphics.sprite_spec import SpriteSpec
from gem_columns.rules.game import GamePhase
from gem_columns.rules.setup import LOSSES
from gem_columns.session.session import Session
from gem_columns.storage.settings import HallName
from gem_columns.ui import hall_selection
from gem_columns.ui.context import AppContext
from gem_columns.ui.free_space import WELL_COST, Obstacle
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.page import Callback
from gem_columns.ui.pixel_boxes import well_box
from gem_columns.ui.pointer_steering import PointerSteering
from gem_columns.ui.scanning.scanner import ScanSubject
from gem_columns.ui.switch_steering import SwitchSteering
from gem_columns.ui.well_screen import WellScreen
from gem_columns.ui.wells.arrangement import WellDesign
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells_presenter import WellsPresenter
from gem_columns.world.grid import Grid
from gem_columns.world.hall_transition import NO_HALL

_HELD_ACTIONS = (
    Action.LEFT,
    Action.RIGHT,
    Action.SOFT_DROP,
)  # these carry into a countdown


class PlayView(WellScreen):
    """The screen that runs a `Session`, shows its wells, and passes it the player's input.

    A kind of game is made by composition, not by subclassing. The session supplies the rules and the players,
    and a list of `Hud` pieces supplies the panels and buttons. On each frame the view advances the session,
    and its `WellsPresenter` passes the games and their events to the world.

    The controls steer the piece, unless a HUD has put a focusable item on the page. They then work the menu,
    as on any other screen.
    """

    def __init__(
        self,
        app: AppContext,
        session: Session,
        huds: Sequence[Hud],
        *,
        pause: Callback,
        back: Callback,
        music: MusicTrack | None = None,
        hall: HallName | None = None,
        own_hall: bool = False,
    ) -> None:
        """Attach to a session. Unless `hall` and `music` are given, they follow the game's progress."""
        super().__init__(app, WellDesign.joined(hud.design for hud in huds), back)
        self.session, self.huds = session, huds
        self._fixed_music, self._fixed_hall, self.own_hall = music, hall, own_hall
        self._frame_hall = NO_HALL  # the hall whose frame the wells have
        self.in_play = bool(session.people)
        self._pause = pause
        seats = range(len(session.match.games)) if session.people else ()
        self._wells = WellsPresenter(app, rivals=[seat for seat in seats if seat not in session.people])
        self._pointer = PointerSteering(app, session)
        self._switch = SwitchSteering(app, session, self.scanner.scan, back)
        self._steering_device = app.device
        session.observers.append(self._wells)

    @property
    def grids(self) -> list[Grid]:
        """The pixel grid of each seat's well."""
        return self.well_page.grids

    @property
    def steering(self) -> bool:
        return bool(self.session.people) and not self.page.focused()

    def redraw_key(self) -> Hashable:
        keys = (hud.redraw_key() for hud in self.huds)
        return self.session.covered, self._frame_hall, self._switch.redraw_key(), *keys

    def compose_wells(self, page: WellPage) -> None:
        for grid in page.grids:
            page.sprites += [self._frame(grid, self._frame_hall), *grid.entry_marks()]
        page.one_switch = self.session.one_switch
        for hud in self.huds:
            hud.compose(page)

    def compose_over(self, page: WellPage) -> None:
        self._switch.compose(page)

    def scan_subject(self) -> ScanSubject:
        if not self.steering:
            return super().scan_subject()
        return ScanSubject(self.page, None, self._switch.options(self.grids[0]), self._switch.turn)

    def obstacles(self) -> list[Obstacle]:
        return super().obstacles() + [Obstacle(well_box(grid), WELL_COST) for grid in self.grids]

    def _frame(self, grid: Grid, hall: str) -> SpriteSpec:
        return grid.frame(hall_selection.frame(hall, self.app.settings, self.own_hall))

    # Time

    def on_show_view(self) -> None:
        self._choose_hall()
        self._switch.update()
        super().on_show_view()
        self._frame_hall = self.app.scene.backdrop.wanted
        session = self.session
        for player, human in session.human_inputs.items():
            settings = self.app.profiles.settings_of(player, session.save_info)
            human.repeat_delay, human.repeat_rate = settings.repeat_delay, settings.repeat_rate
            human.soft_drop_carries = settings.soft_drop_carries
        session.resume()
        for control in self.app.held if session.countdown else ():
            seat, action = session.seating.route(control, self.app.bindings) or (0, None)
            if action in _HELD_ACTIONS:
                session.press(seat, action, control)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.session.suspend()
        self._pointer.release_all()
        self.app.audio.set_urgent(False)
        self.app.scene.world.mood.in_danger = False

    def update(self, dt: float) -> None:
        session, audio = self.session, self.app.audio
        # Effects play out in a paused replay, except a burst, whose blast must keep to the game's time.
        paused_speed = 0 if session.game.phase is GamePhase.BURSTING else 1
        self.app.scene.world.speed = paused_speed if session.paused else session.speed
        audio.set_urgent(session.urgent)
        if session.over and session.save_info:
            audio.set_music(None)
        self._update_hall()
        self._wells.update(dt)
        self._switch.update()
        session.update(dt)
        for hud in self.huds:
            if self.window.current_view is self:
                hud.update()
        if not (session.people and session.over and self.page.focused()):
            self.guard = None
        elif not self.guard:
            self.guard = PressGuard()  # its time starts only once there is a menu to guard

    def _choose_hall(self) -> None:
        self.hall = self._fixed_hall or hall_selection.hall_of(self.session.game)
        self.music = self._fixed_music or hall_selection.tune(self.hall, self.app.settings, self.own_hall)

    def _update_hall(self) -> None:
        """Keep the backdrop, its mood, the music and the wells' frames in step with the game."""
        app, session, old_hall, old_music = self.app, self.session, self.hall, self.music
        backdrop, mood = app.scene.backdrop, app.scene.world.mood
        self._choose_hall()
        if self.hall and self.hall != old_hall:
            app.show_hall(self.hall)
            app.scene.prepare(self._frame(grid, backdrop.wanted).texture for grid in self.grids)
        if self.music != old_music:
            app.audio.set_music(self.music)
            if session.live and self._wells.audible:
                app.audio.play(SoundCue.NEW_HALL)
        if backdrop.shown == backdrop.wanted:
            self._frame_hall = backdrop.shown
        games = [session.match.games[seat] for seat in session.people or [0]]
        mood.in_danger = all(game.in_danger or game.over in LOSSES for game in games)
        mood.frozen = session.paused

    def present(self) -> None:
        super().present()
        wells = self._wells.show(self.well_page, self.session.match.games)
        wells[0].hint, wells[0].chain_preview = self.session.hint, self.session.chain_preview
        wells[0].guide = self.session.guide
        for well in wells:
            well.shows_chain = self.session.shows_chain
            well.ghost |= self.session.one_switch
            well.covered, well.plaques = self.session.covered, all(hud.plaques for hud in self.huds)

    def interrupt(self) -> None:
        super().interrupt()
        if not self.session.over:
            self._pause()

    def pad_lost(self, device: InputDevice) -> None:
        if self.session.people and device in (self.session.seating.devices or [self._steering_device]):
            self.interrupt()

    # Input

    def guards_against(self, control: Control) -> bool:
        return self.session.seating.steers(control, self.app.bindings)

    def on_control(self, control: Control, down: bool) -> None:
        session = self.session
        seat, action = session.seating.route(control, self.app.bindings, session.has_gauges) or (0, None)
        if not down:
            session.release(control)
        if down and self.steering and self.turns_words(control):
            pass
        elif not (down and self.steering):
            super().on_control(control, down)
        elif action in MOVES or action in SPENDS:
            self._steering_device = control.device
            session.press(seat, action, control)
        elif action in self.page.shortcuts:
            self.page.shortcuts[action]()

    def pointer_pressed(self, x: float, y: float) -> None:
        if self.guard and not self.grids[0].contains(x, y):
            self.guard.open()  # a click outside the well is not left over from the game
        super().pointer_pressed(x, y)
        pressed = self.menu.pressed
        if pressed and pressed.holds:
            self._pointer.hold(pressed.holds)
        elif not pressed and self._pointer_steers:
            self._steering_device = POINTER
            self._pointer.pressed(self.grids[0], x, y)

    def pointer_moved(self, x: float, y: float) -> None:
        if self._pointer_steers:
            self._pointer.moved(self.grids[0], x, y)
        else:
            super().pointer_moved(x, y)

    def pointer_released(self, x: float, y: float) -> None:
        self._pointer.released(self.grids[0], x, y)
        super().pointer_released(x, y)

    def wheel_turned(self, direction: int) -> None:
        if self._pointer_steers:
            self._pointer.turned(direction)

    @property
    def _pointer_steers(self) -> bool:
        return self.steering and len(self.session.human_inputs) == 1
