"""What a message's header says about where it comes from."""

import re
from functools import lru_cache

from spamd import domains
from spamd.message import Message, headers
from spamd.text import fold

_FIELDS = re.compile(
    rb"\n(from|to|cc|reply-to|date|message-id|in-reply-to|references|list-post|list-unsubscribe"
    rb"|x-mailer|x-priority|content-type)[ \t]*+:(%b)" % headers.FIELD_VALUE,
    re.I,
)
_ENDS = 1000  # characters at each end of the text, where a sender names itself
_DOMAIN = re.compile(rb"@([\w.-]++)")
_FIELD_START = 1000
_IN_BRACKETS = re.compile(rb"<([^<>@\s]++@[^<>@\s]++)>")
_BARE_ADDRESS = re.compile(rb"(?<![\w.+=-])([\w.+=-]++@[\w.-]++)")
_WORD = re.compile(r"[^\W_]++")
# Words that any firm might put in its display name.
_ROLES = """
    account accounts admin alert alerts app bank billing card care center centre co com customer
    de delivery department desk express fr gift help id inc info it jp llc mail member members
    membership net news no notice notification notifications official online order pay prime reply
    reward rewards secure security service services store support survey team the update updates
    kundenservice client cliente clientes servicio servizio カード
"""
ROLE_WORDS = frozenset(_ROLES.split())


class Origin:
    """The fields that the facts need, read in one pass."""

    def __init__(self, head: bytes, message: Message) -> None:
        found = reversed(_FIELDS.findall(b"\n" + head))  # so that the first of a name counts
        self.fields: dict[bytes, bytes] = {name.lower(): text for name, text in found}
        self.name, self.address = headers.address(headers.unfold(self.fields.get(b"from", b"")))
        self.reply_to = self._first_address(b"reply-to")
        self.to = self._first_address(b"to")
        self.list_domain = ""  # of the discussion list that passed it on
        if post := _DOMAIN.search(self.fields.get(b"list-post", b"")):
            self.list_domain = domains.registered(post[1].decode())
            if self.address and self.address.encode() in self.fields[b"list-post"].lower():
                # The list has put itself in From, to pass DMARC, and the author in Reply-To.
                self.name = self.name.rpartition(" via ")[0] or self.name
                self.address, self.reply_to = self.reply_to or self.address, ""
        self.domain = domains.of_address(self.address)
        self.owner = domains.registered(self.domain)
        self.label = self.owner.partition(".")[0]  # `example`, for `mail.example.co.uk`
        self.name_is_like_domain = _alike(self.name, self.label.replace("-", ""))
        # A firm writes its name in its mail. A domain that was bought for a week has no name.
        self.names_itself = self.name_is_like_domain or self._is_named_in(message)
        self.is_reply = b"in-reply-to" in self.fields or b"references" in self.fields
        # A discussion list's own way to unsubscribe says nothing about the author.
        self.is_bulk = b"list-unsubscribe" in self.fields and not self.list_domain

    def _is_named_in(self, message: Message) -> bool:
        if len(self.label) < 4:
            return False
        text = message.text[: message.attached_at]  # filler in an attachment earns nothing
        ends = f"{message.subject} {text[:_ENDS]} {text[-_ENDS:]}".lower()
        letters = ends.replace(self.owner, "").encode().translate(None, b" -\n")
        return self.label.replace("-", "").encode() in letters

    def _first_address(self, field: bytes) -> str:
        """Rougher than `headers.address`, and several times as fast."""
        text = self.fields.get(field, b"")[:_FIELD_START]
        found = _IN_BRACKETS.search(text) or _BARE_ADDRESS.search(text)
        return found[1].decode(errors="replace").lower() if found else ""


@lru_cache(maxsize=1024)
def words_of(name: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(name[:200]).replace("'", "").replace("’", "")))


@lru_cache(maxsize=1024)
def _alike(name: str, label: str) -> bool:
    words = words_of(name)
    if len(label) > 2 and label in "".join(words):
        return True
    if len(words) > 1 and len(label) > 1 and label in "".join(word[0] for word in words):
        return True
    return any(len(word) > 3 and word in label and word not in ROLE_WORDS for word in words)
