"""The twelve rivals of the Journey, weakest first."""

from dataclasses import replace

from gem_columns.brain import bits
from gem_columns.brain.habits import Habits
from gem_columns.brain.judge import Taste
from gem_columns.brain.skills import FIGHTER, TIDY
from gem_columns.brain.style import Manner, Style, attacked, floor_rising, near_the_top
from gem_columns.rules.setup import Skill

_GREEDY = Taste(gem=-30, towering=10, headroom=8)
_LOW = replace(FIGHTER, potential=0.5, gem=-15)
_WAITING = replace(FIGHTER, attack=15, potential=1.5)

_SHEEP = Manner(think_ms=1600, tap_ms=200, foresight=1000, taste=_LOW, habits=Habits(careless=0.1))
_SNAKE = Manner(think_ms=1400, tap_ms=150, foresight=2000, taste=_WAITING)
_RAT = Manner(think_ms=600, tap_ms=50, foresight=3500, taste=FIGHTER)

STYLES = {
    Skill.PIG: Style(
        Manner(think_ms=2600, tap_ms=400, taste=_GREEDY, habits=Habits(sees=bits.STRAIGHT, careless=0.2))
    ),
    Skill.DOG: Style(
        Manner(
            think_ms=2200,
            tap_ms=350,
            taste=replace(_GREEDY, slant=20),
            habits=Habits(sees=bits.DIAGONAL, careless=0.15),
        )
    ),
    Skill.ROOSTER: Style(
        Manner(think_ms=1800, tap_ms=300, taste=FIGHTER, habits=Habits(fires_at=2, careless=0.2))
    ),
    Skill.MONKEY: Style(
        Manner(think_ms=1600, tap_ms=220, foresight=800, taste=TIDY, habits=Habits(careless=0.15))
    ),
    Skill.SHEEP: Style(_SHEEP, near_the_top, replace(_SHEEP, think_ms=600, habits=Habits(careless=0.5))),
    Skill.HORSE: Style(Manner(think_ms=700, tap_ms=90, taste=replace(TIDY, unevenness=10))),
    Skill.SNAKE: Style(
        _SNAKE, floor_rising, replace(_SNAKE, think_ms=1000, taste=FIGHTER, habits=Habits(fires_at=3))
    ),
    Skill.DRAGON: Style(
        Manner(
            think_ms=1100,
            tap_ms=110,
            foresight=3000,
            taste=replace(FIGHTER, potential=0.9, room=34, headroom=4),
        )
    ),
    Skill.RABBIT: Style(
        Manner(think_ms=500, tap_ms=70, foresight=1200, taste=FIGHTER, habits=Habits(fires_at=3))
    ),
    Skill.TIGER: Style(
        Manner(
            think_ms=700,
            tap_ms=70,
            foresight=2500,
            taste=replace(FIGHTER, room=30, headroom=3),
            habits=Habits(fires_at=5),
        )
    ),
    Skill.OX: Style(Manner(think_ms=550, tap_ms=60, foresight=3000, taste=_LOW)),
    Skill.RAT: Style(_RAT, attacked, replace(_RAT, habits=Habits(fires_at=4))),
}
