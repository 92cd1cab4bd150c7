"""Past each SMTP limit comes one clear reply, and other mail goes on."""

import threading

from kit import mail
from kit.ports import wait_for


def test_size(site, sink):
    with site.configure(limits={"message_mb": 1}).start().client() as client:
        assert "SIZE 1048576" in client.offers
        assert client.say("MAIL FROM:<a@example.org> SIZE=1048577").startswith("552 5.3.4")
        assert client.send(b"x" * 20_000_000).startswith("552 5.3.4")
        assert client.send(mail.HAM).startswith("250")
    assert len(sink.messages) == 1


def test_recipients(site, sink):
    with site.configure(limits={"recipients": 2}).start().client() as client:
        client.say("MAIL FROM:<>")
        replies = [client.say(f"RCPT TO:<{n}@example.com>")[:3] for n in range(3)]
        assert replies == ["250", "250", "452"]
        client.say("DATA")
        client.finish(mail.HAM)
    assert sink.messages[0].recipients == ["0@example.com", "1@example.com"]


def test_memory_in_flight(site, sink):
    large = mail.HAM + b"a line of text\r\n" * 200_000
    site.configure(limits={"memory_mb": 4}).start()
    held_up = []
    with site.client() as first, site.client() as second:

        def crowd(stage, _):
            if stage == "." and not held_up:
                held_up.append(None)
                held_up.extend([second.send(large)[:9], second.send(mail.HAM)[:3]])

        sink.answer = crowd
        assert first.send(large).startswith("250")
        assert held_up == [None, "452 4.3.1", "250"]
        assert second.send(large).startswith("250")


def test_silent_connections(site, sink):
    site.start()
    silent = [site.client(hello=None) for _ in range(500)]
    assert site.send(mail.HAM).startswith("250")
    for client in silent:
        client.close()


def test_connections(site):
    site.configure(limits={"connections": 1}).start()
    with site.client(), site.client(hello=None) as extra:
        assert extra.greeting == "421 4.3.2 Too many connections"


def test_idle_time_counts_only_the_clients_silence(site, sink):
    site.configure(limits={"idle_seconds": 1}).start()
    with site.client() as silent:
        silent.begin()
        sink.answer = lambda stage, _: stage == "." and threading.Event().wait(2.5)
        assert site.send(mail.HAM).startswith("250")
        assert silent.reply() == "421 4.4.2 Idle for too long"
    assert len(sink.messages) == 1


def test_a_client_that_vanishes_leaves_no_half_message(site, sink):
    with site.start().client() as client:
        client.begin()
        client.socket.sendall(mail.HAM)
    assert site.send(mail.SPAM).startswith("250")
    wait_for(lambda: not sink.open_sockets)
    assert sink.messages == []


def test_bad_commands_leave_the_connection_usable(site, sink):
    dialogue = {
        "RCPT TO:<a@example.com>": "503",
        "DATA": "503",
        "MAIL": "501",
        "MAIL FROM:<a@[1": "501",
        "MAIL FROM:<a\rRCPT TO:<b>": "501",
        "MAIL FROM:<" + '"' * 3001: "501",
        "XFORWARD": "501",
        "NOOP " + "x" * 200_000: "500",
        "AUTH PLAIN": "500",
        "\udcff": "500",
        "mail from: a@example.org": "250",
        "MAIL FROM:<b@example.org>": "503",
        "RCPT TO:<>": "501",
        "RSET": "250",
    }
    with site.start().client() as client:
        assert {command: client.say(command)[:3] for command in dialogue} == dialogue
        assert client.send(mail.HAM).startswith("250")


def nested(depth):
    parts = [
        b"Content-Type: multipart/mixed; boundary=%d\r\n\r\n--%d\r\n" % (n, n) for n in range(depth)
    ]
    return b"".join(parts) + b"\r\ntext\r\n"


HOSTILE = {
    "nested parts": lambda: nested(1500),
    "empty parts": lambda: nested(1) + b"--0\r\n\r\n" * 100_000,
    "nested HTML": lambda: b"Content-Type: text/html\r\n\r\n" + b"<div><b>" * 200_000 + b"\r\n",
    "one line": lambda: b"\r\n" + b"x" * 20_000_000 + b"\r\n",
    "one character": lambda: b"\r\n" + "镕".encode() * 2_000_000 + b"\r\n",
    "only headers": lambda: b"A: b\r\n" * 1_000_000,
    "only dots": lambda: b".\r\n" * 1_000_000,
}


def test_hostile_mail_is_scored_under_a_memory_cap(site, sink):
    site.configure(thresholds={"quarantine": None}).start(prefix=["prlimit", f"--as={3 << 30}"])
    for name, make in HOSTILE.items():
        raw = make()
        assert site.send(raw).startswith("250"), name
        message = sink.messages.pop()
        assert message.header("X-Spam-Status"), name
        assert message.data.endswith(raw), name
