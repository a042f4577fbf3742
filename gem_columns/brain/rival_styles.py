"""The playing styles of the Journey's twelve rivals, weakest first.

Each number is tuned against the rivals on either side: after a change, run `python -m tools.bench.ladder`.
The second line of each comment is about the gauge rules, for which run `python -m tools.bench.gauge ladder`.
"""

from dataclasses import replace

from gem_columns.brain.bitboard import DIAGONAL, STRAIGHT
from gem_columns.brain.evaluation import Weights
from gem_columns.brain.quirks import Quirks
from gem_columns.brain.rival_behaviour import RivalBehaviour, RivalStyle, attacked, floor_rising, near_the_top
from gem_columns.brain.skill_levels import FIGHTER, TIDY
from gem_columns.brain.spending import ALWAYS, JUDGING, SpendingStyle
from gem_columns.rules.setup import Skill

_GREEDY = Weights(gem=-30, towering=10, headroom=8)
_SLANTING = replace(_GREEDY, slant=15)
_BUSY = Weights(gem=10, pair=15, towering=1, headroom=4)
_FLAT = replace(TIDY, potential=0.3, gem=-40, pair=20, unevenness=12)
# A chain is worth four times as much kept as set off.
_LURKING = replace(FIGHTER, attack=6, potential=4, free_cells=54, headroom=7)
_GRAND = replace(
    FIGHTER, points=0.2, potential=0.9, gem=25, pair=30, crowding=6, free_cells=36, towering=60, headroom=4
)
_HEAPING = replace(FIGHTER, potential=0.8, gem=25, pair=0, free_cells=36, headroom=3.5)
_RECKLESS = replace(
    FIGHTER, potential=0.9, gem=15, pair=25, crowding=1, free_cells=24, towering=8, headroom=3
)
_LOW = replace(FIGHTER, potential=0.85, pair=18, crowding=3, free_cells=57, towering=20)
_READY = replace(FIGHTER, potential=0.95, pair=25, slant=5, headroom=5.5)

RIVAL_STYLES = {
    # Sleepy and greedy, and never sees a diagonal.
    # Dozes on a charge for seconds, and never defends.
    Skill.PIG: RivalStyle(
        RivalBehaviour(2500, 350, _GREEDY, Quirks(visible_directions=STRAIGHT, careless=0.13)),
        spending=SpendingStyle(glance_ms=6000, attack_at=1),
    ),
    # Has eyes for nothing but diagonals.
    # Guards its well: chases off every stone.
    Skill.DOG: RivalStyle(
        RivalBehaviour(1900, 270, _SLANTING, Quirks(visible_directions=DIAGONAL, careless=0.02)),
        spending=SpendingStyle(glance_ms=2000, attack_at=2, defend_within=ALWAYS),
    ),
    # Cannot wait for a third step.
    # Nor for a third charge.
    Skill.ROOSTER: RivalStyle(
        RivalBehaviour(
            1500, 210, replace(FIGHTER, towering=10), Quirks(fire_at_chain=2, careless=0.3, miscycle_rate=0.2)
        ),
        spending=SpendingStyle(glance_ms=1200, attack_at=2, defend_within=1),
    ),
    # Clears whatever it can at once, for a stream of single rows.
    # Throws each charge as it comes.
    Skill.MONKEY: RivalStyle(
        RivalBehaviour(950, 130, _BUSY, Quirks(fire_at_chain=1, careless=0.24, miscycle_rate=0.18)),
        spending=SpendingStyle(glance_ms=500, attack_at=1, defend_within=1),
    ),
    # Plans well while its pile is low, and panics near the top.
    # Saves its charges, but takes fright early.
    Skill.SHEEP: RivalStyle(
        RivalBehaviour(1320, 190, FIGHTER, Quirks(miscycle_rate=0.03), lookahead_work=1000),
        (near_the_top, RivalBehaviour(600, 80, TIDY, Quirks(careless=0.6))),
        spending=SpendingStyle(glance_ms=800, defend_within=5),
    ),
    # Quick, with a flat pile, but no plan.
    # Attacks at a steady two charges.
    Skill.HORSE: RivalStyle(
        RivalBehaviour(720, 100, _FLAT),
        spending=SpendingStyle(glance_ms=450, attack_at=2, defend_within=2),
    ),
    # Lies in wait until its floor rises.
    # Strikes early at an opponent near the top.
    Skill.SNAKE: RivalStyle(
        RivalBehaviour(1350, 180, _LURKING, Quirks(hold_from_chain=4), lookahead_work=1200),
        (
            floor_rising,
            RivalBehaviour(1020, 140, FIGHTER, Quirks(fire_at_chain=3, careless=0.05), lookahead_work=1200),
        ),
        spending=SpendingStyle(glance_ms=450, defend_within=2, finish_within=1),
    ),
    # Stakes the whole well on one chain.
    # Attacks with a full gauge or not at all.
    Skill.DRAGON: RivalStyle(
        RivalBehaviour(1510, 200, _GRAND, lookahead_work=2200),
        spending=SpendingStyle(glance_ms=400, defend_within=1),
    ),
    # The fastest: chains of three, and the slips that come of haste.
    # Too hasty to fill its gauge, and quick to bolt.
    Skill.RABBIT: RivalStyle(
        RivalBehaviour(560, 80, _HEAPING, Quirks(fire_at_chain=3, careless=0.24, miscycle_rate=0.15)),
        spending=SpendingStyle(glance_ms=200, attack_at=2, defend_within=4),
    ),
    # Pounces with the first chain of five, and takes no care of itself.
    # Goes for the kill, and defends only at the very last.
    Skill.TIGER: RivalStyle(
        RivalBehaviour(785, 110, _RECKLESS, Quirks(fire_at_chain=5), lookahead_work=1800),
        spending=SpendingStyle(defend_within=0, finish_within=0),
    ),
    # Keeps low, and hurries to dig out any stones.
    # A full gauge goes on its stones, if it has two or more.
    Skill.OX: RivalStyle(
        RivalBehaviour(635, 90, _LOW, lookahead_work=2200),
        (
            attacked,
            RivalBehaviour(
                460, 60, replace(_LOW, potential=0.7), Quirks(fire_at_chain=3), lookahead_work=2200
            ),
        ),
        spending=SpendingStyle(glance_ms=500, defend_within=3, finish_within=-2, dig_share=0.25),
    ),
    # Keeps a chain ready, and answers an attack with it.
    # Judges both wells, and misses nothing.
    Skill.RAT: RivalStyle(
        RivalBehaviour(620, 90, _READY, lookahead_work=2200),
        (
            attacked,
            RivalBehaviour(
                430, 60, replace(_READY, potential=0.7), Quirks(fire_at_chain=4), lookahead_work=2200
            ),
        ),
        spending=replace(JUDGING, glance_ms=150),
    ),
}
