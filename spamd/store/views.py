"""Whose copies of mail a query may touch, in the quarantine and in the history alike.

A copy belongs to its mailbox, and to the domains of that and of the alias that it was sent to.
Held outgoing mail belongs to its sender's domain alone: its recipients must not hear of it.
"""

from typing import Any

from msgspec import Struct, structs
from sqlalchemy import ColumnElement, Table, and_, case, false, func, or_, true

from spamd import domains as domain_names
from spamd.decision import Reason
from spamd.signals import Signal

Condition = ColumnElement[bool]

_WITHHELD = {
    "name": "OTHER_DOMAIN",
    "detail": "It concerns the mailbox that the alias leads to, which is in another domain.",
    "scope": "",
    "phrases": [],
}


class View(Struct, frozen=True):
    domains: frozenset[str] | None = None  # an admin's; None is the whole site
    mailbox: str | None = None  # a recipient's
    party: str = ""  # narrows either to one address or domain, as `party_name` gives it

    @property
    def is_limited(self) -> bool:
        return self.domains is not None or self.mailbox is not None

    def covers(self, name: str) -> bool:
        if self.mailbox is not None:
            return name == self.mailbox
        return self.domains is None or name.rpartition("@")[2] in self.domains

    def hides_mailbox(self, mailbox: str, alias: str | None) -> bool:
        """Whether a copy is in view by its alias alone, so that where that leads is not shown."""
        return alias is not None and self.covers(alias) and not self.covers(mailbox)

    def covering(self, name: ColumnElement[Any]) -> Condition:
        """`covers`, for a column."""
        if self.mailbox is not None:
            return name == self.mailbox
        if self.domains is None:
            return true()
        return or_(false(), *(names_party(name, domain) for domain in self.domains))

    def shown_mailbox(self, copies: Table) -> ColumnElement[Any]:
        """The column for searches, in which a match must not tell where an alias leads."""
        mailbox, alias = copies.c.mailbox, copies.c.alias
        if not self.is_limited:
            return mailbox
        hidden = alias.is_not(None) & self.covering(alias) & ~self.covering(mailbox)
        return case((hidden, alias), else_=mailbox)

    def reply(self, reply: str, mailbox: str, alias: str | None) -> str:
        """An SMTP reply often names the mailbox, so for a hidden one only its code is shown."""
        return reply[:3] if self.hides_mailbox(mailbox, alias) else reply

    def signals(self, signals: list[Signal], mailbox: str, alias: str | None) -> list[Signal]:
        """Of the signals that concern a hidden mailbox or its domain, only the points are shown."""
        if not self.hides_mailbox(mailbox, alias):
            return signals
        domain = mailbox.rpartition("@")[2]
        return [
            structs.replace(each, **_WITHHELD)
            if domain in each.detail or (each.scope and not self.covers(each.scope))
            else each
            for each in signals
        ]

    def condition(self, copies: Table, sender: ColumnElement[Any]) -> Condition:
        """Picks rows of a table that has a mailbox, an alias and a reason."""
        outgoing = copies.c.reason == Reason.OUTGOING.value
        chosen: Condition = _addressed_to(copies, self.party) if self.party else true()
        if self.mailbox is not None:
            return and_(chosen, copies.c.mailbox == self.mailbox, ~outgoing)
        if self.domains is None:
            return chosen
        received: Condition = or_(
            false(), *(_addressed_to(copies, domain) for domain in self.domains)
        )
        if self.party and not self.covers(self.party):  # a match would tell where an alias leads
            received = false()
        spellings = {*self.domains, *map(domain_names.to_unicode, self.domains)}
        sent = or_(false(), *(in_domain(func.lower(sender), name) for name in spellings))
        return and_(chosen, (~outgoing & received) | (outgoing & sent))


WHOLE_SITE = View()


def owning_domains(mailbox: str, alias: str | None, reason: str, sender: str) -> set[str]:
    """The domains whose admins have a copy in view."""
    names = [sender] if reason == Reason.OUTGOING else [mailbox, alias or mailbox]
    return set(map(domain_names.of_address, names))


def in_domain(address: ColumnElement[Any], domain: str) -> Condition:
    return address.endswith(f"@{domain}", autoescape=True)


def names_party(name: ColumnElement[Any], party: str) -> Condition:
    return (name == party) | in_domain(name, party)


def _addressed_to(copies: Table, party: str) -> Condition:
    mailbox, alias = copies.c.mailbox, copies.c.alias
    if "@" in party:
        return (mailbox == party) | (alias == party)
    # A recipient such as "postmaster" has no domain, and stands for itself.
    return names_party(mailbox, party) | in_domain(alias, party)
