"""Games that lead up to each highlight (a chain, magic, a burst, an attack), for filmstrips and tests."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from gem_columns.rules.game import Game, GamePhase
from gem_columns.rules.modes import ATTACK_PER_ROW
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Command, ModeName, Skill
from gem_columns.session.recorded_commands import RecordedCommands
from gem_columns.storage import gamefile
from tools.driver import Driver
from tools.gauge_games import full_gauge_game, spilling_game, spills
from tools.sample_games import computer_game, first_time_when
from tools.tour import resume_game


class Highlight(NamedTuple):
    """A highlight to film: the game that has it, a test for its start, and how long it lasts."""

    game: Callable[[], Recording]
    begun: Callable[[Game], object]
    seconds: float


def _chain(length: int, seed: int, skill: Skill) -> Highlight:
    game = partial(computer_game, ModeName.ENDLESS, seed, skill, 70, 3)
    return Highlight(game, lambda g: g.step and g.move.chain == length, 0.45 * length + 1.2)


def _magic() -> Recording:
    board = ["T....R", "RD..AS", "SE.DTE", "ARSEDR", "DTRASA", "RAETRD", "SRDSEA"]
    inputs = [[300, "right"], [320, "right"], [340, "right"], [900, "drop"]]
    game = {"format": 2, "mode": "endless", "inputs": inputs, "duration": 3000}
    return gamefile.parse(game | {"setup": {"board": board, "pieces": ["***", "STE"]}}).recording


def _about_to_attack(game: Game) -> bool:
    nothing_to_cancel = not game.mode.floor + game.mode.incoming
    return nothing_to_cancel and game.charge >= ATTACK_PER_ROW and game.step is game.move.steps[-1]


def _spent(command: Command) -> Recording:
    recorder = MatchRecorder(full_gauge_game())
    recorder.send(0, command)
    recorder.play(recorder.match.time + 2000, {})
    return recorder.recording()


_versus = partial(computer_game, ModeName.VERSUS, 3, Skill.HARD, 100)
HIGHLIGHTS = {
    "chain-3": _chain(3, 1, Skill.NORMAL),
    "chain-6": _chain(6, 1, Skill.HARD),
    "chain-10": _chain(10, 4, Skill.HARD),
    "magic": Highlight(_magic, lambda g: g.step, 0.8),
    "burst": Highlight(
        partial(computer_game, ModeName.BOMB, 2, Skill.NORMAL, 150),
        lambda g: g.phase is GamePhase.BURSTING,
        2.4,
    ),
    "attack": Highlight(_versus, _about_to_attack, 2),
    "gauge-attack": Highlight(partial(_spent, Command.ATTACK), lambda g: g.mode.rows_sent, 1.2),
    "gauge-defence": Highlight(partial(_spent, Command.DEFEND), lambda g: g.mode.rows_blocked, 0.8),
    "gauge-spill": Highlight(spilling_game, spills, 1.2),
}


@cache
def lead_in(name: str) -> Recording:
    """Return the game up to just before the named highlight."""
    game = HIGHLIGHTS[name].game()
    return game.before(first_time_when(game, HIGHLIGHTS[name].begun) - 60)


def resume_and_replay(driver: Driver, start: Recording, whole: Recording | None = None) -> None:
    """Resume `start` with its hall already shown, and have the seats play on as they did in `whole`."""
    resume_game(driver, start, ranked=False)
    session = driver.session
    driver.reach_hall()
    if whole:
        for seat in range(len(session.match.games)):
            session.sources[seat] = RecordedCommands(
                session.match, seat, whole.inputs, len(session.recorder.inputs)
            )
