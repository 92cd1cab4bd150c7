"""Keeping a busy worker's messages in step, so that each stage runs for several in a row.

One message's way through the filter overflows the processor's caches. A stage that has just run
for another message finds its code and tables still there, and takes markedly less time.
"""

import asyncio

from spamd.intake.scoreboard import Counter

_LARGEST_BATCH = 16
# Turns of the event loop, and not a time: with nothing to do, they pass in some microseconds.
_QUIET_TURNS = 8


class Batcher:
    """With a single connection, neither method gives way to the event loop."""

    def __init__(self, row: memoryview) -> None:
        self._row = row
        self._waiting: list[asyncio.Future[None]] = []
        self._turns_left = 0

    async def join(self) -> None:
        """Wait for as long as further messages keep coming, and then go on together with them."""
        if self._row[Counter.CONNECTIONS] > 1:
            loop = asyncio.get_running_loop()
            if not self._waiting:
                loop.call_soon(self._release_if_due)
            self._turns_left = _QUIET_TURNS
            self._waiting.append(released := loop.create_future())
            await released

    async def next_stage(self) -> None:
        """Let the others of the batch catch up."""
        if self._row[Counter.CONNECTIONS] > 1:
            await asyncio.sleep(0)

    def _release_if_due(self) -> None:
        self._turns_left -= 1
        full = len(self._waiting) >= min(self._row[Counter.CONNECTIONS], _LARGEST_BATCH)
        if self._turns_left and not full:
            asyncio.get_running_loop().call_soon(self._release_if_due)
            return
        batch, self._waiting = self._waiting, []
        for released in batch:
            if not released.done():  # its client may have gone
                released.set_result(None)
