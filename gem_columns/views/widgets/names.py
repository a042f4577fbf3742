"""What the two sides of a match are called."""

from gem_columns.locale import Words
from gem_columns.rules.setup import Skill


def player_name(words: Words, seat: int, skill: Skill | None, name: str = "") -> str:
    """`name` is the first player's own."""
    if skill:
        return words("versus.computer_at", skill=words(f"skill.{skill}"))
    return name if name and seat == 0 else words("versus.player", n=seat + 1)
