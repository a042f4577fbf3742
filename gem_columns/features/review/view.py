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
from gem_columns.ui.well_screen import WellScreen
from gem_columns.ui.wells.arrangement import WellDesign
from gem_columns.ui.wells.buttons import (
    button_block,
    column_button,
)
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.reading_panel import Paragraph, Row, Section, reading_panel
from gem_columns.ui.wells_presenter import WellsPresenter
from gem_columns.world.grid import Grid

_HOLD_MS = 1600
_BAR_STEPS = 50
_PIECE_CELL, _PIECE_PITCH = 24, 42


class ReviewView(WellScreen):
    """The screen that searches a finished game, and has a page for its best chain and for each moment."""

    hall = None

    def __init__(self, app: AppContext, recording: Recording) -> None:
        super().__init__(app, WellDesign(middle=260, has_words=True, above=60))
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
        return self.well_page.grids[: len(self.sides)]

    @property
    def _progress(self) -> float:
        """The search's share that is done, in the steps that its bar is redrawn for."""
        return round(_BAR_STEPS * (self._search.progress or 0)) / _BAR_STEPS

    def on_show_view(self) -> None:
        super().on_show_view()
        self._worker.start(self._search)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._worker.stop(self._search)

    def present(self) -> None:
        super().present()
        if self.sides:
            wells = self._wells.show(self.well_page, [side.game for side in self.sides])
            for well, side in zip(wells, self.sides, strict=True):
                well.shows_chain, well.hint = True, side.aim
                if side.aim and side is not self.sides[-1]:  # a hint's reason would praise the move
                    well.hint = replace(side.aim, explanation=None)

    def redraw_key(self) -> Hashable:
        return self._progress, self.searching, self.index, self.app.scene.backdrop.shown

    def compose_wells(self, page: WellPage) -> None:
        tr, middle = self.app.tr, page.middle
        page.text(tr("results.review"), 0, middle.head.y, theme.TITLE, max_width=middle.head.width)
        if self.topics:
            self._compose_topic(page, self.topics[self.index])
        else:
            words = Paragraph(tr("review.searching" if self.searching else "review.nothing"))
            bar = Row(10, lambda box: page.bar(box, self._progress))
            reading_panel(page, middle, "", [words, bar] if self.searching else [words], 240)
        column_button(page, middle, "back", tr("menu.back"), self.back)

    def _compose_topic(self, page: WellPage, topic: RecordedTurn | ReviewMoment) -> None:
        frame = hall_selection.frame(self.app.scene.backdrop.shown, self.app.settings)
        for grid in page.grids[: len(self.sides)]:
            page.sprites += [grid.frame(frame), *grid.entry_marks()]
        place = f"{self.index + 1} / {len(self.topics)}"
        button_block(page, page.middle, lambda box: page.pager("moment", place, box, self._turn_page))
        if isinstance(topic, ReviewMoment):
            self._compose_moment(page, topic)
        else:
            self._compose_best_chain(page, topic)
        practise = partial(self.nav.practice, self._recording.before(topic.game.time))
        column_button(page, page.middle, "practice", self.app.tr("replay.practise"), practise, "play")

    def _compose_moment(self, page: WellPage, moment: ReviewMoment) -> None:
        tr = self.app.tr
        sides = (("played", moment.played.chain, MUTED), ("better", moment.better.chain, GOLD))
        for seat, (name, chain, tint) in enumerate(sides):
            outcome = tr("play.chain", n=chain) if chain > 1 else tr("review.no_chain")
            if moment.kind is ReviewMomentKind.SURVIVAL:
                outcome = tr("review.survives" if name == "better" else "results.title")
            _label_well(page, seat, tr(f"review.{name}"), outcome, tint)
        self._add_words(page, moment.game, moment_text(tr, moment), moment.better.pieces)

    def _compose_best_chain(self, page: WellPage, turn: RecordedTurn) -> None:
        tr, words = self.app.tr, best_chain_text(self.app.tr, turn)
        _label_well(page, 0, tr("review.best_title"), tr("play.chain", n=turn.chain), GOLD)
        self._add_words(page, turn.game, words if self.found.moments else f"{words}\n{tr('review.nothing')}")
        forms: list[Section] = [
            [
                Row(22 * page.word_scale, partial(_draw_form, page, tr(f"form.{form}"), count)),
                Paragraph(tr(f"form_lines.{form}"), SMALL, MUTED, Align.LEFT),
            ]
            for form, count in self.found.forms
        ]
        if forms:  # there are none if its only chains were two steps that began with magic
            reading_panel(page, page.column_for_well(1), tr("results.forms"), forms, 0, spread=False)

    def _add_words(self, page: WellPage, game: Game, words: str, pieces: Sequence[Piece] = ()) -> None:
        """Add the middle panel: when it was, what happened, and the pieces that both wells are given."""
        tr = self.app.tr

        def draw_pieces(row: Box) -> None:
            for index, piece in enumerate(pieces):
                page.piece(piece, row.x + (index - (len(pieces) - 1) / 2) * _PIECE_PITCH, row.y, _PIECE_CELL)

        sections: list[Section] = [Paragraph(words)]
        if len(pieces) > 1:
            sections.append([Paragraph(tr("review.pieces"), CAPTION, MUTED), Row(80, draw_pieces)])
        when = tr("review.piece", n=game.placed + 1, time=layout.format_duration(game.time // 1000))
        reading_panel(page, page.middle, when, sections, 410)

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


def _draw_form(page: WellPage, name: str, count: int, row: Box) -> None:
    with page.zoomed(row) as area:
        width = page.text(f"×{count}", area.right, area.y, CAPTION, IVORY, Align.RIGHT)
        page.text(name, area.left, area.y, CAPTION, GOLD, Align.LEFT, area.width - width - 6)


def _label_well(page: WellPage, seat: int, title: str, outcome: str, tint: Colour) -> None:
    """Write a well's title above it, and its outcome in the foot."""
    places = page.places
    x, width = places.wells[seat], 7.2 * places.cell + 16
    for text, y, style in (
        (title, places.floor - 15 * places.cell - 26, BUTTON),
        (outcome, places.foot.y + 6, CAPTION),
    ):
        with page.zoomed(Box.at(x, y, width, 0)) as area:
            page.text(text, area.x, area.y, style, tint, max_width=area.width)
