"""SpamAssassin's protocol, with Debian's spamc, real Exim and raw requests."""

import json
import re
import socket
import subprocess

import pytest

from kit import mail
from kit.exim import Exim
from kit.ports import free_port, wait_for
from spamd.store import Database, lessons
from spamd.store.history import history

BO, CY = "bo@example.com", "cy@example.com"
# As in docs/other-servers.md.
EXIM_ACL = """\
  warn    remove_header = X-Spam : X-Spam-Flag : X-Spam-Score : X-Spam-Level : X-Spam-Status
  warn    spam = nobody:true
          add_header = X-Spam-Score: $spam_score
          add_header = X-Spam-Report: $spam_report
  warn    spam = nobody
          add_header = X-Spam-Flag: YES
  accept
"""
EXIM_DENIES = "  deny spam = $recipients\n  deny condition = ${if >{$spam_score_int}{0}}\n  accept"


class Spamd:
    def __init__(self, site):
        self.site, self.port = site, free_port()

    def start(self, allow_tell=False, **keys):
        spamc = {"listen": f"127.0.0.1:{self.port}", "allow_tell": allow_tell}
        self.site.configure(spamc=spamc, **keys).start()

    def spamc(self, *args, raw=b""):
        """The exit status and the output."""
        command = ["spamc", "-F", "/dev/null", "-x", "-d", "127.0.0.1", "-p", str(self.port), *args]
        done = subprocess.run(command, input=raw, capture_output=True)
        return done.returncode, done.stdout

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), 60)

    def ask(self, request, half_close=True):
        with self.connect() as connection, connection.makefile("rb") as reply:
            connection.sendall(request)
            if half_close:
                connection.shutdown(socket.SHUT_WR)
            return reply.read()

    def lessons(self):
        with Database.open(self.site.settings) as database:
            return [(each.person, each.spam, each.given_by) for each in lessons.each(database)]


@pytest.fixture
def spamd(site):
    return Spamd(site)


def test_each_verb(spamd):
    spamd.start()
    assert spamd.spamc("-K") == (0, b"SPAMD/1.5 0\n")
    assert spamd.spamc("-c", raw=mail.SPAM) == (1, b"1000.0/5.0\n")
    assert spamd.spamc("-c", raw=mail.HAM)[0] == 0
    assert spamd.spamc("-y", raw=mail.SPAM) == (0, b"VERDICT_SPAM,GTUBE")
    assert b"+1000.00 GTUBE " in spamd.spamc("-r", raw=mail.SPAM)[1]
    assert spamd.spamc("-r", raw=mail.HAM) == (0, b"")
    assert b"required (reason: score)\n" in spamd.spamc("-R", raw=mail.HAM)[1]
    assert spamd.ask(b"SKIP SPAMC/1.5\r\n\r\n") == b""
    assert spamd.ask(b"PING SPAMC/1.0\r\n", half_close=False) == b"SPAMD/1.5 0 PONG\r\n"


def test_the_verdict_is_the_proxys(spamd, site, sink):
    spamd.start(thresholds={"quarantine": None})
    samples = (mail.HAM, mail.SPAM, mail.make("本公司代开各类发票，欢迎来电", "优惠"))
    for count, raw in enumerate(samples, 1):
        site.send(raw)
        status = sink.wait(count)[-1].header("X-Spam-Status").split(" id=")[0]
        for sent in (raw, raw.replace(b"\r\n", b"\n")):
            assert status.encode() in spamd.spamc(raw=sent)[1]


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_process_and_headers_change_only_the_headers(spamd, line_end):
    spamd.start(subject_tag="[SPAM]")
    mbox = b"From ann@example.org Fri Jan  1 10:00:00 2027" + line_end
    raw = mail.make(f"{mail.GTUBE}\n" + "中文\n" * 50_000, headers=["X-Spam-Flag: NO"])
    kept = raw.replace(b"X-Spam-Flag: NO\r\n", b"").replace(b"Subject: ", b"Subject: [SPAM] ")
    for first_line in (b"", mbox):
        sent = first_line + raw.replace(b"\r\n", line_end)
        status, whole = spamd.spamc("-E", raw=sent)
        added = rb"(?:(?:Authentication-Results|X-Spam[\w-]*): [^\r\n]*%b){7}" % line_end
        top = re.match(re.escape(first_line) + added, whole)
        assert (status, whole[top.end() :]) == (1, kept.replace(b"\r\n", line_end))
        assert spamd.spamc("--headers", raw=sent) == (0, whole)


def test_nothing_is_held_or_said_to_be(spamd, site):
    spamd.start(thresholds={"reject": 2000})
    assert spamd.spamc("-c", "-u", BO, raw=mail.SPAM)[0] == 1
    site.stop()
    assert site.held() == []
    with Database.open(site.settings) as database, database.reading() as connection:
        [row] = connection.execute(history.select())
    assert (row.mailbox, row.verdict, row.action) == (BO, "spam", "tag")


def test_an_address_as_the_user_selects_its_policy(spamd):
    spamd.start(recipients={CY: {"opt_out": True}, "example.net": {"thresholds": {"tag": 7.25}}})
    assert spamd.spamc("-c", "-u", "Cy+x@example.com", raw=mail.SPAM) == (0, b"0.0/5.0\n")
    assert spamd.spamc("-c", "-u", "di@example.net", raw=mail.SPAM) == (1, b"1000.0/7.2\n")
    for no_address in ("example.net", f"{BO}, di@example.net"):
        assert spamd.spamc("-c", "-u", no_address, raw=mail.SPAM) == (1, b"1000.0/5.0\n")


def test_the_sender_is_found_where_clients_put_it(spamd):
    spamd.start(block=["bad.example"])
    for top in (b"From x@bad.example Fri Jan  1 2027\n", b"Return-Path: <x@bad.example>\r\n"):
        assert spamd.spamc("-y", raw=top + mail.HAM)[1].split(b",")[1] == b"BLOCKED"


def test_observe_mode_gives_a_client_nothing_to_act_on(spamd):
    spamd.start(mode="observe", limits={"message_mb": 0.1})
    assert spamd.spamc("-c", raw=mail.SPAM) == (0, b"0.0/5.0\n")
    assert spamd.spamc("-c", raw=mail.SPAM + b"text\n" * 30_000) == (0, b"0.0/5.0\n")
    assert spamd.spamc("-y", raw=mail.SPAM) == (0, b"TRIAL")
    assert spamd.spamc("-r", raw=mail.SPAM) == (0, b"")
    status, marked = spamd.spamc("-E", raw=mail.SPAM)
    trial, _, rest = marked.partition(b"\r\n")
    assert (status, trial[:19], rest) == (0, b"X-Spam-Trial: Yes, ", mail.SPAM)


def test_a_report_is_short_lines_of_ascii(spamd):
    spamd.start()
    raw = mail.make("代开发票 \x1b[2J \u202e café " + "x" * 500, "=?utf-8?q?a=0D=0Ab?= 发票")
    report = spamd.spamc("-R", raw=raw)[1]
    assert re.fullmatch(rb"(?:[ -~]{1,78}\n){3,}", report)


def test_tell_is_off_by_default(spamd):
    spamd.start()
    assert spamd.spamc("-L", "spam", raw=mail.HAM)[0] != 0
    assert spamd.lessons() == []


def test_tell_teaches_and_forgets(spamd):
    spamd.start(allow_tell=True)
    assert b"successfully" in spamd.spamc("-L", "spam", "-u", "root", raw=mail.HAM)[1]
    assert b"already" in spamd.spamc("-L", "spam", "-u", "root", raw=mail.HAM)[1]
    wait_for(lambda: spamd.spamc("-c", raw=mail.HAM)[0] == 1)
    assert spamd.spamc("-C", "revoke", "-u", "Bo@Example.com", raw=mail.HAM)[0] == 0
    assert spamd.lessons() == [("", True, "spamc:root"), (BO, False, BO)]
    assert b"successfully" in spamd.spamc("-L", "forget", "-u", "root", raw=mail.HAM)[1]
    assert spamd.lessons() == [(BO, False, BO)]


def test_requests_as_other_clients_write_them(spamd):
    spamd.start()
    spam = b"SPAMD/1.1 0 EX_OK\r\nSpam: True ; 1000.0 / 5.0\r\n\r\n"
    assert spamd.ask(b"CHECK SPAMC/1.2\n\n" + mail.SPAM) == spam
    sized = b"CHECK SPAMC/1.5\r\nCONTENT-LENGTH: %d\r\n\r\n" % len(mail.SPAM)
    assert spamd.ask(sized + mail.SPAM + b"\r\n" * 300_000, half_close=False) == spam
    assert b"Spam: False" in spamd.ask(b"HEADERS SPAMC/1.5\r\nContent-length: 0\r\n\r\n")


def test_bad_requests_get_one_line_that_names_the_cause(spamd, site):
    spamd.start(allow_tell=True, limits={"message_mb": 0.1})
    for request, reply in [
        (b"EHLO test\r\n", b"76 Bad first line"),
        (b"DANCE SPAMC/1.5\r\n\r\n", b"76 Unknown verb"),
        (b"CHECK SPAMC/1.5\r\nContent-length: -1\r\n\r\n", b"76 Bad Content-length"),
        (b"CHECK SPAMC/1.5\r\nContent-length: 99\r\n\r\nshort", b"76 The request is cut short"),
        (b"CHECK SPAMC/1.5\r\nCompress: zlib\r\n\r\n", b"76 Compression"),
        (b"CHECK SPAMC/1.5\r\nUser: " + b"x" * 10**6, b"76 The request's fields are too long"),
        (b"PROCESS SPAMC/1.5\r\n\r\n" + b"x" * 10**6, b"65 Message larger than 104857 bytes"),
        (b"TELL SPAMC/1.5\r\nSet: local\r\n\r\nHi", b"76 Set: local needs a Message-class"),
        (b"TELL SPAMC/1.5\r\nSet: local\r\nMessage-class: ham\r\n\r\n", b"65 The message is empty"),
    ]:
        assert re.fullmatch(rb"SPAMD/1.0 %b[ -~]*\r\n" % reply, spamd.ask(request))
    assert "Traceback" not in site.log()


def test_a_silent_client_is_dropped(spamd):
    spamd.start(limits={"idle_seconds": 0.5})
    assert spamd.ask(b"CHECK SPAMC/1.5\r\n", half_close=False) == b""


def test_stopping_finishes_a_request_and_its_large_reply(spamd, site):
    spamd.start()
    raw = mail.make("text\n" * 2_000_000)
    with spamd.connect() as busy, spamd.connect() as idle, busy.makefile("rb") as reply:
        busy.sendall(b"PROCESS SPAMC/1.5\r\n\r\n" + raw)
        assert spamd.spamc("-K")[0] == 0  # so both connections have been accepted
        site.process.terminate()
        assert idle.recv(1) == b""
        busy.shutdown(socket.SHUT_WR)
        assert reply.read().endswith(raw)
    assert site.process.wait(60) == 0


def test_exim_tags(spamd, site, folder):
    spamd.start(block=["bad.example"])
    exim = Exim(folder / "exim", f"127.0.0.1 {spamd.port}", EXIM_ACL)
    score = json.loads(site.cli("check", "--json", "-", input=mail.HAM).stdout)["score"]
    ham = exim.queued(exim.send(b"X-Spam-Flag: YES\r\n" + mail.HAM))
    assert f"X-Spam-Score: {score:.1f}\n" in ham and "X-Spam-Flag" not in ham
    spam = exim.queued(exim.send(mail.SPAM))
    assert "X-Spam-Flag: YES" in spam and "1000.00 GTUBE" in spam
    assert "X-Spam-Flag: YES" in exim.queued(exim.send(mail.HAM, "x@bad.example"))


def test_exim_denies_by_policy_and_never_while_observing(spamd, site, folder):
    spamd.start(recipients={CY: {"opt_out": True}})
    exim = Exim(folder / "exim", f"127.0.0.1 {spamd.port}", EXIM_DENIES)
    assert exim.send(mail.SPAM).startswith("550")
    assert exim.send(mail.SPAM, recipient=CY).startswith("250")
    site.configure(mode="observe").reload()
    wait_for(lambda: len(site.workers()) == 1)
    assert exim.send(mail.SPAM).startswith("250")
