"""Assembles the replay viewer."""

from gem_columns.features.daily.challenges import WEEK
from gem_columns.features.journey import stages
from gem_columns.features.journey.hud import StageStarsHud
from gem_columns.features.journey.progress import STARS_A_STAGE
from gem_columns.features.mode_huds import mode_huds
from gem_columns.features.replay.hud import ReplayControls
from gem_columns.features.replay.player import ReplayPlayer
from gem_columns.rules.recording import Recording
from gem_columns.storage.settings import HallName
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import HudHeading


def start_replay(app: AppContext, recording: Recording, name: str, rival_name: str) -> None:
    """Play back a recording, with the title and panels of its stage or daily challenge if it has one."""
    player, leave = ReplayPlayer(recording, app.worker), app.nav.stack.link_back()
    setup, session = recording.setup, player.session
    stage = stages.played_as(setup)
    day = next((day for day in WEEK if day.challenge and day.is_played_as(setup)), None)
    title = f"stage.{stage.name}" if stage else f"daily.{day.name}" if day else f"mode.{setup.mode}"
    heading = HudHeading(
        title, "results.replay", name=name, medals=day.medals if day else None, rival=rival_name
    )
    huds = mode_huds(app, session, heading)
    if stage:
        huds.append(StageStarsHud(app, session, stage, earned=(False,) * STARS_A_STAGE))
    huds.append(ReplayControls(app, player, leave.callback, name))
    hall = HallName(stage.hall) if stage else None
    app.nav.play(session, huds, leave, pause=player.pause, hall=hall, own_hall=bool(stage))
