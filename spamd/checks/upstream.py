"""What another filter has written in a message's headers."""

import re
from collections.abc import Iterator

from spamd.checks.base import Check, Mail
from spamd.config.settings import Upstream
from spamd.message import headers
from spamd.signals import Signal

_SCORE = re.compile(rb"(?:score=|hits=|\[|^)\s*([-+]?\d{1,6}(?:\.\d+)?)")
_VERDICT_FIELDS = (b"x-spam-flag", b"x-spam", b"x-spam-status", b"x-bogosity")


class UpstreamCheck(Check):
    def signals(self, mail: Mail) -> Iterator[Signal]:
        upstream = self.settings.upstream
        if added := points(mail.message.head, upstream):
            detail = f"The filter in front of this one scored it in {upstream.score_header}."
            yield Signal("UPSTREAM", added, detail, "local")


def points(head: bytes, upstream: Upstream) -> float:
    """The points to add for a trusted filter's score."""
    if upstream.score_header is None:
        return 0.0
    found = (_SCORE.search(value) for value in headers.values(head, upstream.score_header.encode()))
    # The highest, so that a sender gains nothing by a field of the same name.
    return upstream.weight * max((float(score[1]) for score in found if score), default=0.0)


def says_spam(head: bytes) -> bool | None:
    """The verdict of SpamAssassin, Rspamd, amavis or bogofilter; None if there is none."""
    said = [value.lower() for name in _VERDICT_FIELDS if (value := headers.value(head, name))]
    if result := headers.value(head, b"x-spamd-result"):
        said.append(result.lower().removeprefix(b"default:").strip())
    return any(value.startswith((b"yes", b"true", b"spam")) for value in said) if said else None
