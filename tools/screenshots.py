"""Render every screen in both languages, and the README's pictures. No display is needed."""

import argparse
import os
import tempfile
from pathlib import Path

os.environ["ARCADE_HEADLESS"] = os.environ["PYGLET_HEADLESS"] = "1"
os.environ["PYGLET_SHADOW_WINDOW"] = "0"
os.environ["PYGLET_AUDIO"] = "silent"

from PIL import Image

from gem_columns.rules.game import GamePhase
from gem_columns.rules.setup import ModeName, Skill
from gem_columns.storage.settings import Language
from gem_columns.ui.hall_selection import HALL_ORDER
from tools.driver import Driver
from tools.highlights import lead_in, resume_and_replay
from tools.sample_games import computer_game, first_time_when
from tools.tour import PARTS, tour

ROOT = Path(__file__).parent.parent
SIZES = ("800x600", "1280x720", "2560x1440")
_ANIMATION_SECONDS, _ANIMATION_FPS = 6, 15
_JOURNEY_PICTURES = {"map-later": "map.webp", "stage-rival": "rival.webp"}  # by their names in the tour


def save_every_screen(size: str, language: Language, parts: list[str], text_size: int) -> None:
    """Save a picture of each screen in these parts of the tour, under build/screenshots."""
    folder = ROOT / "build" / "screenshots" / f"{size}-{language}-{text_size}"
    folder.mkdir(parents=True, exist_ok=True)
    width, height = map(int, size.split("x"))
    for part in parts:
        with tempfile.TemporaryDirectory() as home:
            driver = Driver(Path(home), (width, height), language=language, text_size=text_size)
            for name in tour(driver, part):
                driver.picture().save(folder / f"{name}.png", compress_level=1)
            driver.close()
    print(folder)


def save_readme_pictures() -> None:
    """Save the README's pictures in docs/images, replaying a computer's game in the play view."""
    game = computer_game(ModeName.ENDLESS, 4, Skill.MASTER, 70, 3)
    start = first_time_when(game, lambda g: g.move.chain >= 5) - 1200
    folder = ROOT / "docs" / "images"
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), language=Language.EN)
        resume_and_replay(driver, game.before(start), game)
        run = driver.session.recorder
        frames: list[Image.Image] = []
        still = None
        for frame in range(_ANIMATION_SECONDS * 60):
            driver.step()
            now = run.match.games[0]
            if (
                not still
                and now.phase is GamePhase.GLOWING
                and now.best_chain == 7
                and now.time - now.phase_began > 60
            ):
                still = driver.picture()
            if frame % (60 // _ANIMATION_FPS) == 0:
                frames.append(driver.picture().reduce(2))
        assert still
        still.save(folder / "play.webp", quality=88)
        frames[0].save(
            folder / "chain.webp",
            save_all=True,
            append_images=frames[1:],
            duration=1000 // _ANIMATION_FPS,
            quality=45,
        )
        _hall_contact_sheet(driver).save(folder / "halls.webp", quality=80)
        driver.close()
    _save_journey_pictures(folder)
    print(folder)


def _save_journey_pictures(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), language=Language.EN)
        for name in tour(driver, "journey"):
            if name in _JOURNEY_PICTURES:
                driver.picture().save(folder / _JOURNEY_PICTURES[name], quality=80)
        driver.close()


def _hall_contact_sheet(driver: Driver) -> Image.Image:
    width, height = (side // 3 for side in driver.app.scene.size)
    sheet = Image.new("RGB", (3 * width, 2 * height))
    for index, hall in enumerate(HALL_ORDER):
        driver.app.change(backdrop=hall)
        resume_and_replay(driver, lead_in("chain-3").before(20_000))
        sheet.paste(driver.picture().reduce(3), (index % 3 * width, index // 3 * height))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "sizes", nargs="*", metavar="WxH", help=f"default: {' '.join(SIZES)}, and the README's"
    )
    parser.add_argument("--lang", type=Language, action="append")
    parser.add_argument("--part", choices=PARTS, action="append", help="of the tour")
    parser.add_argument("--text-size", type=int, default=100, help="in percent")
    args = parser.parse_args()
    for size in args.sizes or SIZES:
        for language in args.lang or (Language.EN, Language.KO):
            save_every_screen(size, language, args.part or PARTS, args.text_size)
    if not args.sizes:
        save_readme_pictures()


if __name__ == "__main__":
    main()
