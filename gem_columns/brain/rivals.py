"""The twelve rivals of the Journey, weakest first.

Each number is tuned against the rivals on either side: after a change, run `python -m tools.bench.ladder`.
"""

from dataclasses import replace

from gem_columns.brain.bits import DIAGONAL, STRAIGHT
from gem_columns.brain.habits import Habits
from gem_columns.brain.judge import Taste
from gem_columns.brain.skills import FIGHTER, TIDY
from gem_columns.brain.style import Manner, Style, attacked, floor_rising, near_the_top
from gem_columns.rules.setup import Skill

_GREEDY = Taste(gem=-30, towering=10, headroom=8)
_SLANTING = replace(_GREEDY, slant=15)
_BUSY = Taste(gem=10, pair=15, towering=1, headroom=4)
_FLAT = replace(TIDY, potential=0.3, gem=-40, pair=20, unevenness=12)
# A chain is worth four times as much kept as set off.
_LURKING = replace(FIGHTER, attack=6, potential=4, room=54, headroom=7)
_GRAND = replace(
    FIGHTER, points=0.2, potential=0.9, gem=25, pair=30, crowding=6, room=36, towering=60, headroom=4
)
_HEAPING = replace(FIGHTER, potential=0.8, gem=25, pair=0, room=36, headroom=3.5)
_RECKLESS = replace(FIGHTER, potential=0.9, gem=15, pair=25, crowding=1, room=24, towering=8, headroom=3)
_LOW = replace(FIGHTER, potential=0.85, pair=18, crowding=3, room=57, towering=20)
_READY = replace(FIGHTER, potential=0.95, pair=25, slant=5, headroom=5.5)

STYLES = {
    # Sleepy and greedy, and never sees a diagonal.
    Skill.PIG: Style(Manner(2500, 350, _GREEDY, Habits(sees=STRAIGHT, careless=0.13))),
    # Has eyes for nothing but diagonals.
    Skill.DOG: Style(Manner(1900, 270, _SLANTING, Habits(sees=DIAGONAL, careless=0.02))),
    # Cannot wait for a third step.
    Skill.ROOSTER: Style(
        Manner(1500, 210, replace(FIGHTER, towering=10), Habits(fires_at=2, careless=0.3, misjudging=0.2))
    ),
    # Clears whatever it can at once, for a stream of single rows.
    Skill.MONKEY: Style(Manner(950, 130, _BUSY, Habits(fires_at=1, careless=0.24, misjudging=0.18))),
    # Plans well while its pile is low, and panics near the top.
    Skill.SHEEP: Style(
        Manner(1320, 190, FIGHTER, Habits(misjudging=0.03), foresight=1000),
        (near_the_top, Manner(600, 80, TIDY, Habits(careless=0.6))),
    ),
    # Quick hands and a flat pile, but no plan.
    Skill.HORSE: Style(Manner(720, 100, _FLAT)),
    # Lies in wait until its floor rises.
    Skill.SNAKE: Style(
        Manner(1350, 180, _LURKING, Habits(keeps_from=4), foresight=1200),
        (floor_rising, Manner(1020, 140, FIGHTER, Habits(fires_at=3, careless=0.05), foresight=1200)),
    ),
    # Stakes the whole well on one chain.
    Skill.DRAGON: Style(Manner(1510, 200, _GRAND, foresight=2200)),
    # The fastest: chains of three, and the slips that come of haste.
    Skill.RABBIT: Style(Manner(560, 80, _HEAPING, Habits(fires_at=3, careless=0.24, misjudging=0.15))),
    # Pounces with the first chain of five, and takes no care of itself.
    Skill.TIGER: Style(Manner(785, 110, _RECKLESS, Habits(fires_at=5), foresight=1800)),
    # Keeps low, and hurries to dig out any stones.
    Skill.OX: Style(
        Manner(635, 90, _LOW, foresight=2200),
        (attacked, Manner(460, 60, replace(_LOW, potential=0.7), Habits(fires_at=3), foresight=2200)),
    ),
    # Keeps a chain ready, and answers an attack with it.
    Skill.RAT: Style(
        Manner(620, 90, _READY, foresight=2200),
        (attacked, Manner(430, 60, replace(_READY, potential=0.7), Habits(fires_at=4), foresight=2200)),
    ),
}
