"""Running the system's programs, of which those in sbin are not on everyone's PATH."""

import os
import shutil
import subprocess

from spamd.errors import Failure


def _find(program: str) -> str | None:
    return shutil.which(program, path=f"{os.environ.get('PATH', os.defpath)}:/usr/sbin:/sbin")


def exists(program: str) -> bool:
    return _find(program) is not None


def attempt(
    program: str, *arguments: str, stdin: str = "", timeout: float | None = None
) -> subprocess.CompletedProcess[str]:
    path = _find(program)
    if path is None:
        raise Failure(f"{program} is not installed")
    try:
        return subprocess.run(
            [path, *arguments], input=stdin, capture_output=True, errors="replace", timeout=timeout
        )
    except subprocess.TimeoutExpired as error:
        raise Failure(f"{program} gave no answer in {timeout:g} seconds") from error


def run(program: str, *arguments: str, stdin: str = "", timeout: float | None = None) -> str:
    """Its output. If it fails, so does this, with what it said."""
    done = attempt(program, *arguments, stdin=stdin, timeout=timeout)
    if done.returncode != 0:
        said = done.stderr.strip() or f"exit status {done.returncode}; see the system's log"
        raise Failure(f"{program} failed: {said}")
    return done.stdout


def require_root(purpose: str) -> None:
    if os.geteuid() != 0:
        raise Failure(f"only root can {purpose}: run this with sudo")
