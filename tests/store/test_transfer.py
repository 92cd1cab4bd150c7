"""Backup, restore, the move to PostgreSQL, export, and migrations."""

import json
import mailbox
import subprocess
import sys

import pytest
from sqlalchemy import inspect

from kit import mail
from kit.ports import wait_for
from spamd.errors import StoreError
from spamd.store import Database, migrations
from spamd.store.schema import advance

RECIPIENTS = ["Bo+x@example.com", "用户@example.com"]
SETTINGS = ("synchronous_commit", "lock_timeout")


def fill(site):
    site.start().send(mail.SPAM, "", RECIPIENTS)
    site.cli("train", "--spam", "-", input=mail.HAM, check=True)
    site.cli("list", "block", "spammer.example", check=True)


def contents(site):
    verdict = site.cli("check", "--json", "-", input=mail.HAM, check=True).stdout
    return site.held(), verdict, site.cli("list", "show", check=True).stdout


def test_a_backup_of_a_running_site_restores_into_either_database(new_site, database_url, sink):
    source, target = new_site().configure(database=database_url), new_site()
    fill(source)
    backup = source.folder / "backup"
    source.cli("backup", backup, check=True)
    assert backup.stat().st_mode & 0o077 == 0
    assert source.cli("backup", backup).returncode == 1
    before = contents(source)
    target.cli("restore", backup, check=True)
    assert contents(target) == before
    source.send(mail.SPAM, "later@example.org")
    source.cli("list", "block", "later.example", check=True)
    source.cli(
        "quarantine", "release", "--recipient", RECIPIENTS[0], before[0][0]["id"], check=True
    )
    assert sink.messages[0].data.endswith(mail.SPAM)
    held = source.held()
    assert "--replace" in source.cli("restore", backup).stderr
    source.cli("restore", "--replace", backup, check=True)
    assert contents(source) == (held, *before[1:])  # the lists go back, and the mail does not
    [saved] = source.settings.state_dir.glob("before-restore-*")
    target.cli("restore", "--replace", saved, check=True)
    assert target.held() == held


def test_a_file_that_is_no_backup_changes_nothing(site):
    fill(site)
    for content in (b"", b"not a database" * 100):
        (site.folder / "file").write_bytes(content)
        done = site.cli("restore", "--replace", site.folder / "file")
        assert (done.returncode, "is not a backup" in done.stderr) == (1, True)
    assert len(site.held()) == 1


def test_moving_to_postgresql_under_a_running_daemon(site, postgres):
    fill(site)
    before, url = contents(site), postgres.new_database()
    site.cli("move", url, check=True)
    assert site.settings.database == url
    assert contents(site) == before
    assert site.send(mail.SPAM, "later@example.org").startswith("451")
    assert site.send(mail.make("Lunch at noon?")).startswith("250")
    site.reload()
    wait_for(lambda: site.send(mail.SPAM, "later@example.org").startswith("250"))
    assert len(site.held()) == 2


def test_export_with_the_daemon_down(site):
    fill(site)
    site.stop()
    out = site.folder / "out"
    site.cli("export", out, check=True)
    [held] = (out / "held").glob("*.eml")
    envelope = json.loads(held.with_suffix(".json").read_text())
    assert (held.read_bytes(), envelope["sender"], envelope["recipients"]) == (
        mail.SPAM,
        "",
        RECIPIENTS,
    )
    assert [each["Subject"] for each in mailbox.Maildir(out / "spam")] == ["Re: build failure"]
    assert len(mailbox.Maildir(out / "ham")) == 0
    assert (out / "block.txt").read_text() == "spammer.example\n"
    assert site.cli("export", out).returncode == 1


# A later release, whose migration adds a column and is killed halfway if asked.
LATER_RELEASE = """
import os, sys
from spamd.cli import main
from spamd.store import migrations
def step(connection):
    connection.exec_driver_sql("ALTER TABLE rules ADD COLUMN later TEXT")
    if os.environ.get("DIE"): os.kill(os.getpid(), 9)
migrations.STEPS.append(step)
main()
"""


def test_a_migration_is_whole_or_absent_and_takes_a_backup(new_site, database_url):
    site = new_site().configure(database=database_url)
    fill(site)
    held = site.held()
    later = [sys.executable, "-c", LATER_RELEASE, *site.command[3:], "quarantine", "list", "--json"]
    assert subprocess.run(["env", "DIE=1", *later]).returncode == -9
    with Database.open(site.settings) as database, database.reading() as connection:
        assert "later" not in [each["name"] for each in inspect(connection).get_columns("rules")]
    assert [json.loads(subprocess.check_output(later))] == held
    # The running daemon is now an older host that has met a newer schema.
    assert "upgrade spamd-filter on this host" in site.cli("quarantine", "list").stderr
    for _ in range(2):
        assert site.send(mail.SPAM, "later@example.org").startswith("451")
        assert site.send(mail.make("Lunch at noon?")).startswith("250")
        site.kill()
        site.start()
    fresh = new_site()
    fresh.cli("restore", max(site.settings.state_dir.glob("before-schema-*")), check=True)
    assert fresh.held() == held


def test_a_newer_schema_is_left_alone(site):
    with Database.open(site.settings) as database:
        with database.writing() as connection:
            advance(connection, migrations.VERSION)
        with pytest.raises(StoreError, match="upgrade"), database.reading():
            pass


def test_an_option_in_the_url_leaves_ours_in_force(site, postgres):
    url = postgres.new_database()
    site.configure(database=url + "&?"["?" not in url] + "options=-c%20synchronous_commit%3Doff")
    with Database.open(site.settings) as database, database.writing() as connection:
        shown = [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in SETTINGS]
    assert shown == ["on", "10s"]
