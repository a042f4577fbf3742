"""The panels round a race: both scores, the lead between them, and the verdict."""

from collections.abc import Hashable, Mapping

from gem_columns.audio import Cue
from gem_columns.controls.actions import Action
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, PlateStyle
from gem_columns.graphics.marks import Layer
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, HEADING, IVORY, MUTED, SEAT_TINTS
from gem_columns.rules.board import GEMS
from gem_columns.rules.challenge import ChallengeMode
from gem_columns.rules.game import Game, Phase
from gem_columns.rules.setup import ModeName
from gem_columns.session.alarms import LAST_SECONDS
from gem_columns.session.race import RIVAL, YOU, Race, Verdict, standing
from gem_columns.views.huds.hud import Hud
from gem_columns.views.sharer import SHARE
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import layout, targets
from gem_columns.views.widgets.layout import SIDE_WIDTH, SIDE_X, TOP_Y, box, figure
from gem_columns.views.widgets.page import Choice, Page

_MIDDLE_WIDTH = 150
_GOALS_SHOWN = len(GEMS)
_LEAST_SCALE = 500  # points for a full bar, so that the first drop does not look like a rout


class RacePanels(Hud):
    design = layout.VERSUS_DESIGN

    def __init__(self, ui: Ui, race: Race, name: str) -> None:
        """`name` is that of whoever played the recording, if it is known."""
        super().__init__(ui, race.session)
        self.race, self._name = race, name

    @property
    def _seconds(self) -> int:
        game = self.session.game
        return game.elapsed // 1000 if game.seconds_left is None else game.seconds_left

    def watch(self) -> Hashable:
        sides = tuple((g.score, g.level, g.next, g.placed, g.phase) for g in self.session.match.games)
        return sides, self._seconds, self.race.final

    def compose(self, page: Page) -> None:
        words, games = self.ui.words, self.session.match.games
        page.text(words("race.title"), 0, 36, HEADING, room=_MIDDLE_WIDTH)
        page.text(words("play.unranked"), 0, 73, CAPTION, theme.ICE, room=_MIDDLE_WIDTH)
        box(page, 0, TOP_Y, 176, words("play.next"), _MIDDLE_WIDTH)
        timed = games[YOU].seconds_left is not None
        area = box(page, 0, 285, 84, words("play.time_left" if timed else "play.time"), _MIDDLE_WIDTH)
        late = timed and self._seconds <= LAST_SECONDS
        figure(page, layout.clock(self._seconds), area, theme.RED if late else IVORY)
        self._lead(page)
        for seat, game in enumerate(games):
            if game.next:
                page.piece(game.next, (2 * seat - 1) * 36, TOP_Y + 103, layout.CELL, layer=Layer.FRONT)
            self._side(page, seat, game)
        if self.session.match.setup.challenge:
            self._goal(page)
        if games[RIVAL].phase is Phase.STOPPED and not self.session.over:
            page.plate(PlateStyle.BOX, area := Box.at(layout.well_positions(2)[RIVAL], 150, 220, 56))
            page.text(words("race.finished"), area.x, area.y, theme.BUTTON, room=196)

    def _lead(self, page: Page) -> None:
        words, lead, games = self.ui.words, self.race.lead, self.session.match.games
        state, tint = ("ahead", SEAT_TINTS[YOU]) if lead > 0 else ("behind", SEAT_TINTS[RIVAL])
        area = box(page, 0, 381, 110, words(f"race.{state if lead else 'level'}"), _MIDDLE_WIDTH)
        figure(
            page, f"{'+' if lead > 0 else '−' if lead else ''}{abs(lead):,}", area, tint if lead else IVORY
        )
        # The bar reaches from the middle towards the well that leads.
        track = Box.at(0, area.bottom - 20, _MIDDLE_WIDTH - 28, 8)
        reach = track.width / 2 * lead / max(_LEAST_SCALE, *(game.score for game in games))
        page.fill(track, theme.GROOVE)
        page.fill(Box(min(0, -reach), track.top, abs(reach), track.height), tint, above=1)
        page.fill(Box.at(0, track.y, 2, 16), IVORY, above=2)
        area = box(page, 0, 503, 127, words("race.to_beat"), _MIDDLE_WIDTH)
        if final := self.race.final:
            figure(page, f"{final.score:,}", area, GOLD)
            page.text(layout.clock(final.time // 1000), 0, area.top + 100, CAPTION, MUTED)

    def _side(self, page: Page, seat: int, game: Game) -> None:
        words, x, setup = self.ui.words, (2 * seat - 1) * SIDE_X, game.mode.setup
        name = words("race.you") if seat == YOU else self._name or words("race.recording")
        page.panel(Box.at(x, 58, SIDE_WIDTH + 20, 54), PlateStyle.BOX)
        page.text(name, x, 58, theme.BUTTON, SEAT_TINTS[seat], room=SIDE_WIDTH + 4)
        area = box(page, x, TOP_Y, 176, words("play.score"), SIDE_WIDTH)
        figure(page, f"{game.score:,}", area, down=60)
        page.flourish(area.top + 96, x, 120)
        layout.pair(page, area, area.top + 124, words("play.level"), str(game.level))
        if setup.mode is ModeName.BOMB:
            layout.pair(page, area, area.top + 150, words("play.stage"), str(game.mode.stage))
        elif limit := game.mode.piece_limit:
            layout.pair(page, area, area.top + 150, words("play.pieces"), f"{game.placed}/{limit}")
        else:
            layout.pair(page, area, area.top + 150, words("play.best_chain"), str(game.best_chain))
        if isinstance(game.mode, ChallengeMode):
            self._progress(page, x, game, game.mode)

    def _goal(self, page: Page) -> None:
        """Where a second player's keys would be."""
        area = box(page, SIDE_X, 480, 150, self.ui.words("puzzle.goal"), SIDE_WIDTH + 20)
        text = targets.goal_text(self.ui.words, self.session.match.setup)
        page.paragraph(text, Box(area.left + 10, area.top + 36, area.width - 20, 106), CAPTION, GOLD)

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
        page.raised += 4  # over the gems
        page.plate(PlateStyle.BOX, area := Box.at(x, 250, 232, 170))
        page.text(words(f"race.{verdict}"), x, area.top + 44, theme.TITLE, room=210)
        page.paragraph(self._reason(verdict), Box(x - 104, area.top + 76, 208, 84), BODY)
        labels = {"again": "race.again", SHARE: "race.share", "back": "menu.back"}
        for index, (name, label) in enumerate(labels.items()):
            page.button(name, words(label), Box.at(x, 372 + 54 * index, 232, 46), self._choices[name])
        page.raised -= 4

    def _reason(self, verdict: Verdict) -> str:
        words, games = self.ui.words, self.session.match.games
        solved = [standing(game)[0] for game in games]
        if solved[YOU] != solved[RIVAL]:
            return words(f"race.{verdict}_by_goal")
        if sooner := standing(games[YOU])[1] - standing(games[RIVAL])[1]:
            return words(f"race.{verdict}_by_time", seconds=f"{abs(sooner) / 1000:g}")
        return words(f"race.{verdict}_by_score", n=abs(self._race.lead))
