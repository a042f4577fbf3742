"""Check an installed copy: it holds no media file, and shows a game and a puzzle in both languages."""

import os
import sys
import tempfile
from importlib.metadata import files
from pathlib import Path

os.environ["ARCADE_HEADLESS"] = "1"
os.environ["GEM_COLUMNS_NETWORK"] = "off"
os.environ["PYGLET_AUDIO"] = "silent"

import arcade

import gem_columns
from gem_columns.app.window import GameWindow
from gem_columns.background import Worker
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.i18n import catalogue
from gem_columns.rules.setup import ModeName
from gem_columns.storage.profile_manager import ProfileManager
from gem_columns.storage.settings import Language

assert Path(gem_columns.__file__).is_relative_to(sys.prefix), "this is the source tree, not an installed copy"
shipped = {
    path.suffix for path in files("gem-columns") or () if path.parts[0] in ("gem_columns", "assets_gen")
}
assert shipped - {".pyc"} == {".py", ".json", ".toml"}, shipped
assert len(builtin_puzzles.all_puzzles()) >= 100
assert catalogue("ko")["mode.endless"] == "끝없이"

for language in (Language.EN, Language.KO):
    with tempfile.TemporaryDirectory() as home:
        window = GameWindow(
            ProfileManager(Path(home), None, {"language": language}), Worker(), None, (640, 480)
        )
        window.nav.puzzle(builtin_puzzles.all_puzzles()[-1])
        window.nav.stack.top.on_update(0)
        window.nav.game_flow.solo(ModeName.BOMB)
        for _ in range(60):
            window.nav.stack.top.on_update(0.1)
        window.nav.stack.top.on_draw()
        assert arcade.get_image().getcolors(1000) is None, "the picture is blank"
        assert window.nav.stack.top.session.match.time > 0  # type: ignore[attr-defined]
        print(f"asked for {language}, played in {window.app.tr.language}")
        window.shutdown_and_close()
