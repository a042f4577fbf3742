"""A shower of gems down the sides of the window, for a record or a win."""

from gem_columns.rules.board import GEMS
from gem_columns.scene import pictures
from gem_columns.scene.components import Flight, Layer, centred
from gem_columns.scene.stage import Stage

_GEMS = 36


def shower(stage: Stage, size: int) -> None:
    (width, height), chance = stage.size, stage.chance
    for index in range(0 if stage.calm else _GEMS):
        side = 1 if index % 2 else -1
        picture = pictures.gem(GEMS[index // 2 % len(GEMS)], size, stage.high_contrast)
        # They leap from the edges of the card and fall outwards, so that its words stay readable.
        start = centred(picture, width / 2 + side * 9.5 * size, height / 2 - 3.5 * size)
        flight = Flight(
            1.5,
            velocity=(side * chance.uniform(0, 5) * size, -chance.uniform(3, 10) * size),
            gravity=15 * size,
            spin=chance.uniform(-240, 240),
            scale=(0.2, chance.uniform(0.6, 1)),
            growth=0.2,
            fall=0.35,
            age=-0.03 * index,
        )
        stage.launch(start._replace(layer=Layer.FLOAT), flight)
