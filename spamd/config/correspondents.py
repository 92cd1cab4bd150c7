"""The settings of the site's own people and of those whom they write to."""

from typing import Annotated, ClassVar

from spamd.config.base import Conflict, Count, MailAddress, Section, doc


class Person(Section, frozen=True):
    SHORTHAND: ClassVar[str] = "name"
    name: str
    private: tuple[MailAddress, ...] = ()  # the outside addresses that are really theirs

    def __post_init__(self) -> None:
        if "@" in self.name:
            raise Conflict("name", "give the name alone, and outside addresses under `private`")
        if self.name.isascii() and len(self.name.replace(",", " ").split()) < 2:
            raise Conflict("name", f"{self.name!r} is too many people's: give the full name")
        for address in self.private:
            if not all(address.partition("@")):
                raise Conflict("private", f"{address!r} is not a mail address")


class Correspondents(Section, frozen=True):
    people: Annotated[
        tuple[Person, ...],
        doc("Names to guard beside those in sent mail: Ann Lee, or {name: ..., private: [...]}."),
    ] = ()
    genuine: Annotated[
        tuple[MailAddress, ...],
        doc("Outside addresses and domains that imitate nobody, such as a namesake's."),
    ] = ()
    one_organisation: Annotated[
        bool, doc("Guard each of local_domains with the names that the others know, too.")
    ] = False
    keep_days: Annotated[
        Count, doc("Forget a correspondent when nobody has written to them for this long.")
    ] = 730
    flood_senders: Annotated[
        Count | None,
        doc("The fewest first-time senders to a mailbox in an hour that are a flood. null: off."),
    ] = 30
