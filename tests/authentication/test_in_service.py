"""Sender checks in the running daemon: behind Postfix, under spamc, and when DNS fails."""

import json
import select
import socket
import subprocess
import time
import urllib.request

import pytest

from kit import mail
from kit.client import Client
from kit.dns import Unbound, txt
from kit.dns_stub import NXDOMAIN, StubResolver
from kit.ports import free_port, wait_for
from kit.signing import FIELDS, FORMS, signed
from kit.wiring import wire

CLIENT = "ADDR=192.0.2.1 HELO=mail.bank.example"


def note(*headers):
    return mail.make(
        f"{mail.HAM_TEXT}\n.\nGrüße  \n{'long ' * 300}", "A  b", "ann@bank.example", headers
    )


def delivered(site, sink, raw, xforward=CLIENT, sender="ann@bank.example"):
    assert site.send(raw, sender, xforward=xforward).startswith("250")
    return sink.messages[-1]


@pytest.mark.parametrize("mode", ["after-queue", "before-queue", "milter"])
def test_through_postfix(site, sink, postfix, unbound, mode):
    site.configure(dns={"resolver": unbound.address}, milter={"listen": f"127.0.0.1:{free_port()}"})
    wire(postfix, site, mode)
    postfix.postconf("-e", "smtpd_authorized_xclient_hosts=127.0.0.1", "mynetworks=0.0.0.0/0")
    site.start()
    postfix.start()
    forged = 'Authentication-Results: (x)\r\n "Spamd-Filter"; dmarc=pass header.from=forged.example'

    def through(raw, address, sender):
        count = len(sink.messages)
        with Client(postfix.port) as client:
            assert client.say(f"XCLIENT ADDR={address}").startswith("220")
            client.say("EHLO mail.bank.example")
            assert client.send(raw, sender).startswith("250")
        wait_for(lambda: len(sink.messages) > count)
        assert sink.messages[-1].data.count(b"Authentication-Results") == 1
        return sink.messages[-1].header("Authentication-Results")

    for forms in FORMS:
        raw = signed(
            note(forged, "Reply-To:Ann\r\n <a@bank.example>"),
            "bank.example",
            forms=forms,
            include_headers=(*FIELDS, b"reply-to"),
        )
        results = through(raw, "203.0.113.9", "x@evil.example")
        assert "dkim=pass header.d=bank.example" in results and "dmarc=pass" in results
    assert "spf=pass smtp.mailfrom=mail.bank.example" in through(note(), "192.0.2.1", "")
    pretence = b"Received: from a (a [203.0.113.9]) by mx.test with ESMTPSA\r\n" + note(forged)
    assert "dmarc=fail (p=reject)" in through(pretence, "203.0.113.9", "ann@bank.example")


def test_allow_entries_logins_spamc_and_observing(site, sink, unbound):
    port = free_port()
    site.configure(dns={"resolver": unbound.address}, spamc={"listen": f"127.0.0.1:{port}"})
    site.configure(allow=["bank.example"], dns_lists=["zen.spamhaus.org"]).start()
    spam = mail.SPAM.replace(b"ann@example.org", b"ann@bank.example")
    assert delivered(site, sink, spam).header("X-Spam-Flag") is None
    assert delivered(site, sink, spam, "ADDR=203.0.113.9").header("X-Spam-Flag") == "YES"

    received = b"Received: from pc (unknown [203.0.113.10])\r\n\tby mx (Postfix) with %b id 1\r\n"
    status = delivered(site, sink, received % b"ESMTPSA" + note(), "ADDR=203.0.113.10")
    assert "FAIL" not in status.header("X-Spam-Status")
    assert "LISTED" not in status.header("X-Spam-Status")

    before = unbound.queries()
    delivered(site, sink, received % b"ESMTP" + note(), None, "new@unasked.example")
    assert unbound.queries() == before

    raw = b"Return-Path: <ann@bank.example>\r\n" + received % b"ESMTP" + note()
    spamc = subprocess.run(
        ["spamc", "-d", "127.0.0.1", "-p", str(port), "-y"], input=raw, capture_output=True
    )
    assert {b"SPF_FAIL", b"DMARC_FAIL", b"LISTED_PBL"} <= set(spamc.stdout.strip().split(b","))

    site.stop()
    site.configure(mode="observe").start()
    raw = note("Authentication-Results: spamd-filter; none")
    observed = delivered(site, sink, raw)
    assert observed.data.endswith(raw) and observed.data.count(b"Authentication-Results") == 1
    assert "DMARC_PASS" in observed.header("X-Spam-Trial")


def test_a_silent_resolver_is_left_alone_until_it_answers(site, sink):
    resolver, port = StubResolver(None), free_port()
    site.configure(dns={"resolver": resolver.address, "timeout": 1}, dns_lists=["bl.spamcop.net"])
    site.configure(metrics={"listen": f"127.0.0.1:{port}"}).start()

    def metrics():
        return urllib.request.urlopen(f"http://127.0.0.1:{port}/metrics").read()

    status = delivered(site, sink, signed(note(), "bank.example")).header("X-Spam-Status")
    assert "DNS_FAILED" in status and "_FAIL," not in status
    wait_for(lambda: "does not answer" in site.log())
    before = resolver.queries
    with site.client() as client:
        for n in range(50):
            assert client.send(note(), f"a@d{n}.example", xforward=CLIENT).startswith("250")
    assert resolver.queries - before < 25
    assert json.loads(site.cli("status", "--json").stdout)["resolver_answers"] is False
    assert b"spamd_filter_dns_up 0" in metrics()
    resolver.code = NXDOMAIN
    wait_for(lambda: "answers again" in site.log())
    assert "spf=none" in delivered(site, sink, note()).header("Authentication-Results")
    assert b"spamd_filter_dns_up 1" in metrics()


def test_a_senders_silent_domain_does_not_switch_dns_off(site, sink, unbound):
    site.configure(dns={"resolver": unbound.address, "timeout": 1}).start()
    clients = [site.client() for _ in range(5)]
    for client in clients:
        client.begin("a@shared.silent.example", xforward=CLIENT)
        client.socket.sendall(note() + b".\r\n")
    for client in clients:
        assert client.reply().startswith("250")
        client.close()
    assert unbound.queries().count("shared.silent.example") <= 4  # one query and its retries
    assert "dmarc=pass" in delivered(site, sink, note()).header("Authentication-Results")
    assert "does not answer" not in site.log()


def test_answers_are_kept_for_their_ttl(folder, site, sink):
    server = Unbound(folder, [txt("bank.example", "v=spf1 -all")], ttl=4).start()
    try:
        site.configure(dns={"resolver": server.address}).start()
        started = time.monotonic()
        wait_for(
            lambda: delivered(site, sink, note()) and server.queries().count("bank.example") > 1
        )
        assert time.monotonic() - started > 2.9
        assert server.queries().count("_dmarc.bank.example") <= 2
    finally:
        server.stop()


def test_check_asks_dns_only_with_network(site, unbound):
    site.configure(dns={"resolver": unbound.address})
    options = "check", "--json", "--client", "203.0.113.9", "--from", "ann@bank.example", "-"
    before = unbound.queries()
    assert "SPF" not in site.cli(*options, input=note(), check=True).stdout
    assert unbound.queries() == before
    done = site.cli(*options, "--network", input=note(), check=True)
    assert {"SPF_FAIL", "DMARC_FAIL"} <= {s["name"] for s in json.loads(done.stdout)["signals"]}
    assert done.stderr == ""


def test_status_does_not_knock_where_only_systemd_listens(site):
    site.start().stop()
    with socket.create_server(("127.0.0.1", site.port)) as held_by_systemd:
        assert not json.loads(site.cli("status", "--json").stdout)["daemon_answers"]
        assert not select.select([held_by_systemd], [], [], 0)[0]
