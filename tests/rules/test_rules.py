import io
import time
import zipfile
from email.message import EmailMessage

import pytest

from kit import mail
from kit.desk import BO, CY
from spamd.policy import lists
from spamd.snapshot import SNAPSHOT_FILE


def sample():
    message = EmailMessage()
    message["From"] = "Geschäfts Führer <Boss@Mail.Example.org>"
    message["To"] = '"Lind, Bo" <bo@example.com>, cy@example.com'
    message["Subject"] = "Überweisung dringend"
    message.set_content(
        "Ask the specialist. Unsere neue\n  Bankverbindung. Che\u200bap\nloan, v i a g r a 发 票\n"
        "Hello, friend. Скидкам https://www.shop.example/pay.php?id=1 or ann@example.org"
    )
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        opened.writestr("papers/Invoice 7.one", "x")
    message.add_attachment(archive.getvalue(), "application", "zip", filename="A.ZIP")
    return bytes(message)


MATCHING = {
    "text": [
        r"/neue\s+Bankverbindung/i",
        "/neue Bank/",
        r"/^\xc3\x9cberweisung/",
        r"/\bÜBERWEISUNG\b/i",
        r"/\bскидкам\b/i",
        "/ask \\s the  # a comment/xi",
        "cheap LOAN",
        "viagra",
        "發票",
        "uberweisung",
        "“the specialist”",
        '"hello, friend"',
        '"no such", "скидкам"',
    ],
    "body": ["specialist"],
    "header": ["subject: /dringend$/", "To:addr: /^cy@/", "To:name: lind", "MIME-Version"],
    "display_name": ["geschafts fuhrer"],
    "link": ["HTTPS://Shop.Example:8080/x", "a.example, *.shop.example", r"/\.php\?id=\d$/"],
    "attachment": ["*.zip", "iso, one", "Application/ZIP", "invoice*.one", "a.zip", r"/ \d\.one$/"],
    "sender": ["bulk.example", "Bulk <b-1@bulk.example>", "b-?@*.example", r"/^b-\d@/"],
    "recipient": ["example.com"],
    "client": ["192.0.2.9/24"],
    "helo": ["dsl.example", r"/^host-\d+/"],
}
OTHERS = {
    "text": ["cialis", r"/\bкидкам/", "скидка", "/neue bank/", "/dringend.Ask/", "/[0-9]{5}/"],
    "body": ["dringend"],
    "header": ["Subject: specialist", "List-Id", "To:addr: /lind/i", "Cc: /./"],
    "display_name": ["boss"],
    "link": ["hop.example", "/Bank/", "/id=1[^x]*mailto/"],
    "attachment": ["pdf", "ip", "papers*"],
    "sender": ["example.org", "<>"],
    "recipient": ["cy@example.com"],
    "client": ["2001:db8::/32"],
    "helo": ["sl.example"],
}


def test_each_kind_of_rule_matches_what_it_should_and_no_more(site, run):
    rules = {
        f"{prefix}_{kind}_{number}": {kind: value}
        for prefix, kinds in (("YES", MATCHING), ("NO", OTHERS))
        for kind, values in kinds.items()
        for number, value in enumerate(values)
    }
    site.configure(rules=rules)
    envelope = "--from", "b-1@bulk.example", "--to", BO, "--client", "192.0.2.7"
    fired = run.points(sample(), *envelope, "--helo", "host-7.dsl.example").keys() & rules.keys()
    assert fired == {name for name in rules if name.startswith("YES")}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("phrase", r"neue\s+Bank"), "write it as /pattern/i"),
        (("phrase", "viagra, cialis"), '"viagra", "cialis" for any'),
        (("phrase", " \u200b a "), "too short"),
        (("phrase", "/(unclosed/"), "missing )"),
        (("phrase", "/pay(?!pal)/"), "linear time"),
        (("phrase", r"/(a)\1/"), "back reference"),
        (("phrase", "/abc/q"), "unknown flag"),
        (("phrase", "/gift card|/"), "all mail"),
        (("header", "/invoice/"), "field's name"),
        (("header", "Subject: /viagra|cialis|/i"), "matches all mail"),
        (("link", "/casino||poker/"), "matches all mail"),
        (("link", "Amazon"), "host name"),
        (("link", "http://["), "host name"),
        (("attachment", "."), "no extension"),
        (("client", "192.0.2.0/33"), "no IP address"),
        (("sender", "192.0.2.1"), "on the client"),
        (("when", "CONTENT and"), "no combination"),
        (("when", "CONTENT.__class__"), "no meaning"),
        (("when", "CONTENT(1)"), "no combination"),
        (("when", "dmarc_fail"), "did you mean DMARC_FAIL"),
        (("when", "not A", "--name", "A"), "itself"),
        (("phrase", "gift card", "--name", "A\r\nX: b"), "cannot be a rule's name"),
        (("phrase", "gift card", "--name", "CONTENT"), "shipped signal"),
        (("phrase", "gift card", "--points", "nan"), "points are between"),
        (("phrase", "gift card", "--days", "0"), "more than 0"),
        (("phrase", "gift card", "--for", "bob"), "neither a mail address nor a domain"),
    ],
)
def test_a_rule_that_cannot_work_is_refused_with_the_cause(run, arguments, cause):
    assert cause in run("rule", "add", *arguments, status=1)
    assert run("rule", "show", "--json") == ""


def test_a_rule_cannot_count_twice(run):
    run("rule", "add", "phrase", "Gift  card", "--name", "GIFT")
    assert "GIFT (+5) looks for that already" in run("rule", "add", "text", '"gift card"', status=1)
    assert "named GIFT" in run(
        "rule", "add", "text", "voucher", "--name", "GIFT", "--for", BO, status=1
    )


def test_a_rule_with_a_name_lasts_and_one_without_expires(run, monkeypatch):
    wave = run("rule", "add", "phrase", "the patch", "--points", "20").strip()
    run("rule", "add", "phrase", "the driver", "--name", "DRIVER", "--points", "-2")
    run("rule", "add", "when", f"not RULE_{wave.upper()}", "--name", "OTHER")
    assert run.points()[f"RULE_{wave.upper()}"] == 20
    later = time.time() + 8 * 86400
    monkeypatch.setattr(time, "time", lambda: later)
    points = run.points()
    assert points["DRIVER"] == -2 and not points.keys() & {f"RULE_{wave.upper()}", "OTHER"}


def test_combinations(site, run):
    whens = {
        "YES_1": "__PATCH and not __GIFT",
        "YES_2": "__PATCH && !__GIFT + __BOOT + YES_1 >= 3",
        "YES_3": "points(CONTENT) < 100 AND (GTUBE or YES_2)",
        "YES_4": "not __GIFT",
        "NO_1": "__PATCH + __GIFT + __BOOT > 2",
        "NO_2": "NO_1 or not CONTENT",
    }
    helpers = {"__PATCH": {"text": "patch"}, "__BOOT": {"text": "boot"}, "__GIFT": {"text": "gift"}}
    rules = helpers | {name: {"when": when} for name, when in whens.items()}
    site.configure(rules=rules, points={"YES_4": 0.5})
    points = run.points()
    assert {name: points[name] for name in rules if name in points} == {
        "YES_1": 5,
        "YES_2": 5,
        "YES_3": 5,
        "YES_4": 0.5,
    }


def test_a_rule_that_another_combines_cannot_be_removed(run):
    run("rule", "add", "text", "patch", "--name", "__PATCH")
    run("rule", "add", "when", "not __PATCH", "--name", "OTHER")
    assert "OTHER combines __PATCH" in run("rule", "remove", "__PATCH", status=1)
    run("rule", "remove", "OTHER")
    run("rule", "remove", "__PATCH")


def test_a_bad_rule_in_the_config_file_is_named(site, run):
    for rule, cause in (
        ({"text": "/(/"}, "missing )"),
        ({"text": "gift", "link": "a.example"}, "exactly one"),
        ({"when": "NOTHING_SUCH"}, "NOTHING_SUCH"),
        ({"text": "gift", "expires": "soon"}, "takes a day"),
    ):
        site.configure(rules={"MINE": rule})
        output = run("config", "check", status=78)
        assert "rules.MINE" in output and cause in output
    done = site.cli("serve")
    assert done.returncode == 78 and "rules.MINE" in done.stderr


def test_what_the_first_release_published_still_counts(site, run):
    state = site.settings.state_dir
    state.mkdir()
    (state / SNAPSHOT_FILE).write_text(
        '{"entries": [{"scope": "", "kind": "block", "sender": "ru"}], "preferences": [], "rules":'
        ' [{"id": "0a", "kind": "phrase", "value": "again, but", "points": 7, "expires": 1e11},'
        ' {"id": "0b", "kind": "phrase", "value": "/(/", "points": 7, "expires": 1e11}]}'
    )
    assert run.points()["RULE_0A"] == 7
    assert run.action("a@shop.ru") == "quarantine"


def test_bare_names_in_the_config_file_work_and_are_questioned(site, run):
    site.configure(block=["xyz", "root@myhost", "张三"], recipients={"myhost": {"opt_out": True}})
    assert run.action("a@shop.xyz") == run.action("root@myhost") == "quarantine"
    assert run.action("root@myhost", "--to", "bo@myhost") == "deliver"
    assert "myhost" in run("list", "block", "a@b.example")
    assert len(list(lists.doubts(site.settings))) == 4


def test_the_daemon_follows_rules_and_list_files_for_each_recipient(site, sink, run):
    blocked = site.folder / "blocked.txt"
    blocked.write_text("# Nobody yet\n")
    site.configure(
        list_files=[{"path": "blocked.txt", "list": "block"}],
        rules={"SLOW": {"text": "/(a+)+$/", "points": 0.1, "scope": "example.net"}},
    ).start()

    def held_for(body, sender="ann@example.org"):
        known = {each["id"] for each in site.held()}
        assert site.send(mail.make(f"{mail.HAM_TEXT} {body}"), sender, [BO, CY]).startswith("250")
        return [to for each in site.held() if each["id"] not in known for to in each["recipients"]]

    run("policy", "set", "--for", BO, "--opt-out")
    run("rule", "add", "text", "gift card", "--name", "GIFT", "--action", "hold", "--for", BO)
    run("rule", "add", "recipient", CY, "--name", "TO_CY", "--points", "0.1")
    assert held_for("A gift card. " + "a" * 20_000 + "!") == [BO]
    [delivered] = sink.messages
    assert delivered.recipients == [CY] and b"TO_CY" in delivered.data
    assert b"GIFT" not in delivered.data
    assert held_for("", "x@spammer.example") == []
    blocked.write_text("\ufeff# Found today\r\nAmazon\r\nX <x@Spammer.example>;  # why\r\n")
    assert held_for("", "x@spammer.example") == [CY]
    assert "blocked.txt, line 2: 'Amazon'" in run("config", "check", status=78)
    blocked.unlink()
    assert held_for("", "x@spammer.example") == [CY]
    shown = run("rule", "show", "GIFT")
    assert "Held" in shown and BO in shown and CY not in shown
