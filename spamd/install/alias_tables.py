"""Whether the service can read the tables by which Postfix expands aliases."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from spamd.aliases import book
from spamd.config import Settings
from spamd.install.access import Account
from spamd.install.machine import NAME, Machine
from spamd.install.postfix import Postfix
from spamd.install.wiring import TEST_RECIPIENT


def groups_to_join(postfix: Postfix, settings: Settings, account: Account) -> list[int]:
    """Postfix's own group, if it opens a table to the service, as is usual for SQL and LDAP."""
    owner = postfix.value("mail_owner")
    if not settings.aliases.resolve or not (mail := Account.named(owner)):
        return []
    tables = book.AliasBook(postfix.folder, settings)
    helps = _closed(tables, account) != _closed(tables, replace(account, groups=(mail.gid,)))
    return [mail.gid] if helps else []


def findings(machine: Machine, postfix: Postfix, settings: Settings) -> Iterator[str]:
    if not settings.aliases.resolve:
        return
    tables = book.AliasBook(postfix.folder, settings)
    if not tables.alias_tables:
        return
    harm = "so a mailbox's settings do not apply to its aliases"
    known = book.postfix_folder(settings)
    if known is None or known.resolve() != postfix.folder.resolve():
        remedy = "correct aliases.postfix_config" if settings.aliases.postfix_config else None
        yield (
            f"the filter does not look aliases up in {postfix.folder}, {harm}; "
            f"{remedy or 'run: spamd-filter setup postfix --apply'}"
        )
    if account := machine.account():
        account = replace(account, groups=(*account.groups, *machine.unit_groups()))
        for path in _closed(tables, account):
            remedy = f"run `spamd-filter setup`, or open it to the user {NAME}"
            yield f"the service cannot read {path}, {harm}; {remedy}"
    tables.targets(TEST_RECIPIENT)  # fails if a table does


def _closed(tables: book.AliasBook, account: Account) -> list[Path]:
    paths = (table.file for table in tables.tables if table.file and table.file.exists())
    return [closed for path in paths if (closed := account.obstacle(path, os.R_OK))]
