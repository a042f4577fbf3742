"""Shows a game's best chain and its forms, and then each move that cost a chain or the game."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

from gem_columns.background import Job
from gem_columns.brain.recorded_turns import RecordedTurn
from gem_columns.brain.review import GameReview, ReviewMoment, ReviewMomentKind, review
from gem_columns.features.review.move_demonstration import MoveDemonstration
from gem_columns.features.review.wording import best_chain_text, moment_text
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.theme import BUTTON, CAPTION, GOLD, IVORY, MUTED, SMALL, Colour
from gem_columns.rules.board import Piece
from gem_columns.rules.game import Game
from gem_columns.rules.recording import Recording
from gem_columns.ui import hall_selection, layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.page import Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.wells_presenter import WellsPresenter
from gem_columns.world.grid import Grid

_HOLD_MS = 1600
_WELL_XS = -300, 300
_PIECE_CELL, _PIECE_PITCH = 24, 42
_FORM_PITCH = 50


class ReviewView(Screen):
    """The screen that searches a finished game, and has a page for its best chain and for each moment."""

    hall = None
    enlarges_text = False  # the well must stay in view

    def __init__(self, app: AppContext, recording: Recording) -> None:
        super().__init__(app)
        self._recording, self._worker = recording, app.worker
        self._search = Job(review(recording))
        self._wells = WellsPresenter(app)
        self.searching = True
        self.found = GameReview([], None, [])
        self.index = 0
        self.sides: list[MoveDemonstration] = []  # as played, and at a moment, the better way too

    @property
    def topics(self) -> list[RecordedTurn | ReviewMoment]:
        """What each page is about: the turn that set off the best chain, and then the moments."""
        return [*filter(None, [self.found.best_chain]), *self.found.moments]

    @property
    def grids(self) -> list[Grid]:
        """The pixel grid of each well on this page."""
        return self._grids(self.page)

    @property
    def _progress(self) -> float:
        return self._search.progress or 0

    def on_show_view(self) -> None:
        super().on_show_view()
        self._worker.start(self._search)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._worker.stop(self._search)

    def present(self) -> None:
        super().present()
        if self.sides:
            wells = self._wells.show(self.grids, [side.game for side in self.sides])
            for well, side in zip(wells, self.sides, strict=True):
                well.shows_chain, well.hint = True, side.aim
                if side.aim and side is not self.sides[-1]:  # a hint's reason would praise the move
                    well.hint = replace(side.aim, explanation=None)

    def redraw_key(self) -> Hashable:
        return round(self._progress * 50), self.searching, self.index

    def compose(self, page: Page) -> None:
        tr = self.app.tr
        if not self.topics:
            box = Box.at(0, 345, 600, 340)
            self.card(page, tr("results.review"), box)
            page.paragraph(
                tr("review.searching" if self.searching else "review.nothing"), Box(-250, 286, 500, 90)
            )
            if self.searching:
                page.bar(Box.at(0, 392, 420, 10), self._progress)
            self.back_button(page, Box.at(0, box.bottom - 50, 200, 44))
            return
        frame = hall_selection.frame(self.app.scene.backdrop.shown, self.app.settings)
        page.sprites += [grid.frame(frame) for grid in self._grids(page)]
        page.text(tr("results.review"), 0, 52, theme.TITLE, max_width=280)
        page.divider(90)
        page.pager(
            "moment", f"{self.index + 1} / {len(self.topics)}", Box.at(0, 132, 260, 46), self._turn_page
        )
        topic = self.topics[self.index]
        if isinstance(topic, ReviewMoment):
            self._draw_moment(page, topic)
        else:
            self._draw_best_chain(page, topic)
        practise = partial(self.nav.practice, self._recording.before(topic.game.time))
        page.button("practice", tr("replay.practise"), Box.at(0, 580, 260, 48), practise, "play")
        self.back_button(page, Box.at(0, 638, 260, 46))

    def _draw_moment(self, page: Page, moment: ReviewMoment) -> None:
        tr = self.app.tr
        sides = (("played", moment.played.chain, MUTED), ("better", moment.better.chain, GOLD))
        for x, (name, chain, tint) in zip(_WELL_XS, sides, strict=True):
            outcome = tr("play.chain", n=chain) if chain > 1 else tr("review.no_chain")
            if moment.kind is ReviewMomentKind.SURVIVAL:
                outcome = tr("review.survives" if name == "better" else "results.title")
            _label_well(page, x, tr(f"review.{name}"), outcome, tint)
        self._draw_words(page, moment.game, moment_text(tr, moment), moment.better.pieces)

    def _draw_best_chain(self, page: Page, turn: RecordedTurn) -> None:
        tr, words = self.app.tr, best_chain_text(self.app.tr, turn)
        _label_well(page, _WELL_XS[0], tr("review.best_title"), tr("play.chain", n=turn.chain), GOLD)
        self._draw_words(page, turn.game, words if self.found.moments else f"{words}\n{tr('review.nothing')}")
        if not self.found.forms:  # its only chains were two steps that began with magic
            return
        height = 58 + _FORM_PITCH * len(self.found.forms)
        area = layout.captioned_panel(page, _WELL_XS[1], 109, height, tr("results.forms"), 280)
        for index, (form, count) in enumerate(self.found.forms):
            y = area.top + 60 + _FORM_PITCH * index
            page.text(tr(f"form.{form}"), area.left + 20, y, CAPTION, GOLD, Align.LEFT, 180)
            page.text(f"×{count}", area.right - 20, y, CAPTION, IVORY, Align.RIGHT)
            page.text(tr(f"form_lines.{form}"), area.left + 20, y + 21, SMALL, MUTED, Align.LEFT, 240)

    def _draw_words(self, page: Page, game: Game, words: str, pieces: Sequence[Piece] = ()) -> None:
        """Draw the middle panel: when it was, what happened, and the pieces that both wells are given."""
        when = self.app.tr("review.piece", n=game.placed + 1, time=layout.format_duration(game.time // 1000))
        area = layout.captioned_panel(page, 0, 168, 374, when, 260)
        shows_pieces = len(pieces) > 1
        page.paragraph(words, Box(-114, area.top + 42, 228, 216 if shows_pieces else 310), theme.BODY, IVORY)
        if shows_pieces:
            page.text(self.app.tr("review.pieces"), 0, area.bottom - 102, CAPTION, MUTED, max_width=230)
            for index, piece in enumerate(pieces):
                page.piece(
                    piece, (index - (len(pieces) - 1) / 2) * _PIECE_PITCH, area.bottom - 50, _PIECE_CELL
                )

    def update(self, dt: float) -> None:
        if self.searching and self._search.done:
            self.searching, self.found = False, self._search.result()
            self.menu.focus = "moment"
            self._turn_page(0)
        self._wells.update(dt)
        for seat, side in enumerate(self.sides):
            self._wells.on_events([(seat, event) for event in side.advance(round(dt * 1000))])
        if self.sides and min(side.idle_ms for side in self.sides) > _HOLD_MS:
            self._turn_page(0)

    def _turn_page(self, step: int) -> None:
        """Step to another page and start its demonstrations. A step of 0 repeats this one."""
        if not self.topics:
            return
        self.index = (self.index + step) % len(self.topics)
        topic, wells = self.topics[self.index], len(self.sides)
        ways = (
            (topic.played.moves, topic.better.moves) if isinstance(topic, ReviewMoment) else ((topic.move,),)
        )
        self.sides = [MoveDemonstration(topic.game, moves) for moves in ways]
        self._wells.on_jump()
        if wells not in (0, len(self.sides)):
            self.app.scene.clear()

    def _grids(self, page: Page) -> list[Grid]:
        return [Grid.on(page, x, 650, 37) for x in _WELL_XS[: len(self.sides)]]


def _label_well(page: Page, x: float, title: str, outcome: str, tint: Colour) -> None:
    page.text(title, x, 52, BUTTON, tint, max_width=280)
    page.text(outcome, x, 700, CAPTION, tint, max_width=280)
