"""Tells the families of gamepad apart, and says what each has printed on its buttons.

A button is named by its place, as on an Xbox pad: "a" is always the lowest of the four under the right thumb.
"""

import re
from enum import Enum, auto


class PadFamily(Enum):
    """A family of gamepads whose buttons carry the same labels."""

    XBOX = auto()
    PLAYSTATION_3 = auto()
    PLAYSTATION_4 = auto()
    PLAYSTATION_5 = auto()
    SWITCH = auto()
    LEFT_JOY_CON = auto()
    RIGHT_JOY_CON = auto()
    SUPER_NES = auto()

    def label(self, button: str) -> str:
        """Return what is printed on a button. A direction keeps its name."""
        return _LABELS[self].get(button, button)


_BUTTONS = "a b x y back start leftshoulder rightshoulder lefttrigger righttrigger leftstick rightstick"
# Sideways, a Joy-Con's letters are turned or missing, so its buttons are shown by place, as on the Switch.
_LABELS = {
    family: dict(zip(_BUTTONS.split(), labels.split(), strict=True))
    for family, labels in {
        PadFamily.XBOX: "A B X Y Back Start LB RB LT RT LS RS",
        PadFamily.PLAYSTATION_3: "cross circle square triangle Select Start L1 R1 L2 R2 L3 R3",
        PadFamily.PLAYSTATION_4: "cross circle square triangle Share Options L1 R1 L2 R2 L3 R3",
        PadFamily.PLAYSTATION_5: "cross circle square triangle Create Options L1 R1 L2 R2 L3 R3",
        PadFamily.SWITCH: "B A Y X − + L R ZL ZR LS RS",
        PadFamily.LEFT_JOY_CON: "south east west north Capture − SL SR ZL ZR LS RS",
        PadFamily.RIGHT_JOY_CON: "south east west north Home + SL SR ZL ZR LS RS",
        PadFamily.SUPER_NES: "B A Y X Select Start L R L2 R2 L3 R3",
    }.items()
}
SYMBOLS = frozenset({"cross", "circle", "square", "triangle", "south", "east", "west", "north"})
"""The labels that are pictures rather than text."""

# The first match wins. A pad is described by its USB vendor and product, and then its name.
_PATTERNS = {
    r"x-?box|gamecube|n64": PadFamily.XBOX,
    r"combined|\(l/r\)": PadFamily.SWITCH,
    r"^057e:2006": PadFamily.LEFT_JOY_CON,
    r"^057e:2007": PadFamily.RIGHT_JOY_CON,
    r"snes|super famicom|8bitdo (sn|sf|pro 2|zero)": PadFamily.SUPER_NES,
    r"^057e|\bswitch\b|\bwii\b|8bitdo lite": PadFamily.SWITCH,
    r"^054c:(0ce6|0df2)|\bps5|dualsense": PadFamily.PLAYSTATION_5,
    r"^054c:(05c4|09cc|0ba0)|\bps4|dualshock 4": PadFamily.PLAYSTATION_4,
    r"^054c|\bps[123]\b|playstation|dualshock": PadFamily.PLAYSTATION_3,
}


def family_of(guid: str, name: str) -> PadFamily:
    """Return the family of the pad with this SDL GUID and name. An unknown one is taken for an Xbox pad."""
    vendor, product = guid[10:12] + guid[8:10], guid[18:20] + guid[16:18]
    described = f"{vendor}:{product} {name}".lower()
    return next((family for sign, family in _PATTERNS.items() if re.search(sign, described)), PadFamily.XBOX)
