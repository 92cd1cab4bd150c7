"""DNS lists, served by rbldnsd behind unbound."""

import json

import pytest

from kit import mail
from spamd.config.known_lists import KNOWN_LISTS
from spamd.errors import ConfigError

ALL = list(KNOWN_LISTS)


@pytest.mark.parametrize(
    ("client", "listed"),
    [
        ("203.0.113.2", {"LISTED_SBL"}),
        ("203.0.113.10", {"LISTED_PBL"}),
        ("2001:db8:bad::1", {"LISTED_XBL"}),
        ("192.0.2.1", {"DNSWL_HIGH"}),
        ("203.0.113.99", set()),  # a code that we do not know
        ("203.0.113.50", set()),  # here SpamCop lists everything, and URIBL refuses
        ("127.0.0.2", set()),
    ],
)
def test_clients(scan, client, listed):
    assert scan(mail.HAM, client, dns_lists=ALL).listed == listed


@pytest.mark.parametrize(
    "raw",
    [
        mail.make(f"{mail.HAM_TEXT} https://www.phish.example/a"),
        mail.make(mail.HAM_TEXT, author="ann@mail.phish.example"),
        mail.make(" ".join(f"http://d{n}.example" for n in range(90)) + " http://phish.example"),
    ],
)
def test_a_phishing_domain_outweighs_good_wording(scan, unbound, raw):
    before = len(unbound.queries())
    found = scan(raw, "", dns_lists=ALL)
    assert found.listed == {"LISTED_DBL_PHISH", "LISTED_SURBL_PHISH", "LISTED_SURBL_ABUSE"}
    assert found.decision.verdict == "spam"
    assert len(unbound.queries()) - before < 80


def test_a_list_of_ones_own(scan):
    lists = [{"zone": "own.example", "points": 3}]
    assert scan(mail.HAM, "203.0.113.2", dns_lists=lists).points["LISTED_OWN"] == 3
    assert scan(mail.HAM, "203.0.113.3", dns_lists=lists).listed == set()  # an error code
    lists = [{"zone": "own.example", "name": "x", "codes": {"127.0.0.2": 1, "127.0.0.3": 2}}]
    found = scan(mail.HAM, "203.0.113.2", dns_lists=lists, points={"LISTED_X_3": 9})
    assert found.listed == {"LISTED_X_3"} and found.points["LISTED_X_3"] == 9


@pytest.mark.parametrize(
    "entry", ["secretkey.zen.dq.spamhaus.net", {"zone": "zen.spamhaus.org", "key": "secretkey"}]
)
def test_a_key_is_used_and_never_shown(scan, unbound, entry):
    found = scan(mail.HAM, "203.0.113.2", dns_lists=[entry])
    assert found.listed == {"LISTED_SBL"} and "secretkey" not in found.arrival.encoded()
    assert "2.113.0.203.secretkey.zen.dq.spamhaus.net" in unbound.queries()


def test_status_names_the_lists_that_fail(site, unbound):
    assert "no DNS lists" in site.cli("status").stdout
    site.configure(dns={"resolver": unbound.address}, dns_lists=ALL)
    status = json.loads(site.cli("status", "--json").stdout)
    failing = {zone for zone, works in status["dns_lists"].items() if not works}
    assert failing == {"multi.uribl.com", "bl.spamcop.net"} and len(status["problems"]) == 2


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        ("zen.spamhouse.org", "needs points or codes"),
        ("zen.dq.spamhaus.net", "needs your Spamhaus key"),
        ({"zone": "a.example", "codes": {"2": 1}}, "such as 127.0.0.2"),
        ({"zone": "a.example", "points": -2, "checks": ["links"]}, "only the client"),
    ],
)
def test_mistakes_in_the_settings(site, entry, complaint):
    with pytest.raises(ConfigError, match=complaint):
        _ = site.configure(dns_lists=[entry]).settings
