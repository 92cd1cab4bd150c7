"""Applying the wiring, the bypass and the removal, with real Postfix."""

import shutil

import pytest

from kit import mail
from kit.ports import free_port, wait_for
from kit.sink import Sink
from kit.wiring import apply, delivered, setup, start_apart, wire

BO = "bo@example.com"


def master(postfix):
    return (postfix.etc / "master.cf").read_text()


def undo(postfix, site, root, *options, check=True):
    return setup(postfix, site, "undo", "--root", root, *options, check=check)


def is_filtered(postfix, sink):
    sink.messages.clear()
    assert postfix.send(mail.make(mail.HAM_TEXT)).startswith("250")
    return sink.wait()[0].header("X-Spam-Status") is not None


def deferred(postfix):
    return [each["queue_id"] for each in postfix.queue() if each["queue_name"] == "deferred"]


@pytest.mark.parametrize("text", ["{", '{"addresses": ["nowhere"]}'])
def test_a_damaged_record_is_named(postfix, site, text):
    (postfix.etc / "spamd-filter.json").write_text(text)
    assert "spamd-filter.json is damaged" in setup(postfix, site, "bypass", check=False).stderr


@pytest.mark.parametrize("mode", ["after-queue", "before-queue", "milter"])
def test_applying_is_idempotent_and_undoing_is_exact(postfix, site, sink, root, mode):
    original = master(postfix) + "# A note\nspare unix - - n - - smtp\n   -o  syslog_name=spare\n"
    (postfix.etc / "master.cf").write_text(original)
    start_apart(postfix, site, milter={"listen": f"127.0.0.1:{free_port()}"})
    apply(postfix, site, mode)
    wired = master(postfix)
    setup(postfix, site, "postfix", "--apply")
    assert master(postfix) == wired
    assert delivered(postfix, sink) == []  # the test messages
    assert is_filtered(postfix, sink)
    assert site.cli("doctor", "--postfix-config", postfix.etc, "--root", root).returncode == 0
    undo(postfix, site, root)
    assert master(postfix) == original
    assert sorted(path.name for path in postfix.etc.iterdir()) == ["main.cf", "master.cf"]
    assert not is_filtered(postfix, sink)


def test_postfix_is_not_wired_to_a_filter_that_does_not_answer(postfix, site, sink):
    original = master(postfix)
    site.configure(next_hop=f"127.0.0.1:{free_port()}")
    postfix.start()
    assert "does not answer" in apply(postfix, site, check=False).stderr
    site.configure(listen=sink.address)
    assert "not the filter's greeting" in apply(postfix, site, check=False).stderr
    # The daemon answers, but still has a next hop that the config file no longer names.
    site.configure(listen=f"127.0.0.1:{site.port}").start()
    site.configure(next_hop=f"127.0.0.1:{free_port()}")
    done = apply(postfix, site, check=False)
    assert done.returncode == 1
    assert "Postfix is as it was" in done.stderr
    assert master(postfix) == original
    assert not is_filtered(postfix, sink)


def test_a_service_of_the_site_is_never_replaced(postfix, site):
    other = f"127.0.0.1:{free_port()}"
    postfix.postconf("-M", f"{other}/inet={other} inet n - n - - smtpd")
    site.configure(next_hop=other)
    assert "already has a service" in apply(postfix, site, check=False).stderr


@pytest.mark.parametrize("pasted", [False, True])
def test_the_bypass_frees_queued_mail_but_not_mail_on_hold(postfix, site, sink, pasted):
    postfix.postconf(
        "virtual_alias_maps=inline:{ {bo@example.com=bo@example.com,cy@example.com} }",
        "always_bcc=archive@example.com",
        "header_checks=regexp:{ {/^Subject: Suspect/ HOLD} }",
    )
    if pasted:
        wire(postfix, site)
        postfix.start()
    else:
        start_apart(postfix, site)
        apply(postfix, site)
        site.kill()
    postfix.send(mail.HAM)
    suspect = postfix.send(mail.make("Hello", "Suspect")).split()[-1]
    wait_for(lambda: deferred(postfix))
    site.config_path.write_text("not: [valid")
    said = setup(postfix, site, "bypass").stdout
    assert f"keeps {suspect} on hold" in said
    wait_for(lambda: [each["queue_id"] for each in postfix.queue()] == [suspect] and sink.messages)
    # Postfix applies always_bcc afresh to whatever is requeued.
    everyone = ["archive@example.com", "archive@example.com", BO, "cy@example.com"]
    assert sorted(to for message in sink.messages for to in message.recipients) == everyone
    assert not is_filtered(postfix, sink)


def test_a_bypass_is_ended_by_applying_again(postfix, site, sink):
    start_apart(postfix, site)
    apply(postfix, site, "before-queue")
    wired = master(postfix)
    setup(postfix, site, "bypass")
    assert not is_filtered(postfix, sink)
    setup(postfix, site, "postfix", "--apply")
    assert master(postfix) == wired
    assert is_filtered(postfix, sink)


def test_undoing_waits_for_held_and_queued_mail(postfix, site, sink, root):
    original = master(postfix)
    start_apart(postfix, site)
    apply(postfix, site)
    postfix.send(mail.SPAM)
    [held] = wait_for(site.held)
    site.kill()
    postfix.send(mail.HAM, "ann@example.org", ["cy@example.com"])
    wait_for(lambda: deferred(postfix))
    done = undo(postfix, site, root, check=False)
    assert done.returncode == 1
    assert "still held (1)" in done.stderr
    site.cli("quarantine", "release", held["id"], check=True)
    sink.wait(2)
    undo(postfix, site, root)
    assert delivered(postfix, sink) == [BO, "cy@example.com"]
    assert master(postfix) == original


def test_undoing_keeps_later_edits(postfix, site, root):
    key, ours = f"{postfix.service}/inet", f"127.0.0.1:{free_port()}"
    site.configure(next_hop=f"127.0.0.1:{free_port()}", milter={"listen": ours}).start()
    postfix.postconf("-P", f"{key}/smtpd_milters=unix:first")
    apply(postfix, site, "milter")
    postfix.postconf("-P", f"{key}/smtpd_milters=unix:first,inet:{ours},unix:later")
    postfix.postconf("-P", f"{key}/syslog_name=mine")
    undo(postfix, site, root)
    options = postfix.postconf("-P", key).splitlines()
    assert options == [f"{key}/smtpd_milters = unix:first,unix:later", f"{key}/syslog_name = mine"]
    assert "spamd-filter" not in master(postfix)


def test_changing_the_mode(postfix, site, sink):
    start_apart(postfix, site)
    apply(postfix, site, "after-queue")
    apply(postfix, site, "before-queue")
    assert "content_filter" not in postfix.postconf("-P", f"{postfix.service}/inet")
    apply(postfix, site, "after-queue")
    assert "smtpd_proxy" not in postfix.postconf("-P", f"{postfix.service}/inet")
    assert is_filtered(postfix, sink)


def test_moving_the_filter_strands_no_mail(postfix, site, sink):
    start_apart(postfix, site)
    apply(postfix, site)
    site.configure(listen=f"127.0.0.1:{free_port()}").reload()
    postfix.send(mail.HAM)
    wait_for(lambda: deferred(postfix))
    apply(postfix, site)
    assert sink.wait()[0].recipients == [BO]
    assert is_filtered(postfix, sink)


@pytest.fixture
def scanner():
    """Stands where amavis would, and keeps what it gets."""
    server = Sink().start()
    yield server
    server.stop()


@pytest.mark.parametrize("place", ["main.cf", "master.cf"])
def test_a_content_filter_of_the_site_runs_once_after_ours(
    postfix, site, scanner, root, mode, place
):
    setting = f"content_filter=smtp:[127.0.0.1]:{scanner.port}"
    postfix.postconf(
        *([setting] if place == "main.cf" else ["-P", f"{postfix.service}/inet/{setting}"])
    )
    original = master(postfix)
    start_apart(postfix, site)
    apply(postfix, site, mode)
    assert is_filtered(postfix, scanner)
    assert delivered(postfix, scanner) == [BO]
    undo(postfix, site, root)
    assert master(postfix) == original


@pytest.mark.parametrize("recorded", [True, False])
def test_behind_a_content_filter_no_loop_is_made_or_left(postfix, site, sink, root, recorded):
    """The chosen service is the one on which the site's filter returns mail."""
    option = f"{postfix.service}/inet/content_filter"
    postfix.postconf(f"content_filter=smtp:[127.0.0.1]:{free_port()}")
    postfix.postconf("-P", f"{option}=")
    start_apart(postfix, site)
    apply(postfix, site)
    assert is_filtered(postfix, sink)
    if not recorded:
        (postfix.etc / "spamd-filter.json").unlink()
    undo(postfix, site, root)
    assert postfix.postconf("-P", option).split() == [option, "="]


def test_unix_sockets(postfix, site, sink, root, mode):
    spool = postfix.folder / "spool"
    (spool / "filter").mkdir()
    sockets = {
        "listen": f"unix:{spool}/filter/smtp",
        "lmtp": {"listen": f"unix:{spool}/filter/lmtp"},
    }
    start_apart(postfix, site, next_hop=f"unix:{spool}/public/back", **sockets)
    assert "closed to Postfix" in apply(postfix, site, mode, check=False).stderr
    for path in (spool / "filter").iterdir():
        shutil.chown(path, group="postfix")
    apply(postfix, site, mode)
    assert is_filtered(postfix, sink)
    site.cli("doctor", "--postfix-config", postfix.etc, "--root", root, check=True)


def test_ipv6(postfix, site, sink, root, mode):
    postfix.postconf("inet_protocols=all")
    start_apart(postfix, site, listen=f"[::1]:{site.port}", next_hop=f"[::1]:{free_port()}")
    apply(postfix, site, mode)
    assert is_filtered(postfix, sink)
    site.cli("doctor", "--postfix-config", postfix.etc, "--root", root, check=True)
    undo(postfix, site, root)
    assert "::1" not in postfix.postconf("-M")
