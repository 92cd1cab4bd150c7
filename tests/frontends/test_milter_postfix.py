"""The milter, attached to a real Postfix."""

import re
import shutil
import subprocess

import pytest

from kit import mail
from kit.client import Client
from kit.ports import free_port, wait_for
from spamd.message import headers

BO, CY = "bo@example.com", "cy@example.com"
TAG_ONLY = {"quarantine": None}
ODD_FIELDS = [
    "X-Tight:none",
    "X-Wide:   three ",
    "X-Fold: a\r\n\tb\r\n  c",
    "X-Empty:",
    "X-Han: 中文",
]


@pytest.fixture
def start(site, postfix):
    def both(*postconf, **keys):
        milter, unfiltered = f"127.0.0.1:{free_port()}", f"127.0.0.1:{free_port()}"
        site.configure(milter={"listen": milter}, next_hop=unfiltered, **keys).start()
        postfix.postconf(f"smtpd_milters=inet:{milter}", *postconf)
        postfix.postconf("-M", f"{unfiltered}/inet={unfiltered} inet n - n - - smtpd")
        postfix.postconf("-P", f"{unfiltered}/inet/smtpd_milters=")
        postfix.start()

    return both


def as_sent(received):
    """A delivered message from its From field on, which is where test mail begins."""
    return received.data[received.data.index(b"\r\nFrom: ") + 2 :]


def test_ham_gets_headers_on_top_and_no_other_change(start, postfix, sink):
    start()
    raw = mail.make(f".dot\n{mail.HAM_TEXT}\n" + "long " * 60_000, headers=ODD_FIELDS)
    assert postfix.send(raw).startswith("250")
    [got] = sink.wait()
    results = rb"Authentication-Results: spamd-filter; none\r\n"
    verdict = rb"X-Spam-Score: \S+\r\nX-Spam-Level: \**\r\nX-Spam-Status: No, "
    assert re.match(results + verdict, got.data)
    assert as_sent(got) == raw


def test_the_verdict_is_the_proxys(start, site, postfix, sink):
    start(thresholds=TAG_ONLY)
    for raw in (mail.HAM, mail.SPAM, mail.make("本公司代开各类发票，欢迎来电", "优惠")):
        sink.messages.clear()
        postfix.send(raw)
        site.send(raw)
        milter, proxy = (got.header("X-Spam-Status").split(" id=")[0] for got in sink.wait(2))
        assert milter == proxy


def test_every_incoming_spam_field_is_removed(start, postfix, sink):
    start()
    forged = ["X-Spam-Flag: YES", "x-spam-flag: YES", "X-Keep: 1", "X-SPAM-FLAG : YES"]
    forged += ["X-Spam-Status: Yes,\r\n\tfolded", "X-Spam:", "X-Spam-Status: Yes"]
    postfix.send(b"X-Spam-Score: 99\r\n" + mail.make(mail.HAM_TEXT, headers=forged))
    [got] = sink.wait()
    names = re.findall(rb"(?im)^x-[\w-]+", got.data)
    assert names == [b"X-Spam-Score", b"X-Spam-Level", b"X-Spam-Status", b"X-Keep"]
    assert b"folded" not in got.data
    assert got.header("X-Spam-Status").startswith("No, ")


def test_too_many_spam_fields_are_refused(start, postfix):
    start()
    assert postfix.send(mail.make("Hi", headers=["X-Spam-A: 1"] * 500)).startswith("250")
    assert postfix.send(mail.make("Hi", headers=["X-Spam-A: 1"] * 501)).startswith("552 5.3.4")


@pytest.mark.parametrize("protocol", [2, 6])
def test_subject_tag(start, postfix, sink, protocol):
    start(f"milter_protocol={protocol}", thresholds=TAG_ONLY, subject_tag="[SPAM]")
    postfix.send(mail.SPAM.replace(b"of the filter", b"of\r\n the filter"))
    sink.wait(1)
    postfix.send(re.sub(rb"Subject: .*\n", b"", mail.SPAM))
    folded, missing = sink.wait(2)
    assert b"\r\nSubject: [SPAM] A test of\r\n the filter\r\nDate: " in folded.data
    assert folded.data.startswith(b"X-Spam-Prev-Subject: A test of\r\n the filter\r\n")
    assert b"\r\nX-Spam-Flag: YES\r\n" in folded.data
    assert headers.values(missing.data, b"subject") == [b"[SPAM]"]


def test_spam_is_held_faithfully_and_released_past_the_milter(start, site, postfix, sink):
    start()
    large = "X-Large: " + "\r\n ".join(["y" * 900] * 60)  # Postfix cuts a field at 60,000 bytes
    raw = mail.make(f"{mail.GTUBE}\n.\n" + "text\n" * 100_000, headers=[*ODD_FIELDS, large])
    reply = postfix.send(raw, "", [BO, CY])
    assert reply.startswith("250")
    [held] = site.held()
    assert (held["sender"], held["recipients"]) == ("", [BO, CY])
    assert f"queue_id={reply.split()[-1]}" in site.log()
    assert "client=127.0.0.1" in site.log()
    assert not postfix.queue() and not sink.messages
    site.cli("quarantine", "release", held["id"], check=True)
    [got] = sink.wait()
    assert got.recipients == [BO, CY]
    assert as_sent(got) == raw
    assert "reason=released" in got.header("X-Spam-Status")


def test_only_the_held_recipients_are_taken_off(start, site, postfix, sink):
    alias = f"virtual_alias_maps=inline:{{all@example.com={CY}}}"
    start(alias, recipients={CY: {"thresholds": TAG_ONLY}})
    everyone = ["all@example.com", "Bo+x@Example.com", CY, '"odd name"@example.com']
    assert postfix.send(mail.SPAM, "ann@example.org", everyone).startswith("250")
    [got] = sink.wait()
    assert (got.recipients, got.header("X-Spam-Flag")) == ([CY], "YES")
    assert sorted(site.held()[0]["recipients"]) == sorted(set(everyone) - {CY})


def test_recipients_who_differ_share_the_mildest_marks(start, site, postfix, sink):
    start(thresholds=TAG_ONLY, recipients={CY: {"opt_out": True}})
    postfix.send(mail.SPAM, "ann@example.org", [BO, CY])
    [got] = sink.wait()
    assert (got.recipients, got.header("X-Spam-Flag")) == ([BO, CY], None)
    assert " action=deliver " in site.log()


def test_rejection_needs_every_recipient_to_want_it(start, site, postfix, sink):
    start(thresholds={"reject": 20}, recipients={CY: {"opt_out": True}})
    assert postfix.send(mail.SPAM) == "550 5.7.1 Rejected as spam"
    assert site.held() == []
    assert postfix.send(mail.SPAM, "ann@example.org", [BO, CY]).startswith("250")
    assert sink.wait()[0].recipients == [CY]
    assert site.held()[0]["recipients"] == [BO]


def test_mail_from_a_login_or_from_own_networks_is_not_held(start, site, postfix, sink):
    start(
        "smtpd_authorized_xclient_hosts=127.0.0.1",
        "relay_domains=example.com",
        own_networks=["192.0.2.0/24"],
    )
    for count, claim in enumerate(["LOGIN=ann", "ADDR=192.0.2.7"], 1):
        with Client(postfix.port) as client:
            client.say(f"XCLIENT {claim}")
            client.say("EHLO test")
            assert client.send(mail.SPAM).startswith("250")
        assert "reason=own-mail" in sink.wait(count)[-1].header("X-Spam-Status")


def test_several_messages_and_a_reset_on_one_connection(start, site, postfix, sink):
    start()
    with Client(postfix.port) as client:
        for command in ("MAIL FROM:<x@example.org>", f"RCPT TO:<{CY}>", "RSET"):
            client.say(command)
        for raw in (mail.SPAM, mail.HAM, mail.SPAM.replace(b"A test", b"Again"), mail.HAM):
            assert client.send(raw).startswith("250")
    assert [as_sent(got) for got in sink.wait(2)] == [mail.HAM] * 2
    assert [held["recipients"] for held in site.held()] == [[BO]] * 2


def test_observe_mode_adds_one_header_whatever_happens(start, site, postfix, sink):
    start(mode="observe", thresholds={"reject": 20}, limits={"message_mb": 0.1})
    spam = mail.make(mail.GTUBE, headers=["X-Spam-Flag: NO"])
    oversized = mail.make("text\n" * 30_000)
    for count, (raw, trial) in enumerate([(spam, b"Yes, "), (oversized, b"Error, ")], 1):
        assert postfix.send(raw).startswith("250")
        got = sink.wait(count)[-1]
        assert re.match(rb"X-Spam-Trial: %b.*\r\nReceived: " % trial, got.data)
        assert as_sent(got) == raw
    assert site.held() == []


def test_limits_on_size_and_recipients(start, postfix):
    start(limits={"message_mb": 0.1, "recipients": 1})
    assert postfix.send(mail.make("text\n" * 30_000)).startswith("552 5.3.4")
    assert postfix.send(mail.HAM, "ann@example.org", [BO, CY]).startswith("452 4.5.3")


def test_mail_is_deferred_while_the_filter_is_down(start, site, postfix):
    start()
    site.stop()
    assert postfix.send(mail.HAM).startswith("451")


def test_a_reload_waits_for_an_upload(start, site, postfix, sink):
    start()
    with Client(postfix.port) as client:
        assert client.begin().startswith("354")
        site.reload()
        assert client.finish(mail.HAM).startswith("250")
    assert sink.wait()[0].header("X-Spam-Status")
    wait_for(lambda: len(site.workers()) == 1)


def test_mail_from_the_sendmail_command_over_a_unix_socket(site, postfix, sink):
    sockets = site.folder / "sockets"
    sockets.mkdir()
    shutil.chown(sockets, group="postfix")
    sockets.chmod(0o2750)
    site.configure(milter={"listen": "unix:sockets/milter"}).start()
    postfix.postconf(f"non_smtpd_milters=unix:{sockets}/milter")
    postfix.start()
    command = ["/usr/sbin/sendmail", "-C", postfix.etc, "-f", "<>", BO]
    subprocess.run(command, input=mail.HAM, check=True)
    assert sink.wait()[0].header("X-Spam-Status").startswith("No, ")
