"""Remembering what a drawing call made, so that composing a page again costs only what has changed."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

_MOST = 1500
_made: dict[Hashable, tuple[Any, ...]] = {}


def recalled(draw: F) -> F:
    """For a function of a canvas and hashable values, whose only effect is to draw."""

    @wraps(draw)
    def recall(canvas: Any, *values: Hashable, **named: Hashable) -> Any:
        key = draw, canvas.setting, canvas.raised, values, *named.items()
        lists = canvas.marks, canvas.texts, canvas.panels
        if made := _made.get(key):
            lists[0].extend(made[1])
            lists[1].extend(made[2])
            lists[2].extend(made[3])
            return made[0]
        starts = [len(items) for items in lists]
        result = draw(canvas, *values, **named)
        if len(_made) > _MOST:
            _made.clear()
        _made[key] = result, *(items[start:] for items, start in zip(lists, starts, strict=True))
        return result

    return cast(F, recall)
