"""Short mail from the filter to the site's own people, about something that cannot wait."""

import socket
from email import policy, utils
from email.message import EmailMessage

from spamd import relay
from spamd.config import Settings
from spamd.envelope import Envelope, Recipient, printable


def qualified(address: str, settings: Settings) -> str:
    """A bare name such as `postmaster`, at the site's first domain."""
    domain = next(iter(settings.local_domains), socket.gethostname()).strip("@.")
    return address if "@" in address else f"{address}@{domain}"


def started(settings: Settings, to: str, subject: str) -> EmailMessage:
    """A message with the header fields that all the filter's own mail has, and no content yet."""
    sender = qualified(settings.digest.sender or settings.postmaster, settings)
    to = qualified(to, settings)
    utf8 = not (to + utils.parseaddr(sender)[1]).isascii()
    message = EmailMessage(policy.SMTP.clone(cte_type="7bit", utf8=utf8))
    message["From"] = sender if "<" in sender else f"Spam filter <{sender}>"
    message["To"] = to
    message["Subject"] = printable(subject)
    message["Date"] = utils.formatdate(localtime=True)
    message["Message-ID"] = utils.make_msgid(domain=socket.gethostname())
    message["Auto-Submitted"] = "auto-generated"
    message["X-Auto-Response-Suppress"] = "All"
    return message


def deliver(settings: Settings, to: str, message: bytes) -> str:
    """Returns the next hop's reply. Raises SmtpFailure if it cannot be reached."""
    # The null sender, so that nothing answers or bounces.
    envelope = Envelope("", "" if message.isascii() else "SMTPUTF8", [Recipient(to)])
    [reply] = relay.send(settings, envelope, [message])
    return reply


def send(settings: Settings, to: str, subject: str, text: str) -> str:
    message = started(settings, to, subject)
    message.set_content(text, cte="quoted-printable")
    return deliver(settings, to, message.as_bytes())
