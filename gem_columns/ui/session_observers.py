"""Connect a session to the window's devices, settings and screens."""

from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.rules import events as ev
from gem_columns.rules.match import SeatEvents
from gem_columns.rules.recording import Recording
from gem_columns.session.autosave import Autosave, ResultSaver
from gem_columns.session.command_sources import command_sources_for
from gem_columns.session.danger_warnings import DangerWarnings
from gem_columns.session.doubles import whose_turn
from gem_columns.session.session import Session, SessionObserver
from gem_columns.storage.save_info import SaveInfo
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Callback

GAME_OVER_DELAY_SECONDS = 1.9


class RumbleFeedback(SessionObserver):
    """An observer that rumbles a player's gamepad on a hard drop or a chain."""

    def __init__(self, session: Session, app: AppContext) -> None:
        self._session, self._app = session, app

    def on_events(self, events: SeatEvents) -> None:
        for seat, event in events:
            match event:
                case ev.PieceLocked(dropped=int()):
                    self._rumble(seat, 0.25, 0.05)
                case ev.GemsCleared(step) if step.chain > 1:
                    self._rumble(seat, min(0.8, 0.2 + 0.1 * step.chain), 0.12)

    def _rumble(self, seat: int, strength: float, seconds: float) -> None:
        session = self._session
        # In doubles the turn has already passed, so the rumble goes to the other player.
        player = 1 - whose_turn(session.game) if session.is_doubles else seat
        if seat in session.people and self._app.profiles.settings_of(player, session.save_info).rumble:
            self._app.gamepads.rumble(session.seating.device_of(player, self._app.device), strength, seconds)


class SpeedSetting(SessionObserver):
    """An observer that applies the speed setting, and unranks a game that is played slowed down.

    Only the session's clock is slowed, so the rules and the recording are unaffected.
    """

    def __init__(self, session: Session, app: AppContext) -> None:
        self._session, self._app = session, app

    def on_update(self) -> None:
        session = self._session
        session.speed = self._app.settings.speed / 100
        if session.speed < 1 and session.ranked and session.live and not session.over:
            session.unrank()


class UnpluggedPadPause(SessionObserver):
    """An observer that holds the game up while a seat's gamepad is unplugged, or may have changed hands."""

    def __init__(self, session: Session, app: AppContext, pause: Callback) -> None:
        self._session, self._app, self._pause = session, app, pause

    def on_update(self) -> None:
        seating = self._session.seating
        if seating.lacking_pads(self._app.gamepads.identified) and not self._session.over:
            self._app.nav.pad_claim(seating, self._pause)


class GameOverDelay(SessionObserver):
    """An observer that calls back once the end of the game has been on screen long enough to be seen."""

    def __init__(self, session: Session, on_elapsed: Callback) -> None:
        self._session, self._on_elapsed = session, on_elapsed

    def on_update(self) -> None:
        if self._session.seconds_over > GAME_OVER_DELAY_SECONDS:
            self._on_elapsed()


def real_time_session(
    app: AppContext,
    start: Recording,
    save_info: SaveInfo | None,
    seating: SeatDevices,
    *,
    counts_down: bool = True,
) -> Session:
    """Return a game that runs on the clock, and that is saved and recorded if it has a `save_info`."""
    sources = command_sources_for(start.setup, seating, app.worker)
    session = Session(start, sources, save_info=save_info, seating=seating, counts_down=counts_down)
    session.observers += [
        SpeedSetting(session, app),
        Autosave(session, app.saves),
        ResultSaver(session, app.saves),
        DangerWarnings(session),
        RumbleFeedback(session, app),
    ]
    return session


def unless_over(session: Session, callback: Callback) -> Callback:
    """Return a callback that does nothing once the game has ended."""
    return lambda: None if session.over else callback()
