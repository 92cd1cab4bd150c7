from pathlib import Path

import pytest
import yaml
from msgspec import structs

from spamd import config
from spamd.checks import upstream
from spamd.config.settings import Upstream
from spamd.decision import Decision
from spamd.envelope import Envelope, Recipient, mailbox
from spamd.message import read
from spamd.pipeline import Pipeline
from spamd.policy import header_edits
from spamd.signals import Signal

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text())


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_decisions(case, tmp_path):
    settings = config.parse(yaml.safe_dump(case.get("config", {})), Path("config.yaml"))
    head = f"Authentication-Results: {case.get('results', '')}\n"
    head += f"From: Ann <{case.get('author', 'ann@example.org')}>\n"

    content = "evidence" if case.get("may_hold", True) else "weak"
    signals = [Signal("CONTENT", case.get("points", 12), "", content)]
    signals += [Signal(detail="", **given) for given in case.get("signals", ())]
    signals += [Signal("RULE", case["added"], "", "local")] if "added" in case else []
    signals += [Signal("GTUBE", 1000, "")] * case.get("gtube", False)
    signals += [Signal("UNFAMILIAR_TEXT", 0, "")] * (not case.get("familiar", True))
    for scope, spam in case.get("corrections", {}).items():
        signals.append(Signal("LESSON", 1 if spam else -1, "", "lesson", scope))
    recipient = Recipient(case.get("alias", "bo@example.com"), mailbox="bo@example.com")
    given = {name: case[name] for name in Envelope.__struct_fields__ if name in case}
    envelope = structs.replace(Envelope("ann@example.org", recipients=[recipient]), **given)
    pipeline = Pipeline(structs.replace(settings, state_dir=tmp_path))
    mail = pipeline.gather(head.encode(), envelope)
    mail.signals = signals
    _, [decision] = pipeline.policy.decide(mail)
    assert sum(signal.points for signal in decision.signals) == pytest.approx(decision.score)
    assert f"{decision.action} {decision.verdict} {decision.reason}" == case["expect"]


@pytest.mark.parametrize(
    ("address", "folded"),
    [("Bo+News@Example.COM.", "bo@example.com"), ('"bo"@x', "bo@x"), ("+a@x", "+a@x"), ("R", "r")],
)
def test_mailboxes(address, folded):
    assert mailbox(address) == folded


@pytest.mark.parametrize(
    ("score", "shown"), [(4.96, b"4.9"), (5.0, b"5.0"), (-0.01, b"0.0"), (1e9, b"99999.0")]
)
def test_the_score_in_a_header_agrees_with_the_verdict(score, shown):
    decision = Decision("deliver", "unsure", score, 5.0)
    added = dict(header_edits.for_decision(decision, config.Settings(), "id").added)
    assert added[b"X-Spam-Score"] == shown


@pytest.mark.parametrize(
    "head", [b"Subject: =?utf-8?q?a?=\r\n b\r\n", b"Subject:\r\n", b"To: a\r\n"]
)
@pytest.mark.parametrize("tag", ["[SPAM]", "[垃圾]"])
def test_a_subject_tag_is_readable(head, tag):
    raw = head + b"\r\nbody\r\n"
    settings = config.Settings(subject_tag=tag)
    changes = header_edits.for_decision(Decision("tag", "spam", 6, 5), settings, "id")
    tagged = b"".join(header_edits.applied(changes, raw))
    assert read(tagged).subject.split() == [tag, *read(raw).subject.split()]


@pytest.mark.parametrize(
    ("field", "points"),
    [
        (b"3.5", 7),
        (b"Yes, score=-1.5 required=5", -3),
        (b"default: False [2.00 / 15]", 4),
        (b"?", 0),
    ],
)
def test_an_upstream_score(field, points):
    trusted = Upstream(score_header="X-Score", weight=2)
    assert upstream.points(b"X-Score: " + field + b"\n", trusted) == points
    assert upstream.points(b"X-Score: " + field + b"\n", Upstream()) == 0
