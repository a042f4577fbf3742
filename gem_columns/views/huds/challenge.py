"""A challenge's goal and limits, and a stage's stars, followed as the game goes."""

from collections.abc import Hashable

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import GOLD, IVORY, SMALL
from gem_columns.rules.board import GEMS
from gem_columns.rules.challenge_mode import ChallengeMode
from gem_columns.rules.match import tally_of
from gem_columns.rules.modes import ATTACK_PER_ROW
from gem_columns.session.alarms import LAST_SECONDS
from gem_columns.session.session import Session
from gem_columns.storage.stages import JourneyStage
from gem_columns.views.huds.hud import Hud, HudHeading
from gem_columns.views.ui import AppContext
from gem_columns.views.widgets import layout, targets
from gem_columns.views.widgets.layout import RIGHT_X, SIDE_X, TOP_Y, box, figure
from gem_columns.views.widgets.page import Page

_X, _WIDTH = -272, 206
_FEW_PIECES, _SOON_SECONDS = 3, 3


class GoalPanels(Hud):
    """The heading, the goal and the next piece."""

    design = (780, 720)

    def __init__(self, app: AppContext, session: Session, heading: HudHeading) -> None:
        super().__init__(app, session)
        self._heading = heading

    def redraw_key(self) -> Hashable:
        game = self.session.game
        return game.score, game.placed, game.elapsed // 1000, game.next, self.session.ranked

    def compose(self, page: Page) -> None:
        tr, game, heading = self.app.tr, self.session.game, self._heading
        badge = heading.badge_text(tr, self.session)
        layout.heading(page, tr(heading.title), badge, _X, _WIDTH + 10)
        area = box(page, _X, TOP_Y, 272, tr("puzzle.goal"), _WIDTH)
        self._goal(page, Box(area.left + 14, area.top + 42, _WIDTH - 28, 156))
        page.divider(area.bottom - 64, _X, 170)
        layout.pair(page, area, area.bottom - 42, tr("play.score"), f"{game.score:,}")
        layout.pair(page, area, area.bottom - 19, tr("play.level"), str(game.level))
        box(page, RIGHT_X, TOP_Y, 176, tr("play.next"))
        layout.next_piece(page, None if self.session.covered else game.next, RIGHT_X)

    def _goal(self, page: Page, area: Box) -> None:
        tr, setup, tally = self.app.tr, self.session.match.setup, self.session.game.tally
        goal = setup.challenge.goal if setup.challenge else ()
        if len(goal) <= 1:
            page.paragraph(targets.goal_text(tr, setup), area._replace(height=110), theme.BUTTON, GOLD)
        step = area.height / max(1, len(goal))
        for index, target in enumerate(goal):
            row = Box(area.left, area.top + index * step, area.width, step)
            if len(goal) == 1:
                targets.target_bar(page, target, tally, Box(area.left, area.bottom - 34, area.width, 20))
            elif targets.wants_every_gem(goal):
                page.gem(GEMS[index], row.left + 12, row.y, 24)
                targets.target_bar(page, target, tally, Box(row.left + 32, row.top, row.width - 32, step))
            elif len(goal) <= 3:
                targets.target_row(page, targets.target_text(tr, target), target, tally, row)
            else:
                targets.target_bar(page, target, tally, row)


class LimitPanels(Hud):
    """What is running out, and what is on its way."""

    def redraw_key(self) -> Hashable:
        game = self.session.game
        return game.placed, game.elapsed // 1000, game.seconds_left, game.charge, game.mode.incoming

    def compose(self, page: Page) -> None:
        tr, game = self.app.tr, self.session.game
        mode = game.mode
        assert isinstance(mode, ChallengeMode)
        terms, seconds = mode.terms, game.elapsed // 1000
        shown: list[tuple[str, str, bool]] = []  # caption, figure, whether it is urgent
        if (left := game.seconds_left) is not None:
            shown.append(("play.time_left", layout.clock(left), left <= LAST_SECONDS))
        if terms.pieces:
            left = terms.pieces - game.placed
            shown.append(("challenge.pieces_left", str(left), left <= _FEW_PIECES))
        if terms.floor_every:
            left = terms.floor_every - seconds % terms.floor_every
            shown.append(("challenge.floor_in", layout.clock(left), left <= _SOON_SECONDS))
        if not terms.pieces:
            shown.append(("results.placed", str(game.placed), False))
        shown.append(("play.time", layout.clock(seconds), False))
        for top, (caption, text, urgent) in zip((285,) if mode.attacks else (285, 381), shown, strict=False):
            figure(page, text, box(page, RIGHT_X, top, 84, tr(caption)), theme.RED if urgent else IVORY)
        if mode.attacks:
            self._wave(page, mode)

    def _wave(self, page: Page, mode: ChallengeMode) -> None:
        tr, (rows, charge) = self.app.tr, divmod(self.session.game.charge, ATTACK_PER_ROW)
        coming = tr("challenge.wave", n=mode.incoming) if mode.incoming else tr("challenge.countered")
        area = box(page, RIGHT_X, 381, 90, coming)
        if mode.incoming:
            tint = theme.RED if mode.wave_in <= 1 else IVORY
            page.text(
                tr("challenge.wave_in", n=max(1, mode.wave_in)),
                area.x,
                area.top + 47,
                theme.VALUE,
                tint,
                max_width=170,
            )
        meter = Box(area.left + 14, area.bottom - 22, area.width - 28, 8)
        page.bar(meter, 1 if rows else charge / ATTACK_PER_ROW, theme.AMBER if rows else theme.ICE)


class StarPanels(Hud):
    """The two stars beyond winning. One is lit if it is held, or if a win is sure to earn it."""

    def __init__(
        self, app: AppContext, session: Session, stage: JourneyStage, held: tuple[bool, ...]
    ) -> None:
        super().__init__(app, session)
        self._stage, self._held = stage, held

    def redraw_key(self) -> Hashable:
        game = self.session.game
        return tuple(
            game.tally.get(target.measure) for target in self._stage.targets
        ), self.session.match.results

    def compose(self, page: Page) -> None:
        tr, tally = self.app.tr, tally_of(self.session.match)
        area = (
            Box.at(-SIDE_X, 577, layout.SIDE_WIDTH, 200)
            if self._stage.rival
            else Box.at(_X, 505, _WIDTH, 250)
        )
        page.panel(area, PlateStyle.BOX)
        step = (area.height - 16) / len(self._stage.targets)
        for index, target in enumerate(self._stage.targets):
            row = Box(area.left + 12, area.top + 8 + index * step, area.width - 24, step - 12)
            on_course = target.met_by(tally) and not target.at_most
            page.star(row.left + 14, row.y - 12, 28, on_course or self._held[index + 1])
            words_box = Box(row.left + 34, row.top, row.width - 30, row.height - 24)
            page.paragraph(targets.target_text(tr, target), words_box, SMALL, IVORY, Align.LEFT)
            targets.target_bar(page, target, tally, Box(row.left, row.bottom - 22, row.width, 20))
