"""How a match went for one seat, over all its rounds."""

from gem_columns.rules.match import Match
from gem_columns.rules.setup import Ending
from gem_columns.rules.tally import Measure, Tally, added


def tally_of(match: Match, seat: int = 0) -> Tally:
    total: Tally = {}
    for games in (*match.earlier_rounds, match.games):
        total = added(total, games[seat].tally.items())
    lost = sum(winner not in (seat, None) for winner in match.results)
    return added(total, [(Measure.ROUNDS_LOST, lost)])


def has_won(match: Match, seat: int = 0) -> bool:
    """By beating the other seat, or by meeting the game's goal."""
    return match.winner == seat or match.games[seat].over is Ending.SOLVED
