"""Assembles the replay viewer."""

from gem_columns.features.game_titles import daily_challenge_of, title_key
from gem_columns.features.journey import stages
from gem_columns.features.journey.hud import StageStarsHud
from gem_columns.features.journey.progress import STARS_A_STAGE
from gem_columns.features.mode_huds import mode_huds
from gem_columns.features.replay.hud import ReplayControls
from gem_columns.features.replay.player import ReplayPlayer
from gem_columns.features.school.exam.hud import ExamPanels
from gem_columns.features.school.exam.terms import is_exam
from gem_columns.rules.recording import Recording
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.settings import HallName
from gem_columns.ui.context import AppContext
from gem_columns.ui.hall_selection import STUDY_HALL
from gem_columns.ui.huds.base import Hud, HudHeading


def start_replay(app: AppContext, recording: Recording, name: str, save_info: SaveInfo | None) -> None:
    """Play back a recording, with the title and panels of its stage, daily challenge or exam."""
    player, leave = ReplayPlayer(recording, app.worker), app.nav.stack.link_back()
    setup, session = recording.setup, player.session
    stage, day = stages.played_as(setup), daily_challenge_of(setup)
    save_info = save_info or SaveInfo.default_for(setup)
    people = save_info.people(name)
    heading = HudHeading(
        title_key(setup), "results.replay", medals=day.medals if day else None, people=people
    )
    huds: list[Hud] = (
        [ExamPanels(app, session, heading.badge)]
        if is_exam(setup)
        else mode_huds(app, session, heading, own_figurine=not stage)
    )
    if stage:
        huds.append(StageStarsHud(app, session, stage, earned=(False,) * STARS_A_STAGE))
    huds.append(ReplayControls(app, player, leave.callback, name))
    # A stage's match is dealt anew at each try, so only its score table says where it was played.
    place = stage or stages.stage_for_table(save_info.table)
    hall = HallName(place.hall) if place else STUDY_HALL if is_exam(setup) else None
    app.nav.play(session, huds, leave, pause=player.pause, hall=hall, own_hall=bool(place))
