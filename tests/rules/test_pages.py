import re

import pytest

from kit import mail
from kit.desk import BO, Desk, banner

DI = "di@example.net"


@pytest.fixture
def desk(site, database_url):
    with Desk(site.configure(database=database_url)) as made:
        yield made


def counts(response):
    return re.findall(r"<strong>(\d+)</strong> of (\d+) (\w+)", response.text)


def test_a_rule_is_tried_saved_counted_changed_and_removed(desk, run):
    run("train", "--ham", "-", input=mail.make("Your gift card for the team", "Good <b>one"))
    desk.hold("A gift card")
    desk.hold("Something else")
    admin, form = desk.admin(), {"kind": "phrase", "value": "gift card", "name": "GIFT"}
    tried = admin.submit("/rules", do="try", **form)
    assert counts(tried) == [("1", "1", "ham"), ("1", "2", "held"), ("0", "0", "spam")]
    assert "Good &lt;b&gt;one" in tried.text and run("rule", "show", "--json") == ""
    combined = run("rule", "add", "when", "CONTENT and not GTUBE", "--dry-run")
    assert combined.startswith("1 of 1 ham lessons") and "2 of 2 held" in combined
    assert banner(admin.submit("/rules", do="add", **form)) == "Added the rule."
    assert admin.submit("/rules", do="add", **form).status_code == 400
    desk._pipeline.refresh()
    desk.hold("Another gift card")
    [link] = re.findall(r'href="\./(rules\?caught=(\w+))#caught">1<', admin.get("/rules").text)
    assert "Another gift card" in admin.get(link[0]).text
    assert 'value="gift card"' in admin.get("/rules", params={"edit": link[1]}).text
    admin.submit("/rules", do="add", rule=link[1], points="-3", **form)
    assert run.points(mail.make("A gift card"))["GIFT"] == -3
    assert banner(admin.submit("/rules", do="remove", rule=link[1])) == "Removed the rule."


def test_a_domain_admin_has_only_their_own_rules_and_mail(desk, run):
    foreign = run("rule", "add", "text", "secret word", "--name", "THEIRS", "--for", BO).strip()
    run("rule", "add", "text", "banned word", "--name", "SITE", "--action", "hold")
    run("train", "--ham", "-", input=mail.make("A gift card", "Foreign lesson"))
    admin = desk.admin("net", ["example.net"])
    form = {"kind": "phrase", "value": "gift card", "scope": "example.net"}
    assert admin.submit("/rules", do="add", **form).status_code == 200
    desk._pipeline.refresh()
    desk.hold("Foreign gift card")
    desk.hold("Shared gift card", to=(BO, DI))
    tried = admin.submit("/rules", do="try", **form)
    assert counts(tried) == [("0", "0", "ham"), ("1", "1", "held"), ("0", "0", "spam")]
    for response in (tried, admin.get("/rules", params={"edit": foreign, "caught": foreign})):
        assert not re.search(f"Foreign|secret|banned|{BO}", response.text)
    for wrong, status in (
        ({"scope": ""}, 403),
        ({"scope": BO}, 403),
        ({"rule": foreign}, 400),
        ({"name": "SITE", "value": "other"}, 400),  # it would hide the site's least action
        ({"kind": "when", "value": "THEIRS"}, 400),
    ):
        assert admin.submit("/rules", do="add", **form | wrong).status_code == status
    assert admin.submit("/rules", do="remove", rule=foreign).status_code == 400
