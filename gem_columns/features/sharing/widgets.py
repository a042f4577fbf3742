"""The card of a pasted game or puzzle, or of one of My puzzles."""

from collections.abc import Hashable, Mapping

from gem_columns.features.game_titles import title_key
from gem_columns.features.school.exam.grades import grade_for, grade_name
from gem_columns.features.school.exam.terms import is_exam
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.theme import HEADING, MUTED, SMALL
from gem_columns.rules.match import Match, has_won, settled_rounds
from gem_columns.rules.recording import Recording
from gem_columns.rules.rush_mode import RushMode
from gem_columns.rules.setup import ALL_KINDS
from gem_columns.ui import layout
from gem_columns.ui.context import AppContext
from gem_columns.ui.game_card import GameCard
from gem_columns.ui.labels import computer_identity
from gem_columns.ui.page import Callback, Page
from gem_columns.ui.widgets import goal_progress
from gem_columns.ui.widgets.button_row import Button
from gem_columns.ui.widgets.thumbnail import puzzle_goal_text

_PIECES_BOTTOM = 530


class SharedGameCard(GameCard):
    """A card that previews a game or a puzzle from outside the records, with a button for each choice."""

    def __init__(
        self, app: AppContext, title: str, recording: Recording, name: str, choices: Mapping[str, Callback]
    ) -> None:
        """Create the card. `choices` are named as under `[offer]` in the catalogue, the main one first."""
        self._app, self._setup, self._name, self._choices = app, recording.setup, name, choices
        self.title = title
        # A puzzle's moves would give its solution away.
        self.recording = Recording(recording.setup) if recording.setup.goal else recording

    @property
    def _kept(self) -> bool:
        return "keep" in self._choices and self._app.nav.user_puzzles.contains(self._setup)

    def redraw_key(self) -> Hashable:
        return self._kept

    def draw_heading(self, page: Page, box: Box, match: Match | None) -> None:
        tr, setup = self._app.tr, self._setup
        if setup.goal:
            page.text(puzzle_goal_text(tr, setup.goal), box.x, box.y, HEADING, max_width=box.width)
            self._draw_pieces(page, box)
            return
        page.text(tr(title_key(setup)), box.x, box.top + 32, HEADING, max_width=box.width)
        if not match:
            page.text(tr("offer.reading"), box.x, box.top + 70, SMALL, MUTED, max_width=box.width)
        elif terms := self._terms():
            page.text(terms, box.x, box.top + 70, SMALL, MUTED, max_width=box.width)

    def _terms(self) -> str:
        """Return the line under a game's title: its goal, or else whatever sets its rules apart."""
        tr, setup = self._app.tr, self._setup
        if setup.challenge and setup.challenge.goal:
            return goal_progress.goal_text(tr, setup)
        return goal_progress.terms_text(tr, setup) if setup.kinds < ALL_KINDS or setup.calm else ""

    def _draw_pieces(self, page: Page, heading: Box) -> None:
        """Draw a puzzle's pieces in a panel, which leaves room above it for the name if there is one."""
        pieces, top = self._setup.pieces, heading.bottom + (75 if self._name else 6)
        caption = self._app.tr("play.pieces")
        area = layout.captioned_panel(page, heading.x, top, _PIECES_BOTTOM - top, caption, heading.width)
        pitch = min(64, (area.width - 28) / len(pieces))
        for index, piece in enumerate(pieces):
            x = area.x + (index - (len(pieces) - 1) / 2) * pitch
            page.piece(piece, x, area.y + 14, min(48, pitch - 6))

    def facts(self, match: Match | None) -> dict[str, str]:
        tr, setup = self._app.tr, self._setup
        if setup.goal or not match:
            return {"records.name": self._name}
        rounds = settled_rounds(match)
        game = rounds[-1]
        facts = {
            "records.name": self._name,
            "play.score": f"{sum(played.score for played in rounds):,}",
            "play.best_chain": str(max(played.best_chain for played in rounds)),
            "title.start_level": str(setup.level),
            "play.time": layout.format_duration(match.time // 1000),
        }
        if setup.challenge and setup.challenge.goal and match.over:
            facts["records.result"] = tr("records.cleared" if has_won(match) else "records.not_cleared")
        if isinstance(game.mode, RushMode):
            del facts["title.start_level"]
            facts["rush.solved"] = str(game.mode.solved)
        if is_exam(setup):
            del facts["title.start_level"]
            facts["records.result"] = grade_name(tr, grade_for(game.best_chain, game.score))
        if len(setup.seats) > 1:
            skill = setup.seats[1].skill
            facts["records.rival"] = computer_identity(tr, skill).name if skill else tr("records.person")
            facts["records.result"] = "{} : {}".format(*match.wins)
        return facts

    def main_button(self) -> Button:
        name, callback = next(iter(self._choices.items()))
        return name, self._app.tr(f"offer.{name}"), callback, "play"

    def other_buttons(self) -> list[Button]:
        tr, (_, *others) = self._app.tr, self._choices.items()
        return [
            (name, tr("share.kept"), callback, "check")
            if name == "keep" and self._kept
            else (name, tr(f"offer.{name}"), callback, "")
            for name, callback in others
        ]
