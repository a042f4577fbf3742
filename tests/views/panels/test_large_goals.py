"""The tour visits a few stages and puzzles. This tries the goals of all of them in large text."""

import pytest

from gem_columns.features.journey import stages
from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.graphics import fonts
from gem_columns.rules.recording import Recording
from gem_columns.storage.settings import Language
from tests.views.layout_faults import large_text_faults
from tests.views.panels import scenes

needs_hangul = pytest.mark.skipif(not fonts.has_korean(), reason="no Korean font is installed")


@pytest.mark.parametrize("language", [Language.EN, pytest.param(Language.KO, marks=needs_hangul)])
def test_every_stages_goals_and_every_chapters_longest_puzzle_fit_in_large_text(launch, language):
    driver, found = launch(language=language), []
    for stage in stages.all_stages():
        scenes.start_stage(driver, stage.number, Recording(stage.setup))
        found += [f"stage {stage.number}: {fault}" for fault in large_text_faults(driver)]
    for chapter, puzzles in builtin_puzzles.chapters().items():
        driver.nav.puzzle(max(puzzles, key=lambda puzzle: len(puzzle.setup().pieces)))
        found += [f"{chapter}: {fault}" for fault in large_text_faults(driver)]
    assert found == []
