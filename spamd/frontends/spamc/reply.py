"""Replies in the protocol of SpamAssassin's spamd. All that they say of a message is ASCII."""

import textwrap

from msgspec import Struct

from spamd.decision import Decision, Reason
from spamd.frontends.spamc.request import Request
from spamd.policy import header_edits
from spamd.signals import as_lines

Reply = list[bytes | memoryview]

PONG = b"SPAMD/1.5 0 PONG\r\n"
# The codes of sysexits.h.
BAD_DATA, UNAVAILABLE, TRY_AGAIN, BAD_PROTOCOL = 65, 69, 75, 76

_OK = b"SPAMD/1.1 0 EX_OK\r\n"
_LONGEST_LINE = 78  # a report's lines end up in a header field


class Answer(Struct):
    """A decision as a client is told it."""

    decision: Decision
    observing: bool

    @property
    def spam(self) -> bool:
        return self.decision.action != "deliver" and not self.observing

    def points(self) -> bytes:
        """Exim ignores True and False and compares the two numbers, so they must agree."""
        required = round(self.decision.required, 1)
        score = 0.0 if self.observing else header_edits.shown_score(self.decision)
        score = max(score, required) if self.spam else min(score, required - 0.1)
        return b"%.1f / %.1f" % (score, required)

    def symbols(self) -> bytes:
        decision = self.decision
        if self.observing:
            return b"TRIAL"
        names = [f"VERDICT_{decision.verdict}"]
        if decision.reason is not Reason.SCORE:
            names.append(decision.reason.replace("-", "_"))
        names = [name.upper() for name in names] + [signal.name for signal in decision.signals]
        return ",".join(dict.fromkeys(names)).encode("ascii", "replace")

    def report(self) -> bytes:
        decision = self.decision
        lines = [
            f"spamd-filter: {decision.verdict}, {decision.score:.1f} points of"
            f" {decision.required:.1f} required (reason: {decision.reason})"
        ]
        if self.observing:
            lines.append("This is a trial, so the score is given as 0.")
        for line in as_lines(decision.signals):
            escaped = line.encode("unicode_escape").decode()
            lines += textwrap.wrap(escaped, _LONGEST_LINE, subsequent_indent=" " * 29, max_lines=4)
        return "\n".join(lines).encode() + b"\n"


def error(code: int, text: str) -> Reply:
    return [b"SPAMD/1.0 %d %b\r\n" % (code, text.encode())]


def told(done: bytes) -> Reply:
    """`done` is DidSet or DidRemove, or empty if nothing changed."""
    return [_OK + (done + b": local\r\n" if done else b"") + b"\r\n"]


def described(request: Request, answer: Answer) -> Reply:
    """The reply to a verb that wants no message back."""
    body = b""
    if request.verb == "SYMBOLS":
        body = answer.symbols()
    elif request.verb == "REPORT" or (request.verb == "REPORT_IFSPAM" and answer.spam):
        body = answer.report()
    # Exim, which says 1.2, cannot read a reply that has a length.
    return scored(answer, [body], sized=request.verb != "CHECK" and request.version >= (1, 3))


def scored(answer: Answer, body: Reply, *, sized: bool = True) -> Reply:
    length = b"Content-length: %d\r\n" % sum(map(len, body)) if sized else b""
    word = b"True" if answer.spam else b"False"
    return [b"%b%bSpam: %b ; %b\r\n\r\n" % (_OK, length, word, answer.points()), *body]
