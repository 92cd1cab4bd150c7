"""Whether a daemon is running, found out without connecting, which makes systemd start one."""

import fcntl
import os
from functools import cache
from pathlib import Path


@cache
def announce(state_dir: Path) -> None:
    """Hold a shared lock on the state directory until this process and its children have ended."""
    fcntl.flock(os.open(state_dir, os.O_RDONLY), fcntl.LOCK_SH)


def is_running(state_dir: Path) -> bool:
    try:
        descriptor = os.open(state_dir, os.O_RDONLY)
    except FileNotFoundError:
        return False
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return True
    finally:
        os.close(descriptor)
    return False
