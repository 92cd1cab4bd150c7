"""Each of the doctor's findings, made by breaking a sound installation in one way."""

import json
import os
import shutil
import time
from pathlib import Path

import pytest

from kit import mail
from kit.dns_stub import StubResolver
from kit.ports import free_port, wait_for
from kit.wiring import delivered, setup, wire
from spamd.install import doctor
from spamd.install.machine import Machine
from spamd.install.postfix import Postfix

BACK = "127.0.0.1:{back}/inet"
ALIAS = "virtual_alias_maps=inline:{{postmaster=bo@example.com}}"
SRS = "sender_canonical_maps=static:SRS0=x@example.com"
SKIP = f"-P {BACK}/receive_override_options=no_address_mappings"
MILTER = "smtpd_milters=inet:127.0.0.1:8891"


def findings(root, site, postfix, name):
    machine = Machine(root, site.config_path)
    checks = doctor.examine(machine, site.settings, Postfix(postfix.etc))
    return "\n".join(next(check for check in checks if check.name.startswith(name)).findings)


@pytest.mark.parametrize(
    ("mode", "check", "changes", "finding"),
    [
        ("after-queue", "wiring", [], "Postfix is not running"),
        ("after-queue", "wiring", ["-PX {way_in}/content_filter"], "sends no mail to the filter"),
        ("after-queue", "wiring", [f"-MX {BACK}"], "no listener at next_hop"),
        ("after-queue", "wiring", ["-MX spamd-filter/unix"], "no transport spamd-filter"),
        ("after-queue", "wiring", ["-PX spamd-filter/unix/soft_bounce"], "lacks soft_bounce"),
        ("after-queue", "wiring", ["-PX spamd-filter/unix/smtp_send_xforward_command"], "xforward"),
        ("after-queue", "wiring", ["-P {way_in}/content_filter=spamd-filter:[::1]:9"], "is at"),
        ("after-queue", "wiring", ["-P {way_in}/smtpd_proxy_filter={filter}"], "more than one way"),
        ("after-queue", "wiring", ["-PX {way_in}/content_filter", "{hook}"], "outgoing mail"),
        ("after-queue", "loops", [f"-P {BACK}/{{hook}}"], "to the filter again"),
        ("before-queue", "loops", [f"-P {BACK}/smtpd_proxy_filter={{filter}}"], "filter again"),
        ("after-queue", "loops", ["-M {filter}/inet={filter} inet n - n - - smtpd"], "itself"),
        ("after-queue", "wiring", ["-M smtp/inet=smtp inet n - n - - smtpd"], "--service smtp"),
        ("after-queue", "other", [ALIAS, "-PX {way_in}/cleanup_service_name"], "apply twice"),
        ("after-queue", "other", [SRS, "-PX {way_in}/cleanup_service_name", SKIP], "as they were"),
        ("after-queue", "other", [ALIAS, SKIP], "never applies virtual_alias_maps"),
        ("after-queue", "other", ["-P cleanup/unix/body_checks=static:OK"], "over the body_checks"),
        ("after-queue", "alias", ["virtual_alias_maps=hash:/nonexistent"], "postmap failed"),
        ("after-queue", "other", ["receive_override_options=no_address_mappings", SKIP], "never"),
        ("after-queue", "other", [MILTER, f"-PX {BACK}/receive_override_options"], "message twice"),
        ("before-queue", "other", [MILTER], "sees no messages"),
        ("after-queue", "size", [f"-PX {BACK}/message_size_limit"], "only just fits"),
        ("after-queue", "size", [f"-PX {BACK}/cleanup_service_name"], "only just fits"),
        ("after-queue", "size", ["message_size_limit=0"], "mail of any size"),
        ("after-queue", "size", ["message_size_limit=200000000"], "limits.message_mb"),
        ("after-queue", "test", [], "does not answer"),
    ],
)
def test_findings_in_postfix(root, site, postfix, mode, check, changes, finding):
    names = {
        "back": wire(postfix, site, mode),
        "way_in": f"{postfix.service}/inet",
        "filter": f"127.0.0.1:{site.port}",
        "hook": f"content_filter=spamd-filter:[127.0.0.1]:{site.port}",
    }
    for change in changes:
        postfix.postconf(*change.format(**names).split(" ", 1))
    assert finding in findings(root, site, postfix, check)


def test_in_front_of_dovecot_no_wiring_of_postfix_is_asked_for(root, site, postfix):
    site.configure(lmtp={"listen": "unix:lmtp"}, relay={"protocol": "lmtp"})
    places = "--root", root, "--postfix-config", postfix.etc
    site.cli("setup", "--yes", "--command", "/opt/bin/spamd-filter", *places, check=True)
    assert findings(root, site, postfix, "wiring") == ""


def test_the_sample_lines_pasted_over_a_content_filter(root, site, postfix):
    postfix.postconf("content_filter=smtp:[127.0.0.1]:10024")
    postfix.service = "smtp"
    with (postfix.etc / "master.cf").open("a") as master:
        master.write("smtp inet n - n - - smtpd\n")
    wire(postfix, site)
    assert "passes over smtp:[127.0.0.1]:10024" in findings(root, site, postfix, "other")


@pytest.mark.parametrize(
    ("path", "change", "finding"),
    [
        ("etc/spamd-filter/config.yaml", lambda path: None, None),
        ("etc/spamd-filter/config.yaml", lambda path: path.chmod(0o644), "chmod o="),
        ("etc/spamd-filter/config.yaml", lambda path: path.chmod(0o660), "chmod go-w"),
        ("etc/spamd-filter/config.yaml", lambda path: os.chown(path, 0, 0), "cannot read"),
        ("var/lib/spamd-filter", lambda path: path.chmod(0o755), "chmod 700"),
        ("var/lib/spamd-filter", Path.rmdir, "no state directory"),
        ("var/lib/spamd-filter/model", Path.touch, "chown -R spamd-filter:"),
        ("opt/bin/spamd-filter", Path.unlink, "there is no command"),
        ("etc/passwd", Path.unlink, "there is no user"),
    ],
)
def test_findings_in_permissions(root, path, change, finding):
    machine = Machine(root, None)
    account = machine.add_account()
    values = {
        "database": "postgresql://filter:secret@db/mail",
        "state_dir": "/var/lib/spamd-filter",
    }
    machine.write_config(values, account)
    machine.make_state_dir(machine.settings(), account)
    machine.install_files(machine.settings(), Path("/opt/bin/spamd-filter"), {})
    change(root / path)
    found = next(doctor.examine(machine, machine.settings(), None)).findings
    assert [finding in each for each in found] == [True] * bool(finding)


def test_a_database_that_is_away_is_found(root, site, postfix, postgres):
    site.configure(database=postgres.new_database()).settings.state_dir.mkdir(exist_ok=True)
    assert findings(root, site, postfix, "database") == ""
    site.configure(database=f"postgresql://filter@127.0.0.1:{free_port()}/mail")
    assert "Connection refused" in findings(root, site, postfix, "database")


def test_the_test_message_reaches_nobody_and_is_not_left_held(root, site, postfix, sink, mode):
    postfix.postconf("always_bcc=archive@example.com")
    back = wire(postfix, site, mode)
    site.start()
    postfix.start()
    command = "doctor", "--json", "--postfix-config", postfix.etc, "--root", root
    checks = [json.loads(line) for line in site.cli(*command, check=True).stdout.splitlines()]
    assert all(check["made"] for check in checks)
    assert "discard: RCPT" in postfix.log()

    site.configure(block=["spamd-filter.invalid"]).reload()
    assert findings(root, site, postfix, "test") == ""
    assert "blocked" in site.log()
    assert site.held() == []

    postfix.postconf("-PX", f"127.0.0.1:{back}/inet/smtpd_recipient_restrictions")
    done = site.cli(*command)
    assert done.returncode == 1
    assert "none was sent" in done.stdout
    assert delivered(postfix, sink) == []


def test_lines_that_postfix_has_not_loaded(root, site, postfix):
    postfix.start()
    wire(postfix, site)
    site.start()
    assert "postfix reload" in findings(root, site, postfix, "test")


def test_mail_left_waiting_for_the_filter(root, site, postfix):
    wire(postfix, site)
    postfix.start().send(mail.HAM)
    postfix.postconf("-PX", f"{postfix.service}/inet/content_filter")
    assert "still waits for the filter" in findings(root, site, postfix, "wiring")
    setup(postfix, site, "bypass")
    assert "still waits" not in findings(root, site, postfix, "wiring")


def test_mail_that_nears_its_queue_lifetime(root, site, postfix):
    wire(postfix, site)
    postfix.start().send(mail.HAM)
    wait_for(lambda: [each for each in postfix.queue() if each["queue_name"] == "deferred"])
    assert findings(root, site, postfix, "waiting") == ""
    postfix.postconf("maximal_queue_lifetime=4s")
    time.sleep(1)
    assert "Postfix bounces it after" in findings(root, site, postfix, "waiting")


def test_a_dead_resolver_and_a_list_that_fails_its_test(root, site, postfix):
    assert findings(root, site, postfix, "DNS") == ""
    site.configure(dns_lists=["zen.spamhaus.org"])
    assert "zen.spamhaus.org fails its test" in findings(root, site, postfix, "DNS")
    silent = StubResolver(None).address
    site.configure(dns={"resolver": silent, "timeout": 0.3})
    assert silent in findings(root, site, postfix, "DNS")


def test_an_undeclared_gateway(root, site, postfix):
    def receive(clients):
        with site.client() as client:
            for number, address in enumerate(clients):
                raw = mail.make(f"{mail.HAM_TEXT} {address}")
                client.send(raw, f"ann@domain{number}.example", xforward=f"ADDR={address}")

    site.start()
    receive(["10.0.0.5"] * 12)
    assert '"10.0.0.5"]' in wait_for(lambda: findings(root, site, postfix, "gateways"))
    site.configure(authentication={"gateways": ["10.0.0.5"]})
    assert findings(root, site, postfix, "gateways") == ""
    site.configure(authentication={})
    receive([f"192.0.2.{number}" for number in range(12)])
    wait_for(lambda: findings(root, site, postfix, "gateways") == "")


def test_an_alias_table_that_only_postfix_may_read(root, site, postfix):
    table = postfix.etc / "virtual"
    table.write_text("/^sales@/ bo@example.com\n")
    table.chmod(0o640)
    shutil.chown(table, group="postfix")
    postfix.postconf(f"virtual_alias_maps=regexp:{table}")
    Machine(root, None).add_account()
    found = findings(root, site, postfix, "alias")
    assert f"cannot read {table}" in found and "does not look aliases up" in found
    places = "--root", root, "--postfix-config", postfix.etc, "--service", postfix.service
    site.cli("setup", "--yes", *places, check=True)
    assert findings(root, site, postfix, "alias") == ""
