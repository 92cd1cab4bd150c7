"""What the wiring means for mail, with real Postfix."""

import pytest

from kit import mail
from kit.client import Client
from kit.ports import free_port, wait_for
from kit.wiring import delivered, wire

ANN, BO = "ann@example.org", "bo@example.com"


def start(postfix, site, mode, *parameters):
    if parameters:
        postfix.postconf(*parameters)
    wire(postfix, site, mode)
    site.start()
    postfix.start()


def submit(postfix, raw, mail_from, *rcpt_to):
    with Client(postfix.port) as client:
        for command in (f"MAIL FROM:{mail_from}", *(f"RCPT TO:{to}" for to in rcpt_to)):
            assert client.say(command).startswith("250")
        client.say("DATA")
        return client.finish(raw)


def test_aliases_and_always_bcc_deliver_once_and_so_does_a_release(postfix, site, sink, mode):
    # An alias that includes itself is the kind that doubles mail when it is expanded twice.
    aliases = "inline:{ {bo@example.com=bo@example.com,cy@example.com} }"
    start(postfix, site, mode, f"virtual_alias_maps={aliases}", "always_bcc=archive@example.com")
    everyone = ["archive@example.com", BO, "cy@example.com"]
    postfix.send(mail.HAM)
    assert delivered(postfix, sink) == everyone
    sink.messages.clear()
    postfix.send(mail.SPAM)
    assert delivered(postfix, sink) == []
    [held] = site.held()
    site.cli("quarantine", "release", held["id"], check=True)
    assert delivered(postfix, sink) == everyone
    assert "warning" not in postfix.log()


@pytest.mark.parametrize("mode", ["after-queue", "before-queue", "milter"])
def test_the_client_and_its_helo_reach_the_filter(postfix, site, sink, mode):
    site.configure(milter={"listen": f"127.0.0.1:{free_port()}"})
    start(
        postfix, site, mode, "smtpd_authorized_xclient_hosts=127.0.0.1", "relay_domains=example.com"
    )
    with Client(postfix.port) as client:
        assert client.say("XCLIENT ADDR=192.0.2.7 NAME=[UNAVAILABLE]").startswith("220")
        client.say("EHLO out.example.org")
        assert client.send(mail.HAM, "").startswith("250")
    assert "=out.example.org" in sink.wait()[0].header("Authentication-Results")
    assert "192.0.2.7" in wait_for(lambda: site.cli("history", "--json", BO).stdout)


def test_after_the_queue_policy_is_that_of_the_final_mailbox(postfix, site, sink):
    site.configure(recipients={"cy@example.com": {"opt_out": True}})
    aliases = "inline:{ {team@example.com=bo@example.com,cy@example.com} }"
    start(postfix, site, "after-queue", f"virtual_alias_maps={aliases}")
    postfix.send(mail.SPAM, ANN, ["team@example.com"])
    assert delivered(postfix, sink) == ["cy@example.com"]
    assert [held["recipients"] for held in site.held()] == [[BO]]


def test_envelopes_and_bodies_pass_unharmed(postfix, site, sink, mode):
    start(postfix, site, mode)

    submit(postfix, mail.HAM, f"<{ANN}> RET=HDRS ENVID=x1", f"<{BO}> NOTIFY=SUCCESS")
    assert delivered(postfix, sink) == [BO]  # no notice of success at the hand-over to the filter
    commands = " ".join(sink.messages.pop().commands)
    assert all(part in commands for part in ("RET=HDRS", "ENVID=x1", "NOTIFY=SUCCESS"))

    chinese = mail.make("明天下午三点开会。", "会议通知")
    submit(postfix, chinese, "<安@example.org> SMTPUTF8 BODY=8BITMIME", "<波@example.com>")
    assert delivered(postfix, sink) == ["波@example.com"]
    assert sink.messages.pop().data.endswith(chinese)

    long_line = mail.make(f"{mail.HAM_TEXT}\n{'a long line ' * 5000}")
    postfix.send(long_line)
    assert delivered(postfix, sink) == [BO]
    assert sink.messages[0].data.endswith(long_line)
    assert sink.messages[0].header("X-Spam-Status")


def test_sixty_recipients(postfix, site, sink, mode):
    start(postfix, site, mode)
    everyone = [f"user{number:02}@example.com" for number in range(60)]
    postfix.send(mail.HAM, ANN, everyone)
    postfix.send(mail.SPAM, ANN, everyone)
    assert delivered(postfix, sink) == everyone
    [held] = site.held()
    assert sorted(held["recipients"]) == everyone


def test_a_run_of_spam_is_not_taken_for_abuse(postfix, site):
    start(postfix, site, "after-queue", "smtpd_junk_command_limit=1", "smtpd_hard_error_limit=1")
    with site.client() as client:
        assert all(client.send(mail.SPAM).startswith("250") for _ in range(10))
    assert "too many errors" not in postfix.log()


def padded(size):
    return mail.HAM + (b"x" * 70 + b"\r\n") * (size // 72) + b"y" * (size % 72) + b"\r\n"


@pytest.mark.parametrize("limit", [50_000, 10_240_000])
def test_the_largest_message_that_gets_in_also_gets_back(postfix, site, sink, mode, limit):
    site.configure(thresholds={"tag": -1000, "quarantine": None}, subject_tag="[SPAM]" * 150)
    start(postfix, site, mode, f"message_size_limit={limit}")
    sizes = range(limit - len(mail.HAM), limit - 5000, -150)
    accepted = next(size for size in sizes if postfix.send(padded(size)).startswith("250"))
    assert accepted != sizes[0]
    [message] = sink.wait()
    assert message.recipients == [BO]
    assert len(message.data) > limit
    assert message.data.endswith(padded(accepted)[len(mail.HAM) :])


def test_a_site_without_a_size_limit(postfix, site, sink, mode):
    start(postfix, site, mode, "message_size_limit=0", "mailbox_size_limit=0")
    assert postfix.send(padded(11_000_000)).startswith("250")
    assert delivered(postfix, sink) == [BO]


def test_a_refusal_by_the_filter_does_not_bounce(postfix, site, sink):
    site.configure(limits={"message_mb": 0.01})
    start(postfix, site, "after-queue")
    postfix.send(padded(50_000))
    wait_for(lambda: "status=SOFTBOUNCE" in postfix.log() or "status=deferred" in postfix.log())
    assert len(postfix.queue()) == 1
    assert not sink.messages


def test_no_mail_is_lost_or_let_past_while_the_filter_is_down(postfix, site, sink, mode):
    postfix.postconf(f"smtp_fallback_relay=[127.0.0.1]:{sink.port}", "notify_classes=")
    wire(postfix, site, mode)
    postfix.start()
    reply = postfix.send(mail.HAM)
    if mode == "before-queue":
        assert reply.startswith("451")
        return
    wait_for(lambda: [each for each in postfix.queue() if each["queue_name"] == "deferred"])
    assert not sink.messages
    site.start()
    postfix.flush()
    assert delivered(postfix, sink) == [BO]
    assert sink.messages[0].header("X-Spam-Status")


def test_rejecting_sends_no_bounce(postfix, site, sink, mode):
    site.configure(thresholds={"reject": 15})
    start(postfix, site, mode)
    reply = postfix.send(mail.SPAM)
    assert delivered(postfix, sink) == []
    assert (reply[:3], len(site.held())) == (("250", 1) if mode == "after-queue" else ("550", 0))


def test_a_strict_site_takes_its_mail_back(postfix, site, sink, mode):
    only_test = "check_helo_access inline:{test=OK}, reject"
    start(
        postfix,
        site,
        mode,
        f"smtpd_helo_restrictions={only_test}",
        f"smtpd_data_restrictions={only_test}",
        "header_checks=regexp:{ {/^Subject:/ PREPEND X-Checked: yes} }",
    )
    assert postfix.send(mail.HAM).startswith("250")
    assert sink.wait()[0].data.count(b"X-Checked") == 1


def test_only_the_chosen_service_is_filtered(postfix, site, sink, mode):
    submission = free_port()
    postfix.postconf(
        "-M", f"127.0.0.1:{submission}/inet=127.0.0.1:{submission} inet n - n - - smtpd"
    )
    start(postfix, site, mode)
    with Client(submission) as client:
        client.send(mail.SPAM)
    assert sink.wait()[0].header("X-Spam-Status") is None


def test_mail_from_someone_logged_in_is_never_held(postfix, site, sink, mode):
    postfix.add_submission(BO).submission_port = postfix.port
    start(postfix, site, mode, "smtpd_sasl_auth_enable=yes")
    postfix.submit(BO, mail.SPAM)
    [message] = sink.wait()
    assert "reason=own-mail" in message.header("X-Spam-Status")
    # A stranger gains nothing by sending that message again, Received fields and all.
    postfix.send(message.data)
    assert delivered(postfix, sink) == [BO]
    assert len(site.held()) == 1
