"""Puts a whole figurine together: the plinth, the animal, and the symbols of what it feels."""

from assets_gen.art.pixels import Pixels

from . import (
    cat,
    dog,
    dragon,
    horse,
    monkey,
    ox,
    pig,
    rabbit,
    rat,
    rooster,
    shared_parts,
    sheep,
    snake,
    tiger,
)
from .builder import FigurineBuilder
from .enums import Animal, Feeling

_BUILDERS = {
    Animal.PIG: pig.build,
    Animal.DOG: dog.build,
    Animal.ROOSTER: rooster.build,
    Animal.MONKEY: monkey.build,
    Animal.SHEEP: sheep.build,
    Animal.HORSE: horse.build,
    Animal.SNAKE: snake.build,
    Animal.DRAGON: dragon.build,
    Animal.RABBIT: rabbit.build,
    Animal.TIGER: tiger.build,
    Animal.OX: ox.build,
    Animal.RAT: rat.build,
    Animal.CAT: cat.build,
}


def build(animal: Animal, feeling: Feeling, size: int) -> Pixels:
    fig = FigurineBuilder(feeling, size)
    shared_parts.feeling_symbols(fig)
    shared_parts.plinth(fig)
    with fig.turned((0, 91), fig.pose.lean, scale=(0.97, 0.97 * fig.pose.stature)):
        _BUILDERS[animal](fig)
    return fig.compositor.finish()
