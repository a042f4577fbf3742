"""Two players with no window, on a simulated network."""

from random import Random

from gem_columns.rules.game import NEVER
from gem_columns.rules.setup import Command, VersusRules
from tools.fake_network import FakeNetwork

FRAME = 1 / 60


class RandomInput:
    """Presses keys at random, which costs next to nothing."""

    def __init__(self, seed=0, pace=150):
        self._rng, self._pace, self._at = Random(seed), pace, 0

    def act(self, game):
        while game.falling and game.time >= self._at:
            self._at = game.time + self._rng.choice([0, 1, self._pace, self._pace])
            yield self._rng.choice([*Command, Command.LEFT, Command.RIGHT, Command.RIGHT])

    def due(self, game):
        return self._at if game.falling else NEVER


class InstantDropper:
    """Drops each piece as it enters, so two of them play alike."""

    def act(self, game):
        while game.falling:
            yield Command.DROP

    def due(self, game):
        return NEVER


class TwoPlayerNetwork(FakeNetwork):
    def __init__(
        self, seed=0, levels=(1, 1), delay=0.0, jitter=0.0, pace=150, source=None, rules=VersusRules.CLASSIC
    ):
        super().__init__(seed)
        for name, level in zip(("Ana", "보라"), levels, strict=True):
            self.player("room", name, level, source or (lambda: RandomInput(self.rng.random(), pace)))
        for player in self.players:
            player.choose_rules(rules)
        for line in self.lines:
            line.delay = delay
        self.until(lambda: all(player.rival for player in self.players))
        for line in self.lines:
            line.jitter = jitter
        self.first, self.second = self.players

    def until(self, done, seconds=300, dt=FRAME):
        deadline = self.now + seconds
        while not done():
            assert self.now < deadline, [player.error_code for player in self.players]
            self.update(dt)

    def wait(self, seconds):
        end = self.now + seconds
        self.until(lambda: self.now >= end)

    def begin(self):
        """Returns both sides of the match, once its countdown is over."""
        for player in self.players:
            player.offer(player.own.level, ready=True)
        self.until(
            lambda: all(player.online_match and player.online_match.session.live for player in self.players)
        )
        return self.first.online_match, self.second.online_match

    def finish(self, dt=FRAME):
        self.until(lambda: not self.first.online_match and not self.second.online_match, dt=dt)
        return self.first.ended[-1], self.second.ended[-1]
