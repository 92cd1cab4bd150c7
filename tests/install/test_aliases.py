"""Aliases and rewritten senders, with real Postfix in each mode."""

import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from kit import mail
from kit.client import Client
from kit.ports import free_port
from kit.wiring import apply, delivered, start_apart
from spamd.aliases.book import AliasBook, link
from spamd.aliases.resolver import Resolver
from spamd.envelope import Recipient

ANN, BO, CY, DI = "ann@example.org", "bo@example.com", "cy@example.com", "di@example.com"
ARCHIVE, FAR = "archive@example.com", "zed@far.example"
ALIASES = f"""\
abuse@example.com {BO}
sales@example.com {BO}
help@example.com {CY}
team@example.com {BO}, {CY}
away@example.com {FAR}
{DI} {DI}, {FAR}
@old.example {BO}
"""
POLICIES = {"abuse@example.com": {"opt_out": True}, CY: {"opt_out": True}}


def use_table(postfix, parameter, text, kind="hash"):
    path = postfix.etc / parameter
    path.write_text(text)
    if kind == "hash":
        postfix.run("postalias" if parameter == "alias_maps" else "postmap", path)
    postfix.postconf(f"{parameter}={kind}:{path}")


def spam(number):
    return mail.SPAM + b"%d\r\n" % number


@pytest.mark.parametrize("mode", ["after-queue", "before-queue", "milter"])
def test_the_filter_goes_by_the_envelope_as_sent_and_by_the_mailbox(postfix, site, sink, mode):
    use_table(postfix, "virtual_alias_maps", ALIASES)
    use_table(postfix, "sender_canonical_maps", "/^(.*)@example.org$/ SRS0=$1@mx.test\n", "regexp")
    postfix.postconf(f"always_bcc={ARCHIVE}", "sender_canonical_classes=envelope_sender")
    postfix.postconf("relay_domains=example.com")
    milter = {"listen": f"127.0.0.1:{free_port()}"}
    start_apart(postfix, site, recipients=POLICIES, milter=milter, block=["foe@example.org"])
    apply(postfix, site, mode)

    def send(raw, to, sender=ANN):
        """Who gets it, but for the archive."""
        sink.messages.clear()
        assert postfix.send(raw, sender, [to]).startswith("250")
        return [each for each in delivered(postfix, sink) if each != ARCHIVE]

    def release(*options):
        sink.messages.clear()
        [held] = [json.loads(line) for line in listed(*options)]
        site.cli("quarantine", "release", "--no-learn", held["id"], check=True)
        return delivered(postfix, sink)

    def listed(*options):
        return site.cli("quarantine", "list", "--json", *options, check=True).stdout.splitlines()

    assert send(mail.HAM, "team@example.com") == [BO, CY]
    # Their headers differ, and before the queue each part is a message of its own.
    assert delivered(postfix, sink).count(ARCHIVE) == 1 + (mode == "before-queue")
    assert {message.sender for message in sink.messages} == {"SRS0=ann@mx.test"}
    assert send(spam(1), "abuse@example.com") == [BO]
    assert send(spam(2), "help@example.com") == [CY]

    assert send(spam(3), "sales@example.com") == []
    assert listed("--recipient", "sales@example.com") == listed("--recipient", BO)
    assert release("--recipient", BO) == [ARCHIVE, BO]
    assert send(spam(4), "away@example.com") == []
    assert listed("--recipient", FAR) == []
    assert release("--recipient", "away@example.com") == [ARCHIVE, FAR]
    assert send(spam(5), DI) == []
    assert release("--recipient", DI) == [ARCHIVE, DI, FAR]
    assert send(spam(6), "team@example.com") == [CY]
    assert release("--recipient", "team@example.com") == [ARCHIVE, BO]
    assert send(mail.HAM, "anyone@old.example", "foe@example.org") == []
    assert release("--recipient", BO) == [ARCHIVE, BO]
    assert "anyone@old.example" in site.log()

    sink.messages.clear()
    with Client(postfix.port) as client:
        client.say(f"MAIL FROM:<{ANN}>")
        assert client.say(f"RCPT TO:<{BO}> ORCPT=rfc822;abuse@example.com").startswith("250")
        client.say("DATA")
        client.finish(spam(7))
    assert BO not in delivered(postfix, sink)
    assert len(listed("--recipient", BO)) == 1
    assert "warning" not in postfix.log()


def test_a_person_has_one_digest_and_check_and_history_agree(postfix, site, sink):
    use_table(postfix, "virtual_alias_maps", f"{ALIASES}postmaster {CY}\n")
    site.configure(
        review={"listen": f"127.0.0.1:{free_port()}", "public_url": "https://mail.example.com"}
    )
    start_apart(postfix, site, recipients=POLICIES, local_domains=["example.com"])
    apply(postfix, site)
    for number, to in enumerate([BO, "sales@example.com", "team@example.com"]):
        postfix.send(spam(number), ANN, [to])
    postfix.send(mail.SPAM, ANN, ["nobody@other.example"])  # for the postmaster's digest
    assert delivered(postfix, sink) == [CY]
    sink.messages.clear()
    site.cli("digest", "send", check=True)
    assert delivered(postfix, sink) == [BO, CY]  # the latter as the postmaster

    def lines(*command):
        said = site.cli(*command, "--json", input=mail.SPAM, check=True).stdout
        return [json.loads(line) for line in said.splitlines()]

    assert (len(lines("history", BO)), len(lines("history", "sales@example.com"))) == (3, 1)
    for alias, actions in {"help": ["deliver"], "team": ["quarantine", "deliver"]}.items():
        checked = lines("check", "-", "--to", f"{alias}@example.com")
        assert [each["action"] for each in checked] == actions


def test_a_group_gets_one_reply_by_lmtp(postfix, site, sink):
    use_table(postfix, "virtual_alias_maps", ALIASES)
    port = free_port()
    site.configure(recipients=POLICIES, lmtp={"listen": f"127.0.0.1:{port}"})
    site.configure(aliases={"postfix_config": str(postfix.etc)}).start()
    with Client(port, "LHLO test") as client:
        assert client.send(mail.SPAM, ANN, ["team@example.com"]).startswith("250")
        assert client.say("QUIT").startswith("221")
    assert [message.recipients for message in sink.messages] == [[CY]]
    assert [held["recipients"] for held in site.held()] == [[BO]]


def test_wiring_of_the_last_release_works_and_is_mended(postfix, site, sink, root):
    use_table(postfix, "virtual_alias_maps", ALIASES)
    postfix.postconf(f"always_bcc={ARCHIVE}")
    back = free_port()
    services = (Path(__file__).parent / "postfix-1.0.0.cf").read_text()
    with (postfix.etc / "master.cf").open("a") as master:
        master.write(services.replace("10026", str(back)))
    hook = f"content_filter=spamd-filter:[127.0.0.1]:{site.port}"
    postfix.postconf("-P", f"{postfix.service}/inet/{hook}")
    link(site.settings, postfix.etc)
    site.configure(next_hop=f"127.0.0.1:{back}", recipients=POLICIES).start()
    postfix.start().send(mail.HAM, ANN, ["team@example.com", DI])
    assert delivered(postfix, sink) == [ARCHIVE, BO, CY, DI, FAR]
    doctor = "doctor", "--postfix-config", postfix.etc, "--root", root
    assert "applies virtual_alias_maps before the filter" in site.cli(*doctor).stdout

    sink.messages.clear()
    postfix.send(spam(1), ANN, [DI])
    postfix.wait_until_empty()
    assert f"mail is held for {DI}" in apply(postfix, site, check=False).stderr
    site.cli("quarantine", "delete", site.held()[0]["id"], check=True)
    postfix.send(spam(2), ANN, ["sales@example.com"])
    postfix.wait_until_empty()
    # Steady mail keeps the filter connected to a listener that has the old options.
    with ThreadPoolExecutor() as pool:
        mending, sent = pool.submit(apply, postfix, site), 0
        while sent < 5 or not mending.done():
            sent += postfix.send(mail.HAM, ANN, ["help@example.com"]).startswith("250")
            time.sleep(0.2)
        mending.result()
    postfix.send(mail.HAM, ANN, ["help@example.com"])
    assert delivered(postfix, sink) == [ARCHIVE] * (sent + 1) + [CY] * (sent + 1)
    sink.messages.clear()
    site.cli(*doctor, check=True)
    site.cli("quarantine", "release", "--no-learn", site.held()[0]["id"], check=True)
    assert delivered(postfix, sink) == [ARCHIVE, BO]
    sink.messages.clear()
    postfix.send(spam(3), ANN, ["abuse@example.com"])
    assert delivered(postfix, sink) == [BO]


def test_a_filter_action_that_would_skip_the_aliases_is_refused(postfix, site):
    use_table(postfix, "virtual_alias_maps", ALIASES)
    use_table(postfix, "header_checks", "/^X-Scan:/ FILTER smtp:[127.0.0.1]:10024\n", "regexp")
    site.configure(next_hop=f"127.0.0.1:{free_port()}")
    assert "has a FILTER action" in apply(postfix, site, check=False).stderr


def test_each_kind_of_alias(postfix, site):
    more = f"""\
all@example.com team@example.com, help@example.com, {DI}, {FAR}
@example.net @example.com
webmaster root
loop@example.com pool@example.com
pool@example.com loop@example.com
odd@example.com "b o"@example.com
"""
    use_table(postfix, "virtual_alias_maps", ALIASES + more)
    use_table(postfix, "alias_maps", "root: admin\nadmin: eve\nrobot: |/bin/true\n")
    use_table(postfix, "recipient_canonical_maps", f"/^b\\.o@example\\.com$/ {BO}\n", "regexp")
    postfix.postconf("recipient_delimiter=+", "mydestination=mx.test", "relay_domains=example.com")
    book = AliasBook(postfix.etc, site.settings)
    expected = {
        BO: {},
        "Sales+x@Example.COM": {"bo+x@example.com": BO},
        "sales@example.net": {BO: BO},
        "b.o@example.com": {BO: BO},
        "away@example.com": {},
        DI: {},
        "all@example.com": {BO: BO, CY: CY, DI: DI, FAR: "all@example.com"},
        "webmaster@mx.test": {"root@mx.test": "eve@mx.test"},
        "webmaster@example.com": {},
        "robot@mx.test": {},
        "loop@example.com": {},
        "odd@example.com": {},
        "postmaster": {},
    }
    assert {address: dict(book.targets(address)) for address in expected} == expected


def test_a_changed_table_is_read_again(postfix, site):
    resolver, sales = Resolver(site.settings), [Recipient("sales@example.com")]
    assert resolver.look_up(sales) == sales
    link(site.settings, postfix.etc)
    for owner in (BO, CY):
        use_table(postfix, "virtual_alias_maps", f"sales@example.com {owner}\n")
        assert resolver.look_up(sales)[0].mailbox == owner


@pytest.mark.parametrize("fault", ["missing", "silent"])
def test_a_table_that_fails_stops_no_mail(postfix, site, sink, fault):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = silent.getsockname()[1]
        tables = {"missing": f"hash:{postfix.etc}/none", "silent": f"tcp:127.0.0.1:{port}"}
        postfix.postconf(f"virtual_alias_maps={tables[fault]}")
        site.configure(aliases={"postfix_config": str(postfix.etc), "timeout": 2}).start()
        assert all(site.send(mail.HAM, ANN, [to]).startswith("250") for to in (BO, CY, DI))
    assert len(sink.messages) == 3
    assert site.log().count("the address as sent decides") == 1


def test_the_list_commands_follow_an_alias(postfix, site):
    use_table(postfix, "virtual_alias_maps", ALIASES)
    link(site.configure(recipients={**POLICIES, BO: {"block": [ANN]}}).settings, postfix.etc)

    def said(*args):
        return site.cli("list", *args, check=True).stdout

    assert "is blocked" in said("check", ANN, "--for", "sales@example.com")
    first, second = said("check", ANN, "--for", "team@example.com").splitlines()
    assert first.startswith(f"For {BO}: {ANN} is blocked") and "on no list" in second
    assert "Filtering is off" in said("block", ANN, "--for", "help@example.com")
