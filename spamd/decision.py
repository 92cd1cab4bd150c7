"""What is to happen to one recipient's copy of a message, and why."""

from enum import StrEnum
from typing import Any, Literal

from msgspec import Struct

from spamd.config import Thresholds
from spamd.signals import Action, Signal, explained

Verdict = Literal["ham", "unsure", "spam"]


class Reason(StrEnum):
    """Why an action was taken."""

    SCORE = "score"
    GTUBE = "gtube"
    CORRECTED = "corrected"  # a near copy of a message that someone corrected
    ALLOWED = "allowed"
    ALLOWED_UNAUTHENTICATED = "allowed-unauthenticated"
    BLOCKED = "blocked"
    OPTED_OUT = "opted-out"
    OWN_MAIL = "own-mail"
    UNTRAINED = "untrained"  # the site has taught too little of such text for it to be held
    KNOWN_SENDER = "known-sender"  # whose mail is never held for its words
    CIRCUMSTANTIAL = "circumstantial"  # most of its points are from signals that only tag
    FLOOD = "flood"  # of first-time senders to one mailbox, whose mail is tagged and never held
    ENFORCED = "enforced"  # a signal's least action; only an admin may release such a copy
    OUTGOING = "outgoing"  # held because its login sent a burst; such a copy never expires
    QUARANTINE_FULL = "quarantine-full"
    REFUSED = "refused"  # the next hop took the other copies but not this one
    RELEASED = "released"
    ERROR = "error"


class Decision(Struct, frozen=True):
    action: Action
    verdict: Verdict
    score: float
    required: float
    reason: Reason = Reason.SCORE
    signals: list[Signal] = []  # the strongest first; their points add up to the score

    @classmethod
    def unscored(cls, thresholds: Thresholds) -> "Decision":
        """For a message that passes because it could not be scored."""
        return cls("deliver", "unsure", 0.0, thresholds.required, Reason.ERROR)

    @property
    def withholds(self) -> bool:
        return self.action in ("quarantine", "reject")

    def as_json(self) -> dict[str, Any]:
        shown = {name: getattr(self, name) for name in ("score", "verdict", "action", "reason")}
        return shown | explained(self.signals)


def action_at(score: float, thresholds: Thresholds) -> Action:
    if thresholds.reject is not None and score >= thresholds.reject:
        return "reject"
    if thresholds.quarantine is not None and score >= thresholds.quarantine:
        return "quarantine"
    if thresholds.tag is not None and score >= thresholds.tag:
        return "tag"
    return "deliver"
