"""What rules have matched, from the signals in the history, and the lessons to try a new one on."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import Struct, field
from sqlalchemy import or_, select

from spamd import signals
from spamd.snapshot import Rule, within
from spamd.store.database import Database
from spamd.store.history import history
from spamd.store.lessons import lessons

_MOST_LATEST = 20
_MOST_NAMES = 8  # that the database looks for one by one


class Caught(Struct):
    at: float
    id: str
    action: str
    author: str
    mailbox: str
    subject: str


class Catch(Struct):
    actions: Counter[str] = field(default_factory=Counter)  # how many copies met each
    latest: list[Caught] = []  # the newest first


def of_rules(
    database: Database, rules: Sequence[Rule], covers: Callable[[str], bool]
) -> list[Catch]:
    """One for each rule. Only the copies of the mailboxes that are covered count."""
    found = [Catch() for _ in rules]
    by_name: dict[str, list[tuple[str, Catch]]] = {}
    for rule, catch in zip(rules, found, strict=True):
        by_name.setdefault(rule.signal_name, []).append((rule.scope, catch))
    if not by_name:
        return found
    marks = [f'"name":"{name}"' for name in by_name]
    if len(marks) > _MOST_NAMES:
        marks = ['"kind":"local"']
    query = (
        select(history.c.signals, history.c.alias, *history.c[Caught.__struct_fields__])
        .where(or_(*(history.c.signals.contains(mark, autoescape=True) for mark in marks)))
        .order_by(history.c.at.desc())
    )
    with database.reading() as connection:
        for stored, alias, *values in connection.execute(query.execution_options(yield_per=1000)):
            copy = Caught(*values)
            if not covers(copy.mailbox):
                continue
            for signal in signals.decoded(stored):
                for scope, catch in by_name.get(signal.name, ()):
                    if within(copy.mailbox, scope) or (alias and within(alias, scope)):
                        catch.actions[copy.action] += 1
                        if len(catch.latest) < _MOST_LATEST:
                            catch.latest.append(copy)
    return found


def lessons_to_try(database: Database, spam: bool, covers: Callable[[str], bool]) -> list[int]:
    """The sequences of one label's lessons that were given for the scopes that are covered."""
    query = select(lessons.c.sequence, lessons.c.person).where(lessons.c.spam == spam)
    with database.reading() as connection:
        rows = connection.execute(query.order_by(lessons.c.sequence))
        return [sequence for sequence, person in rows if covers(person)]
