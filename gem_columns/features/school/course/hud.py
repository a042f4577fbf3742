"""Shows a lesson's parts, its words, its pieces and its buttons."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from gem_columns.brain.chain_forms import chain_forms
from gem_columns.brain.ready_chain import ready_chain
from gem_columns.controls.actions import Action
from gem_columns.features.puzzles.hud import piece_panel
from gem_columns.features.school.course.attempt import FreeBuild, LessonAttempt
from gem_columns.features.school.course.demonstration import LessonDemonstration
from gem_columns.features.school.course.lessons import CourseLesson, LessonPart
from gem_columns.features.school.course.widgets import chain_diagram
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, GREEN, HEADING, ICE, IVORY, MUTED, SMALL, VALUE
from gem_columns.rules.resolver import MoveResult
from gem_columns.session.session import Session
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.page import Callback, NavLink
from gem_columns.ui.wells.arrangement import WellDesign
from gem_columns.ui.wells.buttons import (
    button_block,
    column_button,
)
from gem_columns.ui.wells.page import WellPage
from gem_columns.ui.wells.panels import heading, next_pieces
from gem_columns.ui.wells.reading_panel import Paragraph, Row, Section, reading_panel
from gem_columns.ui.widgets.game_buttons import (
    column_action,
    corner_action,
    key_legend,
    prompt_bindings,
    steering_buttons,
)

_DIAGRAM_HEIGHT = 150


class LessonLinks(NamedTuple):
    """Which part of which lesson is on show, and where its buttons lead."""

    lesson: CourseLesson
    part: LessonPart
    onward: NavLink
    leave: NavLink


class _LessonPanels(Hud):
    """The base of a lesson's HUDs, which draws what all four parts share."""

    design, plaques = WellDesign(284, has_words=True), False

    def __init__(self, app: AppContext, session: Session, links: LessonLinks) -> None:
        super().__init__(app, session)
        self.links = links

    def redraw_key(self) -> Hashable:
        return self.session.game.placed, self.session.game.over, self.app.history.summary.solved

    def _heading_and_parts(self, page: WellPage) -> None:
        """Draw the lesson's name and its parts. Large words need the list's room, so it gives way."""
        tr, (lesson, part, *_) = self.app.tr, self.links
        listed = page.word_scale == 1
        heading(page, page.left, tr(f"course.{lesson.name}"), "" if listed else tr(f"course.part_{part}"))
        if listed:
            page.left.add(128, partial(self._draw_parts, page))

    def _draw_parts(self, page: WellPage, area: Box) -> None:
        page.panel(area, PlateStyle.BOX)
        left = self.links.lesson.parts_left(self.app.history.summary.solved)
        for index, part in enumerate(LessonPart):
            y, here, done = area.top + 24 + 27 * index, part is self.links.part, part not in left
            tint = GOLD if here else GREEN if done else MUTED
            page.icon("check" if done else "right" if here else "dot", area.left + 26, y, 17, tint)
            name, style = self.app.tr(f"course.part_{part}"), CAPTION if here else SMALL
            page.text(name, area.left + 46, y, style, tint, Align.LEFT, area.width - 60)

    def _words(self, page: WellPage, *sections: Section, opens_at: int = 0) -> None:
        reading_panel(page, page.left, "", sections, 393, spread=False, opens_at=opens_at)

    def _diagram(self, page: WellPage, chain: MoveResult) -> Row:
        """Return the row that shows a chain with its numbers under the words, as large as fits."""
        rows = max(map(len, chain.placed))
        cell = min(30, _DIAGRAM_HEIGHT // rows)
        return Row(
            rows * cell, lambda box: chain_diagram(page, chain, box.x, box.bottom, cell, numbered=True)
        )

    def _pieces(self, page: WellPage) -> None:
        piece_panel(page, self.app.tr("play.pieces"), self.session.game)

    def _button(self, page: WellPage, name: str, link: NavLink, icon: str = "") -> None:
        column_button(page, page.right, name, self.app.tr(link.label), link.callback, icon)


class DemonstrationPanels(_LessonPanels):
    """The HUD of the part that is watched: a sentence for each move, and buttons to step through them."""

    def __init__(self, app: AppContext, demonstration: LessonDemonstration, links: LessonLinks) -> None:
        super().__init__(app, demonstration.session, links)
        self._demonstration = demonstration

    def redraw_key(self) -> Hashable:
        return super().redraw_key(), self._demonstration.step

    def compose(self, page: WellPage) -> None:
        tr, demonstration, name = self.app.tr, self._demonstration, self.links.lesson.name
        self._heading_and_parts(page)
        self._pieces(page)
        said = "idea" if demonstration.finished else demonstration.step + 1
        idea = [] if demonstration.finished else [Paragraph(tr(f"course_{name}.about"), SMALL, MUTED)]
        words = Paragraph(tr(f"course_{name}.{said}"), BODY, GOLD if demonstration.finished else IVORY)
        diagram = self._diagram(page, self.links.lesson.example.results[-1])
        self._words(page, *idea, words, diagram, opens_at=len(idea))
        onward = (
            self.links.onward
            if demonstration.finished
            else NavLink("course.play_it", demonstration.play_move)
        )
        self._button(page, "next", onward, "play")
        if demonstration.step:
            self._button(page, "previous", NavLink("course.step_back", demonstration.step_back), "step_back")
        else:  # its place is kept, or a second click on the button above would have moved
            button_block(page, page.right, lambda _: None)
        self._button(page, "leave", self.links.leave)


class AttemptPanels(_LessonPanels):
    """The HUD of a part that is played: the goal, the lesson's idea, why a move was undone, and the tools."""

    def __init__(self, app: AppContext, attempt: LessonAttempt, links: LessonLinks, pause: Callback) -> None:
        super().__init__(app, attempt.session, links)
        self.attempt, self._pause = attempt, pause

    def redraw_key(self) -> Hashable:
        return super().redraw_key(), self.attempt.slip, self.attempt.done, self.session.game.next

    def compose(self, page: WellPage) -> None:
        app, session, attempt = self.app, self.session, self.attempt
        self._heading_and_parts(page)
        if isinstance(attempt, FreeBuild):
            next_pieces(page, page.right, app.tr("play.next"), None if attempt.done else session.game.next)
            key_legend(page, page.right, app.tr, prompt_bindings(app, session))
        else:
            self._pieces(page)
        if attempt.done:
            self._result(page)
            return
        self._instructions(page)
        tools = {
            Action.UNDO: attempt.undo,
            Action.RESTART: attempt.restart,
            Action.HINT: attempt.ask_for_hint,
        }
        page.shortcuts |= tools | {Action.PAUSE: self._pause}
        steering_buttons(page, app, session)
        corner_action(page, app, session, Action.PAUSE)
        for action in tools:
            column_action(page, app, session, page.right, action)

    def _instructions(self, page: WellPage) -> None:
        tr, (lesson, part, *_), attempt = self.app.tr, self.links, self.attempt
        form = tr(f"form.{lesson.form}") if lesson.form else ""
        task = "free" if isinstance(attempt, FreeBuild) else f"{part}_form" if form else part
        ready = ready_chain(lesson.find.board) if task == LessonPart.FIND else None
        if ready and ready.length < attempt.chain and len(lesson.find.moves) > 1:
            task = "grow"
        goal = Paragraph(tr(f"course.goal_{task}", n=attempt.chain, form=form), VALUE, GOLD)
        idea = Paragraph(tr(f"course_{lesson.name}.idea"), SMALL if attempt.slip else BODY)
        if attempt.slip:
            self._words(page, goal, idea, Paragraph(tr(f"slip.{attempt.slip}"), BODY, ICE), opens_at=2)
        else:
            self._words(page, goal, idea)

    def _result(self, page: WellPage) -> None:
        tr, move = self.app.tr, self.session.game.move
        last = self.links.part is LessonPart.FIND
        forms = " → ".join(tr(f"form.{form}") for form in chain_forms(move))
        self._words(
            page,
            Paragraph(tr("course.lesson_done" if last else "course.part_done"), HEADING, GOLD),
            Paragraph(tr("play.chain", n=move.chain), VALUE),
            Paragraph(forms, BODY, ICE),
            self._diagram(page, move),
        )
        self._button(page, "next", self.links.onward, "play")
        self._button(page, "again", NavLink("course.again", self.attempt.restart), "restart")
        if not last:
            self._button(page, "leave", self.links.leave)
