"""A game or a puzzle on a card, with what can be done with it: one that was pasted, or one of My puzzles."""

from collections.abc import Hashable, Mapping
from functools import partial

from gem_columns.background import Job, Worker
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import GOLD, HEADING, MUTED
from gem_columns.rules.board import EMPTY_BOARD
from gem_columns.rules.playback import outcome_in_slices
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ALL_KINDS, Goal
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import layout, targets
from gem_columns.views.widgets.likeness import goal_text, small_board
from gem_columns.views.widgets.names import player_name
from gem_columns.views.widgets.page import Choice, Page

_CARD = Box.at(0, 345, 760, 620)
_X, _WIDTH = 125, 400


class OfferView(Screen):
    design = (800, 720)
    hall = None

    def __init__(
        self,
        ui: Ui,
        title: str,
        recording: Recording,
        name: str,
        choices: Mapping[str, Choice],
        worker: Worker,
        back: Choice,
    ) -> None:
        """`choices` are named as under `[offer]` in the catalogue. The first has the focus."""
        super().__init__(ui, back)
        self._title, self._recording, self._name = title, recording, name
        self._choices, self._worker = choices, worker
        self._outcome = Job(outcome_in_slices(recording))

    def on_show_view(self) -> None:
        super().on_show_view()
        self._worker.start(self._outcome)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._worker.stop(self._outcome)

    @property
    def _kept(self) -> bool:
        return "keep" in self._choices and self.ui.sharing.is_kept(self._recording.setup)

    def watch(self) -> Hashable:
        return self._outcome.done, self._kept

    def compose(self, page: Page) -> None:
        words, goal = self.ui.words, self._recording.setup.goal
        self.card(page, self._title, _CARD)
        if goal:
            self._puzzle(page, goal)
        else:
            self._game(page)
        choices = {**self._choices, "back": self.back}
        for index, (name, choose) in enumerate(choices.items()):
            box = Box.at(_X, _CARD.bottom - 50 - 54 * (len(choices) - 1 - index), 340, 46)
            kept = name == "keep" and self._kept
            page.button(
                name, words("share.kept" if kept else f"offer.{name}"), box, choose, "check" if kept else ""
            )

    def _puzzle(self, page: Page, goal: Goal) -> None:
        words, setup = self.ui.words, self._recording.setup
        small_board(page, setup.board or EMPTY_BOARD, -225, _CARD.bottom - 40, 36)
        page.text(goal_text(words, goal), _X, 166, theme.BUTTON, GOLD, room=_WIDTH)
        count = len(setup.pieces)
        for index, piece in enumerate(setup.pieces):
            page.piece(piece, _X + (index - (count - 1) / 2) * min(56, _WIDTH / count), 240, 28)
        if self._name:
            page.text(words("offer.author", name=self._name), _X, 318, theme.BODY, theme.ICE, room=_WIDTH)

    def _game(self, page: Page) -> None:
        words, setup = self.ui.words, self._recording.setup
        page.text(words(f"mode.{setup.mode}"), _X, 166, HEADING, room=_WIDTH)
        page.text(self._name, _X, 208, theme.BUTTON, theme.ICE, room=_WIDTH)
        if not self._outcome.done:
            small_board(page, EMPTY_BOARD, -225, _CARD.bottom - 40, 36)
            page.text(words("offer.reading"), _X, 300, theme.BODY, MUTED)
            return
        match = self._outcome.result()
        game = match.games[0].copy()
        game.settle()
        small_board(page, game.board, -225, _CARD.bottom - 40, 36)
        pair = partial(layout.pair, page, Box.at(_X, 0, 340, 0))
        facts = {
            "play.score": f"{game.score:,}",
            "play.best_chain": str(game.best_chain),
            "title.start_level": str(setup.level),
            "play.time": layout.clock(match.time // 1000),
        }
        if setup.kinds < ALL_KINDS or setup.calm:
            page.text(targets.terms_text(words, setup), _X, 238, theme.SMALL, MUTED, room=_WIDTH)
        if len(setup.seats) > 1:
            facts["records.rival"] = player_name(words, 1, setup.seats[1].skill)
            facts["records.result"] = "{} – {}".format(*match.wins)
        for index, (label, value) in enumerate(facts.items()):
            pair(274 + 38 * index, words(label), value)
