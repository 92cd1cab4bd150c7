"""State directories that released versions wrote. Never change one; add one with each format."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import NullPool, create_engine

from kit import mail
from spamd.operations import accounts
from spamd.store import Database, copying

RELEASED = sorted(Path(__file__).with_name("released").glob("*.tar.xz"))


@pytest.fixture(params=RELEASED, ids=lambda path: path.name)
def old(request, site):
    shutil.unpack_archive(request.param, site.folder)
    return site


def verdict(site, raw, *options):
    return json.loads(site.cli("check", "--json", *options, "-", input=raw, check=True).stdout)


def stored(site):
    commands = (["history"], ["lessons"], ["list", "show"], ["policy", "show"], ["user", "list"])
    return site.held(), [
        sorted(site.cli(*command, check=True).stdout.split("\n")) for command in commands
    ]


def test_everything_stored_is_still_there(old, sink):
    held = {each["sender"]: each for each in old.held()}
    assert held[""]["recipients"] == ["Bo+x@example.com", "用户@example.com"]
    assert verdict(old, mail.HAM)["verdict"] == "spam"
    assert verdict(old, mail.HAM, "--to", "abuse@example.com")["action"] == "deliver"
    assert verdict(old, b"", "--from", "a@spammer.example")["action"] == "quarantine"
    lessons = map(json.loads, old.cli("lessons", "--json").stdout.splitlines())
    assert sum(lesson["counts_for"] == "the site" for lesson in lessons) == 2
    assert "Re: build failure" in old.cli("history", "4AB12CE").stdout
    with Database.open(old.settings) as database:
        assert accounts.log_in(database, "admin", "a password for the test")
    old.cli("quarantine", "release", held["large@example.org"]["id"], check=True)
    assert sink.messages[0].data.endswith(b"C.34X\r\n" + b"a line of padding\r\n" * 70_000)


@pytest.mark.parametrize("old", RELEASED[1:], ids=lambda path: path.name, indirect=True)
def test_what_schema_2_added_is_still_there(old):
    old.configure(local_domains=["example.com"])
    sale = mail.make(
        "Our garden furniture is half price until Sunday.", "Sale", "shop@garden.example"
    )
    assert verdict(old, sale, "--to", "bo@example.com")["verdict"] == "spam"
    assert verdict(old, sale, "--to", "cy@example.com")["verdict"] != "spam"
    assert verdict(old, mail.make("We have a new bank account."))["action"] == "quarantine"
    assert "tom@supplier.example" in old.cli("correspondents", "list", check=True).stdout
    assert "tenant.example" in old.cli("user", "list", check=True).stdout


def test_it_ends_up_with_the_schema_of_a_new_database(old, new_site):
    """Fails when a table is changed without a migration."""

    def schema(site):
        site.held()
        with closing(sqlite3.connect(site.settings.state_dir / "store.sqlite")) as database:
            query = "SELECT m.type, m.name, c.name, c.type FROM sqlite_master m"
            return set(database.execute(f"{query} LEFT JOIN pragma_table_info(m.name) c"))

    assert schema(old) == schema(new_site())


def test_a_backup_that_it_wrote_is_restored(old, new_site, database_url):
    fresh = new_site().configure(database=database_url)
    fresh.cli("restore", old.settings.state_dir / "store.sqlite", check=True)
    assert stored(fresh) == stored(old)


def test_the_same_tables_in_postgresql_are_migrated(old, new_site, postgres):
    moved = new_site().configure(database=postgres.new_database())
    source = create_engine(f"sqlite:///{old.settings.state_dir}/store.sqlite", poolclass=NullPool)
    url = moved.settings.database.replace("postgresql:", "postgresql+psycopg:")
    with source.connect() as rows, create_engine(url, poolclass=NullPool).begin() as target:
        copying.tables(rows, target)
    assert stored(moved) == stored(old)


def test_erase_reaches_the_copies_that_were_saved_on_the_way(old, folder):
    old.cli("backup", folder / "backup", check=True)
    old.cli("restore", "--replace", folder / "backup", check=True)
    saved = list(old.settings.state_dir.glob("before-*"))
    assert saved and all(b"large@example.org" in path.read_bytes() for path in saved)
    old.cli("erase", "large@example.org", check=True)
    for path in filter(Path.is_file, old.settings.state_dir.iterdir()):
        assert b"large@example.org" not in path.read_bytes(), path
    for path in saved:
        old.cli("restore", "--replace", path, check=True)
        assert [each["sender"] for each in old.held()] == [""]
