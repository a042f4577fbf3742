"""Make every puzzle afresh, write the files, and print each chapter's figures."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

import gem_columns
from tools.puzzles import analysis
from tools.puzzles.chapters import CHAPTERS, ChapterSpec
from tools.puzzles.puzzle import Puzzle, dumps
from tools.puzzles.selection import choose

SHIPPED = Path(gem_columns.__file__).parent / "features" / "puzzles" / "chapters"
_SEEDS_PER_CHAPTER = 100


def make(chapter: ChapterSpec, earlier: Sequence[Puzzle]) -> list[Puzzle]:
    """Generate a chapter's puzzles, easiest first.

    Each recipe has its own seed, so changing one leaves the others alone.
    """
    made: list[Puzzle] = []
    for seed, recipe in enumerate(chapter.recipes, _SEEDS_PER_CHAPTER * CHAPTERS.index(chapter)):
        made.append(choose(chapter, recipe, seed, [*earlier, *made]))
    return sorted(made, key=lambda puzzle: analysis.difficulty(puzzle, list(analysis.solutions(puzzle))))


def _write(folder: Path, puzzles: list[Puzzle]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for stale in folder.glob("[0-9][0-9].json"):
        stale.unlink()
    for number, puzzle in enumerate(puzzles, 1):
        (folder / f"{number:02}.json").write_text(dumps(puzzle), encoding="ascii", newline="\n")


def _figures(puzzles: list[Puzzle]) -> str:
    solved = [(puzzle, list(analysis.solutions(puzzle))) for puzzle in puzzles]
    scores = [analysis.difficulty(*pair) for pair in solved]
    return (
        f"{len(puzzles)} puzzles, {sum(len(found) == 1 for _, found in solved)} with one solution, "
        f"{sum(analysis.traps(*pair) > 0 for pair in solved)} with a trap; "
        f"difficulty {min(scores):.1f} to {max(scores):.1f}, mean {mean(scores):.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=SHIPPED, help="default: the game's own")
    folder = parser.parse_args().folder
    earlier: list[Puzzle] = []
    for chapter in CHAPTERS:
        puzzles = make(chapter, earlier)
        _write(folder / chapter.name, puzzles)
        print(f"{chapter.name}: {_figures(puzzles)}", flush=True)
        earlier += puzzles


if __name__ == "__main__":
    main()
