"""One action on many held messages. It carries on past a failure, and keeps each outcome."""

import threading
import time
from collections.abc import Callable, Sequence

from spamd.errors import Failure, StoreError
from spamd.operations.held import AlreadyDone, HeldMail, Unreachable

Step = Callable[[HeldMail, Sequence[str]], dict[str, Failure]]  # returns the failures, by id

_DELETED_AT_ONCE = 200


class Sweep:
    """Another thread may read the counts while it runs."""

    def __init__(self, ids: Sequence[str], step: Step, at_once: int = 1) -> None:
        self.at = time.time()  # give it to the HeldMail, so that all is recorded as one action
        self.ids = ids
        self.done = 0
        self.already = 0  # had been done before, as by a second press of the button
        self.failures: dict[str, Failure] = {}
        self._step, self._at_once = step, at_once

    @classmethod
    def one_by_one(cls, ids: Sequence[str], act: Callable[[HeldMail, str], object]) -> "Sweep":
        def step(held: HeldMail, some: Sequence[str]) -> dict[str, Failure]:
            act(held, some[0])
            return {}

        return cls(ids, step)

    @classmethod
    def deleting(cls, ids: Sequence[str], recipient: str | None) -> "Sweep":
        return cls(ids, lambda held, some: held.delete_all(some, recipient), _DELETED_AT_ONCE)

    @property
    def tried(self) -> int:
        return self.done + self.already + len(self.failures)

    def run(self, held: HeldMail, stop: threading.Event) -> None:
        for start in range(0, len(self.ids), self._at_once):
            some = self.ids[start : start + self._at_once]
            try:
                failures = self._step(held, some)
            except Failure as failure:
                failures = dict.fromkeys(some, failure)
            real = {i: f for i, f in failures.items() if not isinstance(f, AlreadyDone)}
            self.done += len(some) - len(failures)
            self.already += len(failures) - len(real)
            self.failures |= real
            # With the next hop or the database away, each of the rest would wait for a time-out.
            if stop.is_set() or any(isinstance(f, Unreachable | StoreError) for f in real.values()):
                return
