"""Place the computer's skills on the one ladder of twelve rivals."""

from gem_columns.rules.setup import Skill

_LIKE_STRENGTH = {
    Skill.EASY: Skill.DOG,
    Skill.NORMAL: Skill.MONKEY,
    Skill.HARD: Skill.SNAKE,
    Skill.MASTER: Skill.OX,
}


def rival_like(skill: Skill) -> Skill:
    """Return the rival that is about as strong as a plain skill. A rival is returned as it is."""
    return _LIKE_STRENGTH.get(skill, skill)
