"""A message being received, under the limits on size and on memory in flight."""

from spamd.config.settings import Limits
from spamd.errors import SmtpFailure

_ALWAYS_ROOM = 256 * 1024  # so that ordinary mail flows while large mail has the memory


class Memory:
    """What one worker's spools hold between them."""

    def __init__(self, limits: Limits) -> None:
        self.largest_message = int(limits.message_mb * 2**20)
        self.capacity = int(limits.memory_mb * 2**20)
        self.used = 0

    def too_large(self) -> SmtpFailure:
        reply = f"552 5.3.4 Message larger than {self.largest_message} bytes"
        return SmtpFailure("the message is larger than limits.message_mb", reply=reply)


class Spool:
    """Past a limit it discards what it is given, and `take` raises. Always `close` it."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._chunks: list[bytes] = []
        self._size = 0
        self._reserved = 0
        self._crowded_out = False

    def add(self, chunk: bytes) -> None:
        memory = self._memory
        self._size += len(chunk)
        # A message alone in memory is never crowded out, or it could be deferred for ever.
        crowded = memory.used > self._reserved and memory.used + len(chunk) > memory.capacity
        self._crowded_out |= crowded and self._size > _ALWAYS_ROOM
        if self._crowded_out or self._size > memory.largest_message:
            self.close()
        else:
            self._chunks.append(chunk)
            self._reserved += len(chunk)
            memory.used += len(chunk)

    def take(self) -> bytes:
        """The whole message. Its memory stays counted until `close`."""
        if self._size > self._memory.largest_message:
            raise self._memory.too_large()
        if self._crowded_out:
            reply = "452 4.3.1 Too much mail in hand, try again later"
            raise SmtpFailure("limits.memory_mb is used up", reply=reply)
        chunks, self._chunks = self._chunks, []
        return b"".join(chunks)

    def close(self) -> None:
        self._memory.used -= self._reserved
        self._chunks, self._reserved = [], 0
