"""What players, animals, score tables and endings are called."""

from gem_columns.locale import Words
from gem_columns.rules.game import Game
from gem_columns.rules.setup import ALL_KINDS, RIVALS, Ending, Skill
from gem_columns.storage import stages
from gem_columns.storage.settings import Settings
from gem_columns.storage.stages import Stage


def player_name(words: Words, seat: int, skill: Skill | None, name: str = "") -> str:
    """`name` is the first player's own."""
    if skill:
        return (
            words(f"skill.{skill}")
            if skill in RIVALS
            else words("versus.computer_at", skill=words(f"skill.{skill}"))
        )
    return name if name and seat == 0 else words("versus.player", n=seat + 1)


def animal_of(skill: Skill | None) -> str | None:
    return skill.name.lower() if skill and skill in RIVALS else None


def stage_name(words: Words, stage: Stage) -> str:
    return words(f"skill.{stage.rival}" if stage.rival else f"stage.{stage.name}")


def table_name(words: Words, table: str) -> str:
    if stage := stages.recorded_as(table):
        return words("journey.stage", n=stage.number)
    mode, _, kinds = table.partition("-")
    name = words.or_else(f"mode.{mode}", table)
    return f"{name} ({kinds})" if kinds.isdigit() else name


def ways_text(words: Words, settings: Settings) -> str:
    """How the player has chosen to play, where that is not the usual way."""
    ways = [words("records.kinds", n=settings.kinds)] * (settings.kinds < ALL_KINDS)
    ways += [words("terms.speed", n=settings.speed)] * (settings.speed < 100)
    return ", ".join(ways + [words("options.calm")] * settings.calm)


def ending_text(words: Words, game: Game) -> str:
    if game.over is Ending.SOLVED and game.mode.setup.challenge:
        return words("challenge.solved")
    return words(f"ending.{game.over or 'too_long'}")
