"""Who a message says that it is from, and what backs that up. Each part is read on first use."""

import re
from functools import cached_property

from spamd import domains, providers
from spamd.checks.base import Mail
from spamd.checks.correspondents import names, vocabulary, wording
from spamd.envelope import mailbox
from spamd.message import headers

_FIELDS = re.compile(
    rb"\n(reply-to|in-reply-to|references|list-id|list-post|list-unsubscribe|mailing-list)"
    rb"[ \t]*+:(%b)" % headers.FIELD_VALUE,
    re.I,
)
_BRACKETED = re.compile(rb"<([^<>\s]{1,300}+)>")
_HOST = re.compile(rb"[\w-]++(?:\.[\w-]++)++(?!@)")
_ROBOT = re.compile(r"no.?reply|not.?reply|notif|invit|mailer-daemon|bounce")
_MOST_REFERENCES = 5


def message_ids(field: bytes) -> list[str]:
    """The last few in an In-Reply-To or References field."""
    found = _BRACKETED.findall(field[-2000:]) or field[:300].split()[:1]
    return [each.decode("utf-8", "replace") for each in found[-_MOST_REFERENCES:]]


def is_robot(address: str) -> bool:
    return _ROBOT.search(address) is not None


class Origin:
    def __init__(self, mail: Mail, delimiters: str) -> None:
        self.mail = mail
        self._delimiters = delimiters
        self.address = mailbox(mail.author[-320:], delimiters)
        self.domain = domains.of_address(self.address)
        self.sender = providers.sender_name(self.address)
        self.authenticated = mail.arrival.passed(self.address)
        self.is_free = providers.gives_mailboxes(self.domain)
        found = reversed(_FIELDS.findall(b"\n" + mail.message.head))  # the first of a name counts
        self._fields: dict[bytes, bytes] = {name.lower(): text for name, text in found}
        self.is_list_post = not self._fields.keys().isdisjoint(
            (b"list-id", b"list-post", b"mailing-list")
        )
        self.is_bulk = self.is_list_post or b"list-unsubscribe" in self._fields

    @cached_property
    def name(self) -> names.DisplayName:
        return names.read(self.mail.author_name)

    @cached_property
    def reply_to(self) -> str:
        """The address that a reply would go to, if that is another sender's."""
        if b"reply-to" not in self._fields:
            return ""
        field = headers.unfold(self._fields[b"reply-to"])
        address = mailbox(headers.address(field)[1][-320:], self._delimiters)
        return address if "@" in address and providers.sender_name(address) != self.sender else ""

    @cached_property
    def answers(self) -> list[str]:
        """The Message-IDs of the thread."""
        fields = (self._fields.get(name, b"") for name in (b"in-reply-to", b"references"))
        return list(dict.fromkeys(each for field in fields for each in message_ids(field)))

    @cached_property
    def vouching(self) -> set[str]:
        """The registered domains that SPF or DKIM show to have handled the message."""
        return {
            domains.registered(result.domain)
            for result in self.mail.arrival.authentication
            if result.outcome == "pass" and result.method in ("spf", "dkim")
        }

    @cached_property
    def list_domains(self) -> set[str]:
        fields = (self._fields.get(name, b"")[:300] for name in (b"list-id", b"list-post"))
        return {domains.registered(host.decode()) for host in _HOST.findall(b" ".join(fields))}

    @cached_property
    def is_service(self) -> bool:
        """Whether it truly comes from a service that writes in its users' names."""
        owner = domains.registered(self.domain)
        known = owner in vocabulary.SERVICES or providers.carries_strangers_text(owner)
        # Anyone can get a domain of their own under onmicrosoft.com.
        return known and self.authenticated and owner != "onmicrosoft.com"

    @property
    def is_robot(self) -> bool:
        return not self.is_free and is_robot(self.address)

    @cached_property
    def words(self) -> str:
        return wording.own_words(self.mail.message)

    @cached_property
    def request(self) -> str:
        return wording.request(self.words)
