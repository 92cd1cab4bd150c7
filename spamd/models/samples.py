"""A bounded list of messages, kept as vectors: hashes of their features, and no text."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from spamd.features import Vector
from spamd.models.file import Arrays

_KEPT = 750


class Samples:
    """Vectors, each with whether its text is Chinese. Past a limit, the oldest make way."""

    def __init__(self, name: str, arrays: Arrays) -> None:
        """Takes up what `arrays()` gave under this name, if anything."""
        self._name = name
        self._items: deque[tuple[NDArray[np.uint32], bool]] = deque(maxlen=_KEPT)
        if f"{name} keys" in arrays:
            for start, end, chinese in arrays[f"{name} spans"].tolist():
                self._items.append((arrays[f"{name} keys"][start:end], bool(chinese)))

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: int) -> tuple[Vector, bool]:
        keys, chinese = self._items[index]
        return Vector(keys), chinese

    def __iter__(self) -> Iterator[tuple[Vector, bool]]:
        return map(self.__getitem__, range(len(self)))

    @property
    def full(self) -> bool:
        return len(self._items) == _KEPT

    def latest(self, count: int) -> list[NDArray[np.uint32]]:
        """The keys of the newest vectors."""
        return [keys for keys, _ in islice(reversed(self._items), count)]

    def add(self, vector: Vector, chinese: bool) -> None:
        self._items.append((vector.keys, chinese))

    def arrays(self) -> Arrays:
        spans, end = [], 0
        for keys, chinese in self._items:
            spans.append((end, end + len(keys), chinese))
            end += len(keys)
        every = np.concatenate([np.empty(0, np.uint32), *(keys for keys, _ in self._items)])
        return {f"{self._name} keys": every, f"{self._name} spans": np.array(spans, np.int64)}
