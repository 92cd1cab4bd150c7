"""Whose copies of mail a query may touch, in the quarantine and in the history alike.

A copy belongs to its mailbox, and to the domains of that and of the alias that it was sent to.
Held outgoing mail belongs to its sender's domain alone: its recipients must not hear of it.
"""

from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, Table, and_, false, func, or_, true

from spamd import domains as domain_names
from spamd.decision import Reason

Condition = ColumnElement[bool]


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


def _addressed_to(copies: Table, party: str) -> Condition:
    mailbox, alias = copies.c.mailbox, copies.c.alias
    if "@" in party:
        return (mailbox == party) | (alias == party)
    # A recipient such as "postmaster" has no domain, and stands for itself.
    return or_(mailbox == party, in_domain(mailbox, party), in_domain(alias, party))
