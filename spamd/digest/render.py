"""The text of digests: bounded in length, and with no live link but our own."""

import heapq
import re
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any

from spamd import wording
from spamd.config import Settings
from spamd.decision import Reason
from spamd.envelope import printable
from spamd.operations import notices, signing, urls
from spamd.store import Database, search
from spamd.store.digests import Waiting
from spamd.store.quarantine import NotHeld
from spamd.store.views import WHOLE_SITE, View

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
    listed = _listed(database, copies, View(mailbox=mailbox))
    return _message(settings, mailbox, link=link, refusals={}, **listed)


def for_postmaster(
    database: Database,
    settings: Settings,
    copies: list[Waiting],
    fullness: float | None,
    refusals: dict[str, str],
) -> bytes:
    """`refusals` has the next hop's reply for each mailbox whose own digest it refused."""
    ways = {"link": urls.pages_url(settings), "tunnel": urls.tunnel(settings)}
    context = ways | _listed(database, copies, WHOLE_SITE)
    context["refusals"] = dict(sorted(refusals.items())[:MOST_LISTED])
    return _message(settings, settings.postmaster, admin=True, fullness=fullness, **context)


def defanged(text: str, longest: int = _LONGEST_TEXT) -> str:
    """A stranger's text, shortened, and with nothing that would turn into a link."""
    short = text if len(text) <= longest else text[:longest] + "…"
    return _LINK_MARK.sub(r"[\g<0>]", printable(short))


def _address(text: str) -> str:
    return text if _PLAIN_ADDRESS.fullmatch(text) else defanged(text)


def _listed(database: Database, copies: list[Waiting], view: View) -> dict[str, Any]:
    messages = {copy.id: copy for copy in copies}
    doubtful = [copy.id for copy in heapq.nsmallest(MOST_LISTED, messages.values())]
    untold = {(copy.id, copy.mailbox) for copy in copies}
    listings, causes = search.listings(database, doubtful, view), {}
    for listing in listings:
        listing.copies = [c for c in listing.copies if (listing.id, c.mailbox) in untold]
        for copy in listing.copies:
            if copy.reason == Reason.ENFORCED:
                with suppress(NotHeld):
                    causes[listing.id] = search.details(database, listing.id, view).enforcing(copy)
    return {
        "count": len(messages),
        "listings": [listing for listing in listings if listing.copies],
        "causes": causes,
        "all_spam": not any(copy.reason in wording.LABELS for copy in copies),
    }


def _message(
    settings: Settings, to: str, admin: bool = False, fullness: float | None = None, **context: Any
) -> bytes:
    languages = ["en", "zh"] if settings.digest.language == "both" else [settings.digest.language]

    def say(text: str, **values: object) -> list[str]:
        return [wording.translated(language, text, **values) for language in languages]

    count = wording.Messages(context["count"])
    if fullness:
        subject = say("The quarantine is {share:.0%} full", share=fullness)
    elif context["all_spam"]:
        subject = say("Held as likely spam: {count}", count=count)
    else:
        subject = say("Held for review: {count}", count=count)
    message = notices.started(settings, to, " / ".join(subject))
    context["postmaster"] = notices.qualified(settings.postmaster, settings)
    context |= {"say": say, "subject": subject, "admin": admin, "fullness": fullness}
    text, html = (
        _templates().get_template(f"digest.{kind}").render(context, settings=settings)
        for kind in ("txt", "html")
    )
    message.set_content(text, cte="quoted-printable")
    message.add_alternative(html, subtype="html", cte="quoted-printable")
    return message.as_bytes()


@cache
def _templates() -> "Environment":
    templates = wording.templates("spamd.digest")
    templates.filters |= {"defanged": defanged, "address": _address}
    return templates
