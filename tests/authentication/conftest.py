import shutil
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from kit import signing
from kit.dns import Rbldnsd, Unbound, txt
from spamd import config
from spamd.envelope import Envelope
from spamd.pipeline import Pipeline

RECORDS = [
    txt("bank.example", "v=spf1 ip4:192.0.2.0/28 ip6:2001:db8::/64 include:esp.example -all"),
    txt("_dmarc.bank.example", "v=DMARC1; p=reject; np=none"),
    txt("mail.bank.example", "v=spf1 a -all"),
    "mail.bank.example A 192.0.2.1",
    txt("esp.example", "v=spf1 mx ~all"),
    "esp.example MX 10 out.esp.example.",
    "out.esp.example A 192.0.2.77",
    txt("evil.example", "v=spf1 ip4:203.0.113.0/24 -all"),
    txt("slow.example", "v=spf1 include:a.silent.example -all"),
    txt("open.example", "v=spf1 +all"),
    txt("_dmarc.open.example", "v=DMARC1; p=reject"),
    txt("_dmarc.lax.example", "v=DMARC1; p=none"),
    txt("_dmarc.strict.example", "v=DMARC1; p=reject; adkim=s"),
    txt("_dmarc.host.example", "v=DMARC1; p=quarantine; psd=y"),
    txt("_dmarc.uni.example", "v=DMARC1; p=reject"),
    txt("_dmarc.law.uni.example", "v=DMARC1; p=quarantine; psd=n"),
    txt("_dmarc.twice.example", "v=DMARC1; p=reject"),
    txt("_dmarc.twice.example", "v=DMARC1; p=none"),
    txt("big.example", "v=spf1 ip4:192.0.2.1 -all"),
    *(txt("big.example", f"token{n}=" + "x" * 200) for n in range(20)),
]
for domain in ("bank", "news.bank", "evil", "list", "news.strict", "a.host", "uni", "law.uni"):
    RECORDS += signing.key_records(f"{domain}.example")

ADDRESSES = ["127.0.0.2 :2", "203.0.113.2 :2", "203.0.113.10 :10", "203.0.113.99 :99"]
LISTS = {
    "zen.spamhaus.org": {"ip4set": ADDRESSES, "ip6trie": ["2001:db8:bad::/48 :4"]},
    "secretkey.zen.dq.spamhaus.net": {"ip4set": ADDRESSES},
    "dbl.spamhaus.org": {"dnset": ["test :127.0.1.2", "phish.example :127.0.1.4"]},
    "multi.surbl.org": {"dnset": ["test.surbl.org :126", "phish.example :72"]},
    "multi.uribl.com": {"dnset": [":1", ".example", "test", "invalid"]},
    "list.dnswl.org": {"ip4set": ["127.0.0.2 :127.0.10.0", "192.0.2.1 :127.0.5.3"]},
    "bl.spamcop.net": {"ip4set": ["0.0.0.0/1", "128.0.0.0/1"]},
    "own.example": {"ip4set": ["203.0.113.2 :3", "203.0.113.3 :127.255.255.254"]},
}


@pytest.fixture(scope="session")
def unbound():
    folder = Path(tempfile.mkdtemp(prefix="spamd-dns-"))
    folder.chmod(0o755)
    lists = Rbldnsd(folder, LISTS).start()
    server = Unbound(folder, RECORDS, lists, ["silent.example"], ["refused.example"])
    try:
        yield server.start()
    finally:
        server.stop()
        lists.stop()
        shutil.rmtree(folder)


@pytest.fixture
def scan(unbound, tmp_path):
    """Scores a message as `check --network` does. Further keywords are settings."""

    def run(raw, client="192.0.2.1", sender="ann@bank.example", queued=False, **keys):
        keys = {"state_dir": "state", "dns": {"resolver": unbound.address, "timeout": 2}, **keys}
        settings = config.parse(yaml.safe_dump(keys), tmp_path / "config.yaml")
        envelope = Envelope(sender, client=client, helo="mail.bank.example", queued=queued)
        with closing(Pipeline(settings)) as pipeline:
            found = pipeline.scan(raw, envelope, network=True)
        assert not pipeline.checks.failures
        return Scanned(found)

    return run


class Scanned:
    def __init__(self, scan):
        self.arrival, self.decision = scan.mail.arrival, scan.decision
        self.authenticated = self.arrival.passed(scan.mail.author)
        self.points = {signal.name: signal.points for signal in scan.mail.signals}
        self.results = " ".join(f"{r.method}={r.outcome}" for r in self.arrival.authentication)
        self.listed = {signal.name for signal in self.arrival.signals}
