"""Shows both scores of a race, the lead between them, and the result."""

from collections.abc import Hashable, Mapping
from functools import partial

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import Action
from gem_columns.features.race.game import RIVAL, YOU, Race, RaceResult, ranking_key
from gem_columns.gems import GEMS
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import CAPTION, GOLD, IVORY, MUTED, SEAT_TINTS
from gem_columns.rules.challenge_mode import ChallengeMode
from gem_columns.rules.game import Game, GamePhase
from gem_columns.rules.setup import ModeName
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.layout import figure
from gem_columns.ui.page import SHARE, Callback, MenuItem
from gem_columns.ui.wells.blocks import BUTTON_GAP
from gem_columns.ui.wells.buttons import (
    wrapped_button,
)
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import banner, captioned, heading, next_pieces
from gem_columns.ui.wells.reading_panel import Paragraph, reading_panel
from gem_columns.ui.widgets import goal_progress
from gem_columns.ui.widgets.clock import clock_panel, seconds_shown
from gem_columns.ui.widgets.side_panels import TWO_WELLS, name_plate, score_panel

_GOALS_SHOWN = len(GEMS)
_MIN_BAR_SCALE = 500  # points for a full bar, so that the first drop does not look like a rout


class RacePanels(Hud):
    """The HUD panels round a race's two wells: the scores, the clock, the lead and any goal."""

    def __init__(self, app: AppContext, race: Race, name: str) -> None:
        """Create the panels. `name` is that of whoever played the recording, if it is known."""
        super().__init__(app, race.session)
        self.race, self._name = race, name
        self.design = TWO_WELLS._replace(has_words=bool(race.session.match.setup.challenge))

    def redraw_key(self) -> Hashable:
        sides = tuple((g.score, g.level, g.next, g.placed, g.phase) for g in self.session.match.games)
        return sides, seconds_shown(self.session.game), self.race.final

    def compose(self, page: WellPage) -> None:
        tr, games = self.app.tr, self.session.match.games
        heading(page, page.middle, tr("race.title"), tr("play.unranked"))
        next_pieces(
            page, page.middle, tr("play.next"), *(None if self.session.covered else g.next for g in games)
        )
        clock_panel(page, page.middle, tr, games[YOU])
        state = "level" if not self.race.lead else "ahead" if self.race.lead > 0 else "behind"
        captioned(page, page.middle, 110, tr(f"race.{state}"), partial(self._draw_lead, page))
        captioned(page, page.middle, 127, tr("race.to_beat"), partial(self._draw_final, page))
        for seat, game in enumerate(games):
            self._side(page, seat, game)
        if self.session.match.setup.challenge:
            goal = Paragraph(goal_progress.goal_text(tr, self.session.match.setup), CAPTION, GOLD)
            reading_panel(page, page.sides[RIVAL], tr("puzzle.goal"), [goal], 0)
        if games[RIVAL].phase is GamePhase.STOPPED and not self.session.over:
            banner(page, RIVAL, 12.4, [Paragraph(tr("race.finished"), theme.BUTTON)])

    def _draw_lead(self, page: WellPage, area: Box) -> None:
        lead, games = self.race.lead, self.session.match.games
        tint = SEAT_TINTS[YOU if lead > 0 else RIVAL]
        figure(
            page, f"{'+' if lead > 0 else '−' if lead else ''}{abs(lead):,}", area, tint if lead else IVORY
        )
        # The bar reaches from the middle towards the well that leads.
        track = Box.at(0, area.bottom - 20, area.width - 28, 8)
        reach = track.width / 2 * lead / max(_MIN_BAR_SCALE, *(game.score for game in games))
        page.fill(track, theme.GROOVE)
        page.fill(Box(min(0, -reach), track.top, abs(reach), track.height), tint, above=1)
        page.fill(Box.at(0, track.y, 2, 16), IVORY, above=2)

    def _draw_final(self, page: WellPage, area: Box) -> None:
        if final := self.race.final:
            figure(page, f"{final.score:,}", area, GOLD)
            page.text(layout.format_duration(final.time // 1000), 0, area.top + 100, CAPTION, MUTED)

    def _side(self, page: WellPage, seat: int, game: Game) -> None:
        tr, figures = self.app.tr, {"play.level": str(game.level)}
        name_plate(page, seat, tr("race.you") if seat == YOU else self._name or tr("results.replay"), 48)
        if game.mode.setup.mode is ModeName.BOMB:
            figures["play.stage"] = str(game.mode.stage)
        elif limit := game.mode.piece_limit:
            figures["play.pieces"] = f"{game.placed}/{limit}"
        else:
            figures["play.best_chain"] = str(game.best_chain)
        score_panel(page, tr, seat, game.score, figures)
        if isinstance(mode := game.mode, ChallengeMode) and (mode.terms.goal or mode.attacks):
            height = 16 + 22 * len(mode.terms.goal[:_GOALS_SHOWN]) + 44 * mode.attacks
            page.sides[seat].add(height, partial(self._draw_progress, page, game, mode))

    def _draw_progress(self, page: WellPage, game: Game, mode: ChallengeMode, area: Box) -> None:
        tr, goal = self.app.tr, mode.terms.goal[:_GOALS_SHOWN]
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
                    text,
                    area.x,
                    y,
                    CAPTION,
                    theme.RED if mode.wave_in <= 1 else IVORY,
                    max_width=area.width - 16,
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

    def compose(self, page: WellPage) -> None:
        if not (verdict := self._race.verdict):
            self._controls.compose(page)
            return
        tr = self.app.tr
        page.shortcuts[Action.RESTART] = self._choices["again"]
        with page.raised(4):
            words = Paragraph(tr(f"race.{verdict}"), theme.TITLE), Paragraph(self._reason(verdict))
            box = banner(page, YOU, 11.3, words)
            for name, label in {"again": "race.again", SHARE: "share.share", "back": "menu.back"}.items():
                item = MenuItem(name, box, self._choices[name])
                height, draw = wrapped_button(page, item, tr(label), scale=page.banner_scale)
                draw(box := Box(box.left, box.bottom + BUTTON_GAP, box.width, height))

    def _reason(self, verdict: RaceResult) -> str:
        tr, games = self.app.tr, self.session.match.games
        solved = [ranking_key(game)[0] for game in games]
        if solved[YOU] != solved[RIVAL]:
            return tr(f"race.{verdict}_by_goal")
        if sooner := ranking_key(games[YOU])[1] - ranking_key(games[RIVAL])[1]:
            return tr(f"race.{verdict}_by_time", seconds=f"{abs(sooner) / 1000:g}")
        return tr(f"race.{verdict}_by_score", n=abs(self._race.lead))
