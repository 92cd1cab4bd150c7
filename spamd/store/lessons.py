"""What the site has been taught: the one source from which every host builds its model.

A lesson never changes, except that an admin may take it off the list of those that wait.
Its `sequence` is its place in commit order and is never used again, so a
new label is a removal and a new lesson. Each person has at most one lesson for a message.
"""

import hashlib
import time
import zlib
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Double,
    Index,
    LargeBinary,
    Row,
    Table,
    Text,
    false,
    func,
    or_,
    select,
)

from spamd import arrival as arrivals
from spamd.arrival import Arrival
from spamd.message import headers
from spamd.store.database import Database
from spamd.store.schema import advance, counter, metadata

lessons = Table(
    "lessons",
    metadata,
    Column("sequence", BigInteger, primary_key=True, autoincrement=False),
    Column("mark", BigInteger, nullable=False),  # see `checksum`
    Column("id", Text, nullable=False),  # a hash of the message
    Column("person", Text, nullable=False),  # a mailbox, "@" and a domain, or "" for the site
    Column("spam", Boolean, nullable=False),
    Column("given_by", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("message", LargeBinary, nullable=False),  # in canonical form, compressed
    Column("arrival", LargeBinary),  # JSON, compressed; null in the lessons of schema 1
    Column("recipients", Text),  # the mailboxes that an admin released it to, a line each
    Column("reviewed", Boolean),  # an admin has approved or dismissed it
    Index("lessons_by_message", "id", "person", unique=True),
    # These answer without a walk through the messages.
    Index("lessons_marks", "sequence", "mark", "person"),
    Index("lessons_by_scope", "person", "spam", "reviewed", "sequence"),
    Index("lessons_by_label", "spam", "at"),
)
tuning = Table(
    "tuning",
    metadata,
    Column("c", Double, nullable=False),
    Column("sigma", Double, nullable=False),
)

_REVISION = "lessons"
_REPLAYS = "replays"
_PAGE = 100  # messages in memory at a time
_PARAMETERS = 500  # values in one IN clause
_HANDFUL = 20  # lessons that were stored together; more are a bulk

_Ranked = tuple[list[tuple[bool, int, int]], ...]  # of ham and of spam; the greatest go first


class Lesson(NamedTuple):
    id: str
    spam: bool
    given_by: str
    at: float
    person: str
    message: bytes
    sequence: int
    mark: int
    arrival: Arrival | None
    recipients: list[str]

    def heading(self) -> tuple[str, str]:
        """The address in its From field, and its subject."""
        head = self.message[: headers.head_end(self.message)]
        author, subject = (headers.value(head, name) for name in (b"from", b"subject"))
        return headers.address(author)[1], headers.decode(subject)


class Packed(NamedTuple):
    """A lesson that is ready to be stored."""

    id: str
    message: bytes
    spam: bool
    arrival: bytes
    recipients: str


class Choice(NamedTuple):
    """Which lessons are meant. None is no condition."""

    by: str | None = None
    since: float | None = None
    within: Sequence[str] | None = None  # mailboxes, and domains with their people


_ALL = Choice()


class TrainingParameters(NamedTuple):
    """What every model of the site must have been built on, besides the lessons."""

    replays: int = 0  # how many have been asked for
    tuned: tuple[float, float] | None = None  # C and sigma of the Gaussian kernel


class Statistics(NamedTuple):
    ham: int
    spam: int
    last: float | None  # when the newest was given


def identity(message: bytes) -> str:
    return hashlib.sha256(message).hexdigest()[:32]


def pack(message: bytes, spam: bool, arrival: Arrival, recipients: Sequence[str] = ()) -> Packed:
    record = zlib.compress(arrival.encoded().encode(), 1)
    return Packed(identity(message), zlib.compress(message, 1), spam, record, "\n".join(recipients))


def add(database: Database, packed: Sequence[Packed], by: str, person: str) -> Counter[str]:
    """Store lessons, and count them as "new", "known" or "relabelled"."""
    counts: Counter[str] = Counter()
    with database.writing() as connection:
        first = advance(connection, _REVISION, len(packed)) - len(packed) + 1
        stored = select(lessons.c.id, lessons.c.spam).where(_of([p.id for p in packed], person))
        labels = {row.id: row.spam for row in connection.execute(stored)}
        rows: dict[str, dict[str, Any]] = {}
        shared = {"person": person, "given_by": by, "at": time.time()}
        for sequence, (name, message, spam, arrival, recipients) in enumerate(packed, first):
            if labels.get(name) == spam:
                counts["known"] += 1
                continue
            counts["relabelled" if name in labels else "new"] += 1
            labels[name] = spam
            mark = zlib.crc32(repr((sequence, name, spam, shared)).encode()) + 1
            row = {"sequence": sequence, "mark": mark, "id": name, "spam": spam, "message": message}
            rows[name] = row | shared | {"arrival": arrival, "recipients": recipients}
        if counts["relabelled"]:
            connection.execute(lessons.delete().where(_of(list(rows), person)))
        if rows:
            connection.execute(lessons.insert(), list(rows.values()))
    return counts


def remove(database: Database, messages: Sequence[bytes], person: str) -> int:
    """Remove a person's lessons on these canonical messages."""
    with database.writing() as connection:
        return _delete(connection, _of(list(map(identity, messages)), person))


def remove_chosen(database: Database, choice: Choice) -> int:
    with database.writing() as connection:
        return _delete(connection, *_chosen(choice))


def remove_each(connection: Connection, doomed: list[int]) -> int:
    """Remove the lessons with these sequences, and say how many there still were."""
    batches = (doomed[start : start + _PARAMETERS] for start in range(0, len(doomed), _PARAMETERS))
    return sum(_delete(connection, lessons.c.sequence.in_(some)) for some in batches)


def trim(database: Database, limit: int, corrections: Container[int], learned: int) -> int:
    """Bring the store under its limit, by a tenth, since each removal costs a replay.

    The oldest go first and `corrections` last, among which count the lessons after sequence
    `learned`. The larger class loses its lessons first, down to half of the room. People's lessons
    have the room that the admin's leave, or a hundredth of the limit if that is more, and those who
    gave the most lose theirs first.
    """
    with database.writing() as connection:
        advance(connection, _REVISION, 0)
        c = lessons.c
        query = select(c.sequence, c.person, c.spam).order_by(c.sequence.desc())
        newer: Counter[tuple[str, bool, bool]] = Counter()
        admin: _Ranked = ([], [])
        people: _Ranked = ([], [])
        for sequence, person, spam in connection.execute(query):
            routine = sequence <= learned and sequence not in corrections
            newer[person, spam, routine] += 1
            rank = routine, newer[person, spam, routine], sequence
            (people if person else admin)[spam].append(rank)
        doomed = _surplus(admin, limit)
        left = limit - sum(map(len, admin)) + len(doomed)
        return remove_each(connection, doomed + _surplus(people, max(left, limit // 100)))


def _surplus(classes: _Ranked, room: int) -> list[int]:
    fewer, more = sorted(map(sorted, classes), key=len)
    if len(fewer) + len(more) <= room:
        return []
    room -= room // 10
    kept = min(len(fewer), room // 2)
    return [sequence for *_, sequence in fewer[kept:] + more[room - kept :]]


def each(database: Database, after: int = 0, choice: Choice = _ALL) -> Iterator[Lesson]:
    """The lessons after a sequence, in order, with any that come meanwhile. No transaction is
    open between two of them."""
    query = lessons.select().where(*_chosen(choice)).order_by(lessons.c.sequence).limit(_PAGE)
    while True:
        with database.reading() as connection:
            page = connection.execute(query.where(lessons.c.sequence > after)).all()
        if not page:
            return
        yield from map(_lesson, page)
        after = page[-1].sequence


def evenly(every: list[int], limit: int) -> list[int]:
    """At most `limit` of these sequences, from first to last."""
    count = min(len(every), limit)
    return [every[place * len(every) // count] for place in range(count)]


def at(database: Database, chosen: list[int]) -> Iterator[Lesson]:
    """The lessons with these sequences. They come in order if the sequences ascend."""
    for start in range(0, len(chosen), _PAGE):
        query = lessons.select().where(lessons.c.sequence.in_(chosen[start : start + _PAGE]))
        with database.reading() as connection:
            page = connection.execute(query.order_by(lessons.c.sequence)).all()
        yield from map(_lesson, page)


def given_singly(database: Database, after: int, through: int) -> list[int]:
    """The sequences in this range of the lessons that were stored alone, or with a few others."""
    c = lessons.c
    within = c.sequence > after, c.sequence <= through
    moments = select(c.at).where(*within).group_by(c.at).having(func.count() <= _HANDFUL)
    query = select(c.sequence).where(*within, c.at.in_(moments)).order_by(c.sequence)
    with database.reading() as connection:
        return list(connection.scalars(query))


def unreviewed(database: Database, choice: Choice, limit: int) -> Iterator[Lesson]:
    """The newest of people's lessons that no admin has dealt with, the newest first."""
    c = lessons.c
    of_people = c.person > "", ~c.person.startswith("@"), c.reviewed.is_(None)
    return _latest(database, limit, *of_people, *_chosen(choice))


def latest_spam(database: Database, since: float, limit: int) -> Iterator[Lesson]:
    """The newest spam lessons of the site and its domains, the newest first."""
    c = lessons.c
    by_admin = (c.person == "") | c.person.startswith("@")
    return _latest(database, limit, c.spam.is_(True), c.at >= since, by_admin)


def _latest(database: Database, limit: int, *conditions: ColumnElement[bool]) -> Iterator[Lesson]:
    query = select(lessons.c.sequence).where(*conditions).order_by(lessons.c.sequence.desc())
    with database.reading() as connection:
        chosen = list(connection.scalars(query.limit(limit)))
    for start in range(0, len(chosen), _PAGE):
        yield from reversed(list(at(database, chosen[start : start + _PAGE])))


def mark_reviewed(database: Database, chosen: list[int]) -> None:
    with database.writing() as connection:
        for start in range(0, len(chosen), _PARAMETERS):
            some = lessons.c.sequence.in_(chosen[start : start + _PARAMETERS])
            connection.execute(lessons.update().where(some).values(reviewed=True))


def of_site(database: Database) -> tuple[int, int]:
    """How many lessons of ham, and of spam, were given for the whole site."""
    query = select(lessons.c.spam, func.count()).where(lessons.c.person == "")
    with database.reading() as connection:
        counts = {row.spam: row[1] for row in connection.execute(query.group_by(lessons.c.spam))}
    return counts.get(False, 0), counts.get(True, 0)


def count_after(database: Database, sequence: int) -> int:
    with database.reading() as connection:
        return connection.scalar(select(func.count()).where(lessons.c.sequence > sequence)) or 0


def sequences(database: Database) -> list[int]:
    with database.reading() as connection:
        return list(connection.scalars(select(lessons.c.sequence).order_by(lessons.c.sequence)))


def revision(database: Database) -> int:
    """A number, cheap to ask for, that grows with every change."""
    with database.reading() as connection:
        return counter(connection, _REVISION)


def newest(database: Database) -> int:
    with database.reading() as connection:
        return connection.scalar(select(func.max(lessons.c.sequence))) or 0


def checksum(database: Database, through: int) -> int:
    """The sum of the marks up to a sequence. A model that has summed the marks of what it learned
    can tell from this whether any of it was removed, or whether this is another database."""
    query = select(func.sum(lessons.c.mark)).where(lessons.c.sequence <= through)
    with database.reading() as connection:
        return int(connection.scalar(query) or 0)


def statistics(database: Database) -> Statistics:
    query = select(lessons.c.spam, func.count(), func.max(lessons.c.at)).group_by(lessons.c.spam)
    with database.reading() as connection:
        rows = connection.execute(query).all()
    counts = {spam: count for spam, count, _ in rows}
    last = max((latest for *_, latest in rows), default=None)
    return Statistics(counts.get(False, 0), counts.get(True, 0), last)


def training_parameters(database: Database) -> TrainingParameters:
    with database.reading() as connection:
        row = connection.execute(tuning.select()).first()
        return TrainingParameters(
            counter(connection, _REPLAYS), (row.c, row.sigma) if row else None
        )


def request_replay(database: Database) -> None:
    with database.writing() as connection:
        advance(connection, _REVISION)
        advance(connection, _REPLAYS)


def set_tuned(database: Database, c: float, sigma: float) -> None:
    with database.writing() as connection:
        advance(connection, _REVISION)
        connection.execute(tuning.delete())
        connection.execute(tuning.insert(), {"c": c, "sigma": sigma})


def _lesson(row: Row[*tuple[Any, ...]]) -> Lesson:
    sequence, mark, name, person, spam, given_by, when, packed, record, recipients, _ = row
    arrival = arrivals.decoded(record and zlib.decompress(record).decode())
    message, released_to = zlib.decompress(packed), (recipients or "").splitlines()
    return Lesson(name, spam, given_by, when, person, message, sequence, mark, arrival, released_to)


def _of(names: list[str], person: str) -> ColumnElement[bool]:
    return lessons.c.id.in_(names) & (lessons.c.person == person)


def _chosen(choice: Choice) -> list[ColumnElement[bool]]:
    by, since, within = choice
    person = lessons.c.person
    conditions = [] if since is None else [lessons.c.at >= since]
    if by is not None:
        conditions.append((lessons.c.given_by == by) | (person == by.lower()))
    if within is not None:
        scopes = (
            person.endswith(scope, autoescape=True) if scope.startswith("@") else person == scope
            for scope in within
        )
        conditions.append(or_(false(), *scopes))
    return conditions


def _delete(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    advance(connection, _REVISION)
    return connection.execute(lessons.delete().where(*conditions)).rowcount
