"""Who a message claims to be from and to, and what wrote it."""

import re
from collections.abc import Iterator

from spamd import domains, providers
from spamd.features.facts import brands
from spamd.features.facts.hosts import Kind, kind_of
from spamd.features.facts.origin import Origin
from spamd.message import Message

_CONSONANT = "[b-df-hj-np-tv-xz]"
# Not at the very start, where initials stand.
_UNPRONOUNCEABLE = re.compile(f"{_CONSONANT}{{7}}|[qxj](?<=...)[bcdfgjkqvwxz]{_CONSONANT}{{2}}")
_RUN_TOGETHER = re.compile(r"[a-z]{26}|(?=[a-z0-9]*[g-z])[a-z0-9]{30}")
_REPLY = re.compile(r"(?:\[[^]]*+\] *+)?re ?[:;]", re.I)
_HEADING = re.compile("【([^】]++)】")  # where Japanese and Chinese subjects name the sender
_OLD_MAILER = re.compile(rb"Outlook Express|Foxmail [56]")
_MODERN_DATE = re.compile(rb" 20(?:1[5-9]|[2-9]\d) ")
_FALSE_GMAIL_ID = re.compile(rb"\s*+<(?!CA|[0-9a-f]{12})[^@]*+@mail\.gmail\.com>")
_GREETING = 120  # characters at the start of the text


def of_author(origin: Origin, subject: str) -> Iterator[tuple[str, str]]:
    domain, kind = origin.domain, kind_of(origin.domain)
    free = kind is Kind.FREE_HOSTING or origin.owner == "onmicrosoft.com"
    brand, rest = brands.named_in(origin.name)
    if not brand and not origin.names_itself and (heading := _HEADING.search(subject, 0, 80)):
        brand, rest = brands.named_in(heading[1])
    # "Synchrony for PayPal", from synchrony.com, says openly who it is.
    if brand and not brand.owns(domain) and not any(len(w) > 3 and w in origin.label for w in rest):
        yield "BRAND_IMITATED", f"It claims to be from {brand.name}, but {domain} is not theirs."
    elif not (free or origin.list_domain or providers.gives_mailboxes(domain)):
        if origin.name_is_like_domain:
            yield "FROM_NAME_MATCHES", f"The sender's name fits its domain, {origin.owner}."
        elif origin.names_itself:
            yield "FROM_NAMED_IN_TEXT", f"Its text names the owner of its domain, {origin.owner}."
        if domain != origin.owner and kind is Kind.ORDINARY and origin.is_bulk:
            yield "FROM_MAIL_SUBDOMAIN", f"It is bulk mail from a subdomain of {origin.owner}."
    if kind is Kind.ABUSED_ENDING:
        yield "ABUSED_TLD", f"It is from {domain}, whose ending is much abused."
    if free:
        yield "FROM_FREE_HOSTING", f"It is from {domain}, a name that anyone can get for nothing."
    local = origin.address.rpartition("@")[0]
    if _RUN_TOGETHER.match(local) or _is_random(local) or _is_random(origin.label):
        yield "FROM_GENERATED", "The sender's address looks made up by a program."


def _is_random(name: str) -> bool:
    """Short names are often initials, and a name with punctuation may hold a list's token."""
    sounds = name.replace("sch", "s").replace("ch", "c")  # as in "Rechtsschutz"
    return len(name) > 5 and name.isalnum() and _UNPRONOUNCEABLE.search(sounds) is not None


def of_recipients(message: Message, origin: Origin) -> Iterator[tuple[str, str]]:
    to = origin.to
    to_owner = domains.registered(domains.of_address(to))
    hidden = "@" not in to or to == origin.address
    if hidden and b"to" in origin.fields and b"cc" not in origin.fields and not origin.is_reply:
        yield "TO_UNDISCLOSED", "It does not say whom it is for."
    if to_owner == origin.owner and not providers.gives_mailboxes(to_owner):
        return  # a site's own contact form has the visitor's address in Reply-To
    reply_domain = domains.of_address(origin.reply_to)
    if origin.reply_to != origin.address and providers.gives_mailboxes(reply_domain):
        yield "REPLY_TO_FREEMAIL", f"Replies go to another address, at {reply_domain}."
    if hidden or origin.is_reply or origin.names_itself or _is_report(origin):
        return
    shown = f"{origin.name} {message.subject}".lower()
    if ("." in to_owner and to_owner in shown) or to in message.text[:_GREETING]:
        yield "RECIPIENT_AS_NAME", "It uses the recipient's address or domain in place of a name."


def of_fields(message: Message, origin: Origin) -> Iterator[tuple[str, str]]:
    fields = origin.fields
    if _REPLY.match(message.subject):
        if origin.is_reply:
            yield "REPLY_FORM", "It is written as a reply to another message."
        elif b"date" in fields and b"message-id" in fields:  # so no part of the header is left out
            yield "FAKE_REPLY", "Its subject says that it is a reply, but it answers no message."
    if _is_report(origin):
        yield "REPORT_FORM", "It is written as a mail server's report."
    if fields.get(b"x-priority", b"").lstrip().startswith((b"1", b"2")):
        yield "HIGH_PRIORITY", "It asks for high priority."
    old_mailer = _OLD_MAILER.search(fields.get(b"x-mailer", b""))
    false_id = _FALSE_GMAIL_ID.match(fields.get(b"message-id", b""))
    if (old_mailer or false_id) and _MODERN_DATE.search(fields.get(b"date", b"")):
        yield "FORGED_MAILER", "It imitates Gmail or a long-retired mail program."


def _is_report(origin: Origin) -> bool:
    declared = b"multipart/report" in origin.fields.get(b"content-type", b"").lower()
    return declared or origin.address.startswith("mailer-daemon@")
