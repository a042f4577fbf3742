"""Show a challenge's goal and limits as the game goes."""

from collections.abc import Hashable

from gem_columns.gems import GEMS
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import GOLD, IVORY
from gem_columns.rules.challenge_mode import ChallengeMode
from gem_columns.rules.modes import ATTACK_PER_ROW
from gem_columns.session.danger_warnings import LAST_SECONDS
from gem_columns.session.session import Session
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud, HudHeading
from gem_columns.ui.layout import RIGHT_X, TOP_Y, captioned_panel, figure
from gem_columns.ui.page import Page
from gem_columns.ui.widgets import goal_progress

GOAL_X, GOAL_WIDTH = -272, 206
_FEW_PIECES, _SOON_SECONDS = 3, 3


class GoalPanels(Hud):
    """A HUD piece that shows the heading, the progress towards the goal, and the next piece."""

    design_size = (780, 720)

    def __init__(self, app: AppContext, session: Session, heading: HudHeading) -> None:
        super().__init__(app, session)
        self._heading = heading

    def redraw_key(self) -> Hashable:
        game = self.session.game
        return game.score, game.placed, game.elapsed // 1000, game.next, self.session.ranked

    def compose(self, page: Page) -> None:
        tr, game, heading = self.app.tr, self.session.game, self._heading
        badge = heading.badge_text(tr, self.session)
        layout.heading(page, tr(heading.title), badge, GOAL_X, GOAL_WIDTH + 10)
        area = captioned_panel(page, GOAL_X, TOP_Y, 272, tr("puzzle.goal"), GOAL_WIDTH)
        self._draw_goal(page, Box(area.left + 14, area.top + 42, GOAL_WIDTH - 28, 156))
        page.divider(area.bottom - 64, GOAL_X, 170)
        layout.pair(page, area, area.bottom - 42, tr("play.score"), f"{game.score:,}")
        layout.pair(page, area, area.bottom - 19, tr("play.level"), str(game.level))
        captioned_panel(page, RIGHT_X, TOP_Y, 176, tr("play.next"))
        layout.next_piece(page, None if self.session.covered else game.next, RIGHT_X)

    def _draw_goal(self, page: Page, area: Box) -> None:
        tr, setup, tally = self.app.tr, self.session.match.setup, self.session.game.tally
        goal = setup.challenge.goal if setup.challenge else ()
        if len(goal) <= 1:
            page.paragraph(goal_progress.goal_text(tr, setup), area._replace(height=110), theme.BUTTON, GOLD)
        step = area.height / max(1, len(goal))
        for index, target in enumerate(goal):
            row = Box(area.left, area.top + index * step, area.width, step)
            if len(goal) == 1:
                goal_progress.target_bar(
                    page, target, tally, Box(area.left, area.bottom - 34, area.width, 20)
                )
            elif goal_progress.wants_every_gem(goal):
                page.gem(GEMS[index], row.left + 12, row.y, 24)
                goal_progress.target_bar(
                    page, target, tally, Box(row.left + 32, row.top, row.width - 32, step)
                )
            elif len(goal) <= 3:
                goal_progress.target_row(page, goal_progress.target_text(tr, target), target, tally, row)
            else:
                goal_progress.target_bar(page, target, tally, row)


class LimitPanels(Hud):
    """A HUD piece that shows the time and pieces left, and when the floor or an attack wave will rise."""

    def redraw_key(self) -> Hashable:
        game = self.session.game
        return game.placed, game.elapsed // 1000, game.seconds_left, game.charge, game.mode.incoming

    def compose(self, page: Page) -> None:
        tr, game = self.app.tr, self.session.game
        mode = game.mode
        assert isinstance(mode, ChallengeMode)
        terms, seconds = mode.terms, game.elapsed // 1000
        counters: list[tuple[str, str, bool]] = []  # caption, figure, whether it is urgent
        if (left := game.seconds_left) is not None:
            counters.append(("play.time_left", layout.format_duration(left), left <= LAST_SECONDS))
        if terms.pieces:
            left = terms.pieces - game.placed
            counters.append(("challenge.pieces_left", str(left), left <= _FEW_PIECES))
        if terms.floor_every:
            left = terms.floor_every - seconds % terms.floor_every
            counters.append(("challenge.floor_in", layout.format_duration(left), left <= _SOON_SECONDS))
        if not terms.pieces:
            counters.append(("results.placed", str(game.placed), False))
        counters.append(("play.time", layout.format_duration(seconds), False))
        for top, (caption, text, urgent) in zip(
            (285,) if mode.attacks else (285, 381), counters, strict=False
        ):
            figure(
                page,
                text,
                captioned_panel(page, RIGHT_X, top, 84, tr(caption)),
                theme.RED if urgent else IVORY,
            )
        if mode.attacks:
            self._draw_wave(page, mode)

    def _draw_wave(self, page: Page, mode: ChallengeMode) -> None:
        tr, (rows, charge) = self.app.tr, divmod(self.session.game.charge, ATTACK_PER_ROW)
        caption = tr("challenge.wave", n=mode.incoming) if mode.incoming else tr("challenge.countered")
        area = captioned_panel(page, RIGHT_X, 381, 90, caption)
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
