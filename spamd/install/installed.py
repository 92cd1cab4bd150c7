"""How a Postfix is wired to the filter, and what it would be without. Nothing here writes.

It goes by the record that `changes` keeps beside master.cf, and knows pasted lines as well.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from msgspec import Struct

from spamd.config import Address, Settings
from spamd.errors import Failure
from spamd.install import hooks
from spamd.install.postfix import Postfix, with_options
from spamd.install.services import OUTGOING_TRANSPORT, TRANSPORT, Service, Smtpd, items
from spamd.install.wiring import (
    ARRIVAL_PREFIX,
    CLEANUP,
    HOOKS,
    LOGIN_OPTION,
    Mode,
    Wiring,
)

RECORD_FILE = "spamd-filter.json"


class Option(Struct):
    before: str | None  # None if the service had no such option
    after: str


class Record(Struct):
    mode: Mode | None = None
    addresses: list[str] = []  # the filter's
    options: dict[str, dict[str, Option]] = {}  # by service and name; a bypass leaves the services
    outgoing: list[str] = []  # those of the services that take the site's own users' mail
    original: str | None = None  # master.cf as it was, for as long as nobody else changes it
    digest: str = ""  # of master.cf as we left it


@dataclass(frozen=True)
class Choice:
    """What the admin asks for. Whatever is left open stays as it is wired."""

    mode: Mode | None = None
    service: str | None = None  # one more to filter
    outgoing: bool | None = None  # whether submission passes the filter
    outgoing_service: str | None = None  # one more that takes outgoing mail


class Installed:
    def __init__(self, postfix: Postfix, addresses: Sequence[Address]) -> None:
        """`addresses` are the filter's, by which lines that were pasted in are recognised."""
        self._postfix = postfix
        self._path = postfix.folder / RECORD_FILE
        self._record = Record()
        self._addresses = list(addresses)
        if self._path.exists():
            try:
                self._record = msgspec.json.decode(self._path.read_bytes(), type=Record)
                self._addresses += map(Address.parse, self._record.addresses)
            except ValueError as error:
                raise Failure(f"{self._path} is damaged ({error}); remove it") from error
            if self._record.digest != self._digest():
                self._record.original = None

    @property
    def mode(self) -> Mode | None:
        """The mode that is in use, or was until a bypass."""
        servers = [s for s in self._postfix.smtp_servers() if not s.service.is_wired_outgoing]
        found = (mode for server in servers for mode in hooks.found_in(server, self._addresses))
        return next(found, self._record.mode)

    def services(self, settings: Settings, choice: Choice) -> tuple[list[Smtpd], list[Smtpd]]:
        """The services for incoming and for outgoing mail, as they are without the filter."""
        services = self._postfix.services()
        named = self._named(choice.service)
        outgoing = {each.key: each for each in self._named(choice.outgoing_service)}
        if settings.outgoing.listen and choice.outgoing is not False:
            outgoing |= {key: services[key] for key in self._record.outgoing if key in services}
            outgoing |= {key: each for key, each in services.items() if each.is_wired_outgoing}
            outgoing |= {each.key: each for each in named if each.is_submission}
        if choice.outgoing:
            outgoing |= {key: each for key, each in services.items() if each.is_submission}
            if not outgoing:
                raise Failure(
                    f"{self._postfix.master} has no submission service; "
                    "name one with --outgoing-service"
                )
        named = [each for each in named if each.key not in outgoing]
        # A service that a bypass has unwired comes back, unless another is named in its place.
        wired = {**({} if named else self._record.options), **self._reversals()}
        incoming = {
            key: services[key]
            for key in services
            if key in wired and key not in (*outgoing, *self._record.outgoing)
            if not services[key].is_wired_outgoing
        }
        incoming |= {each.key: each for each in named}
        entrances = list(incoming.values()) or self._postfix.entrances()
        if not entrances:
            raise Failure(
                f"{self._postfix.master} has no smtpd service on port 25; "
                "name another with --service"
            )
        found = [*map(self.unfiltered, entrances)], [*map(self.unfiltered, outgoing.values())]
        if any(hooks.found_in(each, self._addresses) for servers in found for each in servers):
            raise Failure(self._main_cf_problem())
        return found

    def _named(self, name: str | None) -> list[Service]:
        found = self._postfix.entrances(name) if name else []
        if name and not found:
            raise Failure(f"{self._postfix.master} has no smtpd service named {name}")
        return found

    def mode_for(self, choice: Choice) -> Mode:
        return choice.mode or self.mode or "after-queue"

    def unfiltered(self, service: Service) -> Smtpd:
        return self._postfix.view(with_options(service, self._reversal(service)))

    def has(self, wiring: Wiring) -> bool:
        services = self._postfix.services()
        return (
            all(services.get(each.key) == each for each in wiring.services)
            and all(e.options.items() <= services[e.key].options.items() for e in wiring.entrances)
            and self._reversals().keys() == {each.key for each in wiring.entrances}
        )

    def _reversals(self) -> dict[str, dict[str, str | None]]:
        services = self._postfix.services().values()
        found = {each.key: self._reversal(each) for each in services if each.command == "smtpd"}
        return {key: reversal for key, reversal in found.items() if reversal}

    def _reversal(self, service: Service) -> dict[str, str | None]:
        """The options that take the filter out of a service, and leave what the admin has set."""
        recorded = self._record.options.get(service.key, {})
        reversal: dict[str, str | None] = {}
        server = self._postfix.view(service)
        for name, value in service.options.items():
            if name in recorded and recorded[name].after == value:
                reversal[name] = recorded[name].before
            elif name == "cleanup_service_name" and value.startswith(ARRIVAL_PREFIX):
                replaced = value.removeprefix(ARRIVAL_PREFIX)
                reversal[name] = None if replaced == self._postfix.value(name) else replaced
            elif name == LOGIN_OPTION and service.is_wired_outgoing:
                reversal[name] = None
            elif name in HOOKS.values():
                others = [i for i in items(value) if not hooks.is_ours(i, server, self._addresses)]
                if others != items(value):
                    reversal[name] = self._displaced(service, name, others, recorded.get(name))
        return reversal

    def _displaced(
        self, service: Service, name: str, others: list[str], recorded: Option | None
    ) -> str | None:
        """What an option that was pasted in, or changed since, would be without the filter."""
        value = ",".join(others)
        if not value and recorded:
            return recorded.before
        if not value and name == "content_filter":
            # The site's own content filter has moved to the listener that takes mail back.
            ours = filter(is_our_service, self._postfix.services().values())
            value = next((each.options[name] for each in ours if name in each.options), "")
        if items(value) == items(self._postfix.value(name)):
            return None
        # Off port 25, an empty option may be what keeps another filter from looping.
        return None if not value and service in self._postfix.entrances() else value

    def _main_cf_problem(self) -> str:
        return (
            f"{self._postfix.folder / 'main.cf'} sends mail to the filter. Take it out of "
            f"{', '.join(HOOKS.values())} there, and run this again"
        )

    def _digest(self) -> str:
        return hashlib.sha256(self._postfix.master.read_bytes()).hexdigest()


def is_our_service(service: Service) -> bool:
    returns = service.options.get("cleanup_service_name") == CLEANUP
    named = service.name in (TRANSPORT, OUTGOING_TRANSPORT, CLEANUP)
    return returns or named or service.name.startswith(ARRIVAL_PREFIX)
