"""Write every figurine in every feeling to build/figurines.png."""

import argparse
from pathlib import Path

from PIL import Image

from assets_gen.art import Animal, Feeling, figurine

ROOT = Path(__file__).parent.parent
_PANEL = (26, 16, 48, 255)


def contact_sheet(animals: list[Animal], size: int) -> Image.Image:
    """Return one image with a row for each animal, and a column for each feeling."""
    sheet = Image.new("RGBA", (len(Feeling) * size, len(animals) * size), _PANEL)
    for row, animal in enumerate(animals):
        for column, feeling in enumerate(Feeling):
            sheet.alpha_composite(
                Image.fromarray(figurine(animal, feeling, size)), (column * size, row * size)
            )
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("animals", nargs="*", type=Animal, default=list(Animal), help="all, if none is named")
    parser.add_argument("--size", type=int, default=170, help="of one figurine, in pixels")
    arguments = parser.parse_args()
    file = ROOT / "build" / "figurines.png"
    file.parent.mkdir(exist_ok=True)
    contact_sheet(arguments.animals, arguments.size).save(file)
    print(file)


if __name__ == "__main__":
    main()
