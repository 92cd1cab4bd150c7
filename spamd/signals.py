"""Signals: the named reasons for a score. A recipient's score is the sum of their signals."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct, json

Action = Literal["deliver", "tag", "quarantine", "reject"]
ACTIONS: tuple[Action, ...] = ("deliver", "tag", "quarantine", "reject")  # from the mildest

# How a signal's points combine with the others', in `policy.score`.
Kind = Literal[
    "evidence",  # They count in full.
    "weak",  # They count in full, but towards holding only up to the tag threshold.
    "decisive",  # Nothing that speaks for the message counts against them, except a "local" one.
    "local",  # The admin chose them, so they always count in full.
    "credit",  # They offset CONTENT alone, and the message is never held for its words.
    "lesson",  # Only the sign is given. The points become what that label needs.
]

CONTENT = "CONTENT"
LESSON = "LESSON"
FLOOD = "FLOOD"  # gets the points that a tag needs, and the message is not held for its score
GTUBE = "GTUBE"
PARTLY_READ = "PARTLY_READ"
UNFAMILIAR_TEXT = "UNFAMILIAR_TEXT"  # makes the verdict "unsure" where it would be "ham"

Phrases = list[tuple[str, float]]


class Signal(Struct, frozen=True, omit_defaults=True):
    name: str
    points: float
    detail: str  # one plain sentence, which may quote the message
    kind: Kind = "evidence"
    # The mailbox or domain whose mail it is for; "" is everyone's. Of two signals with one name,
    # a recipient gets that of the narrower scope.
    scope: str = ""
    # The mildest action allowed, whatever the recipient's thresholds, lists and opt-out.
    least_action: Action | None = None
    phrases: Phrases = []  # under CONTENT: those that weighed most, with their points

    def as_json(self) -> dict[str, Any]:
        shown: dict[str, Any] = {"name": self.name, "points": self.points, "detail": self.detail}
        if self.least_action:
            shown["least_action"] = self.least_action
        if self.phrases:
            shown["phrases"] = self.phrases
        return shown


_DECODER = json.Decoder(list[Signal])


def encoded(signals: list[Signal]) -> str:
    """For the database."""
    return json.encode(signals).decode()


def decoded(text: str) -> list[Signal]:
    return _DECODER.decode(text)


def evidence(signals: Iterable[Signal]) -> Phrases:
    """The short form: the other signals that have points, and then the phrases under CONTENT."""
    others, phrases = [], []
    for signal in signals:
        if signal.name == CONTENT:
            phrases = signal.phrases
        elif signal.points:
            others.append((signal.name, signal.points))
    return others + phrases


def explained(signals: Iterable[Signal]) -> dict[str, Any]:
    """The keys under which every JSON answer gives the reasons for a score."""
    listed = list(signals)
    return {"signals": [signal.as_json() for signal in listed], "evidence": evidence(listed)}


def as_lines(signals: Iterable[Signal]) -> list[str]:
    """A table for a terminal or a report. The caller makes the lines safe to print."""
    lines = []
    for signal in signals:
        lines.append(f"{signal.points:+7.2f} {signal.name:<20} {signal.detail}")
        for heading, sign in (("for spam", 1), ("for ham", -1)):
            if quoted := [f'"{text}"' for text, points in signal.phrases if points * sign > 0]:
                lines.append(f"{'':29}{heading}: {', '.join(quoted)}")
    return lines
