"""The printed lines."""

import re
from pathlib import Path

import pytest

from kit import mail
from kit.ports import free_port
from kit.wiring import setup
from spamd.config import Settings, parse
from spamd.errors import Failure
from spamd.install.services import Service, Smtpd, items
from spamd.install.wiring import describe, plan

CHROOTED = Smtpd(Service("smtp", "inet", "n - y - -", "smtpd"))
BEHIND_POSTSCREEN = "smtp inet n - y - 1 postscreen\nsmtpd pass - - y - - smtpd\n"


def test_the_sample_files_are_what_is_printed_for_the_defaults(mode):
    sample = Path(__file__).parents[2] / f"config/postfix-{mode}.cf"
    assert sample.read_text().partition("\n\n")[2] == describe(Settings(), mode, [Smtpd()])


def test_the_printed_lines_work_as_pasted(postfix, site, sink, mode):
    site.configure(next_hop=f"127.0.0.1:{free_port()}").start()
    printed = setup(postfix, site, "postfix", "--mode", mode, "--service", postfix.service).stdout
    master = postfix.etc / "master.cf"
    master.write_text(printed + master.read_text().partition("\n")[2])
    postfix.start().send(mail.HAM)
    assert sink.wait()[0].header("X-Spam-Status")


def test_the_milter_is_printed_only_when_it_listens():
    assert "smtpd_milters" not in describe(Settings(), None, [Smtpd()])
    settings = parse("milter: {listen: '0.0.0.0:7357'}", Path("config.yaml"))
    printed = describe(settings, None, [Smtpd(values={"smtpd_milters": "inet:localhost:8891"})])
    assert "-o smtpd_milters=inet:localhost:8891,inet:127.0.0.1:7357\n" in printed
    assert "-o content_filter=spamd-filter:[127.0.0.1]:10025\n" in printed
    assert "# Not before-queue: " in printed


@pytest.mark.parametrize(
    ("services", "filtered"),
    [
        ("smtp inet n - y - - smtpd\n", ["smtp inet"]),
        (BEHIND_POSTSCREEN, ["smtpd pass"]),
        (
            "192.0.2.1:25 inet n - y - - smtpd\n192.0.2.2:smtp inet n - y - - smtpd\n",
            ["192.0.2.1:25 inet", "192.0.2.2:smtp inet"],
        ),
    ],
)
def test_port_25_is_found_and_submission_is_left(postfix, site, services, filtered):
    with (postfix.etc / "master.cf").open("a") as master:
        master.write(f"{services}submission inet n - y - - smtpd\n")
    printed = setup(postfix, site, "postfix", "--mode", "after-queue").stdout
    assert re.findall(r"(?m)^(\S+ \S+) .*\n  -o content_filter=spamd-filter", printed) == filtered


@pytest.mark.parametrize(
    ("config", "mode", "entrances", "cause"),
    [
        ("next_hop: 192.0.2.1:25", "after-queue", [Smtpd()], "must be on loopback"),
        ("next_hop: /run/back", "after-queue", [Smtpd()], "cannot listen at"),
        ("relay: {protocol: lmtp}", "after-queue", [Smtpd()], "set it to smtp"),
        ("listen: /run/filter", "after-queue", [Smtpd()], "or lmtp.listen"),
        ("listen: /run/filter", "before-queue", [CHROOTED], "chrooted"),
        ("", "milter", [Smtpd()], "set milter.listen"),
        ("listen: '[::1]:99'", "after-queue", [Smtpd(values={"inet_protocols": "ipv4"})], "ipv4"),
        ("", "before-queue", [Smtpd(values={"smtpd_milters": "inet:a:1"})], "inet:a:1"),
        ("", "after-queue", [Smtpd(values={"smtpd_proxy_filter": "a:1"})], "a proxy filter"),
        ("", "after-queue", [Smtpd(), Smtpd(values={"content_filter": "a:b"})], "differently"),
    ],
)
def test_what_would_break_mail_is_refused(config, mode, entrances, cause):
    with pytest.raises(Failure, match=cause):
        plan(parse(config, Path("config.yaml")), mode, entrances)


def test_a_milter_with_options_stays_one_item():
    listed = "unix:a, { inet:b:1, default_action = accept }\n inet:c:2"
    assert items(listed) == ["unix:a", "{inet:b:1,default_action=accept}", "inet:c:2"]
