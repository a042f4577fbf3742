"""Simulated players of Chain Rush, for seeing at which length a run settles.

They are models, not people. Each can follow a chain in its head only so far, and loses track of each further
step with some chance. `python -m tools.rush_players` prints where each one settles.
"""

from collections.abc import Iterator
from itertools import product
from random import Random
from statistics import mean
from typing import NamedTuple

from gem_columns.background import Worker
from gem_columns.brain import bitboard
from gem_columns.brain.solver import placements
from gem_columns.features.school.rush.dealer import RushDealer, new_run, rush_of
from gem_columns.rules.game import NEVER, Game
from gem_columns.rules.recording import Recording, commands_for
from gem_columns.rules.setup import Command, Move, RushBoard
from gem_columns.session.session import Session


class RushSkill(NamedTuple):
    """How far a simulated player reads a chain, and how long it takes."""

    sure_steps: int  # that it always follows
    keeps_track: float  # the chance of following each further step
    pieces: int  # how many it plans for at once
    ms_a_step: int


SKILLS = {
    "blind": RushSkill(0, 0, 1, 300),
    "weak": RushSkill(1, 0.3, 1, 2000),
    "middling": RushSkill(3, 0.6, 1, 1500),
    "strong": RushSkill(4, 0.7, 2, 1000),
    "perfect": RushSkill(12, 1, 2, 400),
}


class SimulatedRushPlayer:
    """A command source that plays the moves whose chain looks longest, as far as it can read."""

    def __init__(self, skill: RushSkill, seed: int) -> None:
        self._skill, self._rng = skill, Random(seed)
        self._plan: list[Move] = []

    def due(self, game: Game) -> int:
        return game.entered_at + self._thinking_ms(game) if game.falling else NEVER

    def act(self, game: Game) -> Iterator[Command]:
        if game.time >= self.due(game):
            if self._is_first_piece(game):
                self._plan = self._choose(rush_of(game).current)
            yield from commands_for(self._plan.pop(0))

    def _is_first_piece(self, game: Game) -> bool:
        return game.board == rush_of(game).current.board

    def _thinking_ms(self, game: Game) -> int:
        return 500 + self._skill.ms_a_step * game.mode.chain_to_make * self._is_first_piece(game)

    def _choose(self, board: RushBoard) -> list[Move]:
        """Read one number of steps for the whole board. Plans that last so long all look alike."""
        skill, depth = self._skill, self._skill.sure_steps
        while depth < board.chain and self._rng.random() < skill.keeps_track:
            depth += 1
        start, looks = bitboard.pack(board.board), {}
        for plan in product(*(placements(start, piece) for piece in board.pieces)):
            settled, chain = start, 0
            for move, packed in plan[: skill.pieces]:
                if not chain:
                    settled, chain, *_ = bitboard.place(settled, packed, move.column)
            looks[tuple(move for move, _ in plan)] = min(chain, depth), self._rng.random()
        return list(max(looks, key=looks.__getitem__))


def play_run(skill: str, seed: int, worker: Worker, *, timed: bool = True, boards: int = 60) -> Session:
    """Have a simulated player play a run until its time is up, or until it has tried so many boards."""
    session = Session(Recording(new_run(seed, timed=timed)), {0: SimulatedRushPlayer(SKILLS[skill], seed)})
    session.observers.append(RushDealer(session, worker))
    while not session.over and len(rush_of(session.game).attempts) < boards:
        session.update(0.5)
    session.close()
    return session


def main() -> None:
    """Print, for each simulated player, where its untimed runs settle and what its timed runs reach."""
    worker = Worker()
    print("player     settles at  solves   in 3 minutes: boards, longest, score")
    for skill in SKILLS:
        long_runs = [play_run(skill, 1000 * seed, worker, timed=False).game for seed in range(5)]
        late = [attempt for game in long_runs for attempt in rush_of(game).attempts[20:]]
        games = [play_run(skill, 1000 * seed, worker).game for seed in range(10)]
        print(
            f"{skill:10} {mean(each.board.chain for each in late):10.1f}",
            f"{mean(each.solved for each in late):7.0%}",
            f"{mean(rush_of(game).solved for game in games):22.1f}",
            f"{mean(game.best_chain for game in games):8.1f}",
            f"{mean(game.score for game in games):8,.0f}",
        )
    worker.close()


if __name__ == "__main__":
    main()
