"""Figures from the history, of an admin's own domains: what happened, and what would have."""

import threading
from collections import Counter
from typing import Any, NamedTuple, cast

from msgspec import structs

from spamd import arrival as arrivals
from spamd import signals
from spamd.arrival import Arrival
from spamd.checks import Mail
from spamd.config import Settings, Thresholds
from spamd.config.base import Conflict
from spamd.decision import Reason
from spamd.envelope import Addressee, Envelope
from spamd.errors import Failure
from spamd.learning.warnings import about_lessons
from spamd.operations.actor import Actor
from spamd.operations.held import view_of
from spamd.policy.deciding import Policy
from spamd.signals import LESSON, Signal
from spamd.snapshot import Preference
from spamd.store import Database, statistics
from spamd.store.lists import Lists
from spamd.store.statistics import Slot, Tally
from spamd.store.views import View

MOST_DAYS = 30
MOST_REPLAYED = 20_000  # copies, which take about a second
_OF_LISTS = ("ALLOWED", "BLOCKED")  # the policy adds these signals itself
_NOT_BY_SCORE = (Reason.ERROR, Reason.OUTGOING, Reason.REFUSED)


class Prediction(NamedTuple):
    """Counts of the same copies, by action."""

    happened: Counter[str]
    predicted: Counter[str]


class Figures:
    """One serves many requests, since it remembers what it has counted."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._lock = threading.Lock()
        self._tallies: dict[View, Tally] = {}

    def slots(self, actor: Actor, since: float) -> list[tuple[int, Slot]]:
        view, days = view_of(actor), min(MOST_DAYS, self._settings.history.keep_days)
        with self._lock:
            tally = self._tallies.setdefault(view, Tally(self._database, days, view))
        return tally.slots(since)

    def warnings(self, actor: Actor) -> list[str]:
        return about_lessons(self._database, self._settings) if actor.runs_the_site else []

    def thresholds(self, actor: Actor) -> Thresholds:
        """The site's, or those of the first of an admin's domains."""
        policy = Policy(self._settings, Lists(self._database).snapshot())
        return policy.preferences(min(actor.domains or [""]))[0]

    def predict(self, actor: Actor, since: float, tried: Thresholds) -> Prediction:
        """Decide on the latest mail again, as if the actor had saved these thresholds.

        The policy itself decides, on the recorded signals, so lists, people's own thresholds and
        all that keeps mail from being held count as they do for new mail.
        """
        try:
            tried.check_order()
        except Conflict:
            raise Failure("tagging, holding and rejecting must start in that order") from None
        levels: Any = {"tag": tried.tag, "quarantine": tried.quarantine}
        snapshot = Lists(self._database).snapshot()
        added = [Preference(scope, levels) for scope in actor.domains or [""]]
        changed = structs.replace(snapshot, preferences=snapshot.preferences + added)
        policy = Policy(self._settings, changed)
        rows = statistics.latest(self._database, since, view_of(actor), MOST_REPLAYED)
        happened = Counter(row.action for row in rows)
        return Prediction(happened, Counter(_action_under(policy, row) for row in rows))


class _Recorded(NamedTuple):
    """As much of a Mail as the policy reads."""

    envelope: Envelope
    addressees: list[Addressee]
    author: str
    arrival: Arrival
    signals: list[Signal]


def _came_by_spamc(row: Any) -> bool:
    """Its clients name no queue and get no SMTP reply, and it can only tag."""
    return row.action in ("deliver", "tag") and not row.reply and not row.queue_id


def _action_under(policy: Policy, row: Any) -> str:
    passed_outgoing = row.reason == Reason.OWN_MAIL and row.action == "deliver"
    if passed_outgoing or row.reason in _NOT_BY_SCORE:
        return str(row.action)
    given = [s for s in signals.decoded(row.signals) if s.name not in _OF_LISTS]
    for index, signal in enumerate(given):
        if signal.name == LESSON and not signal.points:  # it agreed with the verdict
            given[index] = structs.replace(signal, points=1.0 if row.verdict == "spam" else -1.0)
    mail = _Recorded(
        Envelope(row.sender, client=row.client, authenticated=row.reason == Reason.OWN_MAIL),
        [Addressee(row.alias or row.mailbox, row.mailbox)],
        row.author,
        arrivals.decoded(row.arrival) or Arrival(client=row.client),
        given,
    )
    [decision] = policy.decide(cast(Mail, mail))[1]
    if decision.withholds and _came_by_spamc(row):
        return "tag"
    # Mail that could not be refused is held instead.
    return "quarantine" if decision.action == "reject" != row.action else decision.action
