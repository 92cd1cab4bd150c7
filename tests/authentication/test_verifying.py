"""SPF, DKIM, DMARC and ARC, with unbound as the resolver and dkimpy as the signer."""

import time
from email.utils import formatdate

import pytest

from kit import mail
from kit.signing import FORMS, sealed, signed

FORGER = {"client": "203.0.113.9", "sender": "x@evil.example"}


def note(author="ann@bank.example", **more):
    return mail.make(mail.HAM_TEXT, author=author, **more)


@pytest.mark.parametrize(
    ("client", "sender", "results"),
    [
        ("192.0.2.1", "ann@bank.example", "spf=pass dmarc=pass"),
        ("2001:db8::5", "ann@bank.example", "spf=pass dmarc=pass"),
        ("::ffff:192.0.2.77", "ann@BANK.example", "spf=pass dmarc=pass"),
        ("192.0.2.1", "", "spf=pass dmarc=pass"),  # a bounce, judged by its HELO
        ("192.0.2.1", "ann@big.example", "spf=pass dmarc=fail"),  # its answer needs TCP
        ("203.0.113.9", "ann@bank.example", "spf=fail dmarc=fail"),
        ("203.0.113.9", "x@evil.example", "spf=pass dmarc=fail"),
        ("203.0.113.9", "x@slow.example", "spf=temperror dmarc=fail"),
        ("203.0.113.9", "x@refused.example", "spf=temperror dmarc=fail"),
        ("203.0.113.9", "x@a..b\\c.example", "spf=none dmarc=fail"),
        *((client, "ann@bank.example", "") for client in ("", "10.1.2.3", "100.64.0.1", "fd00::1")),
    ],
)
def test_spf_and_its_alignment(scan, client, sender, results):
    found = scan(note(), client, sender)
    assert found.results == results
    assert found.authenticated == results.endswith("dmarc=pass")


@pytest.mark.parametrize("selector", ["rsa", "ed25519"])
@pytest.mark.parametrize("forms", FORMS)
def test_a_signature_holds_until_the_message_is_changed(scan, selector, forms):
    raw = signed(
        mail.make("A  b \n\n.c\n\n", author="a@bank.example"), "bank.example", selector, forms
    )
    for same in (raw, raw.replace(b"\r\n", b"\n"), raw + b"\r\n"):
        assert scan(same, **FORGER).results == "spf=pass dkim=pass dmarc=pass"
    for changed in (raw + b"More\r\n", raw.replace(b"Notes", b"Votes")):
        assert scan(changed, **FORGER).results == "spf=pass dkim=fail dmarc=fail"


@pytest.mark.parametrize("forms", [FORMS[0], FORMS[3]])
def test_a_body_of_many_chunks(scan, forms):
    body = ("x y\t\n" * 50_000 + "\n" * 150_000) * 2
    raw = signed(mail.make(body, author="ann@bank.example"), "bank.example", forms=forms)
    assert scan(raw, **FORGER).authenticated


def test_a_long_run_of_spaces_is_no_trouble(scan):
    raw = signed(note(), "bank.example").replace(b"the patch", b"the" + b" " * 5_000_000 + b"patch")
    assert scan(raw, **FORGER).authenticated


def test_signatures_that_prove_too_little(scan):
    limited = signed(note(), "bank.example", length=True)
    assert scan(limited, **FORGER).authenticated
    for raw in (
        limited + b"Pay here instead.\r\n",
        signed(note(), "bank.example", signature_algorithm=b"rsa-sha1"),
        b"Subject: Pay now\r\n" + signed(note(), "bank.example"),
        b"From: ceo@bank.example\r\n" + signed(note(), "bank.example"),
        signed(note(), "evil.example"),
        signed(note(), "nokey.bank.example"),
        b"DKIM-Signature: d=bank.example; \xff=\r\n" + note(),
    ):
        found = scan(raw, **FORGER)
        assert not found.authenticated and found.points["DMARC_FAIL"] > 0


def test_an_expired_signature(scan):
    raw = signed(note(), "bank.example").replace(b"v=1;", b"v=1; x=%d;" % (time.time() - 9), 1)
    assert scan(raw, **FORGER).arrival.authentication[1].note == "it has expired"
    taken = f"Received: by mx; {formatdate(time.time() - 3600)}\r\n".encode()
    assert scan(taken + raw, **FORGER).arrival.authentication[1].note == "it has expired"
    # Adding the tag broke the signature, which only shows once the expiry is no objection.
    queued = scan(taken + raw, queued=True, **FORGER)
    assert "header was changed" in queued.arrival.authentication[1].note


@pytest.mark.parametrize(
    ("author", "signer", "outcome", "policy"),
    [
        ("bank", "news.bank", "pass", "reject"),
        ("a.b.c.d.e.f.g.h.i.bank", "bank", "pass", "none"),
        ("mail.bank", "evil", "fail", "reject"),
        ("unknown.bank", "evil", "fail", "none"),  # by np=
        ("strict", "news.strict", "fail", "reject"),
        ("x.a.host", "a.host", "pass", "quarantine"),
        ("b.host", "a.host", "fail", "quarantine"),  # two customers of a public suffix
        ("x.law.uni", "law.uni", "pass", "quarantine"),
        ("law.uni", "uni", "fail", "quarantine"),  # an organisation of its own
        ("twice", "evil", "none", ""),
        ("refused", "evil", "temperror", "DNS failed"),
    ],
)
def test_the_tree_walk(scan, author, signer, outcome, policy):
    found = scan(signed(note(f"ann@{author}.example"), f"{signer}.example"), **FORGER)
    dmarc = found.arrival.authentication[-1]
    assert (dmarc.outcome, dmarc.note) == (outcome, policy)
    assert found.authenticated == (outcome == "pass")


@pytest.mark.parametrize(
    "raw",
    [
        note("x@evil.example", headers=["From: ann@bank.example"]),
        note("x@evil.example, ann@bank.example"),
        note("X <x@evil.example> <ann@bank.example>"),
    ],
)
def test_a_second_author_neither_passes_nor_hides_a_failure(scan, raw):
    found = scan(raw, **FORGER)
    assert not found.authenticated and found.arrival.failed_dmarc("bank.example")


def test_an_address_as_display_name_is_no_second_author(scan):
    assert scan(note('"ann@home.example, Ann" <ann@bank.example>')).authenticated


def test_spf_that_passes_for_anyone_authenticates_nobody(scan):
    forwarded = scan(note(), sender="SRS0=ab12=XY=evil.example=x@bank.example")
    assert forwarded.results == "spf=pass dmarc=pass" and not forwarded.authenticated
    assert not scan(note("ann@open.example"), sender="ann@open.example").authenticated


def test_failures_together_leave_neutral_mail_as_ham(scan):
    broken = signed(note(), "bank.example") + b"A list's footer\r\n"
    points = scan(broken, "203.0.113.9").points
    assert 0 < points["SPF_FAIL"] + points["DKIM_FAIL"] + points["DMARC_FAIL"] < 3
    assert 0 < scan(note("a@lax.example")).points["DMARC_FAIL"] < points["DMARC_FAIL"]
    assert scan(note("a@lax.example"), points={"DMARC_FAIL": 7}).points["DMARC_FAIL"] == 7


def test_a_private_client_can_pass_by_dkim_but_never_fail_dmarc(scan):
    raw = signed(note(), "bank.example")
    assert scan(raw, "10.0.0.1").results == "dkim=pass dmarc=pass"
    assert scan(raw + b"x\r\n", "10.0.0.1").results == "dkim=fail dmarc=none"


def test_decoy_signatures_neither_hide_the_real_one_nor_cause_many_queries(scan, unbound):
    template = b"DKIM-Signature: v=1; a=rsa-sha256; d=d%d.example; s=s; h=from; bh=; b=\r\n"
    raw = b"".join(template % n for n in range(40)) + signed(note(), "bank.example")
    before = len(unbound.queries())
    assert scan(raw, **FORGER).authenticated
    assert len(unbound.queries()) - before < 12


def test_only_a_named_forwarder_that_authenticated_the_author_is_believed(scan):
    named = {"authentication": {"forwarders": ["List.example"]}, **FORGER}
    passed = "dkim=pass header.d=bank.example; dmarc=pass header.from=bank.example"
    raw = sealed(note(), "list.example", passed)
    assert scan(raw, **named).results == "spf=pass dmarc=pass arc=pass"
    assert scan(raw, **FORGER).results == "spf=pass dmarc=fail"
    assert scan(raw + b"x\r\n", **named).results == "spf=pass dmarc=fail arc=fail"
    assert scan(sealed(note(), "evil.example", passed), **named).results == "spf=pass dmarc=fail"
    forgery = sealed(note(), "list.example", "dmarc=fail header.from=bank.example")
    assert scan(forgery, **named).results == "spf=pass dmarc=fail arc=none"


def test_auth_hosts_work_beside_our_own_results(scan):
    raw = b"Authentication-Results: mx.example/4Xy; dkim=pass header.d=bank.example\r\n" + note()
    assert scan(raw, **FORGER).results == "spf=pass dmarc=fail"
    found = scan(raw, auth_hosts=["mx.example"], **FORGER)
    assert found.results == "dkim=pass spf=pass dmarc=pass"


RECEIVED = {
    "postfix": "from [10.9.9.9] (unknown [203.0.113.9])\r\n\t(using TLSv1.3) by gw with ESMTPS",
    "exim": "from evil.example ([203.0.113.9]:2525 helo=[192.0.2.1]) by gw with esmtps (TLS)",
    "exim, no name": "from [203.0.113.9] (helo=[192.0.2.1]) by gw with esmtp",
    "sendmail": "from by ([192.0.2.1]@evil.example [203.0.113.9] (may be forged)) by gw (8.1)",
    "exchange": "from evil.example (203.0.113.9) by gw (10.0.0.2) with Microsoft SMTP Server",
    "qmail": "from unknown (HELO [192.0.2.1]) (203.0.113.9) by gw with SMTP",
}


@pytest.mark.parametrize("server", RECEIVED)
def test_behind_a_gateway_the_client_is_the_first_host_outside(scan, server):
    fields = ("from gw (gw [10.0.0.2]) by mx", RECEIVED[server], "from a (a [192.0.2.1]) by b")
    raw = "".join(f"Received: {field}\r\n" for field in fields).encode() + note()
    found = scan(raw, "10.0.0.2", authentication={"gateways": ["10.0.0.0/24"]})
    assert (found.arrival.client, found.results) == ("203.0.113.9", "spf=fail dmarc=fail")


def test_nothing_is_believed_below_a_field_that_cannot_be_read(scan):
    raw = b"Received: by gw\r\nReceived: from a (a [192.0.2.1]) by b\r\n" + note()
    assert scan(raw, "198.51.100.1", authentication={"gateways": ["198.51.100.1"]}).results == ""
