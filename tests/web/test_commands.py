import json
import os
import random
import subprocess

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from kit import mail
from kit.desk import BO, CY, PASSWORD
from spamd.cli import cli
from spamd.decision import Decision
from spamd.envelope import Addressee, Recipient
from spamd.install.wiring import TEST_RECIPIENT
from spamd.operations.actor import Actor
from spamd.operations.teaching import Lessons
from spamd.store import erasure, history, lessons
from spamd.store.schema import metadata
from spamd.store.summary import Summary


def run(desk, *args, status=0, input=None):
    """In this process, which is quicker than `site.cli`."""
    result = CliRunner().invoke(cli, ["-c", str(desk.site.config_path), *args], input=input)
    assert result.exit_code == status, (result.output, result.exception)
    return result


def lines(desk, *args):
    return [json.loads(line) for line in run(desk, *args, "--json").stdout.splitlines()]


def test_list_show_release_and_delete(desk, sink):
    raw = mail.make("Red \x1b[31m\x9b text", "Bell\x07 \x1b]0;x 发票")
    first = desk.hold(raw=raw, to=("Bo+x@Example.com",), sender="")
    second = desk.hold("Other", 11)
    listed = lines(desk, "quarantine", "list")
    assert [found["id"] for found in listed] == [first, second]
    assert (listed[0]["sender"], listed[0]["recipients"]) == ("", ["Bo+x@Example.com"])
    assert [found["id"] for found in lines(desk, "quarantine", "list", "發票")] == [first]
    for command in (("quarantine", "show", first), ("quarantine", "list"), ("history",)):
        shown = run(desk, *command).stdout
        assert "发票" in shown and shown.replace("\n", "").isprintable()
    assert run(desk, "quarantine", "show", "--raw", first).stdout_bytes == raw
    assert "unknown" in run(desk, "quarantine", "release", "unknown", first, status=1).stderr
    run(desk, "quarantine", "delete", second)
    assert len(sink.messages) == 1 and desk.held() == {}
    for command in ("show", "release", "confirm", "delete"):
        run(desk, "quarantine", command, first, status=1)
    story = run(desk, "history", first).stdout
    assert (
        f"Held for {BO}, score 12.0. The score alone decided." in story and "released by" in story
    )
    assert [entry["action"] for entry in lines(desk, "history", "--actions")] == [
        "deleted",
        "released",
    ]


@pytest.mark.parametrize(
    ("args", "problem"),
    [
        (("quarantine", "delete", "ID", "--recipient", ""), "a mailbox or a domain"),
        (("quarantine", "delete", "ID", "--recipient", "\udcff"), "no held message"),
        (("quarantine", "list", "--recipient", "@"), "a mailbox or a domain"),
        (("quarantine", "list", "--since", "0001-01-01"), "give a time such as"),
        (("quarantine", "list", "--limit", "9" * 30), "not in the range"),
        (("quarantine", "list", "x" * 70_000), "at most 1,000"),
        (("history", "x" * 70_000), "at most 1,000"),
        (("policy", "set", "--opt-out", "--for", " "), "a mailbox or a domain"),
        (("report", "--days", "nan"), "a number"),
        (("user", "add", "ops", "--password-stdin"), "not UTF-8"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(desk, args, problem):
    held_id = desk.hold()
    given = ["-c", str(desk.site.config_path), *(held_id if a == "ID" else a for a in args)]
    result = CliRunner().invoke(cli, given, input=b"caf\xe9 au lait\n")
    assert result.exit_code and problem in result.stderr
    assert desk.held() == {"Notes": [BO]} and lines(desk, "policy", "show") == []


def test_the_original_does_not_drive_a_terminal(desk):
    held_id = desk.hold(raw=mail.HAM + b"\x1b]0;title\x07 end\r\n")
    screen, terminal = os.openpty()
    with os.fdopen(screen, "rb", 0) as screen, os.fdopen(terminal, "wb") as terminal:
        command = [*desk.site.command, "quarantine", "show", "--raw", held_id]
        subprocess.run(command, stdout=terminal, check=True)
        shown = b""
        while b" end" not in shown:
            shown += screen.read(4096)
    assert b"title" in shown and b"\x1b" not in shown


def test_check_sees_a_confirmation_at_once(desk):
    raw = mail.make("Our quarterly zebra brochure is enclosed with compliments of the season.")
    run(desk, "quarantine", "confirm", desk.hold(raw=raw))
    assert json.loads(desk.site.cli("check", "--json", "-", input=raw).stdout)["verdict"] == "spam"


def test_rescoring_updates_scores_and_releases_only_on_request(any_desk, sink):
    held_id = any_desk.hold(raw=mail.HAM, score=15, to=(BO, CY))
    any_desk.hold(raw=mail.SPAM)
    run(any_desk, "list", "block", "example.org", "--for", CY)
    [found] = lines(any_desk, "quarantine", "rescore")
    assert (found["id"], found["old_score"], found["deliverable"]) == (held_id, 15, [BO])
    assert [m["score"] for m in lines(any_desk, "quarantine", "list")] == [found["score"], 1000]
    assert not sink.messages
    run(any_desk, "quarantine", "rescore", "--release")
    assert [got.recipients for got in sink.messages] == [[BO]]
    assert not list(lessons.each(any_desk.database))


def test_lists_policies_and_rules_can_be_set_shown_and_removed(desk):
    run(desk, "list", "allow", "A.example", "b@b.example", "--for", "Example.com")
    run(desk, "list", "remove", "a.example", "--for", "example.com")
    run(desk, "list", "remove", "b@b.example", status=1)
    assert lines(desk, "list", "show") == [
        {"scope": "example.com", "kind": "allow", "sender": "b@b.example"}
    ]
    run(desk, "policy", "set", "--for", BO, "--tag", "4", "--quarantine", "off")
    run(desk, "policy", "set", "--for", BO, "--tag", "inherit", "--opt-out")
    run(desk, "policy", "set", "--for", BO, "--tag", "nan", status=1)
    assert "quarantine off, filtering off" in run(desk, "policy", "show").stdout
    run(desk, "policy", "clear", "--for", BO)
    rule_id = run(desk, "rule", "add", "phrase", "gift card", "--points", "7").stdout.strip()
    assert [(rule["id"], rule["points"]) for rule in lines(desk, "rule", "show")] == [(rule_id, 7)]
    run(desk, "rule", "remove", rule_id)
    assert lines(desk, "rule", "show") == lines(desk, "policy", "show") == []


def test_users(desk):
    run(desk, "user", "add", "ops", input=f"{PASSWORD}\n{PASSWORD}\n")
    for command, name, password, problem in (
        ("add", "OPS", PASSWORD, "already"),
        ("add", "a b", PASSWORD, "letters"),
        ("add", "new", "short", "at least 8"),
        ("passwd", "new", PASSWORD, "no user"),
    ):
        done = run(desk, "user", command, name, "--password-stdin", input=password, status=1)
        assert problem in done.stderr
    assert "ops" in run(desk, "user", "list").stdout
    run(desk, "user", "remove", "ops")
    run(desk, "user", "remove", "ops", status=1)


def test_erase_leaves_no_trace_of_one_person_and_all_of_the_others(any_desk):
    desk, person = any_desk, "zed@example.com"
    by_them = mail.make("Text", "By them", author="Zed <Zed+x@example.com>")
    desk.hold("Shared", to=("Zed+a@Example.com", CY))
    desk.hold(raw=by_them, sender="bounces@example.net")
    desk.hold("Sent", sender="ZED@example.com")
    desk.hold("A namesake's", sender="lazed@example.com", to=("zed@example.com.example",))
    desk.actions(person).release(desk.hold("Released", to=(person,)))
    desk.actions().confirm(desk.hold(raw=by_them + b"more"))
    run(desk, "list", "block", person, "other.example", "--for", CY)
    run(desk, "list", "allow", "other.example", "--for", person)
    run(desk, "policy", "set", "--opt-out", "--for", person)
    run(desk, "erase", "Zed@example.com")
    assert desk.held() == {"Shared": [CY], "A namesake's": ["zed@example.com.example"]}
    assert [entry["sender"] for entry in lines(desk, "list", "show")] == ["other.example"]
    assert len(lines(desk, "history")) == 2 and not list(lessons.each(desk.database))
    with desk.database.reading() as connection:
        rows = [row for t in metadata.tables.values() for row in connection.execute(select(t))]
    files = [path for path in desk.settings.state_dir.iterdir() if path.suffix != ".model"]
    stored = repr([tuple(row) for row in rows]).encode() + b"".join(p.read_bytes() for p in files)
    others = stored.lower().replace(b"lazed@", b"").replace(b"zed@example.com.example", b"")
    assert b"zed@" not in others and b"zed+" not in others


def test_erase_leaves_nothing_in_the_unused_space_of_pages(desk):
    chance, events = random.Random(1), []
    for number in range(500):
        sender = f"{chance.choice(['zed', chance.random()])}@example.com"
        to = f"{chance.choice(['zed', f'zoe{chance.random()}'])}@example.com"
        outcome = history.Entry(Addressee(to, to), Decision("deliver", "ham", 0, 5), "")
        summary = Summary(str(number), number, 1, sender, "", "")
        events.append(history.Event(summary, [outcome], False))
    history.append(desk.database, events)
    run(desk, "erase", "zed@example.com")
    stored = b"".join(path.read_bytes() for path in desk.settings.state_dir.iterdir())
    assert b"zoe0." in stored and b"zed@" not in stored


def test_spam_can_be_held_while_erase_reads_the_lessons(desk, monkeypatch):
    desk.configure(recipient_delimiter="-")
    Lessons(desk.database, desk.settings, Actor.admin("root")).teach(
        mail.make("Text", author="zed-x@example.com"), spam=True
    )
    each = lessons.each

    def interrupted(database):
        for lesson in each(database):
            desk.hold("Meanwhile")
            yield lesson

    monkeypatch.setattr(lessons, "each", interrupted)
    assert erasure.erase(desk.database, desk.settings, "zed@example.com", "root")["lessons"] == 1
    assert desk.held() == {"Meanwhile": [BO]}


def observe(desk, count, score, upstream, **more):
    action = "quarantine" if score >= 10 else "tag" if score >= 5 else "deliver"
    for _ in range(count):
        desk.passed(
            f"At {score}", action, score=score, observed=True, upstream_spam=upstream, **more
        )


def test_the_report_compares_filters_and_suggests_thresholds(any_desk):
    assert "No mail" in run(any_desk, "report").stdout
    observe(any_desk, 30, -3, None, to=(BO, CY))
    observe(any_desk, 6, 6.2, False)
    observe(any_desk, 1, 2, True)
    observe(any_desk, 1, 0, None, to=(TEST_RECIPIENT,))
    observe(any_desk, 1, 20, True, reply="451 Later")
    assert lines(any_desk, "report")[0]["suggestion"] is None
    observe(any_desk, 30, 20, True)
    [report] = lines(any_desk, "report", "--examples", "2")
    assert report["actions"] == {"deliver": 31, "tag": 6, "quarantine": 30, "reject": 0}
    compared = report["comparison"]
    assert [compared[key] for key in ("both", "only_ours", "only_theirs", "neither")] == [
        30,
        6,
        1,
        30,
    ]
    assert [example["subject"] for example in compared["only_ours_examples"]] == ["At 6.2"] * 2
    assert "thresholds: {tag: 6.5, quarantine: 11.5}" in run(any_desk, "report").stdout


def test_with_no_other_filter_the_report_suggests_nothing(desk):
    for score in (0, 3, 4, 5, 8, 12):
        observe(desk, 13, score, None)
    [report] = lines(desk, "report")
    assert report["comparison"] is None and report["suggestion"] is None


def test_the_historys_json_has_each_copys_signals_and_the_short_evidence(desk):
    desk.hold(raw=mail.SPAM, score=1000, to=(BO, CY))
    [trace] = lines(desk, "history", "--outcome", "held", "--recipient", CY, "--since", "1h")
    assert trace["evidence"] == [["GTUBE", 1000]]
    [copy] = trace["fates"]
    assert (copy["mailbox"], copy["action"], copy["still_held"]) == (CY, "quarantine", True)
    assert sum(signal["points"] for signal in copy["signals"]) == copy["score"]


def test_a_deletion_can_be_undone_but_not_once_the_person_is_erased(desk):
    ids = desk.hold("To them", to=(CY,)), desk.hold("From them", sender=CY), desk.hold("Other")
    run(desk, "quarantine", "delete", *ids)
    run(desk, "erase", CY)
    run(desk, "quarantine", "undo", *ids, status=1)
    assert desk.held() == {"Other": [BO]}
    stored = b"".join(path.read_bytes() for path in desk.settings.state_dir.glob("store.*"))
    assert CY.encode() not in stored and b"From them" not in stored


def test_recipient_takes_an_alias(site, desk, sink):
    alias = "info@example.com"
    held_id = desk.hold("By an alias", to=(Recipient(alias, mailbox=BO), CY))
    desk.hold("Direct")
    for command in "list", "waves":
        shown = site.cli("quarantine", command, "--recipient", alias, check=True).stdout
        assert "By an alias" in shown and "Direct" not in shown
    for command in "delete", "undo", "release":
        site.cli("quarantine", command, held_id, "--recipient", alias, check=True)
    assert len(sink.messages) == 1
    assert desk.held() == {"By an alias": [CY], "Direct": [BO]}
