"""Trying the running filter. Each probe raises Failure with what went wrong and what to do."""

import os
import socket
import struct
import time
from email.utils import formatdate, make_msgid

from msgspec import structs

from spamd import relay
from spamd.config import Address, Settings
from spamd.config.settings import Lmtp, Relay
from spamd.envelope import Envelope, Recipient
from spamd.errors import Failure
from spamd.install.access import Account
from spamd.install.wiring import TEST_RECIPIENT, Mode, address_for
from spamd.store import Database, search
from spamd.store.quarantine import Quarantine

_SECONDS = 10.0
_MILTER_OFFER = struct.pack("!IcIII", 13, b"O", 6, 0x1FF, 0x1FFFFF)  # as Postfix makes it


def connect(address: Address, seconds: float) -> socket.socket:
    if address.path is None:
        return socket.create_connection((address.reachable.host, address.port), seconds)
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(seconds)
        connection.connect(str(address.path))
        return connection.dup()


def require_filter(settings: Settings, mode: Mode, postfix_user: str) -> None:
    """That this filter, and no other program, answers where Postfix will look for it."""
    address = address_for(settings, mode)
    _require_greeting(address, is_milter=mode == "milter")
    account = Account.named(postfix_user)
    if address.path and account and (closed := account.obstacle(address.path, os.W_OK)):
        raise Failure(
            f"{closed} is closed to Postfix; run: adduser {postfix_user} {closed.group()}"
        )


def require_outgoing(settings: Settings) -> None:
    if settings.outgoing.listen:
        _require_greeting(settings.outgoing.listen, is_milter=False)


def _require_greeting(address: Address, is_milter: bool) -> None:
    try:
        with connect(address, _SECONDS) as connection:
            connection.sendall(_MILTER_OFFER if is_milter else b"")
            greeting = connection.recv(1024)
    except OSError as error:
        raise Failure(
            f"the filter does not answer at {address} ({error.strerror or error}); "
            "to start it, or load new settings: systemctl reload-or-restart spamd-filter"
        ) from error
    ours = greeting.startswith(b"220") and greeting.rstrip().endswith(b" spamd-filter")
    if not (greeting[4:5] == b"O" if is_milter else ours):
        raise Failure(
            f"the answer at {address} is not the filter's greeting but {greeting[:80]!r}; "
            "give the filter an address of its own, and check trusted_networks"
        )


def await_next_hop(settings: Settings) -> None:
    """Postfix takes a moment to listen after a reload."""
    deadline = time.monotonic() + _SECONDS
    while True:
        try:
            return relay.probe(settings)
        except Failure as error:
            if time.monotonic() > deadline:
                raise Failure(f"Postfix did not start to listen; see its log ({error})") from error
            time.sleep(0.1)


def send_test_message(settings: Settings, mode: Mode) -> None:
    """Through the proxy and back to Postfix, which must discard mail for TEST_RECIPIENT."""
    if mode != "milter":
        address = address_for(settings, mode).reachable
        way = Relay("smtp" if address == settings.listen else "lmtp", "never", timeout=3 * _SECONDS)
        settings = structs.replace(settings, listen=None, lmtp=Lmtp(), next_hop=address, relay=way)
    envelope = Envelope(recipients=[Recipient(TEST_RECIPIENT)])
    lines = [
        f"From: {TEST_RECIPIENT}",
        f"To: {TEST_RECIPIENT}",
        "Subject: A test of the way through the filter",
        f"Date: {formatdate()}",
        f"Message-ID: {make_msgid(domain='spamd-filter.invalid')}",
        "",
        "Postfix discards this message when the filter gives it back.",
    ]
    [reply] = relay.send(settings, envelope, ["".join(f"{line}\r\n" for line in lines).encode()])
    # The filter offers each recipient to Postfix first, so even a verdict of spam proves the way.
    if "accepted as" in reply:
        with Database.open(settings) as database:
            for listing in search.each(database, search.Search(recipient=TEST_RECIPIENT)):
                Quarantine(database, settings).remove(listing.id, envelope.recipients)
    elif not reply.startswith("2") and "as spam" not in reply:
        raise Failure(
            f"a test message got the reply {reply!r}; if the settings have changed, run "
            "`systemctl reload spamd-filter`, and else see `journalctl -u spamd-filter`"
        )
