"""The text of digests: bounded in length, and with no live link but our own."""

import heapq
import re
import socket
from email import policy, utils
from email.message import EmailMessage
from functools import cache
from typing import TYPE_CHECKING, Any

from spamd import wording
from spamd.config import Settings
from spamd.operations import signing, urls
from spamd.store import Database, search
from spamd.store.digests import Waiting

if TYPE_CHECKING:
    from jinja2 import Environment

MOST_LISTED = 50
_LONGEST_TEXT = 100
# What mail programs make a link of: a scheme, a host name, an IP address or a Windows share.
_LINK_MARK = re.compile(
    r"(?<=[a-z]):(?=[!-~])|(?<=[\w-])\.(?=[^\W\d]|\d+\.\d)|[。．｡](?=[a-z]{2})|\\(?=\\)", re.I
)
_PLAIN_ADDRESS = re.compile(r"(?!www\.)[\w.+=-]{1,64}@[\w.-]{1,64}", re.I)


def for_recipient(
    database: Database, settings: Settings, mailbox: str, copies: list[Waiting]
) -> bytes:
    link = urls.for_recipient(signing.Signer(database), settings, mailbox)
    return _letter(settings, mailbox, link=link, **_listed(database, copies, mailbox))


def for_postmaster(
    database: Database, settings: Settings, copies: list[Waiting], fullness: float | None
) -> bytes:
    ways = {"link": urls.pages_url(settings), "tunnel": urls.tunnel(settings)}
    context = ways | _listed(database, copies, None)
    return _letter(settings, settings.postmaster, admin=True, fullness=fullness, **context)


def defanged(text: str) -> str:
    """A stranger's text, shortened, and with nothing that would turn into a link."""
    short = text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…"
    return _LINK_MARK.sub(r"[\g<0>]", short)


def _address(text: str) -> str:
    return text if _PLAIN_ADDRESS.fullmatch(text) else defanged(text)


def _listed(database: Database, copies: list[Waiting], person: str | None) -> dict[str, Any]:
    messages = {copy.id: copy for copy in copies}
    doubtful = [copy.id for copy in heapq.nsmallest(MOST_LISTED, messages.values())]
    return {"count": len(messages), "listings": search.listings(database, doubtful, person)}


def _letter(
    settings: Settings, to: str, admin: bool = False, fullness: float | None = None, **context: Any
) -> bytes:
    languages = ["en", "zh"] if settings.digest.language == "both" else [settings.digest.language]

    def say(text: str, **values: object) -> list[str]:
        return [wording.translated(language, text, **values) for language in languages]

    subject = say("Held as likely spam: {count}", count=wording.Messages(context["count"]))
    if fullness:
        subject = say("The quarantine is {share:.0%} full", share=fullness)
    sender, to = (
        _qualified(a, settings) for a in (settings.digest.sender or settings.postmaster, to)
    )
    headers = policy.SMTP.clone(
        cte_type="7bit", utf8=not (to + utils.parseaddr(sender)[1]).isascii()
    )
    letter = EmailMessage(headers)
    letter["From"] = sender if "<" in sender else f"Spam filter <{sender}>"
    letter["To"] = to
    letter["Subject"] = " / ".join(subject)
    letter["Date"] = utils.formatdate(localtime=True)
    letter["Message-ID"] = utils.make_msgid(domain=socket.gethostname())
    letter["Auto-Submitted"] = "auto-generated"
    letter["X-Auto-Response-Suppress"] = "All"
    context |= {"say": say, "subject": subject, "admin": admin, "fullness": fullness}
    text, html = (
        _templates().get_template(f"digest.{kind}").render(context, settings=settings)
        for kind in ("txt", "html")
    )
    letter.set_content(text, cte="quoted-printable")
    letter.add_alternative(html, subtype="html", cte="quoted-printable")
    return letter.as_bytes()


def _qualified(address: str, settings: Settings) -> str:
    domain = next(iter(settings.local_domains), socket.gethostname()).strip("@.")
    return address if "@" in address else f"{address}@{domain}"


@cache
def _templates() -> "Environment":
    templates = wording.templates("spamd.digest")
    templates.filters |= {"defanged": defanged, "address": _address}
    return templates
