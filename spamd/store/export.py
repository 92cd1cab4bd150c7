"""All that a site has stored, in forms that need no spamd-filter to read."""

import json
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import msgspec
from sqlalchemy import select

from spamd.config import Settings
from spamd.errors import Failure
from spamd.store import correspondents, floods, lessons, search
from spamd.store.database import Database
from spamd.store.lists import Lists
from spamd.store.quarantine import NotHeld, Quarantine


def export(database: Database, settings: Settings, folder: Path) -> Counter[str]:
    """Fill a new or empty folder, and count what went into it."""
    if folder.exists() and any(folder.iterdir()):
        raise Failure(f"{folder} is not empty")
    mask = os.umask(0o077)  # this is people's mail
    try:
        counts = _lessons(database, folder)
        counts["held"] = _held(database, settings, folder / "held")
        counts["list entries"] = _lists(database, folder)
        counts["correspondents"] = _correspondents(database, folder)
    finally:
        os.umask(mask)
    return counts


def _write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(msgspec.to_builtins(value), indent=2) + "\n")


def _write_lines(path: Path, values: Iterable[object]) -> int:
    with path.open("w") as file:
        return sum(bool(file.write(json.dumps(value) + "\n")) for value in values)


def _held(database: Database, settings: Settings, folder: Path) -> int:
    folder.mkdir()
    quarantine, count = Quarantine(database, settings), 0
    for listing in search.each(database, search.Search()):
        try:
            original = quarantine.original(listing.id)
        except NotHeld:
            continue  # released in the meantime
        envelope = original.envelope
        (folder / f"{listing.id}.eml").write_bytes(original.raw)
        described = listing.as_json() | {
            "sender": envelope.sender,
            "recipients": [recipient.address for recipient in envelope.recipients],
            "sender_parameters": envelope.parameters,
            "recipient_parameters": [recipient.parameters for recipient in envelope.recipients],
        }
        _write_json(folder / f"{listing.id}.json", described)
        count += 1
    return count


def _lessons(database: Database, folder: Path) -> Counter[str]:
    counts = Counter({"ham": 0, "spam": 0})
    # One person's opinion is not the site's label, so people's lessons stand apart.
    for label in ("ham", "spam", "personal/ham", "personal/spam"):
        for part in ("cur", "new", "tmp"):
            (folder / label / part).mkdir(parents=True)
    with (folder / "lessons.jsonl").open("w") as index:
        for lesson in lessons.each(database):
            label = ("personal/" if lesson.person else "") + ("spam" if lesson.spam else "ham")
            name = f"{label}/cur/{lesson.sequence:010}.{lesson.id}:2,S"
            (folder / name).write_bytes(lesson.message)
            entry = {"file": name, "by": lesson.given_by, "person": lesson.person, "at": lesson.at}
            entry |= {
                "recipients": lesson.recipients,
                "arrival": msgspec.to_builtins(lesson.arrival),
            }
            index.write(json.dumps(entry) + "\n")
            counts[label] += 1
    return counts


def _lists(database: Database, folder: Path) -> int:
    snapshot = Lists(database).snapshot()
    for kind in ("allow", "block"):
        lines = [f"{e.sender}\t{e.scope}".strip() for e in snapshot.entries if e.kind == kind]
        (folder / f"{kind}.txt").write_text("".join(f"{line}\n" for line in lines), "utf-8")
    _write_json(folder / "preferences.json", snapshot.preferences)
    _write_json(folder / "rules.json", snapshot.rules)
    return len(snapshot.entries)


def _correspondents(database: Database, folder: Path) -> int:
    tables = correspondents.people, correspondents.contacts, correspondents.messages, floods.senders
    counts = {}
    with database.reading() as connection:
        for table in tables:
            columns = (column for column in table.columns if column.name != "sequence")
            rows = map(dict, connection.execute(select(*columns)).mappings())
            counts[table] = _write_lines(folder / f"{table.name.replace('_', '-')}.jsonl", rows)
    return counts[correspondents.contacts]
