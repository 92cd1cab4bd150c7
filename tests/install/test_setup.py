"""`setup` and `setup undo`, on a tree of files that stands for a machine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from kit import mail
from kit.dns import Rbldnsd, Unbound
from kit.wiring import start_apart
from spamd import config
from spamd.config.editing import with_setting

CONFIG = "etc/spamd-filter/config.yaml"
UNITS = "usr/local/lib/systemd/system"
COMMAND = "--command", "/opt/bin/spamd-filter"


def run(*args, answers=""):
    command = [sys.executable, "-m", "spamd", *map(str, args)]
    return subprocess.run(command, input=answers, capture_output=True, text=True, umask=0o077)


def setup(root, *options, answers=""):
    done = run("setup", "--root", root, *COMMAND, *options, answers=answers)
    assert done.returncode == 0, done.stderr
    return done.stdout


def owner_and_mode(path):
    status = path.stat()
    return status.st_uid, status.st_gid, status.st_mode & 0o777


def test_the_defaults_risk_no_mail(root):
    said = setup(root, answers="\n\n")
    settings = config.load(root / CONFIG)
    assert (settings.mode, settings.quarantine.keep_days) == ("observe", None)
    assert (settings.dns_lists, settings.outgoing.listen) == ((), None)
    assert "was not started" in said
    [user] = [line for line in (root / "etc/passwd").open() if line.startswith("spamd-filter:")]
    uid, gid = map(int, user.split(":")[2:4])
    assert owner_and_mode(root / CONFIG) == (0, gid, 0o640)
    assert owner_and_mode((root / CONFIG).parent) == (0, 0, 0o755)
    assert owner_and_mode(root / "var/lib/spamd-filter") == (uid, gid, 0o700)
    unit = (root / UNITS / "spamd-filter.service").read_text()
    assert "ExecStart=/opt/bin/spamd-filter serve\n" in unit
    assert "ReadWritePaths" not in unit
    assert (root / "usr/local/share/spamd-filter/config/dovecot/spamd-filter/junk.sieve").exists()


@pytest.mark.parametrize(
    ("options", "answers"),
    [((), f"n\nsoon\n0\n{10**30}\n 45 \n"), (("--mode", "filter", "--keep-days", "45"), "")],
)
def test_answers_or_options_go_into_the_config(root, options, answers):
    setup(root, *options, answers=answers)
    settings = config.load(root / CONFIG)
    assert (settings.mode, settings.quarantine.keep_days) == ("filter", 45)


def test_running_again_keeps_the_config_and_fits_the_units_to_it(root):
    setup(root, "--yes")
    mine = "listen: 127.0.0.1:7025\nstate_dir: /srv/filter\nmilter: {listen: /srv/run/milter}\n"
    (root / CONFIG).write_text(mine)
    assert "do not change it" in setup(root, "--mode", "filter")
    assert (root / CONFIG).read_text() == mine
    assert "ListenStream=127.0.0.1:7025\n" in (root / UNITS / "spamd-filter.socket").read_text()
    unit = (root / UNITS / "spamd-filter.service").read_text()
    assert "ReadWritePaths=-/srv/filter\nReadWritePaths=-/srv/run\n" in unit


def test_the_config_fits_the_sites_postfix(root, postfix):
    with (postfix.etc / "master.cf").open("a") as master:
        master.write("smtp inet n - y - - smtpd\n127.0.0.1:10025 inet n - y - - smtpd\n")
    postfix.postconf("recipient_delimiter=-", "message_size_limit=209715200")
    original = (postfix.etc / "master.cf").read_text()
    said = setup(root, "--yes", "--postfix-config", postfix.etc)
    settings = config.load(root / CONFIG)
    assert 10025 not in (settings.listen.port, settings.next_hop.port)
    assert settings.recipient_delimiter == "-"
    assert settings.limits.message_mb > 200
    assert f"content_filter=spamd-filter:[127.0.0.1]:{settings.listen.port}\n" in said
    assert (postfix.etc / "master.cf").read_text() == original


def test_one_command_installs_and_wires_and_one_removes(root, postfix, site, sink):
    start_apart(postfix, site)
    places = "--root", root, "--postfix-config", postfix.etc
    site.cli("setup", *places, *COMMAND, "--apply", "--service", postfix.service, check=True)
    assert "wired to it already" in site.cli("setup", *places, *COMMAND, check=True).stdout
    postfix.send(mail.SPAM)
    postfix.wait_until_empty()
    assert site.cli("setup", "undo", *places).returncode == 1
    assert (root / UNITS / "spamd-filter.service").exists()
    site.cli("setup", "undo", "--force", *places, check=True)
    assert not [path for path in (root / "usr/local").rglob("*") if path.is_file()]
    assert not list((root / "etc/fish/completions").iterdir())
    assert "spamd-filter" not in postfix.postconf("-M")
    assert len(site.held()) == 1


@pytest.mark.parametrize("hidden", ["script", "python", "closed"])
def test_a_command_that_the_service_could_not_run_is_refused(root, hidden):
    (root / "home").mkdir()
    if hidden == "closed":
        (root / "opt").chmod(0o700)
    else:
        path = root / ("opt/bin/spamd-filter" if hidden == "script" else "usr/bin/python3")
        path.symlink_to(os.path.relpath(path.rename(root / "home/real"), path.parent))
    done = run("setup", "--yes", "--root", root, *COMMAND)
    assert done.returncode == 1
    assert "PIPX_HOME=/opt/pipx" in done.stderr
    assert not (root / CONFIG).exists()


def test_options_before_a_subcommand_are_not_ignored(root):
    assert run("setup", "--root", root, "undo").returncode == 2


def test_the_units_pass_verification(root):
    setup(root, "--yes")
    (root / "bin").mkdir()
    shutil.copy("/bin/sh", root / "bin")
    shutil.copytree("/lib/systemd/system", root / "usr/lib/systemd/system", symlinks=True)
    units = [path.name for path in (root / UNITS).iterdir()]
    assert {"spamd-filter.service", "spamd-filter.socket"} <= set(units)
    command = ["systemd-analyze", "verify", "--root", root, *units]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


def test_bash_completes_commands(root):
    setup(root, "--yes")
    script = (
        f"source {root}/usr/local/share/bash-completion/completions/spamd-filter\n"
        "COMP_WORDS=(spamd-filter setup by) COMP_CWORD=2\n"
        '_spamd_filter_completion spamd-filter; echo "${COMPREPLY[@]}"'
    )
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    assert subprocess.check_output(["bash", "-c", script], env={"PATH": path}) == b"bypass\n"


def test_dns_lists_are_used_only_if_they_work_and_the_admin_says_yes(root, folder):
    lists = Rbldnsd(folder, {"bl.spamcop.net": {"ip4set": ["127.0.0.2 :2"]}}).start()
    resolver = Unbound(folder, [], lists).start()
    mine = f"# Mine\ndns: {{resolver: '{resolver.address}'}}\n"
    (root / CONFIG).parent.mkdir()
    (root / CONFIG).write_text(mine)

    def answer(text):
        ours, terminal = os.openpty()
        os.write(ours, text)
        command = [sys.executable, "-m", "spamd", "setup", "--root", root]
        said = subprocess.check_output(command, stdin=terminal, text=True)
        os.close(ours), os.close(terminal)
        return said

    try:
        assert "DNS lists are off" in setup(root, answers="y\n")
        assert "spamcop.net/bl.shtml" in answer(b"\n")
        assert (root / CONFIG).read_text() == mine
        answer(b"y\n")
    finally:
        resolver.stop()
        lists.stop()
    assert [each.zone for each in config.load(root / CONFIG).dns_lists] == ["bl.spamcop.net"]
    assert (root / CONFIG).read_text().startswith(mine)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "workers: 2\n",
        "{workers: 2}",
        "outgoing:\n  #listen: null\n\n# Next\nworkers: 2\n",
        "outgoing:\n  hourly_spam: 9\n# Next\nworkers: 2\n",
        "outgoing: {listen: null}\nworkers: 2\n",
        "  workers: 2\n",
    ],
)
def test_a_setting_is_added_to_any_layout(tmp_path, text):
    path = tmp_path / "config.yaml"
    path.write_text(text)
    changed = with_setting(path, "outgoing.listen", "127.0.0.1:10027")
    settings = config.parse(changed, path)
    assert (settings.outgoing.listen.port, settings.workers) == (10027, 2 if text else "auto")
    assert changed.count("#") == text.count("#")


def test_a_tree_gets_its_own_command_if_it_has_one(root):
    assert run("setup", "--yes", "--root", root).returncode == 0
    unit = root / UNITS / "spamd-filter.service"
    assert f"ExecStart={Path(sys.executable).with_name('spamd-filter')} serve" in unit.read_text()
    shutil.copytree(root / "opt/bin", root / "usr/local/bin")
    assert run("setup", "--yes", "--root", root).returncode == 0
    assert "ExecStart=/usr/local/bin/spamd-filter serve" in unit.read_text()
