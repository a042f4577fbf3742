"""Shows the result of a versus match: against the computer, on one sofa, or over a network."""

from collections.abc import Callable, Hashable

from gem_columns.audio import CallKind, SoundCue
from gem_columns.controls.actions import Action
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.features.versus.match_result import MatchResult, RematchOptions
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box, PlateStyle
from gem_columns.graphics.texture_specs import Feeling
from gem_columns.graphics.theme import BODY, BUTTON, CAPTION, GOLD, HUGE, ICE, MUTED, SEAT_TINTS, VALUE
from gem_columns.rules.match import tally_of
from gem_columns.rules.tally import Statistic, chain_power
from gem_columns.ui.context import AppContext
from gem_columns.ui.labels import animal_of
from gem_columns.ui.page import Page
from gem_columns.ui.result_screen import ResultScreen
from gem_columns.ui.widgets.button_row import after_game_buttons, result_buttons
from gem_columns.world.effects.menu_effects import shower

_SIDE_X, _STAND_Y = 264, 288  # where the figurines stand
_WINNER_SIZE, _LOSER_SIZE = 196, 128
_FORMS_LISTED = 2
_CALL_SECONDS = 0.9  # the winner's call follows the fanfare


class MatchResultView(ResultScreen):
    """The screen with the winner's moment, both sides' figures, and the offer of a rematch.

    `options` is asked on every frame, since over a network they follow what the rival does.
    """

    def __init__(
        self,
        app: AppContext,
        result: MatchResult,
        options: Callable[[], RematchOptions],
        seating: SeatDevices,
    ) -> None:
        super().__init__(app, result.recording, seating, lambda: options().buttons[-1].callback())
        self.result, self._options = result, options
        self._seconds_shown: float | None = None

    def redraw_key(self) -> Hashable:
        buttons, status = self._options()
        return tuple(button.label for button in buttons), status, super().redraw_key()

    def update(self, dt: float) -> None:
        result, before = self.result, self._seconds_shown
        self._seconds_shown = (before or 0) + dt
        if result.winner is None:
            return
        if before is None:
            won = result.winner in result.local_seats
            self.app.audio.play(SoundCue.WIN if won else SoundCue.DEFEAT)
            if won:
                shower(self.app.scene.world, self.page)
        elif before < _CALL_SECONDS <= self._seconds_shown:
            self.app.audio.speak(result.players[result.winner].figurine, CallKind.PLEASED)

    def compose(self, page: Page) -> None:
        result, (buttons, status) = self.result, self._options()
        self.card(page, self._title())
        page.text("{} : {}".format(*result.match.wins), 0, 190, HUGE)
        for seat in (0, 1):
            self._player(page, seat)
            self._figures(page, seat)
        self._rounds(page)
        page.text(status or self._rivals_line(), 0, 516, BODY, ICE, max_width=800)
        after_game = after_game_buttons(self.app, result.recording, result.save_info, result.local_seats)
        result_buttons(page, buttons, after_game)
        if buttons[0].name == "retry":
            page.shortcuts[Action.RESTART] = buttons[0].callback

    def _title(self) -> str:
        tr, result = self.app.tr, self.result
        if result.winner is None:
            return tr("versus.draw")
        return tr(
            "versus.wins_by_forfeit" if result.forfeited else "versus.wins",
            name=result.players[result.winner].name,
        )

    def _player(self, page: Page, seat: int) -> None:
        """Draw a seat's figurine and name. The winner's is large, crowned and dancing."""
        (name, figurine), winner, x = self.result.players[seat], self.result.winner, (2 * seat - 1) * _SIDE_X
        won, lost = winner == seat, winner == 1 - seat
        size = _WINNER_SIZE if won else _LOSER_SIZE
        feeling = Feeling.WINNING if won else Feeling.BEATEN if lost else Feeling.CALM
        page.figurine(figurine, feeling, x, _STAND_Y - size / 2, size, bob=5 * won)
        width = page.text(name, x + 18 * won, _STAND_Y + 18, BUTTON, SEAT_TINTS[seat], max_width=236)
        if won:
            page.icon("crown", x - width / 2 - 2, _STAND_Y + 17, 28, GOLD)

    def _figures(self, page: Page, seat: int) -> None:
        tr, tally = self.app.tr, tally_of(self.result.match, seat)
        page.panel(area := Box.at((2 * seat - 1) * _SIDE_X, 413, 280, 168), PlateStyle.BOX)
        figures = {
            "results.rows_sent": tally.get(Statistic.ROWS_SENT, 0),
            "play.best_chain": tally.get(Statistic.CHAIN, 0),
            "records.power": f"{chain_power(tally):.2f}",
            "results.placed": tally.get(Statistic.PIECES, 0),
        }
        for index, (label, value) in enumerate(figures.items()):
            y = area.top + 24 + 30 * index
            page.text(tr(label), area.left + 20, y, BODY, MUTED, Align.LEFT, 180)
            page.text(str(value), area.right - 20, y, VALUE, align=Align.RIGHT)
        forms = "  ·  ".join(self.form_labels(_FORMS_LISTED, seat))
        page.text(forms, area.x, area.bottom - 22, CAPTION, GOLD, max_width=250)

    def _rounds(self, page: Page) -> None:
        tr, match = self.app.tr, self.result.match
        page.text(tr(f"versus.played_{match.setup.rules}"), 0, 252, CAPTION, MUTED, max_width=220)
        for index, winner in enumerate(match.results):
            y = 413 + 40 * (index - (len(match.results) - 1) / 2)
            page.text(tr("versus.round", n=index + 1), 0, y, CAPTION, MUTED, max_width=110)
            for seat in (0, 1):
                icon, size, tint = ("crown", 26, GOLD) if seat == winner else ("dot", 12, theme.DIM)
                page.icon(icon, (2 * seat - 1) * 80, y, size, tint)

    def _rivals_line(self) -> str:
        """Return what a computer rival says of the result, if the rival is one of the animals."""
        if not (animal := animal_of(self.result.match.setup.seats[1].skill)):
            return ""
        line = self.app.tr(f"{animal}.{'gloat' if self.result.winner == 1 else 'beaten'}").replace("\n", " ")
        return f"“{line}”"

    def pasted(self, text: str) -> None:
        """Open a code as usual, unless a remote rival is waiting, whom that would leave behind."""
        if not self._options().status:
            super().pasted(text)
