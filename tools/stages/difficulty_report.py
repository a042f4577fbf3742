"""Reports how often each simulated player earns each star of the Journey."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random
from statistics import mean, median

from gem_columns.features.journey.progress import stars_of
from gem_columns.features.journey.stages import JourneyStage
from gem_columns.rules.match import Match, has_won
from gem_columns.rules.playback import final_state
from tools.stages.paced_input import in_game_time
from tools.stages.simulated_players import PLAYERS, play
from tools.stages.untaught_player import play_untaught

UNTAUGHT = "untaught"
PLAYER_NAMES = (UNTAUGHT, *PLAYERS)
_CELL = 22


def show(stages: Iterable[JourneyStage], players: Sequence[str], seeds: range, game_speed: float) -> None:
    """Print a table of the stars that each player earns in each stage, and its share of wins in each hall."""
    print(f"Of {len(seeds)} tries, those that earn each star; and the median seconds of a win")
    _print_row("", players)
    wins: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for stage in stages:
        tries = {player: _tries(stage, player, seeds, game_speed) for player in players}
        _print_row(f"{stage.number:>2} {stage.name}", [_cell(stage, matches) for matches in tries.values()])
        for player, matches in tries.items():
            wins[stage.hall][player] += map(has_won, matches)
    for hall, by_player in wins.items():
        _print_row(hall, [f"{mean(won):>4.0%}" if won else "" for won in by_player.values()])


def _tries(stage: JourneyStage, name: str, seeds: range, game_speed: float) -> list[Match]:
    """Play a stage once for each seed. Only the untaught player can play a match."""
    if name == UNTAUGHT:
        return [play_untaught(stage.setup, seed, game_speed) for seed in seeds]
    player = PLAYERS[name]._replace(speed=in_game_time(PLAYERS[name].speed, game_speed))
    return [] if stage.rival else [final_state(play(stage.setup, player, (), Random(seed))) for seed in seeds]


def _cell(stage: JourneyStage, matches: Sequence[Match]) -> str:
    stars = (stars_of(stage, match) for match in matches)
    counts = " ".join(f"{sum(each):>3}" for each in zip(*stars, strict=True))
    times = [match.time // 1000 for match in matches if has_won(match)]
    return f"{counts} {median(times):>4.0f} s" if times else counts


def _print_row(label: str, cells: Iterable[str]) -> None:
    print(f"{label:<20}", *(cell.ljust(_CELL) for cell in cells), flush=True)
