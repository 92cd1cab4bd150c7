"""Keeping a short lease for as long as slow work lasts.

Work of any length is done by one caller at a time, and a process that is killed holds others up
for no more than SECONDS.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from spamd.errors import Failure, StoreError

log = logging.getLogger(__name__)

SECONDS = 20.0
RENEW_EVERY = 2.0  # early, since a renewal may wait half of SECONDS for the database's write lock
PATIENCE_SECONDS = 300.0  # for the database to take the record of work that cannot be undone


@contextmanager
def renewing(renew: Callable[[], None]) -> Iterator[None]:
    """Call `renew` from a thread now and then during the block, and never after it."""
    done = threading.Event()

    def keep() -> None:
        while not done.wait(RENEW_EVERY):
            try:
                renew()
            except Failure as error:  # a send cannot be called back, so the work goes on
                log.warning("a lease could not be renewed: %s", error)

    thread = threading.Thread(target=keep, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def wait_for_renewal() -> None:
    """Give the holder of a lapsed lease time to renew it, once the database can be written.

    It may be alive, and only have been locked out.
    """
    time.sleep(2 * RENEW_EVERY)


def retry_until_stored(record: Callable[[], None]) -> None:
    """Call `record` until the database takes it, since work that goes unrecorded is done again."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return record()
        except StoreError as error:
            if time.monotonic() > deadline:
                raise
            log.warning("waiting to record what was sent: %s", error)
        time.sleep(RENEW_EVERY)
