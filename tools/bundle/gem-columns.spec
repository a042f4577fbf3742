# PyInstaller runs this file, having defined the two folders.
from pathlib import Path

from tools.bundle.freeze import freeze

freeze(Path(DISTPATH), Path(workpath))
