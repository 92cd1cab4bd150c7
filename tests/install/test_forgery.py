"""Forged Authentication-Results headers: what `doctor` and `setup` say, with real Postfix."""

import os
import subprocess

import pytest

from kit.wiring import delivered, setup, wire
from spamd.install import doctor, forgery
from spamd.install.machine import Machine
from spamd.install.postfix import Postfix

RESULT = "mx.test; dkim=pass header.d=example.org"
CLEANUPS = "cleanup/unix", "spamd-filter-before-cleanup/unix"
STRIP = "regexp:{ { /^Authentication-Results: / IGNORE } }"


def examine(root, site, postfix):
    checks = doctor.examine(Machine(root, site.config_path), site.settings, Postfix(postfix.etc))
    return next(check for check in checks if check.name == "forged authentication")


def advice(postfix, site):
    return setup(postfix, site, "postfix", "--service", postfix.service).stderr


@pytest.mark.parametrize(
    ("changes", "finding"),
    [
        ([], "to have Postfix remove it"),
        ([f"header_checks={STRIP}"], None),
        ([f"header_checks=regexp:{{ {{/^Subject:/ WARN}} }}, {STRIP}"], None),
        ([f"header_checks=regexp:{{ {{/^Auth/ DUNNO}} }}, {STRIP}"], "remove it"),
        (["header_checks=regexp:{ {/^Authentication-Results: mx.test/ IGNORE} }"], "remove it"),
        ([f"header_checks={STRIP}", "receive_override_options=no_header_body_checks"], "take no_"),
        (
            [f"header_checks={STRIP}", *(f"-P {each}/header_checks=" for each in CLEANUPS)],
            "of cleanup/unix",
        ),
    ],
)
def test_the_header_checks_are_asked(root, site, postfix, changes, finding):
    wire(postfix, site.configure(auth_hosts=["MX.test"]))
    for change in changes:
        postfix.postconf(*change.split(" ", change.startswith("-")))
    found = examine(root, site, postfix).findings
    assert [finding in each for each in found] == [True] * bool(finding)
    assert ("anyone can pass" in advice(postfix, site)) == bool(finding)


def test_before_the_queue_header_checks_come_too_late(root, site, postfix):
    postfix.postconf(f"header_checks={STRIP}")
    wire(postfix, site.configure(auth_hosts=["mx.test"]), "before-queue")
    assert "--mode after-queue" in examine(root, site, postfix).findings[0]


def test_a_gateways_name_is_no_finding_but_a_local_milters_is(root, site, postfix, monkeypatch):
    config = root / "etc/opendkim.conf"
    config.write_text("#AuthservID example.com\n")
    monkeypatch.setattr(forgery, "MILTER_CONFIGS", [config])
    postfix.postconf("smtpd_milters=inet:127.0.0.1:8891")
    wire(postfix, site.configure(auth_hosts=["example.com"]))
    assert examine(root, site, postfix) == doctor.Check("forged authentication", [], made=False)
    assert advice(postfix, site) == ""
    config.write_text("AuthservID\texample.com\n")
    assert examine(root, site, postfix).findings


def test_the_remedy_works_and_changes_nothing_else(root, site, postfix, sink):
    postfix.postconf("header_checks=regexp:{ {/^X-Old:/ IGNORE} }")
    wire(postfix, site.configure(auth_hosts=["mx.test"], thresholds={"quarantine": None}))
    [finding] = examine(root, site, postfix).findings
    *commands, _reload = finding.splitlines()[1:]
    path = {"PATH": f"{os.environ['PATH']}:/usr/sbin"}
    subprocess.run(["sh", "-ec", "\n".join(commands)], env=path, check=True)
    assert examine(root, site, postfix).findings == []

    site.start()
    attached = f"Authentication-Results: {RESULT}\r\n\r\nForwarded.\r\n"
    forged = f"Authentication-Results: {RESULT}\r\nauthentication-results :\r\n {RESULT}\r\n"
    head = f"{forged}X-Old: 1\r\nContent-Type: message/rfc822\r\n\r\n"
    postfix.start().send(f"{head}{attached}".encode())
    assert delivered(postfix, sink) == ["bo@example.com"]
    data = sink.messages[0].data.decode()
    assert (data.count(RESULT), data.endswith(attached), "X-Old" in data) == (1, True, False)
