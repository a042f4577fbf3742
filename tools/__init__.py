"""Programs for developers. They are not installed with the game."""

import os

# Whatever a tool drives or starts stays on this computer.
if os.environ.get("GEM_COLUMNS_NETWORK") != "off":
    os.environ["GEM_COLUMNS_NETWORK"] = "loopback"
