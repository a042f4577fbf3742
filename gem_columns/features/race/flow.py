"""Assembles a race against a recorded game."""

from functools import partial

from gem_columns.controls.actions import Action
from gem_columns.features.race.game import Race, RaceSaver
from gem_columns.features.race.hud import RacePanels, RaceResultPanel
from gem_columns.rules.recording import Recording
from gem_columns.session.danger_warnings import DangerWarnings
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.controls import ControlsHud
from gem_columns.ui.page import SHARE, Callback, NavLink
from gem_columns.ui.session_observers import RumbleFeedback, SpeedSetting, unless_over


def start_race(app: AppContext, recording: Recording, name: str, leave: NavLink) -> None:
    """Begin a race. `name` is that of whoever played the recording, if it is known."""
    app.saves.end_race()
    race, again = Race(recording, app.worker), partial(start_race, app, recording, name, leave)
    session = race.session
    session.observers += [
        RaceSaver(race, app.saves),
        DangerWarnings(session),
        SpeedSetting(session, app),
        RumbleFeedback(session, app),
    ]

    def give_up() -> None:
        app.saves.end_race()
        leave.callback()

    pause = unless_over(session, partial(app.nav.pause, again, leave._replace(callback=give_up)))
    choices: dict[str, Callback] = {
        "again": again,
        SHARE: lambda: app.nav.sharing_flow.copy(race.recording()),
        "back": leave.callback,
    }
    controls = ControlsHud(app, session, {Action.PAUSE: pause, Action.RESTART: again})
    huds = [RacePanels(app, race, name), RaceResultPanel(app, race, controls, choices)]
    app.nav.play(session, huds, leave, pause=pause)
