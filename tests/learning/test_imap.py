"""Training from an IMAP folder, on a real Dovecot."""

import base64
import hmac
import json
import socketserver
import threading
import time

import pytest
import trustme

from kit.dovecot import PASSWORD, USERS, Dovecot
from kit.teaching import distinct
from spamd.cli.mail import PASSWORD_VARIABLE, TOKEN_VARIABLE
from spamd.learning.imap import Credential, Folder
from tests.conftest import open_folder

NAME, ON_THE_WIRE = "垃圾 & co", '"&V4NXPg- &- co"'
COUNT = 25
KEY = b"signs the tokens"
OAUTH = """
auth_mechanisms = plain {mechanism}
passdb {{
  driver = oauth2
  mechanisms = {mechanism}
  args = {folder}/oauth2.conf
}}
"""


@pytest.fixture(scope="module")
def server():
    authority = trustme.CA()
    with open_folder() as folder:
        dovecot = Dovecot(folder / "dovecot", certificate=authority.issue_cert("127.0.0.1"))
        authority.cert_pem.write_to_path(dovecot.folder / "ca.pem")
        try:
            with dovecot.start().imap() as client:
                client.create(ON_THE_WIRE)
                for number in range(COUNT):
                    client.append(ON_THE_WIRE, None, None, distinct(number))
                client.append(ON_THE_WIRE, r"(\Deleted)", None, distinct(COUNT))
            yield dovecot
        finally:
            dovecot.stop()


@pytest.fixture(autouse=True)
def password(monkeypatch):
    monkeypatch.setenv(PASSWORD_VARIABLE, PASSWORD)


def url(server, name=NAME, host="127.0.0.1"):
    return f"imaps://{USERS[0]}@{host}:{server.imaps_port}/{name}"


def train(site, server, *paths):
    named = [word for path in paths for word in ("--spam", path)]
    return site.cli("train", "--ca-file", server.folder / "ca.pem", *named)


def test_a_folder_is_learned_and_left_unread(school, server):
    done = train(school.site, server, url(server), url(server, "Junk"))
    assert (done.returncode, done.stderr) == (0, "")
    assert school.teach_all((distinct(n), True) for n in range(COUNT + 1)) == {
        "known": COUNT,
        "new": 1,
    }
    with server.imap() as client:
        client.select(ON_THE_WIRE, readonly=True)
        assert client.search(None, "SEEN")[1] == [b""]


def token(key):
    def encoded(data):
        return base64.urlsafe_b64encode(data).rstrip(b"=")

    now = int(time.time())
    claims = {"sub": USERS[0], "iat": now - 60, "nbf": now - 60, "exp": now + 3600}
    pieces = ({"alg": "HS256", "typ": "JWT"}, claims)
    signed = b".".join(encoded(json.dumps(piece).encode()) for piece in pieces)
    return (signed + b"." + encoded(hmac.digest(key, signed, "sha256"))).decode()


@pytest.mark.parametrize("mechanism", ["xoauth2", "oauthbearer"])
def test_an_oauth_token_stands_for_the_password(site, folder, monkeypatch, mechanism):
    dovecot = Dovecot(folder / "dovecot")
    keys = dovecot.folder / "keys"
    (keys / "default/HS256").mkdir(parents=True)
    (keys / "default/HS256/default").write_bytes(base64.b64encode(KEY))
    (dovecot.folder / "oauth2.conf").write_text(
        "introspection_mode = local\nusername_attribute = sub\n"
        f"local_validation_key_dict = fs:posix:prefix={keys}/\n"
    )
    dovecot.configure(OAUTH.format(mechanism=mechanism, folder=dovecot.folder))
    try:
        with dovecot.start().imap() as client:
            client.append("INBOX", None, None, distinct(0))
        inbox = f"imap://{USERS[0]}@127.0.0.1:{dovecot.imap_port}/INBOX"
        monkeypatch.setenv(TOKEN_VARIABLE, token(KEY))
        assert "1 new" in site.cli("train", "--ham", inbox).stdout
        monkeypatch.setenv(TOKEN_VARIABLE, wrong := token(b"another key"))
        done = site.cli("train", "--ham", inbox)
    finally:
        dovecot.stop()
    assert done.returncode == 1
    assert "Authentication failed" in done.stderr
    assert wrong not in done.stderr


class LargeFolderBehindId(socketserver.StreamRequestHandler):
    """Like NetEase, it opens no folder before ID. The folder has 200,000 tiny messages."""

    wbufsize = -1

    def handle(self):
        introduced = False
        self.wfile.write(b"* OK ready\r\n")
        self.wfile.flush()
        for line in self.rfile:
            tag, *words = line.decode().split()
            status, lines = "OK done", []
            introduced = introduced or words[0] == "ID"
            if words[0] == "CAPABILITY":
                lines = ["* CAPABILITY IMAP4rev1 ID"]
            elif words[0] == "EXAMINE":
                status, lines = (status, ["* 200000 EXISTS"]) if introduced else ("NO Unsafe", [])
            elif words[:2] == ["UID", "SEARCH"]:
                first, last = map(int, words[2].split(":"))
                lines = ["* SEARCH " + " ".join(str(10**6 + n) for n in range(first, last + 1))]
            elif words[:2] == ["UID", "FETCH"]:
                lines = [f"* 1 FETCH (BODY[] {{7}}\r\n{uid})" for uid in words[2].split(",")]
            self.wfile.write("\r\n".join([*lines, f"{tag} {status}", ""]).encode())
            self.wfile.flush()


def test_a_huge_folder_on_a_server_that_needs_id():
    with socketserver.TCPServer(("127.0.0.1", 0), LargeFolderBehindId) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        inbox = Folder.parse(f"imap://bo@127.0.0.1:{server.server_address[1]}/INBOX")
        uids = [int(raw) for _, raw in inbox.messages(Credential(PASSWORD), None)]
    assert uids == list(range(1_000_001, 1_200_001))


def test_this_host_needs_no_tls(site, server):
    done = site.cli("train", "--ham", f"imap://{USERS[0]}@127.0.0.1:{server.imap_port}/{NAME}")
    assert f"{COUNT} new" in done.stdout


def test_any_other_name_gets_starttls_with_a_verified_certificate(site, server):
    # 127.1 is the loopback address too, but under a name that the certificate does not have.
    done = train(site, server, f"imap://{USERS[0]}@127.1:{server.imap_port}/{NAME}")
    assert done.returncode == 1
    assert "certificate" in done.stderr


def test_an_unknown_authority_is_refused(site, server):
    done = site.cli("train", "--spam", url(server))
    assert done.returncode == 1
    assert "certificate verify failed" in done.stderr


def test_a_missing_folder_is_reported_and_the_rest_is_learned(site, server):
    done = train(site, server, url(server, "Nowhere"), url(server))
    assert done.returncode == 1
    assert "cannot read Nowhere" in done.stderr
    assert f"{COUNT} new" in done.stdout


def test_a_wrong_password_is_reported_without_being_shown(site, server, monkeypatch):
    monkeypatch.setenv(PASSWORD_VARIABLE, "pässword")
    done = train(site, server, url(server))
    assert done.returncode == 1
    assert "Authentication failed" in done.stderr
    assert "pässword" not in done.stderr


@pytest.mark.parametrize("bad", ["imaps://bo:secret@127.0.0.1:1/Junk", "imaps://127.0.0.1:1/Junk"])
def test_a_bad_address_is_explained(site, bad):
    done = site.cli("train", "--spam", bad)
    assert done.returncode == 1
    assert "imaps://USER@HOST" in done.stderr
    assert "secret" not in done.stderr
