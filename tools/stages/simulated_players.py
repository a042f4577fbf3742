"""Simulated players of a challenge, from one who sees a single move to one who knows every piece to come."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from gem_columns.brain import bitboard
from gem_columns.brain.evaluation import Evaluator, Weights
from gem_columns.brain.reachability import InputSpeed
from gem_columns.brain.skill_levels import DIGGER, FIGHTER, TIDY
from gem_columns.rules.game import Game
from gem_columns.rules.modes import ATTACK_PER_ROW
from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.setup import EndReason, Setup
from gem_columns.rules.tally import PEAKS, Statistic, StatTarget
from tools.stages.paced_input import EXPERT, NEWCOMER, REGULAR, attempt, moves

_MAX_PIECES = 130
_TARGET_VALUE = 4000
_CHAINS = {
    Statistic.CHAIN,
    Statistic.CHAINS_2,
    Statistic.CHAINS_3,
    Statistic.CHAINS_4,
    Statistic.SCORE,
    Statistic.MAGIC_CHAIN,
}
_HOARDS = {Statistic.MAGIC_GEMS, Statistic.MAGIC_CLEAR, Statistic.CLEAR, Statistic.CROSSES, Statistic.LINE}
_BUILDING = Weights(potential=0.3, gem=10, pair=20, towering=80, headroom=3.5)


class SimulatedPlayer(NamedTuple):
    """Describes a simulated player by its speed, beam width and attentiveness."""

    speed: InputSpeed
    beam_width: int  # games kept at each piece: more than one is as good as retrying
    move_share: float = 1  # the share of its moves that it looks at
    builds_chains: bool = True  # rather than only taking those that turn up


PLAYERS = {
    "newcomer": SimulatedPlayer(NEWCOMER, 1, move_share=0.4, builds_chains=False),
    "regular": SimulatedPlayer(REGULAR, 1, move_share=0.75),
    "expert": SimulatedPlayer(EXPERT, 1, move_share=0.95),
}


class _BeamState(NamedTuple):
    game: Game
    inputs: tuple[TimedCommand, ...]


def play(setup: Setup, player: SimulatedPlayer, aims: Sequence[StatTarget], rng: Random) -> Recording:
    """Beam-search for a game that wins and meets `aims`, or failing that, return the last best attempt."""
    assert setup.challenge
    targets = [*setup.challenge.goal, *aims]
    beam = [_BeamState(Game(setup), ())]
    for _ in range(_MAX_PIECES):
        # A player who has made the chain that the goal asks for stops building.
        unmet = [target for target in setup.challenge.goal if not target.met_by(beam[0].game.tally)]
        wanted = {target.measure for target in (*unmet, *aims) if not target.at_most}
        evaluator = Evaluator(_weights_for(setup, wanted, player), 0)
        found: dict[object, _BeamState] = {}
        for start, inputs in beam:
            options = moves(start)
            for move in rng.sample(options, round(len(options) * player.move_share)):
                game, made = attempt(start, move, player.speed)
                if game.over is EndReason.SOLVED and all(aim.met_by(game.tally) for aim in aims):
                    return Recording(setup, inputs + made, game.time)
                found.setdefault((game.board, game.cleared), _BeamState(game, inputs + made))
        ranked = sorted(found.values(), key=lambda state: -_state_value(state.game, targets, evaluator))
        if not (beam := [state for state in ranked[: player.beam_width] if not state.game.over]):
            break
    return Recording(setup, ranked[0].inputs, ranked[0].game.time)


def _weights_for(setup: Setup, wanted: set[Statistic], player: SimulatedPlayer) -> Weights:
    assert setup.challenge
    if setup.challenge.bombs:
        weights = DIGGER
    elif setup.challenge.wave_every:
        weights = replace(FIGHTER, free_cells=26, headroom=4, attack=20, towering=60, potential=0.85)
    elif wanted & _CHAINS:
        weights = _BUILDING
    else:
        weights = replace(TIDY, gem=10, pair=15, headroom=5) if wanted & _HOARDS else TIDY
    return weights if player.builds_chains else replace(weights, potential=0, gem=TIDY.gem, pair=0)


def _state_value(game: Game, targets: Sequence[StatTarget], evaluator: Evaluator) -> float:
    tally, mode = game.tally, game.mode
    if game.over:
        return -1e6 if game.over is EndReason.SOLVED else -1e9
    total = evaluator.board_value(bitboard.pack(game.board), game.rows)
    total += 400 * (mode.rows_blocked - mode.rows_taken + mode.meter / ATTACK_PER_ROW) * mode.attacks
    for measure, amount, at_most in targets:
        value = tally.get(measure, 0)
        if at_most:
            total -= 1e7 if value > amount else _TARGET_VALUE / 4 * value / max(1, amount)
        elif measure in PEAKS:  # falling just short of one counts for little
            total += _TARGET_VALUE * (1 if value >= amount else value / amount / 20)
        else:
            total += _TARGET_VALUE * min(1, value / amount) * (3 if measure is Statistic.BURSTS else 1)
    return total
