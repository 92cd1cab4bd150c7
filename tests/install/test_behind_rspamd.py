"""Real Rspamd in front as a milter, set up as docs/postfix.md says."""

import pytest

from kit import mail
from kit.ports import free_port
from kit.rspamd import POINTS, TRIGGER, Rspamd
from kit.wiring import apply, delivered, start_apart
from spamd.store import Database
from spamd.store.history import history
from tests.conftest import open_folder

TRUSTING = {"keep_headers": True, "score_header": "X-Spamd-Result", "weight": 0.5}
FORGED = "X-Spamd-Result: default: False [-500.00 / 15.00]"


@pytest.fixture(scope="module")
def rspamd():
    with open_folder() as folder:
        server = Rspamd(folder / "rspamd")
        config = server.folder / "rspamd.conf"
        config.write_text(
            config.read_text().replace("use = [", 'use = ["authentication-results", ')
        )
        with server.running():
            yield server


@pytest.fixture
def behind(postfix, site, sink, rspamd):
    """Starts everything, and returns a function that gives a message as it is delivered."""

    def start(way="after-queue", milter=rspamd.milter, **keys):
        postfix.postconf(f"smtpd_milters={milter}")
        ours = {"listen": f"127.0.0.1:{free_port()}"}
        start_apart(postfix, site, milter=ours, thresholds={"quarantine": None}, **keys)
        apply(postfix, site, way)
        return send

    def send(subject, *headers):
        sink.messages.clear()
        postfix.send(mail.make(mail.HAM_TEXT, subject, headers=headers))
        assert delivered(postfix, sink) == ["bo@example.com"]
        return sink.messages[0]

    return start


def score(message):
    return float(message.header("X-Spam-Score"))


@pytest.mark.parametrize("way", ["after-queue", "milter"])
def test_its_headers_are_kept_and_its_score_is_added(behind, site, way):
    send = behind(way, upstream=TRUSTING)
    message = send(TRIGGER)
    assert f"[{POINTS}.00 /" in message.header("X-Spamd-Result")
    assert message.data.count(b"X-Spamd-Result") == 1
    assert score(send(TRIGGER, FORGED, FORGED)) == score(message)

    site.configure(upstream={}).reload()
    alone = send(TRIGGER)
    assert alone.header("X-Spamd-Result") is None  # so Rspamd did not run again behind us
    assert score(message) - score(alone) == pytest.approx(POINTS * 0.5, abs=0.11)


def test_the_score_cannot_be_forged_while_rspamd_is_down(behind, postfix):
    postfix.postconf("header_checks=regexp:{ {/^X-Spamd-Result:/ IGNORE} }")
    absent = f"{{ inet:127.0.0.1:{free_port()}, default_action=accept }}"
    send = behind(milter=absent, upstream=TRUSTING)
    assert score(send("Notes", FORGED)) == score(send("Notes"))


def test_observing_changes_nothing_and_records_its_verdict(behind, site):
    send = behind(mode="observe")
    flagged, clean = send(TRIGGER), send("Notes")
    assert (flagged.header("X-Spam"), clean.header("X-Spam")) == ("Yes", None)
    assert flagged.header("X-Spamd-Result")
    assert flagged.header("X-Spam-Trial")
    site.stop()  # which writes out the history
    with Database.open(site.settings) as database, database.reading() as connection:
        recorded = {row.subject: row.upstream_spam for row in connection.execute(history.select())}
    assert (recorded[TRIGGER], recorded["Notes"]) == (True, False)


@pytest.mark.parametrize("way", ["after-queue", "milter"])
def test_header_checks_spare_what_a_milter_adds_even_in_a_release(postfix, site, sink, rspamd, way):
    strip = "header_checks=regexp:{ {/^Authentication-Results:/ IGNORE} }"
    postfix.postconf(f"smtpd_milters={rspamd.milter}", strip)
    ours = {"listen": f"127.0.0.1:{free_port()}"}
    start_apart(postfix, site, milter=ours, block=["example.net"])
    apply(postfix, site, way)
    postfix.send(mail.HAM)
    postfix.send(mail.make(mail.HAM_TEXT, "Held"), "blocked@example.net")
    postfix.wait_until_empty()
    [held] = site.held()
    site.cli("quarantine", "release", held["id"], check=True)
    postfix.wait_until_empty()
    for each in sink.messages:  # the milter's and the filter's own
        assert each.data.count(b"Authentication-Results:") == 2
        assert each.data.count(b"Authentication-Results: spamd-filter;") == 1
