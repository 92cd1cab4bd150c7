"""The header changes that tell a mailbox what was decided. No other byte of a message changes."""

import base64
import re

from msgspec import Struct

from spamd.arrival import Arrival
from spamd.checks.authentication import results_header
from spamd.config import Settings
from spamd.decision import Decision, Reason
from spamd.message import headers

PREFIX = b"x-spam"
_RESULTS = b"Authentication-Results"
_RESULTS_FIELD = re.compile(rb"^%b[ \t]*+:(%b)\n?" % (_RESULTS, headers.FIELD_VALUE), re.I | re.M)
_LONGEST_TESTS = 800  # so that the line stays under the limit of 998 bytes
_SUBJECT = re.compile(rb"^subject[ \t]*:[ \t]*(%b)" % headers.FIELD_VALUE, re.I | re.M)
_CLEARED = (Reason.ALLOWED, Reason.OPTED_OUT, Reason.RELEASED)


class HeaderEdits(Struct, frozen=True):
    added: tuple[
        tuple[bytes, bytes], ...
    ]  # fields to put on top, in this order; a fold is LF and a tab
    strips: bool = True  # whether incoming X-Spam fields are removed
    subject_prefix: bytes = b""
    # Incoming Authentication-Results fields under this name are forgeries, and are removed.
    own_name: str = ""

    def removes(self, name: bytes, value: bytes) -> bool:
        name = name.lower()
        if self.own_name and name == _RESULTS.lower():
            return results_header.claims(value, self.own_name)
        return self.strips and name.startswith(PREFIX)


def shown_score(decision: Decision) -> float:
    """The score for headers, to one decimal and on the same side of the threshold as the action."""
    if decision.reason in _CLEARED:
        # Sieve rules read the score and the stars as well as the flag.
        return min(round(decision.score, 1), 0.0) + 0.0
    score = round(decision.score, 1)
    if decision.score < decision.required <= score:
        score = round(score - 0.1, 1)
    return min(max(score, -99999.0), 99999.0) + 0.0  # Dovecot reads five digits; no "-0.0"


def for_decision(
    decision: Decision, settings: Settings, message_id: str, arrival: Arrival | None = None
) -> HeaderEdits:
    spam = decision.action != "deliver"
    score = shown_score(decision)
    details = (
        f"score={score:.1f} required={decision.required:.1f} verdict={decision.verdict}"
        f" reason={decision.reason} id={message_id}"
    ).encode()
    tests = _tests(decision)
    if settings.mode == "observe" and decision.reason is not Reason.RELEASED:
        trial = b"%b, %b action=%b %b" % (
            b"Yes" if spam else b"No",
            details,
            decision.action.encode(),
            tests,
        )
        return HeaderEdits(((b"X-Spam-Trial", trial),), strips=False)
    added = []
    if arrival is not None and arrival.verified:
        added.append((_RESULTS, results_header.written(arrival, settings.authentication.name)))
    added += [(b"X-Spam-Flag", b"YES"), (b"X-Spam", b"Yes")] if spam else []
    added += [
        (b"X-Spam-Score", b"%.1f" % score),
        (b"X-Spam-Level", b"*" * min(int(score), 50)),
        (b"X-Spam-Status", b"%b, %b %b" % (b"Yes" if spam else b"No", details, tests)),
    ]
    # An upstream filter's flag would send mail to Junk that someone has asked for.
    strips = not settings.upstream.keep_headers or decision.reason in _CLEARED
    prefix = _encoded(settings.subject_tag) if spam and settings.subject_tag else b""
    return HeaderEdits(tuple(added), strips, prefix, settings.authentication.name.lower())


def _tests(decision: Decision) -> bytes:
    names = ",".join(sorted([signal.name for signal in decision.signals])) or "none"
    if len(names) > _LONGEST_TESTS:
        names = names[:_LONGEST_TESTS].rpartition(",")[0]
    return b"tests=" + names.encode("ascii", "replace")


def for_release(
    score: float, settings: Settings, message_id: str, arrival: Arrival | None
) -> HeaderEdits:
    decision = Decision("deliver", "ham", score, settings.thresholds.required, Reason.RELEASED)
    return for_decision(decision, settings, message_id, arrival)


def for_outgoing(settings: Settings) -> HeaderEdits:
    """Nothing is added, but the site's own users may not write our fields for each other."""
    filtering = settings.mode == "filter"
    return HeaderEdits((), filtering, own_name=settings.authentication.name.lower() * filtering)


def for_error(settings: Settings) -> HeaderEdits:
    """For a message that could not be scored."""
    if settings.mode == "observe":
        return HeaderEdits(((b"X-Spam-Trial", b"Error, not scored"),), strips=False)
    error = (b"X-Spam-Error", b"not scored, because the filter failed on this message")
    return HeaderEdits(
        (error,), not settings.upstream.keep_headers, own_name=settings.authentication.name.lower()
    )


def _encoded(tag: str) -> bytes:
    if tag.isascii():
        return tag.encode() + b" "
    return b"=?utf-8?b?%s?= " % base64.b64encode(tag.encode() + b" ")


def applied(edits: HeaderEdits, raw: bytes, line_end: bytes = b"\r\n") -> tuple[bytes, memoryview]:
    """The marked message in two pieces: its header block, and the rest from the blank line on."""
    end = headers.head_end(raw)
    head = headers.without(raw[:end], PREFIX) if edits.strips else raw[:end]
    # A quoted name may have a backslash before any of its letters.
    if edits.own_name and edits.own_name.encode() in head.lower().replace(b"\\", b""):
        head = _RESULTS_FIELD.sub(lambda f: b"" if edits.removes(_RESULTS, f[1]) else f[0], head)
    added = edits.added
    if edits.subject_prefix:
        head, subject = _with_subject_prefix(head, edits.subject_prefix)
        if subject is None:
            added = ((b"Subject", edits.subject_prefix.strip()), *added)
        added = ((b"X-Spam-Prev-Subject", subject or b""), *added)
    top = b"".join([name + b": " + _folded(value, line_end) + line_end for name, value in added])
    return top + head, memoryview(raw)[end:]


def _folded(value: bytes, line_end: bytes) -> bytes:
    return value if b"\r" in value else value.replace(b"\n", line_end)


def _with_subject_prefix(head: bytes, prefix: bytes) -> tuple[bytes, bytes | None]:
    """The header block with its subject prefixed, and the subject as it was."""
    found = _SUBJECT.search(head)
    if found is None:
        return head, None
    return head[: found.start(1)] + prefix + head[found.start(1) :], found[1].removesuffix(b"\r")
