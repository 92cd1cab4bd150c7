"""Where a Postfix hands mail to this filter, whether `setup` or a person wired it."""

import re
from collections.abc import Sequence
from pathlib import Path

from spamd.config import Address
from spamd.install.services import Smtpd, items
from spamd.install.wiring import HOOKS, TRANSPORTS, Mode


def address_in(text: str, server: Smtpd) -> Address | None:
    """The place that a filter, a milter or a service's name stands for in Postfix's notation."""
    text = text.strip("{}").partition(",")[0]
    if path := re.search(r"(?:^|:)(?:unix|local):(.+)", text):
        return Address(path=server.queue_directory / Path(path[1]))
    found = re.search(r"(?:(?:\[(?:ipv6:)?([^\]]+)\]|([\w.-]+)):)?(\d+)$", text, re.I)
    if not found:
        return None
    host = found[1] or found[2] or "localhost"
    return Address("127.0.0.1" if host == "localhost" else host, int(found[3])).reachable


def is_ours(item: str, server: Smtpd, addresses: Sequence[Address]) -> bool:
    reachable = [address.reachable for address in addresses]
    return item.startswith(TRANSPORTS) or address_in(item, server) in reachable


def active(server: Smtpd, mode: Mode) -> list[str]:
    """The filters or milters, ours or not, that a service uses in that way."""
    if mode == "milter" and server.skips("no_milters"):
        return []
    return items(server[HOOKS[mode]])


def found_in(server: Smtpd, addresses: Sequence[Address]) -> dict[Mode, str]:
    """The ways in which a service uses the filter, each with the text that names it."""
    return {
        mode: item
        for mode in HOOKS
        for item in active(server, mode)
        if is_ours(item, server, addresses)
    }
