"""Show a challenge's goal and limits as the game goes."""

from collections.abc import Hashable
from functools import partial

from gem_columns.gems import GEMS
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import GOLD, IVORY
from gem_columns.rules.challenge_mode import ChallengeMode
from gem_columns.rules.modes import ATTACK_PER_ROW
from gem_columns.rules.tally import StatTarget
from gem_columns.session.danger_warnings import LAST_SECONDS
from gem_columns.session.session import Session
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud, HudHeading
from gem_columns.ui.layout import pair
from gem_columns.ui.wells.arrangement import WellDesign
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import captioned, counter, heading, next_pieces
from gem_columns.ui.wells.reading_panel import Paragraph, Row, Section, reading_panel
from gem_columns.ui.widgets import goal_progress

_BAR_HEIGHT = 22
_FEW_PIECES, _SOON_SECONDS = 3, 3


class GoalPanels(Hud):
    """A HUD piece that shows the heading, the progress towards the goal, and the next piece."""

    design = WellDesign(206, has_words=True)

    def __init__(self, app: AppContext, session: Session, heading: HudHeading) -> None:
        super().__init__(app, session)
        self._heading = heading

    def redraw_key(self) -> Hashable:
        game = self.session.game
        return game.score, game.placed, game.elapsed // 1000, game.next, self.session.ranked

    def compose(self, page: WellPage) -> None:
        tr, game = self.app.tr, self.session.game
        heading(page, page.left, tr(self._heading.title), self._heading.badge_text(tr, self.session))
        sections = [*self._goal(page), Row(62, partial(self._draw_score, page))]
        reading_panel(page, page.left, tr("puzzle.goal"), sections, 272)
        next_pieces(page, page.right, tr("play.next"), None if self.session.covered else game.next)

    def _goal(self, page: WellPage) -> list[Section]:
        tr, setup, tally = self.app.tr, self.session.match.setup, self.session.game.tally
        goal = setup.challenge.goal if setup.challenge else ()
        bars = [Row(_BAR_HEIGHT, partial(goal_progress.target_bar, page, target, tally)) for target in goal]
        if len(goal) <= 1:
            return [Paragraph(goal_progress.goal_text(tr, setup), theme.BUTTON, GOLD), *bars]
        if goal_progress.wants_every_gem(goal):
            return [
                Row(_BAR_HEIGHT, partial(self._draw_gem_bar, page, gem, target))
                for gem, target in zip(GEMS, goal, strict=True)
            ]
        if len(goal) > 3:
            return [*bars]
        return [
            [Paragraph(goal_progress.target_text(tr, target), theme.SMALL, IVORY, Align.LEFT), bar]
            for target, bar in zip(goal, bars, strict=True)
        ]

    def _draw_gem_bar(self, page: WellPage, gem: str, target: StatTarget, row: Box) -> None:
        page.gem(gem, row.left + 12, row.y, 24)
        bar = Box(row.left + 32, row.top, row.width - 32, row.height)
        goal_progress.target_bar(page, target, self.session.game.tally, bar)

    def _draw_score(self, page: WellPage, row: Box) -> None:
        tr, game, area = self.app.tr, self.session.game, Box.at(row.x, row.y, row.width + 24, row.height)
        page.divider(row.top + 7, row.x, 170)
        pair(page, area, row.top + 29, tr("play.score"), f"{game.score:,}")
        pair(page, area, row.top + 52, tr("play.level"), str(game.level))


class LimitPanels(Hud):
    """A HUD piece that shows the time and pieces left, and when the floor or an attack wave will rise."""

    def redraw_key(self) -> Hashable:
        game = self.session.game
        return game.placed, game.elapsed // 1000, game.seconds_left, game.charge, game.mode.incoming

    def compose(self, page: WellPage) -> None:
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
        for caption, text, urgent in counters[: 1 if mode.attacks else 2]:
            counter(page, page.right, tr(caption), text, theme.RED if urgent else IVORY)
        if mode.attacks:
            caption = tr("challenge.wave", n=mode.incoming) if mode.incoming else tr("challenge.countered")
            captioned(page, page.right, 90, caption, partial(self._draw_wave, page, mode))

    def _draw_wave(self, page: WellPage, mode: ChallengeMode, area: Box) -> None:
        rows, charge = divmod(self.session.game.charge, ATTACK_PER_ROW)
        if mode.incoming:
            tint = theme.RED if mode.wave_in <= 1 else IVORY
            text = self.app.tr("challenge.wave_in", n=max(1, mode.wave_in))
            page.text(text, area.x, area.top + 47, theme.VALUE, tint, max_width=area.width - 20)
        page.meters[0] = meter = Box(area.left + 14, area.bottom - 22, area.width - 28, 8)
        page.bar(meter, 1 if rows else charge / ATTACK_PER_ROW, theme.AMBER if rows else theme.ICE)
