"""The one rule for whether bytes are a mail message, for every way of giving a lesson."""

import re

from spamd.message import headers, mime

_MAIL_FIELDS = {
    b"from", b"to", b"cc", b"subject", b"date", b"message-id", b"received", b"return-path",
    b"sender", b"reply-to", b"delivered-to", b"mime-version", b"content-type",
}  # fmt: skip
_START = re.compile(
    rb"(?:\xef\xbb\xbf)?[\r\n]{0,8}+(?:>?From [^\n]{0,998}+\n)?(?=%b[ \t]*+:)" % headers.FIELD_NAME
)
_CONTROL = re.compile(rb"[\x00-\x08\x10-\x1a\x1c-\x1f]")  # without those that ISO 2022 uses
_SAMPLE = 64 * 1024


def why_not_a_message(raw: bytes) -> str:
    """Return the cause, as a clause about "it", or "" if the bytes are a message.

    A message starts with a block of header fields, in text, of which one at least is mail's own.
    """
    if not raw or raw.isspace():
        return "it is empty"
    sample = mime.with_line_feeds(raw[:_SAMPLE])
    start = _START.match(sample)
    head = sample[start.end() : headers.head_end(sample, start.end())] if start else sample[:1000]
    # Real spam has a stray control character now and then.
    if len(_CONTROL.findall(head)) > (2 + len(head) // 100 if start else 0):
        return "it is binary data, such as a compressed or encrypted file or a mail store's own"
    if not start:
        return "it does not start with header fields"
    if _MAIL_FIELDS.isdisjoint(name.lower() for name, _ in headers.fields(head)):
        return "it has none of a message's header fields, such as From, Date or Subject"
    return ""
