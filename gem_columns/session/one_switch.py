"""Says which games can be played with one switch, and how their clocks wait for the scan.

The rules are the same for everybody. Only the session's clock is held, so a replay needs to know nothing.
"""

from gem_columns.rules.game import NEVER, Game

# What a piece costs on the clock of a timed game, however long it is scanned: a brisk player's pace.
# If it cost nothing, the three minutes of Time Attack would last for five hundred pieces.
MS_PER_PIECE = 1000


def can_wait(game: Game, ranked: bool) -> bool:
    """Whether a one-player game can wait for every move: nothing falls, and no record is set by the clock."""
    return not game.mode.gravity and not (ranked and game.mode.time_limit)


def clock_stop(game: Game) -> int:
    """Return the time that a game may run to before it must wait for the player's choice."""
    if game.falling is None:
        return game.due()  # the next piece may enter then
    if game.landed:
        return game.time  # or it would lock by itself
    limit = game.mode.time_limit
    return NEVER if limit is None else min(game.entered_at + MS_PER_PIECE, limit - 1)
