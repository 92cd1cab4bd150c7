"""The proxy between a plain client and a recording next hop."""

import base64
import re
import subprocess
import threading

import dkim
import pytest

from kit import mail
from kit.ports import wait_for
from kit.sink import Drop

QUEUED = "ADDR=192.0.2.7 IDENT=4AB12CD"


@pytest.fixture
def running(site):
    return site.start()


def without_our_headers(data):
    data = re.sub(rb"\AAuthentication-Results: spamd-filter;.*\n(?:\t.*\n)*", b"", data)
    while data.startswith(b"X-Spam"):
        data = data.partition(b"\r\n")[2]
    return data


def test_ham_is_relayed_with_headers_on_top(running, sink):
    assert running.send(mail.HAM, xforward=QUEUED) == "250 2.0.0 Queued by the sink"
    [message] = sink.messages
    assert without_our_headers(message.data) == mail.HAM
    assert message.header("X-Spam-Status").startswith("No, score=")
    assert float(message.header("X-Spam-Score")) < 5
    assert message.header("X-Spam-Flag") is None
    assert message.header("X-Spam") is None
    [line] = [line for line in running.log().splitlines() if "4AB12CD" in line]
    assert "action=deliver" in line


def test_tagged_spam_has_spamassassins_headers(site, sink):
    site.configure(thresholds={"quarantine": None}).start().send(mail.SPAM)
    [message] = sink.messages
    assert message.header("X-Spam-Status").startswith("Yes, score=1000.0 required=5.0 ")
    assert message.header("X-Spam-Flag") == "YES"
    assert message.header("X-Spam") == "Yes"
    assert message.header("X-Spam-Level") == "*" * 50


def test_spam_is_held_once_and_released_once(running, sink):
    for _ in range(2):
        reply = running.send(mail.SPAM, "", ["bo@example.com", "Cy+x@example.com"], QUEUED)
        assert reply.startswith("250")
    [held] = running.held()
    assert (held["sender"], sink.messages) == ("", [])
    assert running.cli("quarantine", "release", held["id"]).returncode == 0
    assert running.cli("quarantine", "release", held["id"]).returncode == 1
    [message] = sink.messages
    assert sorted(message.recipients) == ["Cy+x@example.com", "bo@example.com"]
    assert without_our_headers(message.data) == mail.SPAM
    assert message.header("X-Spam-Status").startswith("No, score=0.0")
    assert message.header("X-Spam-Level") == ""


def test_reject_holds_after_the_queue(site, sink):
    site.configure(thresholds={"reject": 20}).start()
    assert site.send(mail.SPAM, xforward="IDENT=[UNAVAILABLE]").startswith("550 5.7.1")
    assert site.held() == []
    assert site.send(mail.SPAM, xforward=QUEUED).startswith("250")
    assert (len(site.held()), sink.messages) == (1, [])


def test_bytes_pass_unchanged(running, sink):
    bodies = [b"x" * 3_000_000, b".\r\n..\r\n.a", b"nul\0 cr\r \xff\xfe", b"\r\n\r\n", b"a\r.\r"]
    messages = [b"Subject: s\r\n\r\n" + body + b"\r\n" for body in bodies]
    messages += [b"", b"no headers at all\r\n", b"\r\nX-Spam-Flag: in the body\r\n"]
    running.configure(thresholds={"quarantine": None}).reload()
    with running.client() as client:
        for raw in messages:
            assert client.send(raw).startswith("250")
    assert [without_our_headers(message.data) for message in sink.messages] == [
        re.sub(rb"\r(?!\n)", b"\r\n", raw) for raw in messages
    ]


def test_no_header_field_hides_behind_a_bare_carriage_return(running, sink):
    forged = b"To: a\rX-Spam-Flag: NO\rAuthentication-Results: spamd-filter; dkim=pass\r\n"
    assert running.send(forged + mail.HAM).startswith("250")
    assert without_our_headers(sink.messages[0].data) == b"To: a\r\n" + mail.HAM
    assert b"Flag: NO" not in sink.messages[0].data and b"dkim=pass" not in sink.messages[0].data


def test_a_retry_sends_only_the_copies_that_were_deferred(site, sink):
    people = ["bo@example.com", "cy@example.com", "di@example.com"]
    policies = {people[0]: {"opt_out": True}, people[1]: {"thresholds": {"quarantine": None}}}
    site.configure(recipients=policies).start()
    sink.answer = lambda stage, to: "451 Not now" if (stage, to) == (".", people[1]) else None
    for attempt in range(4):
        assert site.send(mail.SPAM, "ann@example.org", people, QUEUED).startswith("451")
        if attempt == 1:
            site.cli("quarantine", "release", site.held()[0]["id"], check=True)
            site.kill()
            site.start()
    sink.answer = lambda *_: None
    assert site.send(mail.SPAM, "ann@example.org", people, QUEUED).startswith("250")
    assert sorted(to for message in sink.messages for to in message.recipients) == people
    assert site.held() == []
    assert site.send(mail.SPAM, "ann@example.org", people, "IDENT=OTHER").startswith("250")
    assert len(sink.messages) == 5


def test_a_released_copy_names_no_recipient_of_another_transaction(running, sink):
    for person in ("blind@example.com", "bo@example.com"):
        received = f"Received: from a by mx.test\r\n\tfor <{person}>; today\r\n".encode()
        assert running.send(received + mail.SPAM, "a@example.org", [person]).startswith("250")
    [ours] = [each for each in running.held() if each["recipients"] == ["bo@example.com"]]
    running.cli("quarantine", "release", ours["id"], check=True)
    assert b"blind" not in sink.messages[0].data


def test_a_release_sends_only_parameters_that_the_next_hop_offers(running, sink):
    with running.client() as client:
        for line in ("MAIL FROM:<a@example.org> REQUIRETLS RET=HDRS", "RCPT TO:<bo@x>", "DATA"):
            client.say(line)
        assert client.finish(mail.SPAM).startswith("250")
    running.cli("quarantine", "release", running.held()[0]["id"], check=True)
    assert sink.messages[0].commands[0] == "MAIL FROM:<a@example.org> RET=HDRS"


@pytest.mark.parametrize("offered", [True, False])
def test_dsn_is_offered_only_if_the_next_hop_takes_it_on(site, sink, offered):
    sink.offers = ["DSN"] * offered
    with site.start().client() as client:
        assert ("DSN" in client.offers) == offered


def test_incoming_spam_headers_are_removed(running, sink):
    forged = b"x-spam-status: No,\r\n\tscore=-99\r\nX-Spam-Flag : NO\r\n"
    running.send(forged + mail.HAM)
    assert b"-99" not in sink.messages[0].data
    assert b"NO" not in sink.messages[0].data
    assert sink.messages[0].data.endswith(mail.HAM)


@pytest.mark.parametrize("ending", [b"\n.\n", b"\n.\r\n", b"\r\n..\n"])
def test_a_second_message_cannot_be_smuggled(running, sink, ending):
    second = b"MAIL FROM:<boss@example.com>\r\nRCPT TO:<x@example.com>\r\nDATA\r\nPay\r\n"
    with running.client() as client:
        client.begin()
        client.socket.sendall(mail.HAM + b"end" + ending + second + b".\r\n")
        assert client.reply().startswith("250")
    [message] = sink.messages
    assert message.data.endswith(b"end\r\n.\r\n" + second)


def test_a_dkim_signature_still_verifies(running, sink):
    def openssl(*args, given=None):
        return subprocess.run(["openssl", *args], input=given, capture_output=True).stdout

    key = openssl("genrsa", "-traditional", "1024")
    public = base64.b64encode(openssl("rsa", "-pubout", "-outform", "DER", given=key))
    raw = mail.make(mail.HAM_TEXT + "\n.a dot  \n\n", headers=["X-Folded: a\r\n\t b"])
    signature = dkim.sign(raw, b"s", b"example.org", key, canonicalize=(b"simple", b"simple"))
    running.send(signature + raw)
    assert dkim.verify(sink.messages[0].data, dnsfunc=lambda *_, **__: b"v=DKIM1; p=" + public)


def test_envelopes_pass_as_written(running, sink):
    commands = [
        "XFORWARD NAME=a+20b ADDR=IPV6:2001:db8::1 IDENT=4AB12CD",
        "MAIL FROM:<> SIZE=300 BODY=8BITMIME SMTPUTF8 RET=HDRS ENVID=aBc+2B AUTH=<>",
        'RCPT TO:<"a..b> c"@example.com> NOTIFY=SUCCESS,FAILURE ORCPT=rfc822;Ab@example.com',
        "RCPT TO:<用户@例子.测试> NOTIFY=NEVER",
        "RCPT TO:<=?utf-8?q?abc?=@example.com.>",
        "RCPT TO:<caf\udce9@example.com>",
    ]
    with running.client() as client:
        for raw in (mail.HAM, mail.SPAM):
            pipelined = "\r\n".join([*commands, "DATA", ""])
            client.socket.sendall(pipelined.encode("utf-8", "surrogateescape"))
            assert [client.reply()[:3] for _ in range(7)] == ["250"] * 6 + ["354"]
            assert client.finish(raw).startswith("250")
        client.send(mail.HAM)
    running.cli("quarantine", "release", running.held()[0]["id"], check=True)
    relayed, plain, released = sink.messages
    assert relayed.commands == commands
    assert plain.commands == ["MAIL FROM:<ann@example.org>", "RCPT TO:<bo@example.com>"]
    assert set(released.commands) >= set(commands[2:])


def test_parameters_that_the_next_hop_lacks_are_left_out(running, sink):
    sink.offers = []
    with running.client() as client:
        client.say("MAIL FROM:<a@example.org> SIZE=9 RET=FULL")
        client.say("RCPT TO:<b@example.com> ORCPT=rfc822;b@example.com")
        client.say("DATA")
        client.finish(mail.HAM)
    assert sink.messages[0].commands == ["MAIL FROM:<a@example.org>", "RCPT TO:<b@example.com>"]


def test_the_next_hop_answers_each_recipient(running, sink):
    sink.answer = lambda stage, text: "550 5.1.1 No such user" if "nobody" in text else None
    with running.client() as client:
        client.say("MAIL FROM:<a@example.org>")
        assert client.say("RCPT TO:<nobody@example.com>") == "550 5.1.1 No such user"
        assert client.say("DATA").startswith("503")
        assert client.say("RCPT TO:<bo@example.com>").startswith("250")
        client.say("DATA")
        client.finish(mail.SPAM)
    assert running.held()[0]["recipients"] == ["bo@example.com"]


@pytest.mark.parametrize("stage", ["MAIL", "DATA", "."])
def test_the_next_hops_refusal_reaches_the_client(running, sink, stage):
    with running.client() as client:
        for refusal in ("452 4.3.1 Disk full", "554-5.7.0 No\r\n554 5.7.0 Never"):
            sink.answer = lambda at, _, refusal=refusal: refusal if at == stage else None
            assert client.send(mail.HAM) == refusal.replace("\r", "")
        sink.answer = lambda *_: None
        assert client.send(mail.HAM).startswith("250")
    assert len(sink.messages) == 1


def test_a_failing_next_hop_defers(site, sink):
    def drop():
        raise Drop

    faults = [drop, lambda: "421 Bye", lambda: "nonsense", lambda: threading.Event().wait(2)]
    site.configure(relay={"timeout": 1}).start()
    with site.client(hello="HELO test") as client:  # EHLO would leave a sound connection behind
        for stage in ("EHLO", "RCPT", "DATA", "."):
            for fault in faults:
                sink.answer = lambda at, _, s=stage, f=fault: f() if at == s else None
                assert client.send(mail.HAM).startswith("451"), stage
        sink.stop()
        assert client.send(mail.HAM).startswith("451")


def test_connections_to_the_next_hop_are_reused_and_renewed(running, sink):
    with running.client() as client:
        for raw in (mail.HAM, mail.SPAM, mail.HAM):
            client.send(raw)
        assert (sink.connections, len(sink.messages)) == (1, 2)
        client.begin()
        sink.stop()
        sink.start()
        wait_for(lambda: not sink.open_sockets)
        assert client.finish(mail.HAM).startswith("250")
    assert len(sink.messages) == 3


def test_recipients_with_different_outcomes(site, sink):
    policies = {
        "out@example.com": {"opt_out": True},
        "example.net": {"thresholds": {"quarantine": None, "reject": None}},
    }
    site.configure(thresholds={"reject": 20}, recipients=policies).start()
    everyone = ["Out+a@example.com", "bo@example.com", "cy@example.net"]
    sink.answer = lambda stage, _: "451 4.3.0 Not now" if stage == "." else None
    assert site.send(mail.SPAM, "a@example.org", everyone).startswith("451")
    sink.answer = lambda *_: None
    assert site.send(mail.SPAM, "a@example.org", everyone).startswith("250")
    assert [held["recipients"] for held in site.held()] == [["bo@example.com"]]
    flags = {message.recipients[0]: message.header("X-Spam-Flag") for message in sink.messages}
    assert flags == {"Out+a@example.com": None, "cy@example.net": "YES"}


def test_a_full_quarantine_tags(site, sink):
    site.configure(quarantine={"max_size_mb": 0.001}).start()
    for number in range(5):
        assert site.send(mail.SPAM, f"s{number}@example.org").startswith("250")
    assert len(site.held()) == 1048 // len(mail.SPAM) == 5 - len(sink.messages)
    assert all("quarantine-full" in each.header("X-Spam-Status") for each in sink.messages)
    assert all(each.header("X-Spam-Flag") for each in sink.messages)


def test_subject_tag(site, sink):
    site.configure(subject_tag="[SPAM]", thresholds={"quarantine": None}).start()
    site.send(mail.SPAM)
    site.send(mail.HAM)
    subjects = [message.header("Subject") for message in sink.messages]
    assert subjects == ["[SPAM] A test of the filter", "Re: build failure"]


def test_observing_changes_nothing_even_without_a_database(site, sink):
    site.configure(mode="observe", database="postgresql:///x?host=/nonexistent")
    raw = b"X-Spam-Flag: YES\r\n" + mail.SPAM
    assert site.start().send(raw).startswith("250")
    trial, _, rest = sink.messages[0].data.partition(b"\r\n")
    assert trial.startswith(b"X-Spam-Trial: Yes, score=1000.0")
    assert trial.endswith(b"action=quarantine tests=GTUBE")
    assert rest == raw


def test_own_mail_is_never_held(site, sink):
    def received(protocol, queue_id):
        by = f"\tby mx.test (Postfix) with {protocol} id {queue_id}\r\n"
        return f"Received: from pc (pc [192.0.2.7])\r\n{by}".encode()

    site.configure(own_networks=["198.51.100.0/24"]).start()
    site.send(mail.SPAM, xforward="ADDR=198.51.100.9")
    site.send(received("ESMTPSA", "4AB12CD") + mail.SPAM, xforward=QUEUED)
    assert [message.header("X-Spam-Flag") for message in sink.messages] == ["YES", "YES"]
    forged = received("ESMTPSA", "OTHER")
    site.send(received("ESMTP", "4AB12CD") + forged + mail.SPAM, xforward=QUEUED)
    site.send(forged + mail.SPAM, xforward=QUEUED)
    site.send(forged + mail.SPAM)
    assert (len(site.held()), len(sink.messages)) == (3, 2)


def test_only_trusted_networks_are_served(site):
    site.configure(trusted_networks=["192.0.2.0/24"]).start()
    with site.client(hello=None) as client:
        assert client.greeting.startswith("421 4.7.1")


def test_text_from_a_message_stays_text_in_the_log(running):
    raw = b"Message-ID: <a action=forged \x1b[2J>\r\n\r\nhello\r\n"
    running.send(raw, '"x\\" score=0"@example.org', xforward="IDENT=A+0D+0AB")
    line = running.log().splitlines()[-1]
    assert 'queue_id="A  B"' in line
    assert 'message_id="a action=forged  [2J"' in line
