"""Slowing the guessing of passwords, without ever locking an account.

Attempts with the same key take turns, and each failure makes its turn longer. The right password
only ever waits for the few attempts ahead of it. Waiting takes no thread.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable
from contextlib import nullcontext
from dataclasses import dataclass, field

from starlette.exceptions import HTTPException

FIRST_DELAY, LONGEST_DELAY = 0.5, 4.0
_MEMORY_SECONDS = 900.0
_LONGEST_LINE = 4
_MOST_STRANGERS = 64


@dataclass
class _Line:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0
    delay: float = 0.0
    failed_at: float = 0.0


class Throttle:
    def __init__(self) -> None:
        self._lines: dict[Hashable, _Line] = {}
        self._strangers = 0
        self._hashing = asyncio.Lock()  # so that guesses at many names take one core at most

    async def attempt(
        self, key: Hashable, known: bool, check: Callable[[], Awaitable[str | None]]
    ) -> str | None:
        """Run `check` in its turn; None is a failure. A `known` browser waits for no stranger."""
        forgotten = time.monotonic() - _MEMORY_SECONDS
        self._lines = {
            name: line
            for name, line in self._lines.items()
            if line.waiting or (line.delay and line.failed_at > forgotten)
        }
        line = self._lines.setdefault(key, _Line())
        if line.waiting >= _LONGEST_LINE or (not known and self._strangers >= _MOST_STRANGERS):
            raise HTTPException(429, "Too many attempts to log in. Try again in a few seconds.")
        line.waiting += 1
        self._strangers += not known
        try:
            async with line.turn:
                async with nullcontext() if known else self._hashing:
                    result = await check()
                if result is None:
                    line.delay = min(2 * line.delay or FIRST_DELAY, LONGEST_DELAY)
                    line.failed_at = time.monotonic()
                    await asyncio.sleep(line.delay)
                else:
                    line.delay = 0.0
                return result
        finally:
            line.waiting -= 1
            self._strangers -= not known
