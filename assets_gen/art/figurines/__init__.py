"""The animals of the zodiac, and the cat, as figurines put together from cut stones."""

from assets_gen.art.cuts import Cut
from assets_gen.art.gems import gem
from assets_gen.art.pixels import Pixels

from .names import Animal, Feeling

__all__ = ["Animal", "Feeling", "figurine"]


def figurine(animal: Animal, feeling: Feeling, size: int) -> Pixels:
    """For now, an uncarved stone."""
    return gem(Cut(list(Animal).index(animal) % len(Cut) + 1), size)
