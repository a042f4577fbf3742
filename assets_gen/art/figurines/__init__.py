"""Draws the animals of the zodiac, and the cat, as figurines put together from cut stones."""

from assets_gen.art.pixels import Pixels

from .enums import Animal, Feeling

__all__ = ["Animal", "Feeling", "figurine"]


def figurine(animal: Animal, feeling: Feeling, size: int) -> Pixels:
    """Draw an animal on a gold plinth, which stands on the bottom edge of a square of `size` pixels."""
    # No figurine is seen at launch, so the launch does not pay for importing them.
    from .assembly import build

    return build(Animal(animal), Feeling(feeling), size)
