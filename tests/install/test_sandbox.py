"""The daemon under the unit's system call filters. Its view of files needs systemd itself."""

import sys
from pathlib import Path

from kit import documents, mail
from kit.dns_stub import StubResolver

HERE = Path(__file__).parent
CONFINED = sys.executable, HERE / "confine.py", HERE.parents[1] / "systemd/spamd-filter.service"


def test_workers_ask_dns_and_read_alias_tables(postfix, site, sink):
    postfix.postconf("virtual_alias_maps=inline:{sales@example.com=bo@example.com}")
    resolver = StubResolver()
    site.configure(
        dns={"resolver": resolver.address},
        aliases={"postfix_config": str(postfix.etc)},
        recipients={"bo@example.com": {"opt_out": True}},
    ).start(prefix=CONFINED)
    site.send(mail.SPAM, "ann@example.org", ["sales@example.com"], xforward="ADDR=192.0.2.7")
    [message] = sink.messages
    assert "reason=opted-out" in message.header("X-Spam-Status")
    assert "spf=none" in message.header("Authentication-Results")
    assert resolver.queries


def test_workers_start_decoders(site, sink):
    site.configure(thresholds={"quarantine": None}, limits={"check_seconds": 60})
    site.start(prefix=CONFINED)
    drawn = documents.pdf("", "", documents.qr_drawing())
    for files in ({"a.pdf": drawn}, {"a.png": documents.saved(documents.qr_picture())}):
        site.send(documents.message(files))
        assert "QR_CODE_LITTLE_TEXT" in sink.messages.pop().header("X-Spam-Status")
