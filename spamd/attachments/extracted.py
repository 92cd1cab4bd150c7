"""What was read out of a message's attachments. It is stored, so fields may only be added."""

from msgspec import Struct

from spamd.message import Link, Message


class Extracted(Struct, omit_defaults=True):
    text: str = ""
    link_hosts: list[str] = []
    inner_names: list[str] = []  # of the files inside archives and disk images

    def add_to(self, message: Message) -> None:
        """Make the message read as it does with its attachments open."""
        message.links += [Link(host, "") for host in self.link_hosts]
        if self.text:
            message.text = f"{message.text}\n{self.text}"
