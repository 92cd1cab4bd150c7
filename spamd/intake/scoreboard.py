"""Memory that the daemon's processes share: what each worker is doing, and what it has counted.

A worker writes only its own row, so nothing is locked. A row outlives its worker and passes to
the next, so sums only grow.
"""

import mmap
from enum import IntEnum

ROWS = 1024
_CRASHES = 512


class Counter(IntEnum):
    BEAT = 0  # when the worker's event loop last ran, in monotonic nanoseconds
    SCORING = 1  # the key of the message that it is scoring, else 0
    ACCEPTING = 2  # 1 while it takes new connections
    CONNECTIONS = 3
    DELIVER = 4
    TAG = 5
    QUARANTINE = 6
    REJECT = 7
    DEFERRED = 8
    UNSCORED = 9
    HISTORY_DROPPED = 10
    SCORING_NANOSECONDS = 11
    SCORED = 12
    DEATHS = 13  # written by the parent, once the worker is gone
    UNREADABLE = 14
    CHECK_FAILURES = 15


_WIDTH = 16  # whole cache lines, so that workers do not slow each other


class Scoreboard:
    """Make it before forking."""

    def __init__(self) -> None:
        self._cells = memoryview(mmap.mmap(-1, ROWS * _WIDTH * 8)).cast("q")
        self._crashes = mmap.mmap(-1, 8 * _CRASHES)

    def row(self, number: int) -> memoryview:
        return self._cells[number * _WIDTH : (number + 1) * _WIDTH]

    def total(self, counter: Counter) -> int:
        return sum(self._cells[counter::_WIDTH])

    def fewest_connections(self, rows: range) -> int:
        """Among the workers in these rows that take new connections."""
        cells = self._cells
        starts = (row * _WIDTH for row in rows if cells[row * _WIDTH + Counter.ACCEPTING])
        return min((cells[start + Counter.CONNECTIONS] for start in starts), default=0)

    def record_crash(self, key: int) -> None:
        """Note that a message crashed or hung a worker. The oldest notes make way."""
        self._crashes[:] = key.to_bytes(8) + self._crashes[:-8]

    def crashes(self, key: int) -> int:
        return self._crashes[:].count(key.to_bytes(8))
