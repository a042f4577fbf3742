"""The panels round a race: both scores, the lead between them, and the verdict."""

from collections.abc import Hashable, Mapping

from gem_columns.audio import Cue
from gem_columns.controls.actions import Action
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, IVORY, MUTED, SEAT_TINTS
from gem_columns.rules.board import GEMS
from gem_columns.rules.challenge import ChallengeMode
from gem_columns.rules.game import Game, Phase
from gem_columns.rules.setup import ModeName
from gem_columns.session.race import RIVAL, YOU, Race, Verdict, standing
from gem_columns.views.huds.hud import Hud
from gem_columns.views.sharer import SHARE
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import layout, targets
from gem_columns.views.widgets.clock import clock_panel, seconds_shown
from gem_columns.views.widgets.layout import SIDE_WIDTH, TOP_Y, box, figure
from gem_columns.views.widgets.page import Choice, Page
from gem_columns.views.widgets.sides import MIDDLE_WIDTH, name_plate, score_panel, side_x

_GOALS_SHOWN = len(GEMS)
_LEAST_SCALE = 500  # points for a full bar, so that the first drop does not look like a rout


class RacePanels(Hud):
    design = layout.VERSUS_DESIGN

    def __init__(self, ui: Ui, race: Race, name: str) -> None:
        """`name` is that of whoever played the recording, if it is known."""
        super().__init__(ui, race.session)
        self.race, self._name = race, name
        self.plaques = not race.session.match.setup.challenge  # they would hang over its goal

    def watch(self) -> Hashable:
        sides = tuple((g.score, g.level, g.next, g.placed, g.phase) for g in self.session.match.games)
        return sides, seconds_shown(self.session.game), self.race.final

    def compose(self, page: Page) -> None:
        words, games = self.ui.words, self.session.match.games
        layout.heading(page, words("race.title"), words("play.unranked"), 0, MIDDLE_WIDTH)
        box(page, 0, TOP_Y, 176, words("play.next"), MIDDLE_WIDTH)
        clock_panel(page, words, games[YOU], 0, MIDDLE_WIDTH)
        self._lead(page)
        for seat, game in enumerate(games):
            layout.next_piece(page, None if self.session.covered else game.next, (2 * seat - 1) * 36)
            self._side(page, seat, game)
        if self.session.match.setup.challenge:
            self._goal(page)
        if games[RIVAL].phase is Phase.STOPPED and not self.session.over:
            page.plate(PlateStyle.BOX, area := Box.at(layout.well_positions(2)[RIVAL], 150, 220, 56))
            page.text(words("race.finished"), area.x, area.y, theme.BUTTON, room=196)

    def _lead(self, page: Page) -> None:
        words, lead, games = self.ui.words, self.race.lead, self.session.match.games
        state, tint = ("ahead", SEAT_TINTS[YOU]) if lead > 0 else ("behind", SEAT_TINTS[RIVAL])
        area = box(page, 0, 381, 110, words(f"race.{state if lead else 'level'}"), MIDDLE_WIDTH)
        figure(
            page, f"{'+' if lead > 0 else '−' if lead else ''}{abs(lead):,}", area, tint if lead else IVORY
        )
        # The bar reaches from the middle towards the well that leads.
        track = Box.at(0, area.bottom - 20, MIDDLE_WIDTH - 28, 8)
        reach = track.width / 2 * lead / max(_LEAST_SCALE, *(game.score for game in games))
        page.fill(track, theme.GROOVE)
        page.fill(Box(min(0, -reach), track.top, abs(reach), track.height), tint, above=1)
        page.fill(Box.at(0, track.y, 2, 16), IVORY, above=2)
        area = box(page, 0, 503, 127, words("race.to_beat"), MIDDLE_WIDTH)
        if final := self.race.final:
            figure(page, f"{final.score:,}", area, GOLD)
            page.text(layout.clock(final.time // 1000), 0, area.top + 100, CAPTION, MUTED)

    def _side(self, page: Page, seat: int, game: Game) -> None:
        words, figures = self.ui.words, {"play.level": str(game.level)}
        name_plate(
            page, seat, words("race.you") if seat == YOU else self._name or words("results.replay"), 48
        )
        if game.mode.setup.mode is ModeName.BOMB:
            figures["play.stage"] = str(game.mode.stage)
        elif limit := game.mode.piece_limit:
            figures["play.pieces"] = f"{game.placed}/{limit}"
        else:
            figures["play.best_chain"] = str(game.best_chain)
        score_panel(page, words, seat, game.score, figures)
        if isinstance(game.mode, ChallengeMode):
            self._progress(page, side_x(seat), game, game.mode)

    def _goal(self, page: Page) -> None:
        words, area = self.ui.words, Box(70, 661, 485, 44)
        goal = targets.goal_text(words, self.session.match.setup)
        page.panel(area, PlateStyle.BOX)
        page.text(f"{words('puzzle.goal')}: {goal}", area.x, area.y, CAPTION, GOLD, room=area.width - 20)

    def _progress(self, page: Page, x: float, game: Game, mode: ChallengeMode) -> None:
        words, goal = self.ui.words, mode.terms.goal[:_GOALS_SHOWN]
        if not (goal or mode.attacks):
            return
        area = Box(x - SIDE_WIDTH / 2, 285, SIDE_WIDTH, 16 + 22 * len(goal) + 44 * mode.attacks)
        page.panel(area, PlateStyle.BOX)
        inset = 24 * targets.wants_every_gem(goal)
        for index, target in enumerate(goal):
            row = Box(area.left + 12 + inset, area.top + 8 + 22 * index, area.width - 24 - inset, 22)
            targets.target_bar(page, target, game.tally, row)
            if inset:
                page.gem(GEMS[index], area.left + 20, row.y, 20)
        if mode.incoming:
            wave = (
                words("challenge.wave", n=mode.incoming),
                words("challenge.wave_in", n=max(1, mode.wave_in)),
            )
            for y, text in zip((area.bottom - 41, area.bottom - 19), wave, strict=True):
                page.text(
                    text, x, y, CAPTION, theme.RED if mode.wave_in <= 1 else IVORY, room=area.width - 16
                )


class RaceVerdict(Hud):
    """Who won and why, and what next. Until that is known, the game's controls are shown."""

    def __init__(self, ui: Ui, race: Race, controls: Hud, choices: Mapping[str, Choice]) -> None:
        super().__init__(ui, race.session)
        self._race, self._controls, self._choices = race, controls, choices
        self._announced = False

    def watch(self) -> Hashable:
        return self._race.verdict, self._controls.watch()

    def update(self) -> None:
        if self._race.verdict and not self._announced:
            self._announced = True
            self.ui.audio.play(Cue.DEFEAT if self._race.verdict is Verdict.LOST else Cue.WIN)

    def compose(self, page: Page) -> None:
        if not (verdict := self._race.verdict):
            self._controls.compose(page)
            return
        words, x = self.ui.words, layout.well_positions(2)[YOU]
        page.shortcuts[Action.RESTART] = self._choices["again"]
        with page.raised(4):
            page.plate(PlateStyle.BOX, area := Box.at(x, 250, 232, 170))
            page.text(words(f"race.{verdict}"), x, area.top + 44, theme.TITLE, room=210)
            page.paragraph(self._reason(verdict), Box(x - 104, area.top + 76, 208, 84), BODY)
            labels = {"again": "race.again", SHARE: "share.share", "back": "menu.back"}
            for index, (name, label) in enumerate(labels.items()):
                page.button(name, words(label), Box.at(x, 372 + 54 * index, 232, 46), self._choices[name])

    def _reason(self, verdict: Verdict) -> str:
        words, games = self.ui.words, self.session.match.games
        solved = [standing(game)[0] for game in games]
        if solved[YOU] != solved[RIVAL]:
            return words(f"race.{verdict}_by_goal")
        if sooner := standing(games[YOU])[1] - standing(games[RIVAL])[1]:
            return words(f"race.{verdict}_by_time", seconds=f"{abs(sooner) / 1000:g}")
        return words(f"race.{verdict}_by_score", n=abs(self._race.lead))
