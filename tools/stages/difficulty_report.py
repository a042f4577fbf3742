"""Reports how often each simulated player earns each star of the Journey's challenge stages."""

from collections.abc import Iterable
from random import Random
from statistics import median

from gem_columns.features.journey.progress import stars_of
from gem_columns.features.journey.stages import JourneyStage
from gem_columns.rules.playback import final_state
from tools.stages.simulated_players import PLAYERS, play


def show(stages: Iterable[JourneyStage], tries: int) -> None:
    """Print a table of the stars that each simulated player earns in `tries` games of each stage."""
    print(f"Of {tries} tries, those that earn each star; and the median seconds of a win")
    print(f"{'':<20}", *(f"{name:<22}" for name in PLAYERS))
    for stage in stages:
        cells = []
        for player in PLAYERS.values() if stage.setup.challenge else ():
            matches = [final_state(play(stage.setup, player, (), Random(seed))) for seed in range(tries)]
            stars = [stars_of(stage, match) for match in matches]
            times = [match.time // 1000 for match, earned in zip(matches, stars, strict=True) if earned[0]]
            counts = " ".join(f"{sum(each):>3}" for each in zip(*stars, strict=True))
            cells.append(f"{counts} {f'{median(times):.0f} s' if times else '':>6}    ")
        if cells:
            print(f"{stage.number:>2} {stage.name:<17}", *cells, flush=True)
