"""The filter as a Python library, on the same settings and state as the command and the daemon.

    with Filter("/etc/spamd-filter/config.yaml") as spam_filter:
        print(spam_filter.check(raw).verdict)

Messages are bytes, as they travel. Expected faults raise `Failure`, whose text names the cause.
"""

import os
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from spamd import config as configuration
from spamd import signals
from spamd.decision import Verdict
from spamd.envelope import Envelope, Recipient
from spamd.errors import Failure
from spamd.learning.trainer import catch_up
from spamd.operations import current
from spamd.operations.actor import Actor
from spamd.operations.scoring import Scorer
from spamd.operations.teaching import Lessons
from spamd.signals import Action, Signal
from spamd.store import Database

__all__ = ["Failure", "Filter", "Result", "Signal"]


@dataclass(frozen=True, slots=True)
class Result:
    score: float  # in points; 5.0 is spam
    verdict: Verdict
    action: Action
    evidence: list[tuple[str, float]]  # the signals and phrases that decided, in points
    signals: list[Signal]  # each has a name, points and a detail; the points add up to the score


class Filter:
    """May be shared by threads. It follows what the daemon and other programs learn."""

    def __init__(self, config: str | os.PathLike[str] | None = None) -> None:
        """Without `config`, the settings are those that the command would use."""
        given = config or os.environ.get("SPAMD_FILTER_CONFIG")
        self._settings = configuration.load(configuration.find(Path(given) if given else None))
        current.publish(self._settings)
        self._scorer = Scorer(self._settings)
        self._database: Database | None = None
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._scorer.close()
        if self._database is not None:
            self._database.close()

    def check(self, message: bytes, *, sender: str = "", recipient: str = "") -> Result:
        """Score a message, under the recipient's policy if one is named. Nothing is changed."""
        envelope = Envelope(sender, recipients=[Recipient(recipient)])
        decision = self._scorer.scan(message, envelope).decisions[0]
        evidence = signals.evidence(decision.signals)
        return Result(decision.score, decision.verdict, decision.action, evidence, decision.signals)

    def train(self, message: bytes, *, spam: bool, by: str = "api", person: str = "") -> bool:
        """Give the admin's lesson, or that of the mailbox `person`. The next `check` sees it.

        Returns False if it was known already.
        """
        database = self._open()
        new = Lessons(database, self._settings, Actor.admin(by), person).teach(message, spam)
        catch_up(database, self._settings)
        return new

    def forget(self, message: bytes, *, person: str = "") -> bool:
        """Take a lesson back. Returns False if there was none."""
        database = self._open()
        found = Lessons(database, self._settings, Actor.admin("api"), person).forget(message)
        catch_up(database, self._settings)
        return found

    def _open(self) -> Database:
        with self._lock:
            if self._database is None:
                self._database = Database.open(self._settings)
            return self._database
