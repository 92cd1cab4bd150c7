"""What was read out of a message's attachments. It is stored, so fields may only be added."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import Literal

from msgspec import Struct

from spamd.attachments import limits, names
from spamd.message import Link, Message

# The comments say what `Finding.detail` holds.
What = Literal[
    "dangerous",  # the type that is on the site's list, such as "exe"
    "disguised",  # what the file really is
    "password-form",  # the hosts to which the page can send, with spaces between, if that is plain
    "script",  # the same, if the script does no more than work the page's forms
    "qr-link",  # the host
    "encrypted",
    "macros",
    "unread",  # why
    "unsearched",  # why an archive could not be searched for dangerous files
]


class Finding(Struct, frozen=True, omit_defaults=True):
    what: What
    name: str  # of the file
    detail: str = ""
    inside: str = ""  # the name of the attachment, if the file is within one


class AttachedLink(Link):
    """One that the message itself does not have."""


class Extracted(Struct, omit_defaults=True):
    text: str = ""
    link_hosts: list[str] = []
    inner_names: list[str] = []  # of the files inside archives and disk images, without folders
    body: str = ""  # the message's own text, where it came in winmail.dat or an S/MIME wrapper
    findings: list[Finding] = []
    urls: list[str] = []
    # The text and links of files that a colleague asks about, in case the colleague is false.
    quoted: "Extracted | None" = None
    needs_search: bool = False  # a decoder left files unseen at a limit; this is never stored

    def add_to(self, message: Message) -> None:
        """Make the message read as it does with its attachments open."""
        known = {link.host for link in message.links}
        message.links += [AttachedLink(host, "") for host in self.link_hosts if host not in known]
        message.urls += self.urls
        attached = [self.body, self.text]
        if not message.text:  # beside other text, a wrapped body could be filler
            message.text = attached.pop(0)
        if message.attached_at is None and (any(attached) or self.link_hosts):
            message.attached_at = len(message.text)
        message.text = "\n".join(filter(None, [message.text, *attached]))


def merged(records: Sequence[Extracted]) -> Extracted:
    """One record within the limits, in which no file can crowd out another."""
    texts = list(dict.fromkeys(record.text for record in records if record.text))
    return Extracted(
        text="\n".join(text[: limits.MAX_TEXT // len(texts)] for text in texts),
        link_hosts=_in_turn([record.link_hosts for record in records], limits.MAX_HOSTS),
        urls=_in_turn([record.urls for record in records], limits.MAX_URLS),
        inner_names=_varied(name for record in records for name in record.inner_names),
        body="\n".join(record.body for record in records if record.body)[: limits.MAX_BODY],
        findings=_first_of_each(finding for record in records for finding in record.findings),
    )


def _in_turn(lists: list[list[str]], most: int) -> list[str]:
    rounds = zip_longest(*(dict.fromkeys(each) for each in lists if each))
    return list(dict.fromkeys(filter(None, chain.from_iterable(rounds))))[:most]


def _varied(file_names: Iterable[str]) -> list[str]:
    kept: list[str] = []
    extensions = set()
    for name in dict.fromkeys(file_names):
        extension = names.extension(name)
        if len(kept) < limits.MAX_NAMES or extension not in extensions:
            kept.append(name)
            extensions.add(extension)
    return kept[: 2 * limits.MAX_NAMES]


def _first_of_each(findings: Iterable[Finding]) -> list[Finding]:
    kept = []
    counts = Counter[str]()
    for finding in dict.fromkeys(findings):
        counts[finding.what] += 1
        if counts[finding.what] <= limits.MAX_FINDINGS:
            kept.append(finding)
    return kept
