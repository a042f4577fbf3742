"""Puts a whole figurine together: the plinth, the animal, and the signs of what it feels."""

from assets_gen.art.pixels import Pixels

from . import cat, dog, dragon, horse, monkey, ox, pig, rabbit, rat, rooster, sheep, snake, tiger, trimmings
from .carver import Carver
from .names import Animal, Feeling

_CARVINGS = {
    Animal.PIG: pig.carve,
    Animal.DOG: dog.carve,
    Animal.ROOSTER: rooster.carve,
    Animal.MONKEY: monkey.carve,
    Animal.SHEEP: sheep.carve,
    Animal.HORSE: horse.carve,
    Animal.SNAKE: snake.carve,
    Animal.DRAGON: dragon.carve,
    Animal.RABBIT: rabbit.carve,
    Animal.TIGER: tiger.carve,
    Animal.OX: ox.carve,
    Animal.RAT: rat.carve,
    Animal.CAT: cat.carve,
}


def carve(animal: Animal, feeling: Feeling, size: int) -> Pixels:
    c = Carver(feeling, size)
    trimmings.flying_signs(c)
    trimmings.plinth(c)
    with c.turned((0, 91), c.pose.lean, scale=(0.97, 0.97 * c.pose.stature)):
        _CARVINGS[animal](c)
    return c.mosaic.finish()
