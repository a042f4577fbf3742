"""Describe who sits in a seat of a game for two: a name and a figurine."""

from typing import NamedTuple

from gem_columns.i18n import Translator
from gem_columns.rules.setup import RIVALS

CAT = "cat"
DOG = "dog"  # the second person's figurine until they choose one, as the cat is the first's
FIGURINES = (*(rival.name.lower() for rival in RIVALS), CAT)  # the rivals, weakest first, and then the cat
MAX_PROFILE_NUMBER = 999_999_999


class Identity(NamedTuple):
    """A player's name and figurine. Somebody who has given no name is shown under the figurine's own."""

    name: str = ""
    figurine: str = CAT


IdentityPair = tuple[Identity, Identity]  # in the order of the wells on the screen


def figurine_name(tr: Translator, figurine: str) -> str:
    """Return a figurine's own name, such as Dozy for the pig."""
    return tr("cat.name" if figurine == CAT else f"skill.{RIVALS[FIGURINES.index(figurine)]}")
