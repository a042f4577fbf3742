"""Shows a player's figurine beside their well, where it reacts to the match."""

from collections.abc import Hashable
from functools import partial

from gem_columns.audio import CallKind
from gem_columns.graphics import texture_specs
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.texture_specs import Feeling
from gem_columns.rules.game import Game, GamePhase
from gem_columns.rules.match import Match
from gem_columns.session.session import Session
from gem_columns.ui.context import AppContext
from gem_columns.ui.huds.base import Hud
from gem_columns.ui.huds.controls import shows_legend
from gem_columns.ui.wells.page import WellPage

SIZE = 160
_SIZE_OVER_LEGEND = 96
_HIT_MS = 1500
_CONFIDENT_CHAIN, _FEW_FREE_ROWS = 3, 2
_VOICES = {
    Feeling.CONFIDENT: CallKind.PLEASED,
    Feeling.WINNING: CallKind.PLEASED,
    Feeling.HIT: CallKind.HURT,
    Feeling.BEATEN: CallKind.HURT,
}
_QUIET_MS = 4000  # between two calls, so that a figurine does not nag


def feeling(match: Match, seat: int) -> Feeling:
    """Return the mood that a seat's figurine should show for the state of the match."""
    own, other = match.games[seat], match.games[1 - seat]
    if own.over or other.over:
        return Feeling.BEATEN if own.over else Feeling.WINNING
    if own.mode.incoming and own.phase is GamePhase.WARNING:
        return Feeling.HIT
    if own.step and own.step.chain >= _CONFIDENT_CHAIN:
        return Feeling.CONFIDENT
    if _near_top(own) or own.mode.incoming:
        return Feeling.WORRIED
    return Feeling.CONFIDENT if _near_top(other) or other.mode.incoming else Feeling.CALM


def _near_top(game: Game) -> bool:
    """Whether a game's stacks are close to the top of the well."""
    return game.rows - max(map(len, game.board)) <= _FEW_FREE_ROWS or game.in_danger


class SeatFigurine(Hud):
    """The HUD piece that draws a figurine in its present mood, and plays its call when that changes.

    A person's only cheers, since their troubles have warning sounds of their own.
    """

    def __init__(self, app: AppContext, session: Session, seat: int, animal: str) -> None:
        super().__init__(app, session)
        self._seat, self._animal = seat, animal
        self.feeling = feeling(session.match, seat)
        self._hit_at = self._spoke_at = -_QUIET_MS
        app.audio.prepare_voice(animal)

    def update(self) -> None:
        match, before = self.session.match, self.feeling
        self.feeling = feeling(match, self._seat)
        ended = self.feeling in (Feeling.WINNING, Feeling.BEATEN)
        if self.feeling is Feeling.HIT:
            self._hit_at = match.time
        elif 0 <= match.time - self._hit_at < _HIT_MS and not ended:
            self.feeling = Feeling.HIT
        may_speak = ended or abs(match.time - self._spoke_at) >= _QUIET_MS
        if self._seat in self.session.people and _VOICES.get(self.feeling) is CallKind.HURT:
            return
        if self.feeling is not before and self.feeling in _VOICES and may_speak and self.session.live:
            self._spoke_at = match.time
            self.app.audio.speak(self._animal, _VOICES[self.feeling])

    def redraw_key(self) -> Hashable:
        return self.feeling, shows_legend(self.session, self._seat)

    def compose(self, page: WellPage) -> None:
        over_legend = shows_legend(self.session, self._seat)
        height, size = (87, _SIZE_OVER_LEGEND) if over_legend else (249, SIZE)
        page.sides[self._seat].add(height, partial(self._draw, page, size))

    def _draw(self, page: WellPage, size: int, area: Box) -> None:
        self.app.scene.prepare(
            texture_specs.figurine(self._animal, each, page.px(wanted))
            for wanted in sorted({size, SIZE})
            for each in Feeling
        )
        bob = {Feeling.WINNING: 6, Feeling.CONFIDENT: 3}.get(self.feeling, 0)
        page.figurine(self._animal, self.feeling, area.x, area.bottom + 6 - size / 2, size, bob=bob)
