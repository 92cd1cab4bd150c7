"""Work that may take longer than a request should, and so goes on in a thread."""

import logging
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

_MOST_KEPT = 100  # finished jobs, whose outcome someone may yet ask for


class Job(Generic[T]):
    def __init__(self, progress: T, work: Callable[[], None]) -> None:
        self.progress = progress
        self.error = ""  # why it stopped early
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:
            log.exception("review: a job stopped early")
            self.error = str(error)

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)


class Jobs(Generic[T]):
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs: dict[str, Job[T]] = {}
        self._stopping = threading.Event()

    def get(self, key: str) -> Job[T] | None:
        return self._jobs.get(key)

    def start(self, key: str, progress: T, work: Callable[[threading.Event], None]) -> Job[T]:
        """If the same job is running already, as after a second press, that one is returned.

        `work` should return soon after its event is set.
        """
        with self._lock:
            if (job := self._jobs.get(key)) and job.running:
                return job
            self._jobs.pop(key, None)
            finished = [name for name, each in self._jobs.items() if not each.running]
            for name in finished[:-_MOST_KEPT]:
                del self._jobs[name]
            job = self._jobs[key] = Job(progress, lambda: work(self._stopping))
            return job

    def stop(self, seconds: float) -> None:
        """Let each finish the message in hand, lest one be sent and not recorded."""
        self._stopping.set()
        for job in list(self._jobs.values()):
            job.wait(seconds)
