"""Two filter hosts with one PostgreSQL, behind one Postfix."""

import subprocess

import pytest

from kit import mail
from kit.ports import wait_for
from kit.wiring import wire


@pytest.fixture
def hosts(new_site, postgres):
    url = postgres.new_database()
    return [new_site().configure(database=url) for _ in range(2)]


def together(hosts, *args):
    """The exit statuses of one command, started on every host at once."""
    return sorted(each.wait() for each in [subprocess.Popen([*h.command, *args]) for h in hosts])


def test_hosts_share_the_quarantine_and_cover_for_each_other(hosts, postfix, sink):
    first, second = hosts
    wire(postfix, first)
    second.configure(next_hop=first.keys["next_hop"])
    # As docs/operations.md has it.
    [transport] = [
        line.split()[0] for line in postfix.postconf("-M").splitlines() if "soft_bounce" in line
    ]
    postfix.postconf("-P", f"{transport}/unix/smtp_fallback_relay=[127.0.0.1]:{second.port}")
    first.start(), second.start(), postfix.start()
    postfix.send(mail.SPAM, "first@example.org")
    postfix.wait_until_empty()
    first.stop()
    postfix.send(mail.SPAM, "second@example.org")
    postfix.send(mail.HAM)
    postfix.wait_until_empty()
    assert "second@example.org" in second.log()
    assert first.held() == second.held()
    for held in first.held():
        assert together(hosts, "quarantine", "release", held["id"]) == [0, 1]
    postfix.wait_until_empty()
    senders = sorted(message.sender for message in sink.messages)
    assert senders == ["ann@example.org", "first@example.org", "second@example.org"]
    wait_for(lambda: "Re: build failure" in first.cli("history", "ann@example.org").stdout)


def test_lessons_and_lists_reach_the_other_host(hosts, sink):
    first, second = hosts
    second.configure(thresholds={"quarantine": None}).start()

    def flagged():
        second.send(mail.HAM)
        return sink.messages[-1].header("X-Spam-Flag")

    assert not flagged()
    first.cli("train", "--spam", "-", input=mail.HAM, check=True)
    wait_for(flagged)
    other = mail.make("The driver still prints a warning.")
    wait_for(lambda: len({h.cli("check", "--json", "-", input=other).stdout for h in hosts}) == 1)
    first.cli("forget", "-", input=mail.HAM, check=True)
    wait_for(lambda: not flagged())
    first.cli("list", "block", "example.org", check=True)
    wait_for(lambda: "accepted as" in second.send(mail.HAM))


def test_the_file_left_by_a_move_under_a_running_daemon_is_a_backup(new_site, postgres):
    moved, other = new_site(), new_site()
    moved.start().send(mail.SPAM)
    moved.config_path.chmod(0o600)
    moved.cli("move", postgres.new_database(), check=True)
    other.cli("restore", moved.settings.state_dir / "store.sqlite", check=True)
    assert len(other.held()) == 1


def test_two_hosts_send_one_digest(hosts, sink):
    hosts[0].start().send(mail.SPAM)
    together(hosts, "digest", "send")
    assert [message.recipients for message in sink.messages] == [["postmaster"]]


def test_with_the_database_away_ham_flows_and_spam_waits(hosts, postgres, sink):
    host = hosts[0]
    host.cli("list", "block", "spammer.example", check=True)
    host.start().send(mail.SPAM, "early@example.org")
    postgres.stop()
    try:
        for _ in range(2):
            assert host.send(mail.HAM, "late@example.org").startswith("250")
            assert host.send(mail.SPAM).startswith("451")
            assert host.send(mail.HAM, "a@spammer.example").startswith("451")
            host.kill()
            host.start()
        host.send(mail.HAM, "remembered@example.org")
    finally:
        postgres.start()
    assert host.send(mail.SPAM).startswith("250")
    assert (len(host.held()), len(sink.messages)) == (2, 3)
    wait_for(lambda: host.cli("history", "remembered@example.org").stdout)
