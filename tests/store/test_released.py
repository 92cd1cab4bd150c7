"""State directories that released versions wrote. Never change one; add one with each format."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kit import mail
from spamd.operations import accounts
from spamd.store import Database

RELEASED = sorted(Path(__file__).with_name("released").glob("*.tar.xz"))


@pytest.fixture(params=RELEASED, ids=lambda path: path.name)
def old(request, site):
    shutil.unpack_archive(request.param, site.folder)
    return site


def verdict(site, raw, *options):
    return json.loads(site.cli("check", "--json", *options, "-", input=raw, check=True).stdout)


def test_everything_stored_is_still_there(old, sink):
    held = {each["sender"]: each for each in old.held()}
    assert held[""]["recipients"] == ["Bo+x@example.com", "用户@example.com"]
    assert verdict(old, mail.HAM)["verdict"] == "spam"
    assert verdict(old, mail.HAM, "--to", "abuse@example.com")["action"] == "deliver"
    assert verdict(old, b"", "--from", "a@spammer.example")["action"] == "quarantine"
    assert len(old.cli("lessons", "--json").stdout.splitlines()) == 2
    assert "Re: build failure" in old.cli("history", "4AB12CE").stdout
    with Database.open(old.settings) as database:
        assert accounts.log_in(database, "admin", "a password for the test")
    old.cli("quarantine", "release", held["large@example.org"]["id"], check=True)
    assert sink.messages[0].data.endswith(b"C.34X\r\n" + b"a line of padding\r\n" * 70_000)


def test_it_ends_up_with_the_schema_of_a_new_database(old, new_site):
    """Fails when a table is changed without a migration."""

    def schema(site):
        site.held()
        with closing(sqlite3.connect(site.settings.state_dir / "store.sqlite")) as database:
            query = "SELECT m.type, m.name, c.name, c.type FROM sqlite_master m"
            return set(database.execute(f"{query} LEFT JOIN pragma_table_info(m.name) c"))

    assert schema(old) == schema(new_site())
