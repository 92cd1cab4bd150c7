"""What a rule would have matched, among the lessons and the held mail that an actor may see."""

from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import islice

from msgspec import Struct, structs

from spamd.arrival import Arrival
from spamd.checks.rules.ruleset import RuleSet
from spamd.config import Settings
from spamd.envelope import Envelope, Recipient, printable
from spamd.operations.actor import Actor
from spamd.operations.held import HeldMail
from spamd.operations.rules import Rules
from spamd.pipeline import Pipeline
from spamd.snapshot import Rule
from spamd.store import Database, catches, lessons, search
from spamd.store.quarantine import NotHeld

MOST_TRIED = 2000  # of each group, the newest
_MOST_SHOWN = 20
_NAME = "_preview"

Sample = tuple[str, bytes, Envelope, Arrival | None]  # the first is the id of held mail


class Example(Struct):
    held_id: str  # "" for a lesson
    author: str
    subject: str


class Group(Struct):
    label: str
    tried: int = 0
    matched: int = 0
    examples: list[Example] = []


def preview(database: Database, settings: Settings, actor: Actor, draft: Rule) -> list[Group]:
    """Ham comes first, since a rule that matches it does harm. Nothing is stored."""
    rules = Rules(database, settings, actor)
    # Under this name, a rule that changes a signal's points matches wherever that signal is.
    rule = structs.replace(rules.checked(draft), name=_NAME)
    combines = rule.kind == "when"
    others = rules.of_all_scopes() if combines else []
    rule_set = RuleSet([*others, rule], settings.recipient_delimiter)
    samples = {
        "ham lessons": _lessons(database, actor, False, rule.scope),
        "held messages": _held(database, settings, actor),
        "spam lessons": _lessons(database, actor, True, rule.scope),
    }
    groups = []
    with closing(Pipeline(settings)) as pipeline:
        for label, some in samples.items():
            groups.append(group := Group(label))
            for held_id, raw, envelope, arrival in some:
                mail = pipeline.read(raw, envelope, arrival)
                if combines:
                    pipeline.checks.collect_signals(mail)
                group.tried += 1
                if any(signal.name == _NAME for signal in rule_set.signals(mail)):
                    group.matched += 1
                    if len(group.examples) < _MOST_SHOWN:
                        shown = printable(mail.author), printable(mail.message.subject[:200])
                        group.examples.append(Example(held_id, *shown))
    return groups


def _lessons(database: Database, actor: Actor, spam: bool, scope: str) -> Iterator[Sample]:
    """A lesson has no envelope, so each is tried as if it had been sent to the rule's scope."""
    address = scope if "@" in scope else f"postmaster@{scope}"
    envelope = Envelope(recipients=[Recipient(address)] if scope else [])
    newest = catches.lessons_to_try(database, spam, actor.covers)[-MOST_TRIED:]
    for lesson in lessons.at(database, newest):
        yield "", lesson.message, envelope, lesson.arrival


def _held(database: Database, settings: Settings, actor: Actor) -> Iterator[Sample]:
    held = HeldMail(database, settings, actor)
    for listing in islice(held.each(search.Search(order="newest")), MOST_TRIED):
        with suppress(NotHeld):
            original = held.original(listing.id)
            yield listing.id, original.raw, original.envelope, original.arrival
