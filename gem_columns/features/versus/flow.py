"""Leads from the end of a match at this computer to its results."""

from functools import partial

from gem_columns.features.versus.match_result import MatchResult, RematchOptions, ResultButton
from gem_columns.session.session import Session
from gem_columns.storage.save_info import SaveInfo
from gem_columns.ui.context import AppContext
from gem_columns.ui.labels import identities
from gem_columns.ui.page import NavLink


def show_local_result(app: AppContext, session: Session, leave: NavLink) -> None:
    """Show the results of a match against the computer, or between two people at this one."""
    nav, match, recording = app.nav, session.match, session.recorder.recording()
    players = identities(app, session)
    # A match that was taken over is not filed, but its replay should show those who played it.
    save_info = session.save_info or SaveInfo.default_for(match.setup).with_people(players)
    result = MatchResult(recording, match, save_info, players, session.people, match.winner)

    def options() -> RematchOptions:
        tr = app.tr
        rematch = ResultButton(
            "retry", tr("versus.rematch"), partial(nav.game_flow.play_again, session, leave), "restart"
        )
        change = ResultButton("rival", tr("results.change_rival"), partial(nav.lobby, at="rival"), "swords")
        back = ResultButton("title", tr(leave.label), leave.callback)
        return RematchOptions((rematch, change, back) if session.save_info else (rematch, back))

    nav.match_result(result, options, session.seating, leave)
