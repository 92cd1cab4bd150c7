"""What a message's attachments hold."""

from spamd.checks.base import Check


class AttachmentCheck(Check):
    pass
