"""The pages of a running daemon, with mail that comes and goes through real Postfix."""

import re

import pytest

from kit import mail, wiring
from kit.client import Client
from kit.desk import BO, CY, banner
from kit.ports import wait_for
from spamd.store.search import Search


class Mailhost:
    def __init__(self, desk, postfix, sink):
        self.desk, self.postfix, self.sink = desk, postfix, sink
        self.access = postfix.etc / "access"
        self.access.write_text("")
        desk.configure(local_domains=["example.com"])
        self.port = wiring.wire(postfix, desk.site)
        check = f"check_recipient_access,texthash:{self.access},permit_mynetworks,reject"
        postfix.postconf("-P", f"127.0.0.1:{self.port}/inet/smtpd_recipient_restrictions={check}")
        desk.add_admin()
        desk.site.start()
        postfix.start()
        self.client = desk.visitor(daemon=True)
        self.client.log_in()

    def send(self, raw, *recipients):
        assert self.postfix.send(raw, "ann@example.org", list(recipients)).startswith("250")
        self.postfix.wait_until_empty()

    def hold(self, subject, *recipients):
        self.send(mail.make(mail.GTUBE, subject), *recipients)
        [listing] = self.desk.actions().each(Search(subject))
        return listing.id

    def answer(self, table):
        self.access.write_text(table)
        self.postfix.run("postfix", "reload")
        address, code = table.split()[:2] if table else (CY, "250")

        def in_force():
            with Client(self.port) as client:
                client.say("MAIL FROM:<>")
                return client.say(f"RCPT TO:<{address}>").startswith(code)

        wait_for(in_force)

    def delivered(self):
        return wiring.delivered(self.postfix, self.sink)


@pytest.fixture
def host(desk, postfix, sink):
    return Mailhost(desk, postfix, sink)


def test_a_deferred_release_for_one_recipient_is_retried_for_that_one_alone(host):
    page = f"/held/{host.hold('Shared', BO, CY)}"
    host.answer(f"{BO} 451 Not now\n")
    failed = host.client.submit(page, do="release", recipient=BO)
    assert failed.status_code == 502 and "451" in banner(failed) and host.delivered() == []
    host.answer("")
    [chosen] = re.findall(r'<option value="([^"]*)" selected>Only for', failed.text)
    assert banner(host.client.submit(page, do="release", recipient=chosen)) == "Released 1 message."
    assert host.delivered() == [BO] and host.desk.held() == {"Shared": [CY]}
    assert host.sink.messages[0].header("X-Spam-Status").startswith("No,")


def test_a_sweep_carries_on_past_refusals_and_tells_each_outcome(host):
    ids = [host.hold("Refused", CY), host.hold("Partly", BO, CY), host.hold("Taken", BO)]
    host.answer(f"{CY} 550 Gone\n")
    page = host.client.submit("/", do="release", id=ids)
    assert banner(page) == "Released 1 message. Not done for 2 messages:"
    assert f"was delivered to {BO}, and is still held for {CY} (550" in page.text
    assert page.text.count(" checked") == 2 and host.delivered() == [BO, BO]
    host.answer("")
    assert banner(host.client.submit("/", do="release", id=ids[:2])) == "Released 2 messages."
    assert host.delivered() == [BO, BO, CY, CY] and host.desk.held() == {}


def test_the_overview_predicts_what_sending_the_mail_again_gives(host):
    desk, everyone = host.desk, (BO, CY, "di@example.com", "ed@example.com")
    for number, points in enumerate((4, 9, 14, 30)):
        desk.site.cli(
            "rule", "add", "phrase", f"zebra{number}", "--points", str(points), check=True
        )
    desk.policies.set_preference(CY, {}, True)
    desk.policies.set_preference("di@example.com", {"tag": 20, "quarantine": 25}, None)
    desk.policies.add_entry("ed@example.com", "allow", "example.org")

    def send_all(total):
        stored = desk.settings.state_dir / "policy.json"
        wait_for(
            lambda: (
                ('"quarantine":4' in stored.read_text()) == (total > 16)
                and "ed@" in stored.read_text()
            )
        )
        for number in range(4):
            host.send(
                mail.make(f"{mail.HAM_TEXT} zebra{number}", f"Round {total}, {number}"), *everyone
            )
        wait_for(lambda: len(host.client.get("/history.csv").text.splitlines()) == total + 1)

    def column(query, index):
        table = host.client.get(f"/overview?{query}").text.rpartition("<thead>")[2]
        return [int(n) for n in re.findall(r'<td class="number">([^<]*)', table)[index::3]]

    send_all(16)
    before, predicted = column("", 0), column("tag=2&quarantine=4", 1)
    assert before[2] == sum(map(len, desk.held().values())) and predicted != before
    desk.policies.set_preference("", {"tag": 2, "quarantine": 4}, None)
    send_all(32)
    assert [total - old for total, old in zip(column("", 0), before, strict=True)] == predicted
