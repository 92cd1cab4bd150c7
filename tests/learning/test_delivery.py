"""Training sees what the filter saw: real Postfix, the daemon, and real Dovecot over LMTP."""

import pytest

from kit.dovecot import Dovecot
from kit.mail import make
from kit.ports import wait_for
from kit.teaching import NOTES, NOTICE_ZH
from kit.wiring import wire
from spamd.features import Extractor
from spamd.learning import sources
from spamd.message import read
from spamd.message.canonical import canonical

MULTIPART = (
    b"From: Shop <shop@example.org>\r\nSubject: =?utf-8?b?5Y+R56Wo?= for\r\n you\r\n"
    b"X-Spam-Flag: NO\r\nMIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n"
    b'--b\r\nContent-Type: text/html\r\n\r\n<p>Your <a href="https://example.org/">invoice</a>\r\n'
    b".dotted\r\nFrom us</p>\r\n--b\r\nContent-Type: application/pdf; name=a.pdf\r\n"
    b"Content-Transfer-Encoding: base64\r\n\r\n" + b"QUJD" * 18 + b"\r\n--b--\r\n"
)
MESSAGES = [make(NOTES), make(NOTICE_ZH, ""), MULTIPART]


@pytest.fixture
def dovecot(folder):
    server = Dovecot(folder / "dovecot").start()
    yield server
    server.stop()


@pytest.mark.parametrize("mode", ["after-queue", "before-queue"])
def test_a_delivered_message_is_the_lesson_that_the_filter_saw(site, postfix, dovecot, mode):
    # One copy is held, which keeps the filter's bytes. The other is tagged and delivered.
    site.configure(
        subject_tag="[SPAM]",
        thresholds={"tag": -1000, "quarantine": None},
        recipients={"cy@example.com": {"block": ["example.org"]}},
    )
    wire(postfix, site, mode)
    postfix.postconf("-e", f"default_transport=lmtp:inet:[127.0.0.1]:{dovecot.lmtp_port}")
    site.start()
    postfix.start()
    for raw in MESSAGES:
        reply = postfix.send(raw, "ann@example.org", ["bo@example.com", "cy@example.com"])
        assert reply.startswith("250")
    wait_for(lambda: len(dovecot.messages()) == len(site.held()) == len(MESSAGES))

    shown = [site.cli("quarantine", "show", "--raw", held["id"]).stdout for held in site.held()]
    seen = [text.encode(errors="surrogateescape") for text in shown]
    maildir = dovecot.folder / "mail/bo@example.com/Maildir"
    on_disk = [raw for _, raw in sources.messages(str(maildir), pytest.fail)]
    assert all(b"[SPAM]" in raw and b"Delivered-To:" in raw for raw in on_disk)

    extractor = Extractor.from_settings(site.settings)

    def features(raws):
        found = [extractor.extract(read(raw)) for raw in raws]
        return sorted((list(each.words), each.traits, each.vector.keys.tolist()) for each in found)

    for delivered in (on_disk, dovecot.messages()):
        assert sorted(map(canonical, delivered)) == sorted(map(canonical, seen))
        assert features(map(canonical, delivered)) == features(seen)
