"""The system that animates a number counting up to its total."""

from gem_columns.graphics.theme import GOLD
from gem_columns.world.components import CountUp, Lifetime, PlaqueSlot
from gem_columns.world.effects.pop_ups import digits
from gem_columns.world.entities import World

_STEPS = 10


def count_up(world: World, _dt: float) -> None:
    """Replace the digits of each `CountUp` when it reaches its next step."""
    for entity, count in world.each(CountUp):
        life = world.get(entity, Lifetime)
        step = _STEPS if world.reduced_motion else min(_STEPS, 1 + int(_STEPS * life.age / count.seconds))
        if life.age < 0 or step == count.step:
            continue
        count.step = step
        text = f"+{count.total * step // _STEPS:,}"
        for spawned, _ in world.reconcile(
            count.digits, digits(count.grid, text, count.middle, GOLD, count.size)
        ):
            world.attach(spawned, Lifetime(life.seconds - life.age, fade_out=0.1))
            if slot := world.find(entity, PlaqueSlot):
                world.attach(spawned, slot)
