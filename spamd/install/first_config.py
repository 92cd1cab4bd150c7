"""The settings with which `setup` starts a site, fitted to what the machine already runs."""

import socket
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from spamd.config import SYSTEM_STATE, Address, Settings
from spamd.install.postfix import Postfix
from spamd.install.wiring import Mode

_OUTGOING_PORT = 10027
_MILTER_PORT = 10030


def values(postfix: Postfix | None, mode: Mode) -> dict[str, Any]:
    """By dotted key."""
    defaults = Settings()
    taken = _ports_of(postfix)  # amavis returns mail on 10025
    ports = _free_addresses(10025, taken)
    found: dict[str, Any] = {"listen": next(ports), "next_hop": next(ports)}
    found |= {"state_dir": SYSTEM_STATE}
    if usual := defaults.review.listen:
        found["review.listen"] = next(_free_addresses(usual.port, taken))
    if mode == "milter":
        found["milter.listen"] = next(_free_addresses(_MILTER_PORT, taken))
    if postfix is None:
        return found
    if delimiters := postfix.value("recipient_delimiter"):
        found["recipient_delimiter"] = delimiters
    limit_mb = int(postfix.value("message_size_limit")) // 2**20 + 2
    if limit_mb > defaults.limits.message_mb:
        found["limits.message_mb"] = limit_mb
    return found


def outgoing_address(postfix: Postfix, settings: Settings) -> Address:
    ours = settings.next_hop, *settings.listeners().values()
    return next(_free_addresses(_OUTGOING_PORT, _ports_of(postfix) | {str(a.port) for a in ours}))


def _ports_of(postfix: Postfix | None) -> set[str]:
    return {service.port for service in postfix.services().values()} if postfix else set()


def _free_addresses(first: int, taken: set[str]) -> Iterator[Address]:
    for port in range(first, 65536):
        if str(port) not in taken:
            with suppress(OSError):
                socket.create_server(("127.0.0.1", port)).close()
                taken.add(str(port))
                yield Address("127.0.0.1", port)
