"""A bounded memory for the few functions that run once a play."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")

MOST_REMEMBERED = 4096


class _Memory(dict[Key, Value]):
    def __init__(self, compute: Callable[[Key], Value]) -> None:
        self.compute = compute

    def __missing__(self, key: Key) -> Value:
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        value = self[key] = self.compute(key)
        return value


def remembered(compute: Callable[[Key], Value]) -> Callable[[Key], Value]:
    """Like `lru_cache`, but a hit is a bare dictionary look-up, with no order to keep."""
    return _Memory(compute).__getitem__
