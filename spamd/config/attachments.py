"""The settings of attachments and of ClamAV."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from spamd.config.address import Address
from spamd.config.base import Count, Positive, Section, doc

FileType = Annotated[
    str, Meta(pattern=r"^(\*?\.)?[\w~$+-]{1,40}\Z", title="one file extension, such as exe")
]
Party = Annotated[str, Meta(pattern=r"^[^\s<>,]+\Z", title="a mail address or a domain")]

# What runs when it is opened. Scripts for Unix shells and interpreters do not, and people who
# write software send them to each other.
_DANGEROUS = """
    exe com scr pif cpl dll xll msi msp msc chm gadget application msix msixbundle appx appxbundle
    appinstaller jar jnlp apk elf macho
    bat cmd js jse vbs vbe wsf wsh wsc sct hta ps1 reg command scpt
    lnk url scf website iqy appref-ms library-ms search-ms settingcontent-ms
    iso img udf vhd vhdx dmg
"""


class Attachments(Section, frozen=True):
    dangerous: Annotated[
        tuple[FileType, ...],
        doc("Mail with these types of file is held, and only an admin releases it."),
    ] = tuple(_DANGEROUS.split())
    also_dangerous: Annotated[tuple[FileType, ...], doc("Types to add to that list.")] = ()
    not_dangerous: Annotated[tuple[FileType, ...], doc("Types to take off that list.")] = ()
    exempt: Annotated[
        tuple[Party, ...], doc("Mailboxes and domains of yours that may receive such files.")
    ] = ()
    decoders: Annotated[
        Count, doc("The most processes that one worker starts to open attachments.")
    ] = 8

    @property
    def held_types(self) -> frozenset[str]:
        def plain(types: tuple[str, ...]) -> frozenset[str]:
            return frozenset(each.lstrip("*.").lower() for each in types)

        return plain(self.dangerous + self.also_dangerous) - plain(self.not_dangerous)


class Clamav(Section, frozen=True):
    SHORTHAND: ClassVar[str] = "socket"
    socket: Annotated[
        Address | None, doc("clamd's, such as /run/clamav/clamd.ctl or HOST:PORT. null: no scan.")
    ] = None
    when_unavailable: Annotated[
        Literal["deliver", "defer"],
        doc("What happens to mail while clamd is away, fails or is late: deliver or defer."),
    ] = "deliver"
    max_mb: Annotated[
        Positive, doc("Larger mail is not scanned. Keep it within clamd's StreamMaxLength.")
    ] = 25.0
