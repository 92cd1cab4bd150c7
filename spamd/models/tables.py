"""Named arrays that may be shared, with a mapped file or another model, until they are changed."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from spamd.features import Vector
from spamd.models.file import Arrays


class Tables:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = dict(arrays)
        self._own: set[str] = set()

    def __getitem__(self, name: str) -> NDArray[Any]:
        """To read only."""
        return self._arrays[name]

    def writable(self, name: str) -> NDArray[Any]:
        if name not in self._own:
            self._arrays[name] = self._arrays[name].copy()
            self._own.add(name)
        return self._arrays[name]

    def share(self) -> Arrays:
        """The arrays as they are now. Later changes will not show in them."""
        self._own.clear()
        return dict(self._arrays)


class HashedCells:
    """A site's `learners.Cells`: a row for every slot, in the table "cells"."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def of(self, vector: Vector) -> NDArray[np.float32]:
        return self._tables["cells"].take(vector.slots, axis=0)

    def put(self, vector: Vector, cells: NDArray[np.float32]) -> None:
        # Whole rows are copied several times faster as single items.
        row = f"V{cells.strides[0]}"
        self._tables.writable("cells").view(row).put(vector.slots, cells.view(row))
