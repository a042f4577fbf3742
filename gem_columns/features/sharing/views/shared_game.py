"""Shows a pasted game or puzzle, or one of My puzzles, with what can be done with it."""

from collections.abc import Hashable, Mapping
from functools import partial

from gem_columns.background import Job
from gem_columns.features.school.exam.grades import grade_for, grade_name
from gem_columns.features.school.exam.terms import is_exam
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import GOLD, HEADING, MUTED
from gem_columns.rules.board import EMPTY_BOARD
from gem_columns.rules.playback import final_state_in_slices
from gem_columns.rules.recording import Recording
from gem_columns.rules.rush_mode import RushMode
from gem_columns.rules.setup import ALL_KINDS, PuzzleGoal
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.labels import computer_identity
from gem_columns.ui.page import Callback, Page
from gem_columns.ui.screen import Screen
from gem_columns.ui.widgets import goal_progress
from gem_columns.ui.widgets.thumbnail import board_thumbnail, puzzle_goal_text

_CARD = Box.at(0, 345, 760, 620)
_X, _WIDTH = 125, 400


class SharedGameView(Screen):
    """The screen that previews a game or a puzzle, above a button for each choice."""

    design_size = (800, 720)
    hall = None

    def __init__(
        self, app: AppContext, title: str, recording: Recording, name: str, choices: Mapping[str, Callback]
    ) -> None:
        """Create the screen.

        `choices` are named as under `[offer]` in the catalogue. The first has the focus.
        """
        super().__init__(app)
        self._title, self._recording, self._name = title, recording, name
        self._choices, self._worker = choices, app.worker
        self._outcome = Job(final_state_in_slices(recording))

    def on_show_view(self) -> None:
        super().on_show_view()
        self._worker.start(self._outcome)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._worker.stop(self._outcome)

    @property
    def _saved(self) -> bool:
        return "keep" in self._choices and self.nav.user_puzzles.contains(self._recording.setup)

    def redraw_key(self) -> Hashable:
        return self._outcome.done, self._saved

    def compose(self, page: Page) -> None:
        tr, goal = self.app.tr, self._recording.setup.goal
        self.card(page, self._title, _CARD)
        if goal:
            self._puzzle(page, goal)
        else:
            self._game(page)
        choices = {**self._choices, "back": self.back}
        for index, (name, callback) in enumerate(choices.items()):
            box = Box.at(_X, _CARD.bottom - 50 - 54 * (len(choices) - 1 - index), 340, 46)
            saved = name == "keep" and self._saved
            page.button(
                name, tr("share.kept" if saved else f"offer.{name}"), box, callback, "check" if saved else ""
            )

    def _puzzle(self, page: Page, goal: PuzzleGoal) -> None:
        tr, setup = self.app.tr, self._recording.setup
        board_thumbnail(page, setup.board or EMPTY_BOARD, -225, _CARD.bottom - 40, 36)
        page.text(puzzle_goal_text(tr, goal), _X, 166, theme.BUTTON, GOLD, max_width=_WIDTH)
        count = len(setup.pieces)
        for index, piece in enumerate(setup.pieces):
            page.piece(piece, _X + (index - (count - 1) / 2) * min(56, _WIDTH / count), 240, 28)
        if self._name:
            page.text(tr("offer.author", name=self._name), _X, 318, theme.BODY, theme.ICE, max_width=_WIDTH)

    def _game(self, page: Page) -> None:
        tr, setup = self.app.tr, self._recording.setup
        page.text(
            tr("mode.exam" if is_exam(setup) else f"mode.{setup.mode}"), _X, 166, HEADING, max_width=_WIDTH
        )
        page.text(self._name, _X, 208, theme.BUTTON, theme.ICE, max_width=_WIDTH)
        if not self._outcome.done:
            board_thumbnail(page, EMPTY_BOARD, -225, _CARD.bottom - 40, 36)
            page.text(tr("offer.reading"), _X, 300, theme.BODY, MUTED)
            return
        match = self._outcome.result()
        game = match.games[0].copy()
        game.settle()
        board_thumbnail(page, game.board, -225, _CARD.bottom - 40, 36)
        pair = partial(layout.pair, page, Box.at(_X, 0, 340, 0))
        facts = {
            "play.score": f"{game.score:,}",
            "play.best_chain": str(game.best_chain),
            "title.start_level": str(setup.level),
            "play.time": layout.format_duration(match.time // 1000),
        }
        if setup.kinds < ALL_KINDS or setup.calm:
            page.text(goal_progress.terms_text(tr, setup), _X, 238, theme.SMALL, MUTED, max_width=_WIDTH)
        if isinstance(game.mode, RushMode):
            del facts["title.start_level"]
            facts["rush.solved"] = str(game.mode.solved)
        if is_exam(setup):
            del facts["title.start_level"]
            facts["records.result"] = grade_name(tr, grade_for(game.best_chain, game.score))
        if len(setup.seats) > 1:
            skill = setup.seats[1].skill
            facts["records.rival"] = computer_identity(tr, skill).name if skill else tr("records.person")
            facts["records.result"] = "{} – {}".format(*match.wins)
        for index, (label, value) in enumerate(facts.items()):
            pair(274 + 38 * index, tr(label), value)
