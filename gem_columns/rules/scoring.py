"""Points, levels and speed. Whole numbers throughout, so that every machine agrees."""

MAX_START_LEVEL = 15
MAX_LEVEL = 30
GEMS_PER_LEVEL = 30

FIRST_MAGIC = 45
GEMS_PER_MAGIC = 70

SOFT_DROP_POINTS = 1
HARD_DROP_POINTS = 2
MAGIC_FLOOR_POINTS = 100

SOFT_ROW_MS = 33
_ROW_MS = [round(900 * 0.87**step) for step in range(MAX_LEVEL)]


def level_after(start_level: int, cleared: int) -> int:
    return min(MAX_LEVEL, start_level + cleared // GEMS_PER_LEVEL)


def row_ms(level: int, soft: bool = False) -> int:
    """Return the ms that a piece takes to fall one row."""
    return min(SOFT_ROW_MS, _ROW_MS[level - 1]) if soft else _ROW_MS[level - 1]


def multiplier(level: int) -> float:
    """Return a level's score multiplier, for display only. Points are worked out in whole quarters."""
    return (level + 3) / 4


def _multiplied(points: int, level: int) -> int:
    return (points * (level + 3) + 2) // 4


def line_points(gems: int, chain: int, level: int) -> int:
    return _multiplied(gems * 10 * chain**2, level)


def magic_points(gems: int, level: int) -> int:
    return _multiplied(gems * 15, level)


def burst_points(stage: int, gems: int) -> int:
    return 1000 * stage + 20 * gems


def magic_earned(cleared: int) -> int:
    """Count the magic pieces that clearing `cleared` gems has earned."""
    return (cleared - FIRST_MAGIC) // GEMS_PER_MAGIC + 1


def magic_progress(cleared: int) -> tuple[int, int]:
    """Return the gems cleared towards the next magic piece, and the gems that it needs in all."""
    if cleared < FIRST_MAGIC:
        return cleared, FIRST_MAGIC
    return (cleared - FIRST_MAGIC) % GEMS_PER_MAGIC, GEMS_PER_MAGIC
