"""The proxy over LMTP, Unix sockets, activated sockets and STARTTLS."""

import socket
import ssl
import subprocess

import pytest
import trustme

from kit import mail
from kit.client import Client
from kit.dovecot import Dovecot
from kit.ports import free_port, wait_for

ANN, BO, CY, DI = "ann@example.org", "bo@example.com", "cy@example.com", "di@example.com"
FULL, GONE = "452 4.2.2 Mailbox full", "550 5.1.1 No such mailbox"


@pytest.fixture
def lmtp_port(site):
    port = free_port()
    site.configure(lmtp={"listen": f"127.0.0.1:{port}"})
    return port


@pytest.fixture
def dovecot(folder):
    server = Dovecot(folder / "dovecot")
    yield server
    server.stop()


def refuse_at_the_dot(sink, refusals):
    sink.answer = lambda stage, to: refusals.get(to) if stage == "." else None


def test_postfix_gets_one_reply_for_each_recipient(site, lmtp_port, postfix, sink):
    opted_out = {"opt_out": True}
    site.configure(relay={"protocol": "lmtp"}, recipients={BO: opted_out, CY: opted_out}).start()
    refuse_at_the_dot(sink, {CY: FULL})
    postfix.postconf(
        f"default_transport=lmtp:inet:127.0.0.1:{lmtp_port}", "lmtp_send_xforward_command=yes"
    )
    queue_id = postfix.start().send(mail.SPAM, ANN, [BO, CY, DI]).split()[-1]
    wait_for(lambda: postfix.log().count("status=") == 3)
    [waiting] = wait_for(lambda: [m for m in postfix.queue() if m["queue_name"] == "deferred"])
    assert [each["address"] for each in waiting["recipients"]] == [CY]
    assert f"queue_id={queue_id}" in site.log()
    refuse_at_the_dot(sink, {})
    postfix.flush()
    assert [got.recipients for got in sink.wait(2)] == [[BO], [CY]]
    assert [held["recipients"] for held in site.held()] == [[DI]]


def test_lmtp_holds_what_it_would_reject_and_repeats_a_refusal_for_all(site, lmtp_port):
    site.configure(thresholds={"reject": 20}, limits={"message_mb": 0.1}).start()
    with Client(lmtp_port, hello="LHLO test") as client:
        assert [client.send(mail.SPAM, ANN, [BO, CY])[:3], client.reply()[:3]] == ["250"] * 2
        oversized = mail.make("text\n" * 30_000)
        assert [client.send(oversized, ANN, [BO, CY])[:3], client.reply()[:3]] == ["552"] * 2
        assert client.say("EHLO test").startswith("500")
    assert site.held()[0]["recipients"] == [BO, CY]


def test_between_postfix_and_dovecot(site, lmtp_port, postfix, dovecot):
    site.configure(
        next_hop=f"unix:{dovecot.start().lmtp_socket}",
        relay={"protocol": "lmtp"},
        thresholds={"quarantine": None},
        recipients={CY: {"opt_out": True}},
    ).start()
    postfix.postconf(f"default_transport=lmtp:inet:127.0.0.1:{lmtp_port}", "soft_bounce=yes")
    raw = mail.make(f"{mail.GTUBE}\n.\n中文")
    postfix.start().send(raw, ANN, [BO, "unknown@example.com", CY])
    wait_for(lambda: postfix.log().count("status=") == 3)
    assert "User doesn't exist: unknown@example.com" in postfix.log()
    [tagged], [untagged] = dovecot.messages(BO), dovecot.messages(CY)
    assert tagged.endswith(raw) and b"X-Spam-Flag: YES" in tagged
    assert untagged.endswith(raw) and b"X-Spam-Flag" not in untagged


def test_smtp_in_and_lmtp_out_loses_no_copy(site, sink):
    site.configure(relay={"protocol": "lmtp"}).start()
    refuse_at_the_dot(sink, {CY: FULL, DI: GONE})
    assert site.send(mail.HAM, ANN, [BO, CY, DI]) == FULL
    assert site.send(mail.HAM, ANN, [DI]) == GONE
    assert site.held() == []
    assert site.send(mail.HAM, ANN, [BO, DI]).startswith("250")
    assert sink.messages[-1].recipients == [BO]
    assert [held["recipients"] for held in site.held()] == [[DI]]


def test_unix_sockets_on_both_sides_and_after_a_crash(site, dovecot):
    site.configure(
        listen="unix:smtp.sock",
        lmtp={"listen": "unix:lmtp.sock"},
        next_hop=str(dovecot.start().lmtp_socket),
        relay={"protocol": "lmtp"},
    ).start()
    site.kill()
    site.start()
    for name, hello in (("smtp.sock", "EHLO test"), ("lmtp.sock", "LHLO test")):
        assert (site.folder / name).stat().st_mode & 0o777 == 0o660
        with Client(site.folder / name, hello=hello) as client:
            assert client.send(mail.HAM).endswith("Saved")
    assert len(dovecot.messages()) == 2
    assert site.stop() == 0
    assert not list(site.folder.glob("*.sock"))


def test_socket_activation(site, sink):
    spamc = site.folder / "spamc.sock"
    site.configure(spamc={"listen": f"unix:{spamc}"})
    sockets = ["-l", f"127.0.0.1:{site.port}", "-l", spamc, "--fdname=listen:spamc.listen"]
    site.launch(prefix=["systemd-socket-activate", *sockets])
    wait_for(lambda: site.log().count("Listening on") == 2)
    assert site.send(mail.HAM).startswith("250")  # which starts the daemon
    wait_for(lambda: "ready: " in site.log())
    site.reload()
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(str(spamc))
        connection.sendall(b"PING SPAMC/1.5\r\n\r\n")
        assert connection.recv(100) == b"SPAMD/1.5 0 PONG\r\n"
    assert site.send(mail.HAM).startswith("250")
    assert site.stop() == 0
    assert len(sink.messages) == 2
    assert spamc.is_socket()  # it is systemd's to remove


def require_tls(site, authority):
    authority.cert_pem.write_to_path(site.folder / "ca.pem")
    site.configure(relay={"starttls": "always", "ca_file": "ca.pem"})


def offer_tls(sink, certificate):
    sink.tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    certificate.configure_cert(sink.tls)


def test_a_home_made_authority_is_trusted(site, sink):
    """Its certificate lacks the extensions that Python demands by default from 3.13 on."""
    key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    for arguments in (
        f"req -x509 {key} -keyout ca.key -out ca.pem -subj /CN=home",
        f"req -x509 {key} -keyout mx.key -out mx.pem -subj /CN=mx -CA ca.pem -CAkey ca.key"
        " -addext subjectAltName=IP:127.0.0.1",
    ):
        subprocess.run(["openssl", *arguments.split()], cwd=site.folder, check=True)
    sink.tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    sink.tls.load_cert_chain(site.folder / "mx.pem", site.folder / "mx.key")
    site.configure(relay={"starttls": "always", "ca_file": "ca.pem"}).start()
    assert site.send(mail.HAM).startswith("250")


def test_starttls_comes_before_any_mail(site, sink):
    authority = trustme.CA()
    require_tls(site, authority)
    offer_tls(sink, authority.issue_cert("127.0.0.1"))
    heard = []
    sink.answer = lambda stage, _: heard.append(stage)
    site.start()
    large = mail.make("text\n" * 1_000_000)
    assert site.send(mail.HAM).startswith("250") and site.send(large).startswith("250")
    assert heard[:4] == ["EHLO", "STARTTLS", "EHLO", "MAIL"]
    assert sink.messages[1].data.endswith(large)


@pytest.mark.parametrize(
    ("fault", "logged"),
    [("name", "mismatch"), ("issuer", "verify failed"), ("absent", "STARTTLS"), ("refused", "454")],
)
def test_without_verified_tls_mail_is_deferred_and_nothing_is_sent(site, sink, fault, logged):
    authority = trustme.CA()
    require_tls(site, authority)
    issuer = trustme.CA() if fault == "issuer" else authority
    if fault != "absent":
        offer_tls(sink, issuer.issue_cert("other.test" if fault == "name" else "127.0.0.1"))
    heard = set()

    def answer(stage, _):
        heard.add(stage)
        return "454 4.7.0 No TLS today" if (stage, fault) == ("STARTTLS", "refused") else None

    sink.answer = answer
    assert site.start().send(mail.HAM).startswith("451 4.4.1")
    assert heard <= {"EHLO", "STARTTLS"}
    assert logged in site.log()


def test_starttls_to_dovecots_lmtp(site, folder):
    authority = trustme.CA()
    require_tls(site, authority)
    server = Dovecot(folder / "dovecot", certificate=authority.issue_cert("127.0.0.1")).start()
    try:
        relay = {**site.keys["relay"], "protocol": "lmtp"}
        site.configure(next_hop=f"127.0.0.1:{server.lmtp_port}", relay=relay).start()
        assert site.send(mail.HAM).startswith("250")
        assert b"using TLS" in server.messages()[0]
    finally:
        server.stop()
