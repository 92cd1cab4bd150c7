"""What happened to a message, and why: its history, joined with what people did to it later."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct, structs, to_builtins
from sqlalchemy import ColumnElement, Connection, Row, case, exists, func, literal, or_, select

from spamd import signals
from spamd.config import Settings
from spamd.envelope import mailbox
from spamd.signals import Signal
from spamd.store import audit
from spamd.store.database import Database
from spamd.store.history import history
from spamd.store.quarantine_tables import held_recipients
from spamd.store.terms import are_few, term, with_words
from spamd.store.views import WHOLE_SITE, Condition, View

# What has become of a copy by now. While observing, it is what would have.
Outcome = Literal[
    "delivered",
    "tagged",
    "held",
    "released",
    "confirmed",
    "deleted",
    "expired",
    "rejected",
    "refused",
    "deferred",
]

_BRACKETED = re.compile(r"<([^<>\s]+@[^<>\s]+)>$")  # as in a pasted From or Message-ID field
_BY_ACTION = {audit.RELEASED: "released", audit.CONFIRMED: "confirmed", audit.DELETED: "deleted"}
_PARTIES = history.c.sender, history.c.author, history.c.alias


class HistorySearch(Struct, frozen=True):
    # An address, any of a message's ids, or words from its subject, its sender and its recipient.
    text: str = ""
    recipient: str = ""  # a mailbox or a domain, as `party_name` gives it
    since: float | None = None
    until: float | None = None
    outcome: Outcome | None = None
    view: View = WHOLE_SITE


class RecipientOutcome(Struct):
    """Of one recipient's copy."""

    mailbox: str
    alias: str | None
    score: float
    verdict: str
    action: str  # on arrival
    reason: str
    reply: str
    outcome: Outcome
    later: list[audit.AuditEntry]
    signals: list[Signal]

    def as_json(self, observed: bool) -> dict[str, Any]:
        shown: dict[str, Any] = to_builtins(self)
        shown["signals"] = [signal.as_json() for signal in self.signals]
        return shown | {"still_held": self.outcome == "held" and not observed}


class Trace(Struct):
    at: float
    id: str
    queue_id: str
    message_id: str
    sender: str
    author: str
    author_name: str | None
    client: str
    subject: str
    observed: bool
    recipients: list[RecipientOutcome]

    def as_json(self) -> dict[str, Any]:
        shown = structs.asdict(self)
        highest = max(shown.pop("recipients"), key=lambda each: each.score)
        fates = [each.as_json(self.observed) for each in self.recipients]
        return shown | signals.explained(highest.signals) | {"fates": fates}


class Tracer:
    def __init__(self, database: Database, settings: Settings, search: HistorySearch) -> None:
        self._database = database
        self._search = search
        text = term(search.text).strip()
        bracketed = _BRACKETED.search(text)
        self._text = bracketed[1] if bracketed else text.removeprefix("<").removesuffix(">")
        self._delimiters = settings.recipient_delimiter

    def page(self, limit: int, before: float | None = None) -> tuple[list[Trace], float | None]:
        """About `limit` copies, the newest first, and `before` for the next page, if any."""
        with self._database.reading() as connection:
            query = select(history, _outcome().label("outcome"))
            query = query.where(*self._conditions(connection))
            older = query if before is None else query.where(history.c.at < before)
            rows = list(connection.execute(older.order_by(history.c.at.desc()).limit(limit)))
            last = rows[-1].at if len(rows) == limit else None
            if last is not None:  # so that no message is split between pages
                rows = [row for row in rows if row.at > last]
                rows += connection.execute(query.where(history.c.at == last))
            return _traces(connection, rows, self._search.view), last

    def each(self) -> Iterator[Trace]:
        before = None
        while True:
            traces, before = self.page(500, before)
            yield from traces
            if before is None:
                return

    def _conditions(self, connection: Connection) -> list[Condition]:
        search, c = self._search, history.c
        view = structs.replace(search.view, party=term(search.recipient))
        in_view = view.condition(history, c.sender)
        conditions = [in_view, *self._with_text(connection, in_view)]
        if search.since is not None:
            conditions.append(c.at >= search.since)
        if search.until is not None:
            conditions.append(c.at < search.until)
        if search.outcome:
            conditions += _with_outcome(connection, search.outcome)
        return conditions

    def _with_text(self, connection: Connection, in_view: Condition) -> list[Condition]:
        """A whole address or id is looked up in an index, and anything else is searched for."""
        text, c = self._text, history.c
        if not text:
            return []
        names = {text.lower(), mailbox(text, self._delimiters)} if "@" in text else set()
        by_id = or_(c.id == text, c.queue_id == text, c.message_id == text)
        indexed = or_(by_id, *(party == name for party in (*_PARTIES, c.mailbox) for name in names))
        # An expression has no index, so with this alone the database walks back in time.
        shown = self._search.view.shown_mailbox(history)
        exact = or_(by_id, *(party.concat("").in_(names) for party in (*_PARTIES, shown)))
        if not connection.scalar(select(exists().where(indexed, exact, in_view))):
            return with_words(text, c.search, shown, c.alias)
        return [indexed, exact] if are_few(connection, select(c.at).where(indexed)) else [exact]


def _with_outcome(connection: Connection, outcome: Outcome) -> list[Condition]:
    """Asking what became of every held copy is slow, so those that cannot match are spared it."""
    if outcome not in ("held", "expired", *_BY_ACTION.values()):
        return [_on_arrival(literal("held")) == outcome]
    conditions = [_outcome() == outcome]
    if actions := [action for action, name in _BY_ACTION.items() if name == outcome]:
        ids = select(audit.audit.c.id).where(audit.audit.c.action.in_(actions))
        if are_few(connection, ids):
            conditions.append(history.c.id.in_(ids))
    return conditions


def _on_arrival(if_held: ColumnElement[Any]) -> ColumnElement[Any]:
    c = history.c
    return case(
        (c.reply.startswith("4"), "deferred"),
        (c.reply.startswith("5") & (c.observed | (c.action != "reject")), "refused"),
        (c.action == "deliver", "delivered"),
        (c.action == "tag", "tagged"),
        (c.action == "reject", "rejected"),
        else_=if_held,
    )


def _outcome() -> ColumnElement[Any]:
    c, done = history.c, audit.audit.c
    still_held = exists().where(
        held_recipients.c.id == c.id, held_recipients.c.mailbox == c.mailbox
    )
    last_action = (
        select(case(_BY_ACTION, value=done.action))
        .where(done.id == c.id, done.scope == c.mailbox)
        .order_by(done.at.desc())
        .limit(1)
    )
    gone = func.coalesce(last_action.scalar_subquery(), literal("expired"))
    return _on_arrival(case((c.observed | still_held, "held"), else_=gone))


def _traces(connection: Connection, rows: Sequence[Row[Any]], view: View) -> list[Trace]:
    later: dict[tuple[str, str], list[audit.AuditEntry]] = {}
    for entry in audit.about(connection, {row.id for row in rows if row.action != "deliver"}):
        later.setdefault((entry.id, entry.scope), []).append(entry)
    traces: dict[tuple[float, str], Trace] = {}
    for row in rows:
        if (row.at, row.id) not in traces:
            shared = {name: getattr(row, name) for name in Trace.__struct_fields__[:-1]}
            traces[row.at, row.id] = Trace(**shared, recipients=[])
        names = row.mailbox, row.alias
        entries = later.get((row.id, row.mailbox), [])
        reply = view.reply(row.reply, *names)
        given = view.signals(signals.decoded(row.signals), *names)
        if view.hides_mailbox(*names):
            names, entries = (row.alias, None), []
        decision = row.score, row.verdict, row.action, row.reason, reply, row.outcome
        copy = RecipientOutcome(*names, *decision, entries, given)
        traces[row.at, row.id].recipients.append(copy)
    return list(traces.values())
