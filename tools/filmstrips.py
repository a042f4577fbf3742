"""Render every hall at both ends of the detail setting, and the big moments frame by frame."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

os.environ["ARCADE_HEADLESS"] = os.environ["PYGLET_HEADLESS"] = "1"
os.environ["PYGLET_SHADOW_WINDOW"] = "0"
os.environ["PYGLET_AUDIO"] = "silent"

from PIL import Image

from gem_columns.storage.settings import DetailLevel, HallName, Language
from gem_columns.ui.hall_selection import HALL_ORDER
from tools.driver import Driver
from tools.highlights import HIGHLIGHTS, lead_in, resume_and_replay

_FOLDER = Path(__file__).parent.parent / "build" / "filmstrips"
_COLUMNS, _ROWS, _SHRINK = 3, 4, 2


def halls(driver: Driver) -> Iterator[tuple[str, Image.Image]]:
    """Yield a named screenshot of each hall, at low and at high detail."""
    for hall in HALL_ORDER:
        for detail in (DetailLevel.LOW, DetailLevel.HIGH):
            driver.app.change(backdrop=hall, detail=detail)
            resume_and_replay(driver, lead_in("chain-3").before(lead_in("chain-3").duration - 1000))
            yield f"hall-{hall}-{detail}", driver.picture()
    driver.app.change(backdrop=HallName.AUTO, detail=DetailLevel.AUTO)


def strips(driver: Driver) -> Iterator[tuple[str, Image.Image]]:
    """Yield a named sheet of twelve frames for each big moment."""
    width, height = (side // _SHRINK for side in driver.app.scene.size)
    for name, moment in HIGHLIGHTS.items():
        resume_and_replay(driver, lead_in(name), moment.game())
        strip = Image.new("RGB", (_COLUMNS * width, _ROWS * height))
        for index in range(_COLUMNS * _ROWS):
            driver.wait(moment.seconds / (_COLUMNS * _ROWS))
            row, column = divmod(index, _COLUMNS)
            strip.paste(driver.picture().reduce(_SHRINK), (column * width, row * height))
        yield name, strip


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", type=Language, default=Language.EN)
    _FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), language=parser.parse_args().lang)
        for part in (halls, strips):
            for name, picture in part(driver):
                picture.save(_FOLDER / f"{name}.png", compress_level=1)
        driver.close()
    print(_FOLDER)


if __name__ == "__main__":
    main()
