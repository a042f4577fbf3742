"""What players, animals, score tables and endings are called."""

from gem_columns.brain.computer import Computer
from gem_columns.locale import Words
from gem_columns.progress.achievements import Achievement
from gem_columns.rules.game import Game
from gem_columns.rules.setup import ALL_KINDS, RIVALS, Ending, Skill
from gem_columns.session.session import Session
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


def skill_in(session: Session, seat: int) -> Skill | None:
    """The computer may have taken the seat of a person in a replay."""
    pilot = session.pilots.get(seat)
    return pilot.skill if isinstance(pilot, Computer) else session.match.setup.seats[seat].skill


def animal_of(skill: Skill | None) -> str | None:
    return skill.name.lower() if skill and skill in RIVALS else None


def stage_name(words: Words, stage: Stage) -> str:
    return words(f"skill.{stage.rival}" if stage.rival else f"stage.{stage.name}")


def table_name(words: Words, table: str) -> str:
    if stage := stages.recorded_as(table):
        return words("records.journey", n=stage.number)
    mode, _, kinds = table.partition("-")
    name = words.or_else(f"mode.{mode}", table)
    return f"{name} ({kinds})" if kinds.isdigit() else name


def ways_text(words: Words, settings: Settings) -> str:
    """How the player has chosen to play, where that is not the usual way."""
    ways = {
        words("records.kinds", n=settings.kinds): settings.kinds < ALL_KINDS,
        words("terms.speed", n=settings.speed): settings.speed < 100,
        words("options.calm"): settings.calm,
    }
    return ", ".join(text for text, chosen in ways.items() if chosen)


def achievement_text(words: Words, achievement: Achievement) -> tuple[str, str]:
    """Its name, and how it is earned."""
    name, how = words(f"achievement.{achievement.name}", n=achievement.needed).split("\n")
    return name, how


def ending_text(words: Words, game: Game) -> str:
    if game.over is Ending.SOLVED and game.mode.setup.challenge:
        return words("challenge.solved")
    return words(f"ending.{game.over or 'too_long'}")
