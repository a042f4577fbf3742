"""A memoizing decorator that holds its results by weak reference."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

Arguments = ParamSpec("Arguments")
Made = TypeVar("Made")


def weak_cache(make: Callable[Arguments, Made]) -> Callable[Arguments, Made]:
    """Cache a function as `functools.cache` does, but keep a result only while someone else holds it."""
    in_use: WeakValueDictionary[Hashable, Made] = WeakValueDictionary()

    @wraps(make)
    def find(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Made:
        key = (args, *kwargs.items())
        found = in_use.get(key)
        return in_use.setdefault(key, make(*args, **kwargs)) if found is None else found

    return find
