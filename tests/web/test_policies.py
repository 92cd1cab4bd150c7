import math

import pytest

from kit.desk import BO
from spamd.errors import Failure
from spamd.operations import policies
from spamd.store.lists import Lists


@pytest.fixture
def changes(desk):
    return policies.Policies(desk.database, desk.settings, "root")


def test_values_are_stored_as_the_matcher_expects_them(changes):
    for kind, typed, stored in (
        ("link", "HTTPS://Shop.Example:8080/x?y", "shop.example"),
        ("link", "*.shop.example.", "shop.example"),
        ("attachment", "*.ISO", "iso"),
        ("attachment", "Application/ZIP", "application/zip"),
        ("client", " 192.0.2.7/24", "192.0.2.0/24"),
        ("client", "2001:DB8::1", "2001:db8::1/128"),
        ("phrase", "发票", "发票"),
    ):
        assert changes.add_rule(kind, typed, 5, 1).value == stored
    for typed, stored in (
        ("Ann <Ann+x@Example.org>", "ann@example.org"),
        ("mailto:ann@example.org", "ann@example.org"),
        ("*@Example.org", "example.org"),
        ("@example.org ", "example.org"),
    ):
        assert changes.add_entry("", "block", typed).sender == stored


def test_what_could_break_filtering_is_not_stored(desk, changes):
    for kind, value, points, days in (
        ("client", "192.0.2.0/33", 5, 1),
        ("link", "not a host", 5, 1),
        ("link", "http://[", 5, 1),
        ("attachment", ".", 5, 1),
        ("phrase", " \u200b a ", 5, 1),
        ("phrase", "gift card", math.nan, 1),
        ("phrase", "gift card", 5, math.inf),
        ("phrase", "gift card", 5, 0),
    ):
        with pytest.raises(Failure):
            changes.add_rule(kind, value, points, days)
    for scope, sender in (("", ""), ("", "a b"), ("@", "example.org"), ("", "a@b@c"), ("", ".")):
        with pytest.raises(Failure):
            changes.add_entry(scope, "allow", sender)
    with pytest.raises(Failure, match="IP address"):  # it would never match
        changes.add_entry("", "block", "192.0.2.1")
    with pytest.raises(Failure, match="below"):
        changes.set_preference(BO, {"tag": 12.0}, None)  # the site holds from 10
    assert Lists(desk.database).version() == 0


def test_a_mailbox_cannot_grow_its_lists_without_end(changes, monkeypatch):
    monkeypatch.setattr(policies, "MOST_ENTRIES", 1)
    changes.add_entry(BO, "allow", "a.example")
    assert changes.add_entry(BO, "block", "a.example").kind == "block"
    with pytest.raises(Failure, match="at most"):
        changes.add_entry(BO, "block", "b.example")
