"""`setup dovecot`, and the files for each version."""

import os
import re
import subprocess

import pytest

from kit.dovecot import Dovecot

JUNK = "etc/dovecot/conf.d/95-spamd-filter-junk.conf"


@pytest.fixture
def dovecot(root):
    return Dovecot(root / "etc/dovecot").configure("!include_try conf.d/*.conf")


def test_the_files_are_installed_and_an_edited_one_is_kept(site, root, dovecot):
    site.cli("setup", "dovecot", "--root", root, check=True)
    assert (dovecot.folder / "spamd-filter/learn.svbin").exists()
    assert os.access(dovecot.folder / "spamd-filter/submit", os.X_OK)
    assert "spamd-learn:" in (root / "etc/group").read_text()
    shipped = (root / JUNK).read_text()
    (root / JUNK).write_text(f"{shipped}# Mine\n")
    assert f"{JUNK}.old" in site.cli("setup", "dovecot", "--root", root, check=True).stdout
    assert (root / JUNK).read_text() == shipped
    assert (root / f"{JUNK}.old").read_text().endswith("# Mine\n")


def test_undo_leaves_dovecot_as_it_was(site, root, dovecot):
    def state():
        command = ["doveconf", "-n", "-c", dovecot.config_path]
        return sorted(dovecot.folder.rglob("*")), subprocess.check_output(command)

    (dovecot.folder / "conf.d").mkdir()
    paths, settings = state()
    assert "dovecot" not in site.cli("setup", "undo", "--root", root, check=True).stdout
    site.cli("setup", "dovecot", "--root", root, check=True)
    assert "doveadm reload" in site.cli("setup", "undo", "--root", root, check=True).stdout
    assert state() == (paths, settings)

    site.cli("setup", "dovecot", "--root", root, check=True)
    (root / JUNK).write_text(f"{(root / JUNK).read_text()}# Mine\n")
    assert f"{JUNK}.removed" in site.cli("setup", "undo", "--root", root, check=True).stdout
    assert (root / f"{JUNK}.removed").read_text().endswith("# Mine\n")
    assert state() == (sorted([*paths, root / f"{JUNK}.removed"]), settings)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("plugin {\n sieve_before = /etc/mine.sieve\n}", "sieve_before = /etc/mine.sieve"),
        ("no_such_setting = 1", "Dovecot is as it was"),
    ],
)
def test_a_dovecot_that_they_do_not_fit_is_left_alone(site, root, dovecot, line, cause):
    dovecot.configure(line)
    assert cause in site.cli("setup", "dovecot", "--root", root).stderr
    assert not (root / JUNK).exists()


@pytest.mark.parametrize(
    ("version", "setting"), [("2.3.19.1", "plugin"), ("2.4.1-4", "sieve_script")]
)
def test_setup_offers_the_files_of_the_version(site, root, folder, monkeypatch, version, setting):
    (folder / "dovecot").write_text(f"#!/bin/sh\necho '{version} (7d8c0e5759)'\n")
    (folder / "dovecot").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
    site.cli("setup", "--yes", "--root", root, check=True)
    files = (root / "usr/local/share/spamd-filter/config/dovecot/conf.d").iterdir()
    assert [bool(re.search(f"(?m)^{setting} ", path.read_text())) for path in files] == [True] * 2
