"""Games of aimless commands, as material for tests of codes."""

from random import Random

from gem_columns.rules.recording import Input, Recording
from gem_columns.rules.setup import Command, Setup


def fidgeted(setup: Setup, commands: int, seed: int = 0, longest_gap: int = 1500) -> Recording:
    """Commands that follow no pattern, at uneven times: the hardest kind of game to pack."""
    chance, time, inputs = Random(seed), 0, []
    for _ in range(commands):
        time += chance.randrange(longest_gap)
        inputs.append(Input(time, chance.choice(list(Command)), chance.randrange(len(setup.seats))))
    return Recording(setup, tuple(inputs), time)
