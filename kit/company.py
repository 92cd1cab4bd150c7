"""A company's mail, made from short descriptions. docs/fraud.md lists their keys."""

import itertools
from email import policy
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import formatdate

from spamd import domains

AUTH_HOST = "mx.test"
_START = 1_790_000_000  # each message is dated a minute after the one before
_POLICY = policy.SMTP.clone(utf8=True)
_numbers = itertools.count(1)


def parts(written):
    """The name and the address in `Name <address>`, where the name may hold anything."""
    name, bracket, rest = written.strip().rpartition("<")
    address = rest.rstrip("> ") if bracket else rest
    name = name.strip()
    if name.startswith('"') and name.endswith('"'):
        name = name[1:-1].replace('\\"', '"')
    return name, f"{address.rpartition('@')[0]}@{domains.of_address(address)}"


def recipients(described):
    return _several(described["to"])


def _several(given):
    return [parts(each) for each in ([given] if isinstance(given, str) else given)]


def _field(mailboxes):
    return [Address(name, *address.rsplit("@", 1)) for name, address in mailboxes]


def _bracketed(text):
    return text if "<" in text else f"<{text}>"


def sent(described):
    number, author = next(_numbers), parts(described["from"])
    message = EmailMessage(_POLICY)
    message["From"] = _field([author])
    message["To"] = _field(recipients(described))
    message["Subject"] = described.get("subject", "Notes")
    message["Date"] = formatdate(_START + 60 * number)
    made_up = f"{number}@{domains.of_address(author[1])}"
    message["Message-ID"] = _bracketed(described.get("message_id") or made_up)
    if described.get("reply_to"):
        message["Reply-To"] = _field(_several(described["reply_to"]))
    if described.get("in_reply_to"):
        message["In-Reply-To"] = message["References"] = _bracketed(described["in_reply_to"])
    if described.get("list_id"):
        message["List-Id"] = _bracketed(described["list_id"])
    for name, value in described.get("headers", {}).items():
        message[name] = value
    message.set_content(described.get("text", "The notes are on the shared drive."))
    if name := described.get("attachment"):
        message.add_attachment(bytes(range(256)), "application", "octet-stream", filename=name)
    return message.as_bytes()


def incoming(described):
    """With the results that the site's mail server, AUTH_HOST, would have put on top."""
    results = [AUTH_HOST]
    for method, subject in (("spf", "smtp.mailfrom"), ("dkim", "header.d")):
        domain = domains.to_ascii((described.get(method) or "").rpartition("@")[2])
        results.append(f"{method}=pass {subject}={domain}" if "." in domain else f"{method}=none")
    author_domain = domains.of_address(parts(described["from"])[1])
    results.append(f"dmarc={described.get('dmarc') or 'none'} header.from={author_domain}")
    return f"Authentication-Results: {'; '.join(results)}\r\n".encode() + sent(described)


def write_folder(folder, messages):
    folder.mkdir(exist_ok=True)
    for raw in messages:
        (folder / f"{next(_numbers):08}.eml").write_bytes(raw)
    return folder
