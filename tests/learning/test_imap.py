"""Training from an IMAP folder, on a real Dovecot."""

import pytest
import trustme

from kit.dovecot import PASSWORD, USERS, Dovecot
from kit.teaching import distinct
from spamd.cli.mail import PASSWORD_VARIABLE
from tests.conftest import open_folder

NAME, ON_THE_WIRE = "垃圾 & co", '"&V4NXPg- &- co"'
COUNT = 25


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
