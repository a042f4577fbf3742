"""Shows a lesson's parts, its words, its pieces and its buttons."""

from collections.abc import Hashable
from typing import NamedTuple

from gem_columns.brain.chain_forms import chain_forms
from gem_columns.brain.ready_chain import ready_chain
from gem_columns.controls.actions import Action
from gem_columns.features.puzzles.hud import piece_list
from gem_columns.features.school.course.attempt import FreeBuild, LessonAttempt
from gem_columns.features.school.course.demonstration import LessonDemonstration
from gem_columns.features.school.course.lessons import CourseLesson, LessonPart
from gem_columns.features.school.course.widgets import chain_diagram
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.theme import BODY, CAPTION, GOLD, GREEN, HEADING, ICE, IVORY, MUTED, SMALL, VALUE
from gem_columns.rules.resolver import MoveResult
from gem_columns.session.session import Session
from gem_columns.ui import layout, prompts
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.page import Callback, NavLink, Page
from gem_columns.ui.widgets.game_buttons import action_button, prompt_bindings, steering_buttons

_X, _WIDTH = 312, 284
_WORDS = Box(-_X - _WIDTH / 2, 237, _WIDTH, 393)
_PIECES_HEIGHT, _DIAGRAM_HEIGHT = 368, 150


class LessonLinks(NamedTuple):
    """Which part of which lesson is on show, and where its buttons lead."""

    lesson: CourseLesson
    part: LessonPart
    onward: NavLink
    leave: NavLink


class _LessonPanels(Hud):
    """The base of a lesson's HUDs, which draws what all four parts share."""

    design_size, plaques = (940, 720), False

    def __init__(self, app: AppContext, session: Session, links: LessonLinks) -> None:
        super().__init__(app, session)
        self.links = links

    def redraw_key(self) -> Hashable:
        return self.session.game.placed, self.session.game.over, self.app.history.summary.solved

    def _heading_and_parts(self, page: Page) -> None:
        tr, lesson = self.app.tr, self.links.lesson
        page.text(tr(f"course.{lesson.name}"), -_X, 56, HEADING, max_width=_WIDTH)
        page.panel(Box(_WORDS.left, layout.TOP_Y, _WIDTH, 130), PlateStyle.BOX)
        left = lesson.parts_left(self.app.history.summary.solved)
        for index, part in enumerate(LessonPart):
            y, here, done = layout.TOP_Y + 24 + 27 * index, part is self.links.part, part not in left
            tint = GOLD if here else GREEN if done else MUTED
            page.icon("check" if done else "right" if here else "dot", _WORDS.left + 26, y, 17, tint)
            style = CAPTION if here else SMALL
            page.text(tr(f"course.part_{part}"), _WORDS.left + 46, y, style, tint, Align.LEFT, _WIDTH - 60)

    def _words(self, page: Page, *paragraphs: tuple[str, theme.TextStyle, theme.Colour]) -> None:
        page.panel(_WORDS, PlateStyle.BOX)
        top = _WORDS.top + 18
        for text, style, tint in paragraphs:
            top = 14 + page.paragraph(text, Box(_WORDS.left + 16, top, _WIDTH - 32, 0), style, tint)

    def _diagram(self, page: Page, chain: MoveResult) -> None:
        """Draw a chain with its numbers under the words, as large as fits."""
        cell = min(30, _DIAGRAM_HEIGHT // max(map(len, chain.placed)))
        chain_diagram(page, chain, _WORDS.x, _WORDS.bottom - 14, cell, numbered=True)

    def _pieces(self, page: Page) -> None:
        area = layout.captioned_panel(
            page, _X, layout.TOP_Y, _PIECES_HEIGHT, self.app.tr("play.pieces"), _WIDTH
        )
        piece_list(page, self.session.game, area)

    def _button(self, page: Page, index: int, name: str, link: NavLink, icon: str = "") -> None:
        page.button(name, self.app.tr(link.label), _button_box(index), link.callback, icon)


class DemonstrationPanels(_LessonPanels):
    """The HUD of the part that is watched: a sentence for each move, and buttons to step through them."""

    def __init__(self, app: AppContext, demonstration: LessonDemonstration, links: LessonLinks) -> None:
        super().__init__(app, demonstration.session, links)
        self._demonstration = demonstration

    def redraw_key(self) -> Hashable:
        return super().redraw_key(), self._demonstration.step

    def compose(self, page: Page) -> None:
        tr, demonstration, name = self.app.tr, self._demonstration, self.links.lesson.name
        self._heading_and_parts(page)
        self._pieces(page)
        said = "idea" if demonstration.finished else demonstration.step + 1
        idea = [] if demonstration.finished else [(tr(f"course_{name}.about"), SMALL, MUTED)]
        self._words(
            page, *idea, (tr(f"course_{name}.{said}"), BODY, GOLD if demonstration.finished else IVORY)
        )
        self._diagram(page, self.links.lesson.example.results[-1])
        onward = (
            self.links.onward
            if demonstration.finished
            else NavLink("course.play_it", demonstration.play_move)
        )
        self._button(page, 0, "next", onward, "play")
        if demonstration.step:
            self._button(
                page, 1, "previous", NavLink("course.step_back", demonstration.step_back), "step_back"
            )
        self._button(page, 2, "leave", self.links.leave)


class AttemptPanels(_LessonPanels):
    """The HUD of a part that is played: the goal, the lesson's idea, why a move was undone, and the tools."""

    def __init__(self, app: AppContext, attempt: LessonAttempt, links: LessonLinks, pause: Callback) -> None:
        super().__init__(app, attempt.session, links)
        self.attempt, self._pause = attempt, pause

    def redraw_key(self) -> Hashable:
        return super().redraw_key(), self.attempt.slip, self.attempt.done, self.session.game.next

    def compose(self, page: Page) -> None:
        app, session, attempt = self.app, self.session, self.attempt
        self._heading_and_parts(page)
        if isinstance(attempt, FreeBuild):
            layout.captioned_panel(page, _X, layout.TOP_Y, 176, app.tr("play.next"), _WIDTH)
            layout.next_piece(page, None if attempt.done else session.game.next, _X)
            page.panel(Box(_X - _WIDTH / 2, 283, _WIDTH, 182), PlateStyle.BOX)
            prompts.legend(page, app.tr, prompt_bindings(app, session), Box.at(_X, 372, _WIDTH - 40, 140), 35)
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
        action_button(page, app, session, Action.PAUSE, Box(_X + _WIDTH / 2 - 106, 38, 106, 44))
        for index, action in enumerate(tools):
            action_button(page, app, session, action, _button_box(index), app.tr(f"action.{action}"))

    def _instructions(self, page: Page) -> None:
        tr, (lesson, part, *_), attempt = self.app.tr, self.links, self.attempt
        form = tr(f"form.{lesson.form}") if lesson.form else ""
        task = "free" if isinstance(attempt, FreeBuild) else f"{part}_form" if form else part
        ready = ready_chain(lesson.find.board) if task == LessonPart.FIND else None
        if ready and ready.length < attempt.chain and len(lesson.find.moves) > 1:
            task = "grow"
        goal = tr(f"course.goal_{task}", n=attempt.chain, form=form), VALUE, GOLD
        idea = tr(f"course_{lesson.name}.idea"), SMALL if attempt.slip else BODY, IVORY
        slip = [(tr(f"slip.{attempt.slip}"), BODY, ICE)] if attempt.slip else []
        self._words(page, goal, idea, *slip)

    def _result(self, page: Page) -> None:
        tr, move = self.app.tr, self.session.game.move
        last = self.links.part is LessonPart.FIND
        forms = " → ".join(tr(f"form.{form}") for form in chain_forms(move))
        self._words(
            page,
            (tr("course.lesson_done" if last else "course.part_done"), HEADING, GOLD),
            (tr("play.chain", n=move.chain), VALUE, IVORY),
            (forms, BODY, ICE),
        )
        self._diagram(page, move)
        self._button(page, 0, "next", self.links.onward, "play")
        self._button(page, 1, "again", NavLink("course.again", self.attempt.restart), "restart")
        if not last:
            self._button(page, 2, "leave", self.links.leave)


def _button_box(index: int) -> Box:
    return Box.at(_X, 501 + 53 * index, _WIDTH, 46)
