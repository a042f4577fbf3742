"""Model players of a challenge, from one who sees a single move to one who knows every piece to come."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from gem_columns.brain import bits
from gem_columns.brain.judge import Judge, Taste
from gem_columns.brain.reach import Pace
from gem_columns.brain.skills import DIGGER, FIGHTER, TIDY
from gem_columns.rules.game import Game
from gem_columns.rules.modes import ATTACK_PER_ROW
from gem_columns.rules.recording import Input, Recording
from gem_columns.rules.setup import Ending, Setup
from gem_columns.rules.tally import PEAKS, Measure, Target
from tools.stages.hands import EXPERT, NEWCOMER, REGULAR, attempt, moves

_MOST_PIECES = 130
_TARGET_WORTH = 4000
_CHAINS = {
    Measure.CHAIN,
    Measure.CHAINS_2,
    Measure.CHAINS_3,
    Measure.CHAINS_4,
    Measure.SCORE,
    Measure.MAGIC_CHAIN,
}
_HOARDS = {Measure.MAGIC_GEMS, Measure.MAGIC_CLEAR, Measure.CLEAR, Measure.CROSSES, Measure.LINE}
_BUILDING = Taste(potential=0.3, gem=10, pair=20, towering=80, headroom=3.5)


class Player(NamedTuple):
    pace: Pace
    width: int  # lines of play kept at each piece: more than one is as good as retrying
    notices: float = 1  # the share of its moves that it looks at
    plans: bool = True  # chains, rather than only seeing them


PLAYERS = {
    "newcomer": Player(NEWCOMER, 1, notices=0.4, plans=False),
    "regular": Player(REGULAR, 1, notices=0.75),
    "expert": Player(EXPERT, 1, notices=0.95),
}


class _Line(NamedTuple):
    game: Game
    inputs: tuple[Input, ...]


def play(setup: Setup, player: Player, aims: Sequence[Target], chance: Random) -> Recording:
    """The first line found that wins and meets `aims`, or failing that, the last best line."""
    assert setup.challenge
    targets = [*setup.challenge.goal, *aims]
    judge = Judge(_taste(setup, {target.measure for target in targets if not target.at_most}, player), 0)
    lines = [_Line(Game(setup), ())]
    for _ in range(_MOST_PIECES):
        found: dict[object, _Line] = {}
        for start, inputs in lines:
            options = moves(start)
            for move in chance.sample(options, round(len(options) * player.notices)):
                game, made = attempt(start, move, player.pace)
                if game.over is Ending.SOLVED and all(aim.met_by(game.tally) for aim in aims):
                    return Recording(setup, inputs + made, game.time)
                found.setdefault((game.board, game.cleared), _Line(game, inputs + made))
        ranked = sorted(found.values(), key=lambda line: -_worth(line.game, targets, judge))
        if not (lines := [line for line in ranked[: player.width] if not line.game.over]):
            break
    return Recording(setup, ranked[0].inputs, ranked[0].game.time)


def _taste(setup: Setup, wanted: set[Measure], player: Player) -> Taste:
    assert setup.challenge
    if setup.challenge.bombs:
        taste = DIGGER
    elif setup.challenge.wave_every:
        taste = replace(FIGHTER, room=26, headroom=4, attack=20, towering=60, potential=0.85)
    elif wanted & _CHAINS:
        taste = _BUILDING
    else:
        taste = replace(TIDY, gem=10, pair=15, headroom=5) if wanted & _HOARDS else TIDY
    return taste if player.plans else replace(taste, potential=0, gem=TIDY.gem, pair=0)


def _worth(game: Game, targets: Sequence[Target], judge: Judge) -> float:
    tally, mode = game.tally, game.mode
    if game.over:
        return -1e6 if game.over is Ending.SOLVED else -1e9
    worth = judge.worth(bits.pack(game.board), game.rows)
    worth += 400 * (mode.rows_blocked - mode.rows_taken + mode.meter / ATTACK_PER_ROW) * mode.attacks
    for measure, amount, at_most in targets:
        value = tally.get(measure, 0)
        if at_most:
            worth -= 1e7 if value > amount else _TARGET_WORTH / 4 * value / max(1, amount)
        elif measure in PEAKS:  # falling just short of one counts for little
            worth += _TARGET_WORTH * (1 if value >= amount else value / amount / 20)
        else:
            worth += _TARGET_WORTH * min(1, value / amount) * (3 if measure is Measure.BURSTS else 1)
    return worth
