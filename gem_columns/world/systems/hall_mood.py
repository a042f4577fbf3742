"""The system that eases the hall's mood towards the state of play, slowly and in real time, so it never
flashes.
"""

from gem_columns.world.entities import World

_WARMING, _COOLING, _DARKENING = 1.2, 0.45, 1.0  # a second
_QUICKENING = 3  # of the hall's motion, at full heat


def update_mood(world: World, dt: float) -> None:
    mood = world.mood
    mood.target_heat = 0 if world.reduced_motion else max(0, mood.target_heat - _COOLING * dt)
    mood.heat = _towards(mood.heat, min(1, mood.target_heat), _WARMING * dt)
    mood.gloom = _towards(mood.gloom, mood.in_danger, _DARKENING * dt)
    if not (mood.frozen or world.reduced_motion):
        mood.time += dt * (1 + _QUICKENING * mood.heat)


def _towards(value: float, goal: float, most: float) -> float:
    return goal if abs(goal - value) <= most else value + (most if goal > value else -most)
