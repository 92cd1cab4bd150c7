"""The milter under miltertest, and under a client that misbehaves."""

import sqlite3
import subprocess
import tracemalloc
from contextlib import closing

import pytest

from kit import mail
from kit.milter import MilterClient, content, envelope, options, packet
from kit.ports import free_port, wait_for
from spamd.config.settings import Limits
from spamd.files import DATABASE_FILE
from spamd.frontends.milter.dialogue import Dialogue
from spamd.intake.spool import Memory

CONTINUE, DISCARD = (b"c", b""), (b"d", b"")

SCRIPT = """
conn = mt.connect(address)
assert(mt.negotiate(conn, nil, nil, nil) == nil)
assert(mt.test_option(conn, SMFIP_NR_HDR) and mt.test_option(conn, SMFIP_NR_BODY))
assert(mt.conninfo(conn, "client.example.org", "192.0.2.7") == nil)

function begin(recipients)
  mt.macro(conn, SMFIC_MAIL, "i", "Q1")
  assert(mt.mailfrom(conn, "<ann@example.org>") == nil)
  for _, to in ipairs(recipients) do assert(mt.rcptto(conn, to) == nil) end
  assert(mt.header(conn, "Subject", "Notes") == nil)
  assert(mt.header(conn, "X-Spam-Flag", "NO") == nil)
  assert(mt.eoh(conn) == nil)
end

function send(recipients, text)
  begin(recipients)
  assert(mt.bodystring(conn, text .. "\\r\\n") == nil)
  assert(mt.eom(conn) == nil)
  return mt.getreply(conn)
end

begin({"<bo@example.com>"})
assert(mt.bodystring(conn, gtube) == nil)
assert(mt.abort(conn) == nil)

assert(send({"<bo@example.com>"}, ham) == SMFIR_CONTINUE)
assert(mt.eom_check(conn, MT_HDRDELETE, "x-spam-flag"))
assert(mt.getheader(conn, "X-Spam-Status", 0):find("^ No, "))

assert(send({"<bo@example.com>"}, gtube) == SMFIR_DISCARD)

assert(send({"<bo@example.com>", "<tags@example.com>"}, gtube .. " again") == SMFIR_CONTINUE)
assert(mt.eom_check(conn, MT_RCPTDELETE, "<bo@example.com>"))
assert(not mt.eom_check(conn, MT_RCPTDELETE, "<tags@example.com>"))
assert(mt.eom_check(conn, MT_HDRINSERT, "X-Spam-Flag", " YES", 0))

assert(send({"<rejects@example.com>"}, gtube) == SMFIR_REPLYCODE)
assert(mt.eom_check(conn, MT_SMTPREPLY, "550", "5.7.1", "Rejected as spam"))
mt.disconnect(conn)
"""

FAULTY_READER = """
import spamd.pipeline
read = spamd.pipeline.read
spamd.pipeline.read = lambda raw, *rest: 1 / 0 if b"build failure" in raw else read(raw, *rest)
"""


@pytest.fixture
def port(site):
    number = free_port()
    site.configure(milter={"listen": f"127.0.0.1:{number}"})
    return number


def test_miltertest(site, port):
    tags, rejects = {"thresholds": {"quarantine": None}}, {"thresholds": {"reject": 20}}
    site.configure(recipients={"tags@example.com": tags, "rejects@example.com": rejects}).start()
    given = {"address": f"inet:{port}@127.0.0.1", "gtube": mail.GTUBE, "ham": mail.HAM_TEXT}
    script = site.folder / "test.lua"
    script.write_text("".join(f"{name} = [[{text}]]\n" for name, text in given.items()) + SCRIPT)
    done = subprocess.run(["miltertest", "-s", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert len(site.held()) == 2
    assert site.log().count("queue_id=Q1") == site.log().count("client=192.0.2.7") == 4


def test_spam_is_deferred_while_it_cannot_be_held(site, port):
    site.start()
    path = site.settings.state_dir / DATABASE_FILE
    with closing(sqlite3.connect(path)) as database, MilterClient(port) as client:
        database.execute("ALTER TABLE held RENAME TO elsewhere")
        [(letter, reply)] = client.send(mail.SPAM)
        assert (letter, reply[:4]) == (b"y", b"451 ")
        assert client.send(mail.HAM)[-1] == CONTINUE
        database.execute("ALTER TABLE elsewhere RENAME TO held")
        assert client.send(mail.SPAM) == [DISCARD]


def test_a_message_that_cannot_be_scored_passes_with_an_error_header(site, port):
    (site.folder / "sitecustomize.py").write_text(FAULTY_READER)
    site.start(env={"PYTHONPATH": str(site.folder)})
    with MilterClient(port) as client:
        for _ in range(2):
            assert client.send(mail.HAM) == [(b"y", b"451 4.3.0 Try again later\0")]
        (letter, header), last = client.send(mail.HAM)
    assert (letter, header.split(b"\0")[4], last) == (b"i", b"X-Spam-Error", CONTINUE)


def test_a_huge_field_is_read(site, port):
    site.start()
    with MilterClient(port) as client:
        assert client.send(mail.make(mail.GTUBE, headers=["X-Big: " + "y" * 10**6])) == [DISCARD]


def test_memory_comes_back_after_an_abort_and_a_lost_connection(site, port):
    site.configure(limits={"memory_mb": 1}).start()
    large = mail.make("text\n" * 130_000)
    with MilterClient(port) as second:
        with MilterClient(port) as first:
            first.socket.sendall(envelope() + content(large) + packet(b"R", b"<a@b>\0"))
            assert [first.reply(), first.reply()] == [CONTINUE] * 2
            assert second.send(large)[0][1].startswith(b"452 4.3.1")
            first.socket.sendall(packet(b"A"))
            first.begin()
            assert second.send(large)[-1] == CONTINUE
            first.socket.sendall(content(large))
        wait_for(lambda: second.send(large)[-1] == CONTINUE)


def test_nonsense_ends_that_connection_alone(site, port):
    site.start()
    for nonsense in (
        b"EHLO test\r\n",
        b"\0\0\0\0",
        packet(b"?"),
        packet(b"B", b"before MAIL"),
        envelope([]) + packet(b"E"),
        options(actions=1),
        packet(b"O", b"short"),
    ):
        with MilterClient(port) as client:
            client.socket.sendall(nonsense)
            assert client.reply() is None
    with MilterClient(port) as client:
        assert client.send(mail.HAM)[-1] == CONTINUE
    assert site.log().count("hung up on a client") == 7
    assert "Traceback" not in site.log()


def test_silence_ends_a_connection_but_not_an_upload(site, port):
    site.configure(limits={"idle_seconds": 1}).start()
    with MilterClient(port) as uploading:
        uploading.begin()
        with MilterClient(port) as idle, MilterClient(port) as stalled:
            stalled.begin()
            stalled.socket.sendall(content(mail.HAM))
            assert idle.reply() is stalled.reply() is None
        assert uploading.finish(mail.HAM)[-1] == CONTINUE


def test_stopping_finishes_the_message_in_hand(site, port):
    site.start()
    with MilterClient(port) as busy, MilterClient(port) as idle:
        busy.begin()
        site.process.terminate()
        assert idle.reply() is None
        assert busy.finish(mail.SPAM) == [DISCARD]
    assert site.process.wait(60) == 0
    assert len(site.held()) == 1


def test_tiny_fields_take_little_more_memory_than_their_size():
    raw = b"a:b\r\n" * 100_000 + mail.HAM
    stream = options() + envelope() + content(raw)
    dialogue = Dialogue(Memory(Limits()), 10)
    tracemalloc.start()
    try:
        for start in range(0, len(stream), 4096):
            list(dialogue.feed(stream[start : start + 4096]))
        assert dialogue.mail.spool.take() == raw
        assert tracemalloc.get_traced_memory()[1] < 3 * len(raw)
    finally:
        tracemalloc.stop()
