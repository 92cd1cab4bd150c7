import pytest

from kit.desk import BO, CY, banner
from spamd.errors import Failure
from spamd.operations import policies
from spamd.operations.actor import Actor, Forbidden
from spamd.operations.policies import with_levels
from spamd.store.lists import Lists

NET = Actor.admin("net", frozenset(["example.net"]))


@pytest.fixture
def changes(desk):
    return policies.Policies(desk.database, desk.settings, Actor.admin("root"))


def test_what_is_plainly_meant_is_corrected(changes):
    for typed, stored in (
        ("Ann <Ann+x@Example.org>", "ann@example.org"),
        ('"Lee, Ann (ann@old.example)" <ann@example.org>,', "ann@example.org"),
        ("mailto:ann@example.org", "ann@example.org"),
        ("spam@shop.example;", "spam@shop.example"),
        ("“spam＠shop。example”\u200b", "spam@shop.example"),
        ("*@Example.org", "example.org"),
        ("@Bücher.example. ", "xn--bcher-kva.example"),
        ("*.ru", ".ru"),
        ("News-*@Example.org", "news-*@example.org"),
        ("[192.0.2.1]", "192.0.2.1"),
        ("192.0.2.7/24", "192.0.2.0/24"),
        ("IPv6:2001:DB8::/32", "2001:db8::/32"),
    ):
        assert changes.add_entry("", "block", typed).sender == stored
        assert changes.standing("", typed).entry.sender == stored
        assert changes.remove_entry("", typed).sender == stored


def test_what_could_never_match_is_refused_with_the_cause(desk, changes):
    for sender, cause in (
        ("", "neither"),
        ("Amazon", "neither"),
        ("张三", "neither"),
        ("a b", "neither"),
        ("a@b@c", "not a mail address"),
        ("spam@shop", "end of its domain"),
        ("a@one.example, b@two.example", "one at a time"),
        ("a@one.example; Bo <b@two.example>", "one at a time"),
        ("https://shop.example/", "link"),
        ("*@*", "every sender"),
        ("192.0.2", "no IP address"),
        ("0.0.0.0/0", "every address"),
    ):
        with pytest.raises(Failure, match=cause):
            changes.add_entry("", "allow", sender)
    for scope in ("bob", "@", "b*@example.com"):
        with pytest.raises(Failure):
            changes.add_entry(scope, "allow", "example.org")
    with pytest.raises(Failure, match=r"hold threshold \(10\) would be below the tag"):
        changes.set_preference(BO, {"tag": 12.0}, None)
    assert Lists(desk.database).version() == 0


def test_a_mailbox_cannot_grow_its_lists_without_end(changes, monkeypatch):
    monkeypatch.setattr(policies, "MOST_ENTRIES", 1)
    changes.add_entry(BO, "allow", "a.example")
    assert changes.add_entry(BO, "block", "a.example").kind == "block"
    with pytest.raises(Failure, match="at most"):
        changes.add_entry(BO, "block", "b.example")


def test_an_actor_reaches_only_their_own_scopes(desk, changes):
    for scope in ("", BO, "di@example.net"):
        changes.add_entry(scope, "block", "a.example")
        changes.set_preference(scope, {"tag": 4.0}, None)
    for actor, own in ((NET, "di@example.net"), (Actor.recipient(BO), BO)):
        limited = policies.Policies(desk.database, desk.settings, actor)
        assert [each.scope for each in (*limited.entries(), *limited.preferences())] == [own, own]
        assert limited.configured() == []
        for scope in ("", "example.com", CY):
            for method, *arguments in (
                (limited.add_entry, "allow", "a.example"),
                (limited.remove_entry, "a.example"),
                (limited.standing, "a.example"),
                (limited.set_preference, {}, True),
                (limited.in_force,),
            ):
                with pytest.raises(Forbidden):
                    method(scope, *arguments)


def test_allow_and_block_say_what_will_really_happen(desk, changes):
    admin = desk.admin()

    def said(do, sender, scope=""):
        return banner(admin.submit("/policy", do=do, sender=sender, scope=scope))

    assert said("block", "ads@shop.example", BO).startswith("Blocked ads@shop.example.")
    for sender in ("ads@shop.example", "shop.example"):
        text = said("allow", sender)
        assert f"ads@shop.example stays blocked for {BO}" in text and "Allowed" not in text
    assert said("allow", "shop.example", CY).startswith("Allowed shop.example.")
    assert "is allowed, by the entry ads@shop.example for the whole site" in said(
        "unlist", "ads@shop.example", BO
    )
    changes.set_preference(BO, {}, True)
    own = desk.visitor().submit(desk.link(BO) + "/settings", do="block", sender="x@example.org")
    assert "Filtering is off" in banner(own) and "will be held" not in banner(own)
    looked_up = admin.get("/policy", params={"about": "x@example.org", "for": BO})
    assert f"is blocked, by the entry x@example.org for {BO}" in looked_up.text


def test_saving_one_threshold_keeps_the_rest(desk, changes):
    changes.set_preference(BO, {"quarantine": 15.0}, True)
    admin, blank = desk.admin(), dict.fromkeys(("tag", "quarantine", "reject", "filtering"), "")
    saved = admin.submit("/policy", do="set", scope=BO, **blank | {"tag": "4"})
    assert banner(saved) == f"Saved for {BO}: hold 15, tag 4, filtering off."
    saved = admin.submit("/policy", do="set", scope=BO, edited=BO, **blank | {"tag": "3"})
    assert banner(saved) == f"Saved for {BO}: tag 3."
    refused = admin.submit("/policy", do="set", scope=BO, quarantine="2")
    assert "hold threshold" in banner(refused) and "quarantine" not in banner(refused)
    admin.submit("/policy", do="clear", scope=BO)
    assert changes.preferences() == []


def test_a_recipient_is_told_of_a_reject_threshold_and_can_still_opt_out(desk, changes):
    changes.set_preference(BO, {"quarantine": 20.0}, None)
    changes.set_preference("example.com", {"reject": 12.0}, None)
    client, page = desk.visitor(), desk.link(BO) + "/settings"
    assert "scores 20 or more is rejected" in client.get(page).text
    assert (
        banner(client.submit(page, do="set", tag="", quarantine="20", filtering="off")) == "Saved."
    )
    assert changes.in_force(BO)[1] is True


def test_a_threshold_may_be_typed_with_a_decimal_comma_or_full_width_digits():
    assert with_levels({}, tag="5,5", quarantine="１２．５") == {"tag": 5.5, "quarantine": 12.5}
    with pytest.raises(Failure, match="must be a number"):
        with_levels({}, tag="1,000")
