"""Makes recordings of random commands, as material for tests of share codes."""

from random import Random

from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.setup import GAUGE_COMMANDS, Command, Setup, VersusRules


def random_recording(setup: Setup, commands: int, seed: int = 0, longest_gap: int = 1500) -> Recording:
    """Return a recording of random commands at uneven times, the hardest kind of game to compress."""
    rng, time, inputs = Random(seed), 0, []
    usable = [each for each in Command if each not in GAUGE_COMMANDS or setup.rules is VersusRules.GAUGE]
    for _ in range(commands):
        time += rng.randrange(longest_gap)
        inputs.append(TimedCommand(time, rng.choice(usable), rng.randrange(len(setup.seats))))
    return Recording(setup, tuple(inputs), time)
