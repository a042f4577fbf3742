"""Shows both scores of a race, the lead between them, and the result."""

from collections.abc import Hashable, Mapping

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import Action
from gem_columns.features.race.game import RIVAL, YOU, Race, RaceResult, ranking_key
from gem_columns.gems import GEMS
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SEAT_TINTS
from gem_columns.rules.challenge_mode import ChallengeMode
from gem_columns.rules.game import Game, GamePhase
from gem_columns.rules.setup import ModeName
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.layout import SIDE_WIDTH, TOP_Y, captioned_panel, figure
from gem_columns.ui.page import SHARE, Callback, Page
from gem_columns.ui.widgets import goal_progress
from gem_columns.ui.widgets.clock import clock_panel, seconds_shown
from gem_columns.ui.widgets.side_panels import MIDDLE_WIDTH, name_plate, score_panel, side_x

_GOALS_SHOWN = len(GEMS)
_MIN_BAR_SCALE = 500  # points for a full bar, so that the first drop does not look like a rout


class RacePanels(Hud):
    """The HUD panels round a race's two wells: the scores, the clock, the lead and any goal."""

    design_size = layout.VERSUS_DESIGN

    def __init__(self, app: AppContext, race: Race, name: str) -> None:
        """Create the panels. `name` is that of whoever played the recording, if it is known."""
        super().__init__(app, race.session)
        self.race, self._name = race, name
        self.plaques = not race.session.match.setup.challenge  # they would hang over its goal

    def redraw_key(self) -> Hashable:
        sides = tuple((g.score, g.level, g.next, g.placed, g.phase) for g in self.session.match.games)
        return sides, seconds_shown(self.session.game), self.race.final

    def compose(self, page: Page) -> None:
        tr, games = self.app.tr, self.session.match.games
        layout.heading(page, tr("race.title"), tr("play.unranked"), 0, MIDDLE_WIDTH)
        captioned_panel(page, 0, TOP_Y, 176, tr("play.next"), MIDDLE_WIDTH)
        clock_panel(page, tr, games[YOU], 0, MIDDLE_WIDTH)
        self._lead(page)
        for seat, game in enumerate(games):
            layout.next_piece(page, None if self.session.covered else game.next, (2 * seat - 1) * 36)
            self._side(page, seat, game)
        if self.session.match.setup.challenge:
            self._goal(page)
        if games[RIVAL].phase is GamePhase.STOPPED and not self.session.over:
            page.plate(PlateStyle.BOX, area := Box.at(layout.well_positions(2)[RIVAL], 150, 220, 56))
            page.text(tr("race.finished"), area.x, area.y, theme.BUTTON, max_width=196)

    def _lead(self, page: Page) -> None:
        tr, lead, games = self.app.tr, self.race.lead, self.session.match.games
        state, tint = ("ahead", SEAT_TINTS[YOU]) if lead > 0 else ("behind", SEAT_TINTS[RIVAL])
        area = captioned_panel(page, 0, 381, 110, tr(f"race.{state if lead else 'level'}"), MIDDLE_WIDTH)
        figure(
            page, f"{'+' if lead > 0 else '−' if lead else ''}{abs(lead):,}", area, tint if lead else IVORY
        )
        # The bar reaches from the middle towards the well that leads.
        track = Box.at(0, area.bottom - 20, MIDDLE_WIDTH - 28, 8)
        reach = track.width / 2 * lead / max(_MIN_BAR_SCALE, *(game.score for game in games))
        page.fill(track, theme.GROOVE)
        page.fill(Box(min(0, -reach), track.top, abs(reach), track.height), tint, above=1)
        page.fill(Box.at(0, track.y, 2, 16), IVORY, above=2)
        area = captioned_panel(page, 0, 503, 127, tr("race.to_beat"), MIDDLE_WIDTH)
        if final := self.race.final:
            figure(page, f"{final.score:,}", area, GOLD)
            page.text(layout.format_duration(final.time // 1000), 0, area.top + 100, CAPTION, MUTED)

    def _side(self, page: Page, seat: int, game: Game) -> None:
        tr, figures = self.app.tr, {"play.level": str(game.level)}
        name_plate(page, seat, tr("race.you") if seat == YOU else self._name or tr("results.replay"), 48)
        if game.mode.setup.mode is ModeName.BOMB:
            figures["play.stage"] = str(game.mode.stage)
        elif limit := game.mode.piece_limit:
            figures["play.pieces"] = f"{game.placed}/{limit}"
        else:
            figures["play.best_chain"] = str(game.best_chain)
        score_panel(page, tr, seat, game.score, figures)
        if isinstance(game.mode, ChallengeMode):
            self._progress(page, side_x(seat), game, game.mode)

    def _goal(self, page: Page) -> None:
        tr, area = self.app.tr, Box(70, 661, 485, 44)
        goal = goal_progress.goal_text(tr, self.session.match.setup)
        page.panel(area, PlateStyle.BOX)
        page.text(f"{tr('puzzle.goal')}: {goal}", area.x, area.y, CAPTION, GOLD, max_width=area.width - 20)

    def _progress(self, page: Page, x: float, game: Game, mode: ChallengeMode) -> None:
        tr, goal = self.app.tr, mode.terms.goal[:_GOALS_SHOWN]
        if not (goal or mode.attacks):
            return
        area = Box(x - SIDE_WIDTH / 2, 285, SIDE_WIDTH, 16 + 22 * len(goal) + 44 * mode.attacks)
        page.panel(area, PlateStyle.BOX)
        inset = 24 * goal_progress.wants_every_gem(goal)
        for index, target in enumerate(goal):
            row = Box(area.left + 12 + inset, area.top + 8 + 22 * index, area.width - 24 - inset, 22)
            goal_progress.target_bar(page, target, game.tally, row)
            if inset:
                page.gem(GEMS[index], area.left + 20, row.y, 20)
        if mode.incoming:
            wave = (
                tr("challenge.wave", n=mode.incoming),
                tr("challenge.wave_in", n=max(1, mode.wave_in)),
            )
            for y, text in zip((area.bottom - 41, area.bottom - 19), wave, strict=True):
                page.text(
                    text, x, y, CAPTION, theme.RED if mode.wave_in <= 1 else IVORY, max_width=area.width - 16
                )


class RaceResultPanel(Hud):
    """The HUD panel that says who won and why, and offers what to do next.

    Until the result is known, it shows the game's controls.
    """

    def __init__(self, app: AppContext, race: Race, controls: Hud, choices: Mapping[str, Callback]) -> None:
        super().__init__(app, race.session)
        self._race, self._controls, self._choices = race, controls, choices
        self._announced = False

    def redraw_key(self) -> Hashable:
        return self._race.verdict, self._controls.redraw_key()

    def update(self) -> None:
        if self._race.verdict and not self._announced:
            self._announced = True
            self.app.audio.play(SoundCue.DEFEAT if self._race.verdict is RaceResult.LOST else SoundCue.WIN)

    def compose(self, page: Page) -> None:
        if not (verdict := self._race.verdict):
            self._controls.compose(page)
            return
        tr, x = self.app.tr, layout.well_positions(2)[YOU]
        page.shortcuts[Action.RESTART] = self._choices["again"]
        with page.raised(4):
            page.plate(PlateStyle.BOX, area := Box.at(x, 250, 232, 170))
            page.text(tr(f"race.{verdict}"), x, area.top + 44, theme.TITLE, max_width=210)
            page.paragraph(self._reason(verdict), Box(x - 104, area.top + 76, 208, 84), BODY)
            labels = {"again": "race.again", SHARE: "share.share", "back": "menu.back"}
            for index, (name, label) in enumerate(labels.items()):
                page.button(name, tr(label), Box.at(x, 372 + 54 * index, 232, 46), self._choices[name])

    def _reason(self, verdict: RaceResult) -> str:
        tr, games = self.app.tr, self.session.match.games
        solved = [ranking_key(game)[0] for game in games]
        if solved[YOU] != solved[RIVAL]:
            return tr(f"race.{verdict}_by_goal")
        if sooner := ranking_key(games[YOU])[1] - ranking_key(games[RIVAL])[1]:
            return tr(f"race.{verdict}_by_time", seconds=f"{abs(sooner) / 1000:g}")
        return tr(f"race.{verdict}_by_score", n=abs(self._race.lead))
