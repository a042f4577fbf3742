"""Place the computer's skills on the one ladder of twelve rivals, and the player among them."""

from collections.abc import Mapping
from typing import NamedTuple

from gem_columns.rules.setup import RIVALS, Skill

ADAPTIVE = "auto"  # in the settings, the rival who keeps up with the player

_LIKE_STRENGTH = {
    Skill.EASY: Skill.DOG,
    Skill.NORMAL: Skill.SHEEP,
    Skill.HARD: Skill.RABBIT,
    Skill.MASTER: Skill.TIGER,
}
_LONG_STREAK = 3  # from so many wins or losses in a row, each moves the player two places
_FALSE_START_MS = 60_000  # a match that is given up sooner says nothing about the player


def rival_like(skill: Skill) -> Skill:
    """Return the rival that is about as strong as a plain skill. A rival is returned as it is."""
    return _LIKE_STRENGTH.get(skill, skill)


def ladder_totals(versus: Mapping[str, tuple[int, int]]) -> dict[Skill, tuple[int, int]]:
    """Return the matches won and played against each rival, with those against a plain skill like it."""
    totals = dict.fromkeys(RIVALS, (0, 0))
    for skill in Skill:
        (won, played), rival = versus.get(skill, (0, 0)), rival_like(skill)
        totals[rival] = totals[rival][0] + won, totals[rival][1] + played
    return totals


class LadderResult(NamedTuple):
    """A match as the records hold it, with only what bears on the ladder."""

    rival: str | None
    won: bool | None
    finished: bool = True
    duration: int = 0


class LadderPlace(NamedTuple):
    """The player's place on the ladder: the rival that the adaptive choice gives them next.

    A win moves it up and a loss moves it down, so wins and losses even out wherever it comes to rest. It is
    worked out from the records, and never stored.
    """

    rung: int = 0  # in `RIVALS`
    streak: int = 0  # wins in a row, or if negative, losses

    @property
    def rival(self) -> Skill:
        return RIVALS[self.rung]

    def after(self, result: LadderResult) -> "LadderPlace":
        """Return the place after a match. Beating a weaker rival, or losing to a stronger, is no news."""
        gave_up = not result.finished and result.duration >= _FALSE_START_MS
        if result.rival not in _RUNGS or (result.won is None and not gave_up):
            return self
        played, direction = _RUNGS[result.rival], 1 if result.won else -1
        if (played - self.rung) * direction < 0:
            return self
        streak = max(0, self.streak * direction) + 1
        step = direction * (2 if streak >= _LONG_STREAK else 1)
        # One loss to a weak rival may be an idle game, but nobody beats a strong one by accident.
        rung = (played if result.won else self.rung) + step
        return LadderPlace(min(max(rung, 0), len(RIVALS) - 1), streak * direction)


_RUNGS: dict[str | None, int] = {skill: RIVALS.index(rival_like(skill)) for skill in Skill}
