"""Who acts, and over whose mail. Every operation is given one, whichever way it was asked for."""

from typing import Self

from msgspec import Struct

from spamd.envelope import printable
from spamd.errors import Failure


class Forbidden(Failure):
    """The actor has no say over this."""


class Actor(Struct, frozen=True):
    name: str  # for the record of who did what
    domains: frozenset[str] | None = None  # an admin's, as `domains.to_ascii` gives; None is all
    mailbox: str | None = None  # set for a recipient, who has a say over their own mail alone

    @classmethod
    def admin(cls, name: str, domains: frozenset[str] | None = None) -> Self:
        return cls(printable(name), domains)

    @classmethod
    def recipient(cls, mailbox: str) -> Self:
        return cls(mailbox, frozenset(), mailbox)

    @property
    def runs_the_site(self) -> bool:
        return self.domains is None

    def covers(self, scope: str) -> bool:
        """Whether a mailbox, a domain or the whole site ("") is the actor's to see and change."""
        if self.mailbox is not None:
            return scope == self.mailbox
        return self.domains is None or scope.rpartition("@")[2] in self.domains

    def require(self, scope: str) -> None:
        if not self.covers(scope):
            hint = (
                f"; name {' or '.join(sorted(self.domains))}, or a mailbox there"
                if self.domains
                else ""
            )
            raise Forbidden(f"{self.name} has no say over {scope or 'the whole site'}{hint}")
