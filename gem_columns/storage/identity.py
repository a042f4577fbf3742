"""Describe who sits in a seat of a game for two: a name and a figurine."""

from typing import NamedTuple

from gem_columns.rules.setup import RIVALS

CAT = "cat"
DOG = "dog"  # the second person's figurine until they choose one, as the cat is the first's
FIGURINES = (*(rival.name.lower() for rival in RIVALS), CAT)  # the rivals, weakest first, and then the cat


class Identity(NamedTuple):
    """A player's name and figurine. Somebody who has given no name is shown under the figurine's own."""

    name: str = ""
    figurine: str = CAT


IdentityPair = tuple[Identity, Identity]  # in the order of the wells on the screen
