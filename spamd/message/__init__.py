"""Bytes to header block and visible text. `read` takes any bytes, at a bounded cost."""

from spamd.message.links import Link
from spamd.message.reader import Attachment, Message, read
from spamd.message.recognition import why_not_a_message

__all__ = ["Attachment", "Link", "Message", "read", "why_not_a_message"]
