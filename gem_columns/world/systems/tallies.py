"""Counting a total up."""

from gem_columns.graphics.theme import GOLD
from gem_columns.world.components import Hung, Lifetime, Tally
from gem_columns.world.effects.pop_ups import digits
from gem_columns.world.entities import World

_STEPS = 10


def count_up(world: World, _dt: float) -> None:
    for entity, tally in world.each(Tally):
        life = world.get(entity, Lifetime)
        step = _STEPS if world.reduced_motion else min(_STEPS, 1 + int(_STEPS * life.age / tally.seconds))
        if life.age < 0 or step == tally.step:
            continue
        tally.step = step
        text = f"+{tally.total * step // _STEPS:,}"
        for born, _ in world.match_up(tally.digits, digits(tally.grid, text, tally.middle, GOLD, tally.size)):
            world.attach(born, Lifetime(life.seconds - life.age, fade_out=0.1))
            if hung := world.find(entity, Hung):
                world.attach(born, hung)
